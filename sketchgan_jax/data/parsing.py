"""The parts of a photo that has no masks of its own, from the shipped parser."""

import functools
from collections.abc import Callable

import numpy as np
from jaxtyping import Float32, UInt8

from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.parts import PARTS, Mask, ramp, resized

Shares = Float32[np.ndarray, "size size parts"]  # Of PARTS, in each pixel.
_SECOND_OPINION = 0.35  # The weight of another model's person mask, beside the parser's.


def parse(photo: UInt8[np.ndarray, "size size 3"]) -> Shares:
    """The probability of each of PARTS, for a photo in the frame."""
    size, predict = _shipped()
    found = predict({"photo": frame.resize(photo, size, size)[None]})["parts"]
    return resized(np.asarray(found)[0], len(photo))


def with_person(shares: Shares, person: Mask) -> Shares:
    """The shares made decisive, after `person` has had its say on what is background."""
    own = 1 - shares[..., 0]
    inside = ramp(own + _SECOND_OPINION * (person - own), 0.35, 0.8)
    squares = np.square(shares[..., 1:]) + 1e-12
    squares *= squares
    scale = inside / (squares @ np.ones(len(PARTS) - 1, np.float32))
    return np.dstack([1 - inside, squares * scale[..., None]])


def corrected(shares: Shares, has_glasses: bool | None, has_hat: bool | None) -> Shares:
    """The shares without the glasses or the hat that a photo's labels deny."""
    shares = shares.copy()
    for label, denied, instead in ((has_glasses, "glasses", "face"), (has_hat, "hat", "hair")):
        if label is False:
            shares[..., PARTS.index(instead)] += shares[..., PARTS.index(denied)]
            shares[..., PARTS.index(denied)] = 0
    return shares


@functools.cache
def _shipped() -> tuple[int, Callable]:
    """The parser's picture size and its compiled `predict`."""
    import jax  # Workers that prepare no faces need none of these.

    from sketchgan_jax.models import compiling
    from sketchgan_jax.models.parser import Parser
    from sketchgan_jax.storage import saved

    stored = saved.read("shipped:parser")
    predict = compiling.compiled(Parser.from_settings(stored.settings), stored.settings)
    return stored.settings.size, functools.partial(predict, jax.device_put(stored.params))
