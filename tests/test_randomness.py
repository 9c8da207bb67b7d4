import re

import jax
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sketchgan_jax.imaging import augment
from sketchgan_jax.ops import randomness


@jax.jit
def _draws(key, step):
    keys = jax.random.split(jax.random.fold_in(key, step), 3)
    return jax.vmap(lambda key: jax.random.normal(key, (5,)))(keys)


@given(st.integers(0, 2**32 - 1), st.integers(0, 10**6))
def test_the_draws_are_philoxs(seed, step):
    expected = _draws(jax.random.key(seed, impl="philox2x32"), step)
    np.testing.assert_allclose(_draws(randomness.key(seed), step), expected, rtol=1e-5)


def test_a_pictures_coin_is_not_tossed_again_for_each_pixel():
    def mirrored(key, pictures):
        return augment.mirror(pictures, augment.chance(key, 0.5, 2))

    def is_tossed_among_pixels(key):
        program = jax.jit(mirrored).lower(key, np.zeros((2, 9, 9, 1), np.float32)).compile()
        loops = re.findall(r"^%fused.*?^}", program.as_text(), re.MULTILINE | re.DOTALL)
        return any("xor(" in loop and "[2,9,9,1]" in loop for loop in loops)

    assert not is_tossed_among_pixels(randomness.key(0))
