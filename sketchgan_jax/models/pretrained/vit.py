"""A small vision transformer, whose weights are named as timm names them."""

from collections.abc import Iterator, Mapping

import cv2
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from sketchgan_jax.models.pretrained.resnet import IMAGENET_MEAN, IMAGENET_SPREAD
from sketchgan_jax.ops.convolution import conv, fold

Tokens = Float[Array, "n tokens width"]  # The class token, then each patch's.

_HEADS = 6


def adopt(weights: Mapping[str, np.ndarray], size: int, layers: int) -> dict:
    """The parameters of its first layers, for pictures of this size."""

    def part(name: str) -> dict[str, np.ndarray]:
        return {"kernel": weights[f"{name}.weight"].T, "bias": weights[f"{name}.bias"]}

    table, stem = weights["pos_embed"][0], weights["patch_embed.proj.weight"].transpose(2, 3, 1, 0)
    side, cells = int(np.sqrt(len(table) - 1)), size // len(stem)
    planes = table[1:].T.reshape(-1, side, side)
    grid = np.stack([cv2.resize(p, (cells, cells), interpolation=cv2.INTER_CUBIC) for p in planes])
    names = ("norm1", "attn.qkv", "attn.proj", "norm2", "mlp.fc1", "mlp.fc2")
    return {
        "stem": part("patch_embed.proj") | {"kernel": stem},
        "class": weights["cls_token"] + table[:1],
        "positions": grid.reshape(len(grid), -1).T,
        "layers": [{name: part(f"blocks.{n}.{name}") for name in names} for n in range(layers)],
        "norm": part("norm"),
    }


def stages(params: Mapping, photos: Float[Array, "n h w 3"]) -> Iterator[Tokens]:
    """The tokens after each layer, for photos in 0..1."""
    count, stem = len(photos), params["stem"]
    x = ((photos - IMAGENET_MEAN) / IMAGENET_SPREAD).astype(photos.dtype)
    x = _linear(fold(x, len(stem["kernel"])).reshape(count, len(params["positions"]), -1), stem)
    x = jnp.concatenate([params["class"].repeat(count, 0), x + params["positions"]], 1)
    x = x.astype(photos.dtype)
    for layer in params["layers"]:
        inner = _linear(norm(x, layer["norm1"]), layer["attn.qkv"])
        query, key, value = jnp.split(inner.reshape(*x.shape[:2], 3 * _HEADS, -1), 3, 2)
        inner = jax.nn.dot_product_attention(query, key, value).reshape(x.shape)
        x += _linear(inner, layer["attn.proj"])
        inner = jax.nn.gelu(_linear(norm(x, layer["norm2"]), layer["mlp.fc1"]), approximate=False)
        x += _linear(inner, layer["mlp.fc2"])
        yield x


def norm(x: Tokens, part: Mapping[str, Array]) -> Tokens:
    """Layer normalisation."""
    normal = jax.nn.standardize(x.astype(jnp.float32), epsilon=1e-6)
    return (normal * part["kernel"] + part["bias"]).astype(x.dtype)


def _linear(x: Tokens, part: Mapping[str, Array]) -> Tokens:
    kernel, bias = (part[name].astype(x.dtype) for name in ("kernel", "bias"))
    return conv(x[:, None], kernel.reshape(1, 1, -1, len(bias)))[:, 0] + bias
