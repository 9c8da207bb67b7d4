"""Sketch to photo, depth and face mask in one network."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs


def get_config(variant: str = "") -> ConfigDict:
    """`pix2pix` with two more channels. Unlike the paper's, our own recipe takes attributes."""
    config = configs.load(f"pix2pix:{variant}")
    config.model.depth = True
    config.depth_from = ""  # A VRN's name or folder, as in the paper; if empty, the teacher.
    config.loss.depth = 30.0
    if variant:
        config.data.attributes = "auto"
        config.data.sketches = "xdog,xdog,canny,sobel,freehand,freehand,freehand,freehand,pencil"
        config.repainted_share = 0.4
        config.loss.depth = 4.0
    return config
