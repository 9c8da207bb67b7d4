"""Teaches a parser from the photos whose masks people made, such as CelebAMask-HQ's."""

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from sketchgan_jax import losses
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.imaging import augment, frame, grids
from sketchgan_jax.imaging.parts import PARTS
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Tree, unit
from sketchgan_jax.models.parser import Parser
from sketchgan_jax.tasks.base import Grid, Predict, Task

_UNKNOWN = len(PARTS)  # The label of a pixel that teaches nothing.
_DYED = 0.2  # The share of the photos.
_COLOURS = np.array(  # Of each of PARTS, in sample grids.
    [
        list(bytes.fromhex(x))
        for x in ["303030", "ffc8aa", "d08060", "ff5078", "785014", "a040d0", "005aff", "00d070"]
    ],
    np.uint8,
)


class ParserTask(Task):
    """Each pixel's part, in photos that are moved, tinted, softened and sometimes cut out."""

    model: Parser

    @property
    def fields(self) -> list[str]:
        return ["photo", "parts", "known", "annotated"]

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        count = len(batch["photo"])
        dye, tint, cut_out, flip, move, soften = jax.random.split(key, 6)
        parts, flipped = batch["parts"][..., None], augment.chance(flip, 0.5, count)
        is_backdrop = augment.chance(cut_out, 0.15, count) & (parts == PARTS.index("background"))
        photo = augment.tint(tint, _dyed(dye, unit(batch["photo"]), parts), 0.3)
        photo = augment.mirror(jnp.where(is_backdrop, frame.BACKDROP / 255, photo), flipped)
        is_taught = (batch["known"] > 0) & (batch["annotated"][..., None] > 0)
        parts = augment.mirror(jnp.where(is_taught[..., None], parts, _UNKNOWN), flipped)

        view, barrier = (
            augment.random_view(move, count, 15, 0.08, (0.85, 1.25)),
            jax.lax.optimization_barrier,
        )
        photo = barrier(augment.resample(barrier(photo), view))
        photo = augment.soften(photo, augment.between(soften, 0, 1, count) ** 2)
        wanted = barrier(_viewed(parts[..., 0], view))[:, None] == jnp.arange(len(PARTS))[:, None]
        logits = self.model.using(params["model"]).logits(photo.astype(self.dtype))
        surprise = -(jax.nn.log_softmax(augment.planes(logits), 1) * wanted).sum(1)
        return {"parts": losses.weighted_mean(surprise, wanted.any(1))}

    def picture(self, predict: Predict, batch: Batch) -> Grid:
        found = predict({"photo": batch["photo"]})["parts"].argmax(-1)
        given = _COLOURS[np.asarray(batch["parts"])]
        return grids.grid({"photo": batch["photo"], "given": given, "found": _COLOURS[found]})


def _dyed(
    key: Array, photo: Float[Array, "n h w 3"], parts: Int[Array, "n h w 1"]
) -> Float[Array, "n h w 3"]:
    """Some with hair of any colour, which would otherwise be taken for a hat."""
    coin, hue = jax.random.split(key)
    is_dyed = (parts == PARTS.index("hair")) & augment.chance(coin, _DYED, len(photo))
    grey = augment.grey(photo)
    colour = augment.between(hue, 0.15, 1, len(photo), 3)
    dyed = jnp.minimum(1.4 * colour * jnp.sqrt(grey), 1)
    return photo + augment.soften(jnp.float32(is_dyed), 1) * (dyed - photo)


def _viewed(labels: Int[Array, "n h w"], view: tuple[Array, Array]) -> Int[Array, "n pixels"]:
    """The label under each pixel of the view. Beyond the picture, it is unknown."""
    count, size, _ = labels.shape
    centres = (jnp.mgrid[:size, :size].T.reshape(1, -1, 2) + 0.5) / size
    back = 1 / view[0], -view[1] / view[0]
    places = jnp.floor(augment.move_points(centres, back) * size).astype(jnp.int32)
    x, y = places[..., 0], places[..., 1]
    index = y.clip(0, size - 1) * size + x.clip(0, size - 1)
    taken = jnp.take_along_axis(labels.reshape(count, -1), index, 1)
    return jnp.where((x >= 0) & (x < size) & (y >= 0) & (y < size), taken, _UNKNOWN)
