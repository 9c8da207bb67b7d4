"""DINOv2-small's class token, from the weights as transformers names them."""

from collections.abc import Mapping

import numpy as np
from jax import Array

from sketchgan_jax.models.pretrained import vit

SIZE = 112
_LAYERS = 12
_SCALED = {
    "attn.proj": ("attention.output.dense", "layer_scale1"),
    "mlp.fc2": ("mlp.fc2", "layer_scale2"),
}


def adopt(weights: Mapping[str, np.ndarray]) -> dict:
    """The parameters of `vit`, with each layer's scales folded into it."""
    named = {"cls_token": weights["embeddings.cls_token"]}
    named["pos_embed"] = weights["embeddings.position_embeddings"]
    for end in ("weight", "bias"):
        named[f"patch_embed.proj.{end}"] = weights[f"embeddings.patch_embeddings.projection.{end}"]
        named[f"norm.{end}"] = weights[f"layernorm.{end}"]
        for index in range(_LAYERS):
            old = f"encoder.layer.{index}"
            parts = {name: weights[f"{old}.{name}.{end}"] for name in ("norm1", "norm2", "mlp.fc1")}
            parts["attn.qkv"] = np.concatenate(
                [weights[f"{old}.attention.attention.{n}.{end}"] for n in ("query", "key", "value")]
            )
            for new, (name, scaler) in _SCALED.items():
                scale = weights[f"{old}.{scaler}.lambda1"]
                parts[new] = (weights[f"{old}.{name}.{end}"].T * scale).T
            named |= {f"blocks.{index}.{name}.{end}": part for name, part in parts.items()}
    return vit.adopt(named, SIZE, _LAYERS)


def features(params: Mapping, photos: Array) -> Array:
    """[n, 384] for photos [n, SIZE, SIZE, 3] in 0..1."""
    *_, last = vit.stages(params, photos)
    return vit.norm(last, params["norm"])[:, 0]
