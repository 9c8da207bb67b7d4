"""Photo to occupancy volume: the volumetric regression network."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from ml_collections import ConfigDict

from sketchgan_jax import losses
from sketchgan_jax.geometry.volume import depth_to_volume, volume_to_depth
from sketchgan_jax.imaging import augment, backdrop, grids
from sketchgan_jax.imaging.parts import MASKS
from sketchgan_jax.models.hourglass import StackedHourglass
from sketchgan_jax.models.layers import bilinear, shrink
from sketchgan_jax.tasks.base import Batch, Predict, Task, Terms, Tree, apply, module_fields, unit

_FACE = MASKS.index("face")


class Volume(Task):
    """Surfaces are stored; their volumes are made on the device, after augmentation."""

    def __init__(self, config: ConfigDict) -> None:
        super().__init__(config)
        self.require_faces()
        fields = module_fields(config.model)
        self.slices, self.is_guided = fields.pop("slices"), fields.pop("guided")
        self.network = StackedHourglass(self.slices + 2 * self.is_guided, **fields)
        self.require_size(self.network.multiple)

    @property
    def fields(self) -> list[str]:
        return ["photo", "masks", "depth"]

    def example_input(self) -> Batch:
        return {"photo": np.zeros((self.size, self.size, 3), np.uint8)}

    def init_params(self, key: Array, frozen: Tree) -> Tree:
        picture = self._input(jnp.zeros((1, self.size, self.size, 3)))
        return {"model": self.network.init(key, picture)["params"]}

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        photo, depth, face = self.augmented(batch, key)
        solid, gate = self._logits(params["model"], photo.astype(self.dtype))
        factor = 4 // self.network.upscale
        depth, face = (shrink(x[..., None], factor)[..., 0] for x in (depth * face, face))
        depth, face = jax.lax.optimization_barrier((depth / jnp.maximum(face, 1e-3), face))
        if gate is None:
            target = depth_to_volume(depth, face, self.slices)
            return {"cross_entropy": losses.cross_entropy(solid, target)}
        target = depth_to_volume(depth, jnp.ones_like(face), self.slices)
        surface, _ = volume_to_depth(jax.nn.sigmoid(solid.astype(jnp.float32)))
        return {
            "cross_entropy": losses.cross_entropy(solid, target, face),
            "face": losses.cross_entropy(gate[..., 0], face),
            "surface": 15 * losses.surface_distance(surface, depth, face),
        }

    def augmented(self, batch: Batch, key: Array) -> tuple[Array, Array, Array]:
        """Photo, depth and face mask after one flip, rotation, shift, zoom and change of colour."""
        count, settings = len(batch["photo"]), self.config.augment
        flip, move, cut_out, colour = jax.random.split(key, 4)
        masks = unit(batch["masks"][..., : _FACE + 1])
        person = jnp.where(augment.chance(cut_out, 0.4, count), masks[..., :1], 1)
        photo = backdrop.behind(augment.tint(colour, unit(batch["photo"]), settings.colour), person)
        face = masks[..., _FACE:]
        layers = jnp.concatenate([photo, batch["depth"][..., None] * face, face], -1)
        layers = augment.mirror(layers, augment.chance(flip, 0.5, count))
        view = augment.random_view(move, count, settings.degrees, settings.shift, settings.zoom)
        layers = jax.lax.optimization_barrier(augment.resample(layers, view))
        face = layers[..., 4]
        depth = layers[..., 3] / jnp.maximum(face, 1e-3) * jnp.abs(view[0])[:, None, None]
        return layers[..., :3], depth, face

    def predict(self, model: Tree, inputs: Batch) -> Batch:
        """Takes a uint8 `photo`; gives `depth` in frame widths and a soft `face` mask.

        The result is the mean over the photo and its mirror image, whose errors partly cancel.
        """
        photo = unit(inputs["photo"])
        both = jnp.concatenate([photo, photo[:, :, ::-1]])
        solid, gate = self._logits(model, both, 4 // self.network.upscale)
        volume = jax.nn.sigmoid(solid) * (1 if gate is None else jax.nn.sigmoid(gate))
        straight, mirrored = jnp.split(volume, 2)
        depth, face = volume_to_depth((straight + mirrored[:, :, ::-1]) / 2)
        return {"depth": depth, "face": face}

    def picture(self, predict: Predict, batch: Batch) -> np.ndarray:
        result = predict({"photo": batch["photo"]})
        taught = grids.masked_depth(batch["depth"], batch["masks"][..., _FACE] / 255)
        learned = grids.depth_columns(grids.masked_depth(result["depth"], result["face"]))
        return grids.grid(
            {"photo": batch["photo"]} | grids.depth_columns(taught, "teacher") | learned
        )

    def _input(self, photo: Array) -> Array:
        """The network's input. A guided one is also told each pixel's place."""
        if not self.is_guided:
            return 2 * photo - 1
        place = np.moveaxis(np.mgrid[: self.size, : self.size], 0, -1) * 4 / self.size - 2
        place = jnp.broadcast_to(place.astype(photo.dtype), (*photo.shape[:3], 2))
        return jnp.concatenate([4 * photo - 2, place], -1)

    def _logits(self, params: Tree, photo: Array, factor: int = 1) -> tuple[Array, Array | None]:
        """Occupancy logits and, if guided, the logit that a column holds a face at all.

        A guided volume starts half full, and one extra channel lifts a whole column at once.
        """
        logits = bilinear(apply(self.network, params, self._input(photo)), factor)
        if not self.is_guided:
            return logits, None
        solid, lift, gate = jnp.split(logits, [self.slices, self.slices + 1], -1)
        half_full = (0.6 * self.slices - jnp.arange(self.slices, dtype=solid.dtype)) / 0.6
        return 0.3 * solid + half_full + 3 * lift, 3 * gate
