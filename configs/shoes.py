"""Edges to shoes, the attribute paper's experiment with no faces and no attributes."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs


def get_config(variant: str = "") -> ConfigDict:
    """`attgan` for any pairs of drawings and photos. Nothing is aligned or fitted."""
    config = configs.load(f"attgan:{variant}")
    config.data.update(faces=False, attributes="", sketches="canny")
    return config
