"""Random keys for training, with which a step compiles faster than with JAX's default kind.

They are Philox's, but each draw is stored. Or XLA would fuse a picture's one coin into the loop
over its pixels, and toss it again for each of them.
"""

import jax
from jax import Array
from jax.extend.random import define_prng_impl
from jax.lax import optimization_barrier as stored
from jax.random import key_data

_KIND = "philox2x32"


def key(seed: int) -> Array:
    """The key of a seed."""
    return jax.random.key(seed, impl=_STORED_PHILOX)


def _philox(data: Array) -> Array:
    return jax.random.wrap_key_data(data, impl=_KIND)


_STORED_PHILOX = define_prng_impl(
    key_shape=(1,),
    seed=lambda seed: key_data(jax.random.key(seed, impl=_KIND)),
    split=lambda data, shape: stored(key_data(jax.random.split(_philox(data), shape))),
    fold_in=lambda data, number: stored(key_data(jax.random.fold_in(_philox(data), number))),
    random_bits=lambda data, width, shape: stored(
        jax.random.bits(_philox(data), shape, f"uint{width}")
    ),
)
