"""What the sketch-to-photo recipes share: a critic, any depth, and the sample grid."""

import dataclasses
import functools
from collections.abc import Mapping
from typing import Any, ClassVar

import jax
import numpy as np
from jaxtyping import Array
from ml_collections import ConfigDict

from sketchgan_jax import losses, models
from sketchgan_jax.controls import Request
from sketchgan_jax.data.batch import Batch
from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging import frame, grids
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Tree
from sketchgan_jax.models.painter import DEPTH_UNIT, Painter, Painting
from sketchgan_jax.storage import saved
from sketchgan_jax.tasks import edits
from sketchgan_jax.tasks.base import Grid, Predict, Task
from sketchgan_jax.tasks.contest import Contest
from sketchgan_jax.tasks.pairs import Pairs, sketches


@dataclasses.dataclass(frozen=True, kw_only=True)
class Loss:
    """The weight of each term."""

    kind: str  # "logistic" or "hinge".
    l1: float
    adversarial: float
    attributes: float
    depth: float = 0.0  # For a model with depth, and for its mask of the face.


@dataclasses.dataclass(frozen=True, kw_only=True)
class Recipe:
    """The settings of every GAN."""

    loss: Loss
    critic: Mapping[str, Any]
    rough_sketches: bool = False  # Whether sketches vary in background, page, focus and pressure.
    depth_from: str = ""  # A VRN's name or folder; if empty, depth is the teacher's.


class Gan(Task):
    """A generator and its critic, updated together from one forward pass."""

    model: Painter
    recipe: Recipe

    networks: ClassVar[tuple[str, ...]] = ("model", "critic")
    reads: ClassVar[tuple[str, ...]] = ("attributes", "sketches")
    needs_faces: ClassVar[bool] = False

    def __init__(self, config: ConfigDict) -> None:
        super().__init__(config)
        recipe, self.rivals = self.recipe, self.model.controls.rivals
        if self.model.depth and not (self.model.faces and recipe.loss.depth):
            raise UserError("model.depth needs data.faces, and a loss.depth above 0.")
        if (recipe.loss.depth or recipe.depth_from) and not self.model.depth:
            raise UserError("loss.depth and depth_from would be ignored without model.depth.")
        self.vrn = (
            models.build(saved.read(recipe.depth_from).settings) if recipe.depth_from else None
        )
        if self.vrn and self.vrn.makes != "depth":
            raise UserError(f"depth_from is {recipe.depth_from}, which is not a VRN.")

    @functools.cached_property
    def contest(self) -> Contest:
        """The critic's side."""
        return Contest(self.recipe.critic, len(self.attributes), self.recipe.loss.kind, self.dtype)

    @property
    def smallest(self) -> int:
        return self.contest.critic.smallest

    @property
    def fields(self) -> list[str]:
        faces = ["masks", "known"] * self.model.faces + ["depth"] * self.model.depth
        return ["photo", "attributes", "labelled", "is_drawn", *dict.fromkeys(self.styles), *faces]

    def load_frozen(self) -> Tree:
        vrn = {"vrn": saved.read(self.recipe.depth_from).params} if self.vrn else {}
        return self.contest.load_frozen(self.size) | vrn

    def init_params(self, key: Array, frozen: Tree) -> Tree:
        first, second = jax.random.split(key)
        critic = self.contest.init_params(second, frozen, self.size)
        return super().init_params(first, frozen) | {"critic": critic}

    def depth_terms(self, frozen: Tree, painting: Painting, pairs: Pairs) -> Terms:
        """The weighted terms of a model with depth."""
        if painting.depth is None or painting.face is None or pairs.depth is None:
            return {}
        depth, face = pairs.depth, pairs.mask("face")
        if self.vrn:
            shape = (len(face), self.vrn.size, self.vrn.size, 3)
            photo = jax.image.resize(pairs.photo * 255, shape, "bilinear")
            taught = self.vrn.run(frozen["vrn"], {"photo": photo})
            depth, face = (
                jax.image.resize(taught[name], face.shape, "bilinear") for name in ("depth", "face")
            )
        return {
            "depth": losses.surface_distance(painting.depth, depth / DEPTH_UNIT, face),
            "face": self.recipe.loss.depth * losses.cross_entropy(painting.face, face),
        }

    def picture(self, predict: Predict, batch: Batch) -> Grid:
        """A row for each person: photo, sketch, reconstruction, any depth, then each edit."""
        count, styles = len(batch["photo"]), list(sketches(batch, self.styles).values())
        sketch = np.stack([styles[row % len(styles)][row] for row in range(count)])
        labels = np.asarray(batch["attributes"], np.float32)
        inputs = jax.tree.map(lambda x: np.stack([x] * count), self.model.request_inputs(Request()))
        inputs |= {"sketch": sketch, "attributes_given": np.ones_like(labels)}
        result = predict(inputs | {"attributes": labels})
        columns = {"photo": batch["photo"], "sketch": sketch, "result": result["photo"]}
        if self.model.depth:
            columns |= grids.depth_columns(grids.masked_depth(result["depth"], result["face"]))
        for name, switched in zip(self.attributes, np.eye(len(self.attributes)), strict=True):
            edited = np.asarray(edits.turn_on(labels, switched, self.rivals), np.float32)
            columns[name] = predict(inputs | {"attributes": edited})["photo"]
        side = min(self.size, 256)
        return grids.grid({k: [frame.resize(x, side, side) for x in c] for k, c in columns.items()})
