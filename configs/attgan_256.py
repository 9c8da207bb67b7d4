"""The attribute GAN at 256 px, the paper's second experiment."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs


def get_config(variant: str = "") -> ConfigDict:
    """`attgan` on pictures twice as wide."""
    config = configs.load(f"attgan:{variant}")
    config.image_size *= 2
    if variant == "compact":
        config.train.batch_size = 8
    return config
