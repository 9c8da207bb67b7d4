"""Drawing to eyes and mouth: what fits a drawn face to the frame."""

import cv2
import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax import losses
from sketchgan_jax.imaging import augment, grids
from sketchgan_jax.models.hourglass import StackedHourglass
from sketchgan_jax.models.layers import shrink
from sketchgan_jax.tasks.base import (
    Batch,
    Predict,
    Task,
    Terms,
    Tree,
    apply,
    module_fields,
    pick_sketch,
    unit,
)

_BLOB = 0.035  # The spread of a target, in frame widths.


class Locator(Task):
    """One heat map for each eye and for the mouth, from a sketch at half its size."""

    def __init__(self, config: ConfigDict) -> None:
        super().__init__(config)
        self.require_faces()
        self.styles = configs.names(config.data.sketches)
        self.network = StackedHourglass(
            3, folded_stem=True, upscale=1, **module_fields(config.model)
        )
        self.require_size(2 * self.network.multiple)

    @property
    def fields(self) -> list[str]:
        return ["anchors", *dict.fromkeys(self.styles)]

    def example_input(self) -> Batch:
        return {"sketch": np.zeros((self.size, self.size), np.uint8)}

    def init_params(self, key: Array, frozen: Tree) -> Tree:
        ink = jnp.zeros((1, self.size // 2, self.size // 2, 1))
        return {"model": self.network.init(key, ink)["params"]}

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        count, (style, cut, move, press, flip) = len(batch["anchors"]), jax.random.split(key, 5)
        ink = shrink(augment.cut_page(cut, pick_sketch(style, batch, self.styles)[0], 0.6))
        ink = jnp.pad(ink[:, 1:-1, 1:-1], ((0, 0), (1, 1), (1, 1), (0, 0)))
        view = augment.random_view(move, count, 25, 0.16, (0.65, 2.0))
        view = view[0], view[1] - 0.08j * view[0]  # Zoom about the face, not about the frame.
        gain = (
            augment.between(press, 0.7, 1.5, count) / jnp.abs(view[0])[:, None, None, None] ** 0.5
        )
        ink, anchors = (
            augment.resample(ink, view) * gain,
            augment.move_points(batch["anchors"], view),
        )
        flipped = augment.chance(flip, 0.5, count)
        mirrored = (anchors * jnp.array([-1, 1]) + jnp.array([1, 0]))[:, [1, 0, 2]]
        ink, anchors = augment.mirror(ink, flipped), jnp.where(flipped[:, 0], mirrored, anchors)

        log_heat, cells = self._heat(params["model"], ink.astype(self.dtype))
        target = jax.nn.softmax(_nearness(cells, anchors, _BLOB))
        return {
            "heat": losses.weighted_mean(-(target * log_heat).sum(-1)),
            "place": 20 * losses.l1(jnp.exp(log_heat) @ cells, anchors),
        }

    def predict(self, model: Tree, inputs: Batch) -> Batch:
        """Takes a uint8 `sketch`; gives `anchors` in frame widths, and a `confidence` in 0..1."""
        log_heat, cells = self._heat(model, shrink(1 - unit(inputs["sketch"])[..., None]))
        peaks = cells[log_heat.argmax(-1)]
        near = jnp.exp(log_heat) * (_nearness(cells, peaks, _BLOB) > -4.5)
        share = near.sum(-1)
        return {"anchors": near @ cells / share[..., None], "confidence": share.prod(-1)}

    def picture(self, predict: Predict, batch: Batch) -> np.ndarray:
        columns = {}
        for style in dict.fromkeys(self.styles):
            columns[style] = batch[style][..., None].repeat(3, -1)
            found = predict({"sketch": batch[style]})["anchors"] * self.size
            for tile, points in zip(columns[style], found.astype(int).tolist(), strict=True):
                for point in points:
                    cv2.circle(tile, point, 2, (255, 0, 0), -1)
        return grids.grid(columns)

    def _heat(self, params: Tree, ink: Array) -> tuple[Array, Array]:
        """Log probabilities [n, 3, cells], and the cells' centres."""
        logits = apply(self.network, params, 3 * ink).astype(jnp.float32)
        count, side = logits.shape[:2]
        cells = (np.mgrid[:side, :side][::-1].reshape(2, -1).T + 0.5) / side
        heat = jax.nn.log_softmax(2 * logits.reshape(count, side * side, 3).swapaxes(1, 2))
        return heat, jnp.asarray(cells, jnp.float32)


def _nearness(cells: Array, points: Array, spread: float) -> Array:
    return -jnp.square(cells - points[:, :, None]).sum(-1) / (2 * spread**2)
