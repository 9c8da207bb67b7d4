"""The papers' GANs: reconstruct with the true attributes, and fool the critic with others."""

import jax
import jax.numpy as jnp
from jaxtyping import Array

from sketchgan_jax import losses
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Tree
from sketchgan_jax.models.layers import Wishes
from sketchgan_jax.models.painter import PlainPainter
from sketchgan_jax.tasks import edits
from sketchgan_jax.tasks import pairs as pairing
from sketchgan_jax.tasks.contest import LIKENESSES, Entry, Labels
from sketchgan_jax.tasks.gan import Gan


class PaperGan(Gan):
    """With no attributes it is pix2pix, and with depth Pix2RGBD."""

    model: PlainPainter

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        vary, hide, draw, look = jax.random.split(key, 4)
        pairs = pairing.augmented(vary, batch, self.styles, self.recipe.rough_sketches)
        model, sketch = self.model.using(params["model"]), pairs.sketch.astype(self.dtype)
        labels, labelled = jnp.float32(batch["attributes"]), jnp.float32(batch["labelled"])
        given = edits.draw_given(hide, labelled)
        painting = model.paint(sketch, Wishes(labels, given))
        real = 2 * pairs.photo - 1
        photo = pairs.within(painting.photo, real)
        entry = Entry(real, photo, sketch)
        if self.attributes and self.recipe.loss.attributes:
            edited, switched = edits.draw_edits(draw, labels, self.rivals)
            wishes = Wishes(edited, jnp.maximum(given, switched))
            fake = pairs.within(model.paint(sketch, wishes).photo, real)
            entry = entry._replace(
                fake=fake, shown=Labels(labels, labelled), wanted=Labels(*wishes)
            )

        terms = self.contest.terms(params["critic"], frozen, entry, look)
        terms["l1"] = losses.l1(photo, real)
        unused = dict.fromkeys(LIKENESSES, 0)  # The papers have none, whatever the critic reads.
        return losses.weighted(
            terms | self.depth_terms(frozen, painting, pairs), vars(self.recipe.loss) | unused
        )
