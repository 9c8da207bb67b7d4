"""Sketch to photo with no attributes: the first step of the two-step route to 3D."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs


def get_config(variant: str = "") -> ConfigDict:
    """A U-Net and a patch discriminator that sees the sketch, on binary edges."""
    config = configs.load(f"attgan:{variant}")
    config.data.attributes = ""
    if variant:
        config.data.sketches = "canny,canny,sobel,sobel,xdog,freehand,freehand,freehand,pencil"
        config.repainted_share = 0.2
    else:
        config.image_size = 192
        config.data.sketches = "canny,sobel"
        widths = (64, 128, 256, 512, 512, 512)
        config.model = {"kind": "unet", "widths": widths, "skips": 5, "depth": False}
        config.critic.update(kind="patch", widths=widths[:4])
    return config
