"""Finds the 468 landmarks of a photo in the frame, to which a whole head is fitted."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs


def get_config(variant: str = "") -> ConfigDict:
    """It is in neither paper, so plain and `:compact` are the same."""
    config = configs.base("head", variant)
    config.data.attributes = ""
    config.model = {"kind": "head", "width": 48, "hidden": 128, "rank": 80, "refinements": 2}
    config.train.betas = (0.9, 0.99)
    config.train.schedules.model.hold = 0.2
    if variant == "tiny":
        config.model.update(width=6, hidden=16, rank=8, refinements=1)
    else:
        config.train.update(steps=12_000, batch_size=32, learning_rate=1.5e-3, log_every=500)
        config.train.update(checkpoint_every=2000, optimizer="muon")
        config.data.favour = "Closed_Eyes:4,Wide_Open_Mouth:4"
    return config
