"""The frozen, pretrained networks whose features a critic reads, and a generator is to match."""

from typing import NamedTuple

import jax
import jax.numpy as jnp

from sketchgan_jax.errors import UserError
from sketchgan_jax.models.base import Tree
from sketchgan_jax.models.critics import Features, Photos
from sketchgan_jax.models.pretrained import hub, vit
from sketchgan_jax.models.pretrained.resnet import ResNet

_RESNET = ResNet(blocks=(2, 2, 1))
_READ_LAYERS = (2, 5, 8)  # Of the transformer, from 0. It is cut off after the last.


class Backbones(NamedTuple):
    """A hub's name or a folder for each, or "" to do without it."""

    backbone: str = ""  # A ResNet-18, which sees texture.
    token_backbone: str = ""  # A ViT-S/16, which sees what a thing is.

    def load(self, size: int) -> Tree:
        """Their weights, for pictures of this size."""
        frozen = {}
        try:
            if name := self.backbone:
                frozen["backbone"] = _RESNET.adopt(hub.load_weights(name))
            if name := self.token_backbone:
                frozen["tokens"] = vit.adopt(hub.load_weights(name), size, _READ_LAYERS[-1] + 1)
        except KeyError as error:
            raise UserError(f"{name} is another kind of network: it has no {error}.") from None
        return frozen


def features(frozen: Tree, photo: Photos) -> Features:
    """What the loaded backbones see in a batch."""
    maps = _RESNET.bind({"params": frozen["backbone"]})(photo) if "backbone" in frozen else []
    if "tokens" not in frozen:
        return Features(maps, [])
    stages = list(vit.stages(frozen["tokens"], (photo + 1) / 2))
    tokens = [jax.nn.standardize(stages[layer].astype(jnp.float32)) for layer in _READ_LAYERS]
    return Features(maps, [x.astype(photo.dtype) for x in tokens])
