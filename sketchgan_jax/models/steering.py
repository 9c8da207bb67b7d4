"""Moving the encoder's features by what is typical of drawings of each sex, age and beard.

A decoder that is only told of a trait has to overrule every line, and paints harsh skin to be
believed. One that is shown a smiley has to invent too much, and paints smudges.
"""

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from sketchgan_jax.controls import canonical
from sketchgan_jax.models.compact import Decoding, Encoding
from sketchgan_jax.models.layers import Maps, rms, rms_norm
from sketchgan_jax.models.painter import Painting

Traits = Float[Array, "n traits"]

_FACE_CENTRE, _FACE_RADII = (0.5, 0.63), (0.24, 0.3)  # As (x, y), in frame widths.
_RIM = 0.3  # The width of the oval's soft edge, in radii.
_LAYOUT_GAINS = (1, 2.5)  # Of the deepest level and the summary, which more would misshape.
# Factors on turning a trait down and up. Drawings differ little by age.
_PUSHES = {"male": (0.7, 1), "young": (2, 1)}
_MEAN_UNIT = 4  # The mean is larger than a trait's difference, and so has further to learn.
_FINISHED, _SMILEY = 0.14, 0.32  # The share of the frame where such drawings leave alpha in doubt.
_COMPLETION = 0.45  # How far a smiley is moved. With more, all of them give the same face.


class Steering(nn.Module):
    """A linear regression of the features, in units of their size, on the traits and the smile.

    Women smile more, so without that term a sex would bring its expression.
    """

    traits: tuple[str, ...]
    gain: float

    @nn.compact
    def predicted(
        self, encoding: Encoding, traits: Traits, mean: float = 1, smile: Array | float = 0.0
    ) -> list[Maps]:
        """Each of the encoding's maps, as the traits and this much of the mean would have it."""
        ones, maps = jnp.ones(traits.shape[0]), []
        terms = jnp.column_stack([traits, mean * _MEAN_UNIT * ones, smile * ones])
        for level, x in enumerate(_maps(encoding)):
            rows = self.param(f"level_{level}", nn.initializers.zeros, (terms.shape[1], x[0].size))
            maps.append((terms @ rows).reshape(x.shape))
        return maps

    def changed(self, encoding: Encoding, changes: Traits) -> Encoding:
        """Moves each level within the face, and the summary."""
        pushes = [_PUSHES.get(canonical(name), (1, 1)) for name in self.traits]
        down, up = np.reshape(pushes, (-1, 2)).T
        changes *= jnp.where(changes < 0, down, up)
        maps, moves = _maps(encoding), self.predicted(encoding, changes, 0)
        gains = [self.gain] * (len(maps) - 2) + [*_LAYOUT_GAINS]
        steps = zip(maps, gains, moves, strict=True)
        return _with(encoding, [x + gain * _oval(x.shape[1]) * rms(x) * m for x, gain, m in steps])

    def completed(self, encoding: Encoding, traits: Traits, vague: Float[Array, " n"]) -> Encoding:
        """Moves a vague drawing toward the typical one of someone with these traits."""
        pairs = zip(_maps(encoding), self.predicted(encoding, traits), strict=True)
        share = _COMPLETION * vague[:, None, None, None]
        return _with(encoding, [x + share * (rms(x) * typical - x) for x, typical in pairs])

    def misfit(self, encoding: Encoding, traits: Traits, smile: Array) -> Float[Array, " n"]:
        """The regression's squared error, which teaches nothing else. The usual `smile` is 0."""
        pairs = zip(_maps(encoding), self.predicted(encoding, traits, 1, smile), strict=True)
        errors = [typical - rms_norm(jax.lax.stop_gradient(x)) for x, typical in pairs]
        return jnp.stack([jnp.square(error).mean((1, 2, 3)) for error in errors]).mean(0)


def vagueness(decoding: Decoding) -> Float[Array, " n"]:
    """From 0 for a finished drawing to 1, by how unsure its painting is of the person's outline."""
    person = jax.nn.sigmoid(jnp.asarray(Painting.of(decoding.channels).person))
    doubt = jax.lax.stop_gradient(4 * person * (1 - person)).mean((1, 2))
    return jnp.clip((doubt - _FINISHED) / (_SMILEY - _FINISHED), 0, 1)


def _maps(encoding: Encoding) -> list[Maps]:
    return [*encoding.levels, encoding.summary[:, None, None]]


def _with(encoding: Encoding, maps: list[Maps]) -> Encoding:
    return encoding._replace(levels=maps[:-1], summary=maps[-1][:, 0, 0])


def _oval(side: int) -> Float[np.ndarray, "side side 1"]:
    along = (np.arange(side, dtype=np.float32) + 0.5) / side
    x, y = ((along - at) / radius for at, radius in zip(_FACE_CENTRE, _FACE_RADII, strict=True))
    return np.clip((1.1 - np.hypot(x, y[:, None])) / _RIM, 0, 1)[..., None]
