"""Photo to occupancy volume: the volumetric regression network."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from ml_collections import ConfigDict

from sketchgan_jax import losses
from sketchgan_jax.geometry.volume import depth_to_volume, volume_to_depth
from sketchgan_jax.imaging import augment, grids
from sketchgan_jax.imaging.parts import MASKS
from sketchgan_jax.models.hourglass import StackedHourglass
from sketchgan_jax.tasks.base import Batch, Predict, Task, Terms, Tree, module_fields, unit

_FACE = MASKS.index("face")


class Volume(Task):
    """Surfaces are stored; their volumes are made on the device, after augmentation."""

    def __init__(self, config: ConfigDict) -> None:
        super().__init__(config)
        self.require_faces()
        self.network = StackedHourglass(**module_fields(config.model))
        self.require_size(self.network.multiple)

    @property
    def fields(self) -> list[str]:
        return ["photo", "masks", "depth"]

    def example_input(self) -> Batch:
        return {"photo": np.zeros((self.size, self.size, 3), np.uint8)}

    def init_params(self, key: Array, frozen: Tree) -> Tree:
        return {"model": self.network.init(key, jnp.zeros((1, self.size, self.size, 3)))["params"]}

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        photo, depth, face = self.augmented(batch, key)
        logits = self.network.apply({"params": params["model"]}, (2 * photo - 1).astype(self.dtype))
        target = depth_to_volume(depth, face, self.network.channels)
        return {
            "cross_entropy": losses.cross_entropy(
                logits, target, 1 + self.config.face_weight * face
            )
        }

    def augmented(self, batch: Batch, key: Array) -> tuple[Array, Array, Array]:
        """Photo, depth and face mask after one flip, rotation, shift, zoom and change of colour."""
        count, settings = len(batch["photo"]), self.config.augment
        flip, move, backdrop, colour = jax.random.split(key, 4)
        masks = unit(batch["masks"][..., : _FACE + 1])
        person = jnp.where(augment.chance(backdrop, 0.4, count), masks[..., :1], 1)
        photo = augment.on_backdrop(
            augment.tint(colour, unit(batch["photo"]), settings.colour), person
        )
        face = masks[..., _FACE:]
        layers = jnp.concatenate([photo, batch["depth"][..., None] * face, face], -1)
        layers = augment.mirror(layers, augment.chance(flip, 0.5, count))
        view = augment.random_view(move, count, settings.degrees, settings.shift, settings.zoom)
        layers = jax.lax.optimization_barrier(augment.resample(layers, view))
        face = layers[..., 4]
        depth = layers[..., 3] / jnp.maximum(face, 1e-3) * jnp.abs(view[0])[:, None, None]
        return layers[..., :3], *jax.lax.optimization_barrier((depth, face))

    def predict(self, model: Tree, inputs: Batch) -> Batch:
        """Takes a uint8 `photo`; gives `depth` in frame widths and a soft `face` mask."""
        logits = self.network.apply({"params": model}, 2 * unit(inputs["photo"]) - 1)
        depth, face = volume_to_depth(jax.nn.sigmoid(logits))
        return {"depth": depth, "face": face}

    def picture(self, predict: Predict, batch: Batch) -> np.ndarray:
        result = predict({"photo": batch["photo"]})
        taught = grids.masked_depth(batch["depth"], batch["masks"][..., _FACE] / 255)
        learned = grids.depth_columns(grids.masked_depth(result["depth"], result["face"]))
        return grids.grid(
            {"photo": batch["photo"]} | grids.depth_columns(taught, "teacher") | learned
        )
