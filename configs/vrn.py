"""Photo to 3D face: the volumetric regression network."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs


def get_config(variant: str = "") -> ConfigDict:
    """Two stacked hourglasses. Our recipe learns a coarser volume, with losses on its surface."""
    config = configs.base("guided_vrn" if variant else "paper_vrn", variant)
    config.data.attributes = ""
    config.train.precision = "float32"  # Rounding turns a trained one's gradient by 50 degrees.
    config.model = {"kind": "vrn", "slices": 200, "width": 256, "stacks": 2, "levels": 4}
    config.model.update(blocks=3, folded_stem=False, smooth=False, detail=1, upscale=4)
    config.augment = {"degrees": 45.0, "shift": 0.08, "zoom": (0.85, 1.15), "colour": 0.3}
    if not variant:
        config.image_size = 192
        config.train.update(batch_size=8, optimizer="rmsprop", learning_rate=1e-4)
        return config

    config.model.update(kind="guided_vrn", slices=22, width=64, levels=3, blocks=1)
    config.model.update(folded_stem=True, smooth=True, detail=2, upscale=2)
    config.augment.update(degrees=12.0, shift=0.03, zoom=(0.92, 1.14))
    config.train.betas = (0.9, 0.99)
    if variant == "compact":
        config.train.update(steps=14_000, batch_size=8, learning_rate=1.5e-3)
    else:
        config.model.update(slices=14, width=16, stacks=1, levels=1)
    return config
