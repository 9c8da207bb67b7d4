"""Photo to 3D face: the volumetric regression network."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs


def get_config(variant: str = "") -> ConfigDict:
    """Two stacked hourglasses. `model.channels` is the number of depth slices."""
    config = configs.base("volume", variant)
    config.data.attributes = ""
    config.model = {"channels": 200, "width": 256, "stacks": 2, "levels": 4, "blocks": 3}
    config.model.update(folded_stem=False, detail=1)
    config.augment = {"degrees": 45.0, "shift": 0.08, "zoom": (0.85, 1.15), "colour": 0.3}
    config.face_weight = 0.0  # Extra weight of the columns that hold a face.
    if not variant:
        config.image_size = 192
        config.train.update(batch_size=8, optimizer="rmsprop", learning_rate=1e-4)
        return config

    config.model.update(channels=24, width=64, levels=3, blocks=1, folded_stem=True, detail=2)
    config.augment.update(degrees=20.0, shift=0.04, zoom=(0.9, 1.15))
    config.face_weight = 3.0
    config.train.betas = (0.9, 0.99)
    if variant == "compact":
        config.train.update(steps=6000, learning_rate=2e-3)
    else:
        config.model.update(channels=16, width=16, stacks=1, levels=1)
    return config
