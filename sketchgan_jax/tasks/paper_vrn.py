"""The paper's VRN, which learns each voxel by itself."""

import math

import jax
import jax.numpy as jnp
from jaxtyping import Array
from ml_collections import ConfigDict

from sketchgan_jax import losses
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.errors import UserError
from sketchgan_jax.geometry.volume import depth_to_volume
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Tree
from sketchgan_jax.models.layers import bilinear
from sketchgan_jax.tasks.surfaces import SurfaceTask

_SLABS = 5  # The volume is scored in so many parts. Whole, it takes as much memory as the network.


class PaperVrn(SurfaceTask):
    """Sigmoid cross-entropy over the whole volume."""

    def __init__(self, config: ConfigDict) -> None:
        super().__init__(config)
        if self.model.extra_channels:
            raise UserError(f"model.kind {config.model.kind} needs the task guided_vrn.")

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        photo, depth, face = self.lesson(batch, key)
        slices, detail = self.model.slices, self.model.detail
        coarse = self.model.clone(upscale=detail).using(params["model"]).logits(photo)

        def of_slab(slab: tuple[Array, Array]) -> Array:
            logits = bilinear(slab[0], self.model.upscale // detail)
            return losses.cross_entropy(logits, depth_to_volume(depth, face, slices, slab[1]))

        count = math.gcd(slices, _SLABS)
        slabs = [jnp.stack(jnp.split(x, count, -1)) for x in (coarse, jnp.arange(slices))]
        return {"cross_entropy": jax.lax.map(of_slab, slabs).mean()}
