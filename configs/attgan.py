"""The attribute-controlled sketch-to-photo GAN. The other GANs derive from this config."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax import controls


def get_config(variant: str = "") -> ConfigDict:
    """The paper's networks and losses; `:compact` and `:tiny` are our own recipe."""
    return _palette_gan(variant) if variant else _paper_gan()


def _paper_gan() -> ConfigDict:
    config = configs.base("paper_gan", "")
    config.model = {"kind": "residual", "widths": (64, 128, 256), "blocks": 6, "depth": False}
    config.critic = {"kind": "global", "widths": (64, 128, 256, 512, 1024), "backbone": ""}
    config.loss = {"kind": "logistic", "l1": 100.0, "adversarial": 1.0, "attributes": 15.0}
    config.rough_sketches = False
    config.train.schedules.critic = configs.schedule()
    return config


def _palette_gan(variant: str) -> ConfigDict:
    config = configs.base("palette_gan", variant)
    config.model = {
        "kind": "compact",
        "widths": (64, 128, 192, 192),
        "encoder_blocks": (1, 2, 1, 1),
        "decoder_blocks": (3, 3, 2, 1),
        "regions": ("hair", "skin", "cheeks", "lips", "eyelids"),
        "depth": False,
        "alpha": True,
        "scaled_skips": True,
    }
    config.critic = {
        "kind": "pyramid",
        "widths": (48, 96, 128),
        "backbone": "timm/resnet18.tv_in1k",
        "token_backbone": "",
    }
    # tasks/palette_gan.py explains each weight.
    config.loss = {"kind": "hinge", "l1": 10.0, "face": 2.0, "adversarial": 1.1, "attributes": 0.15}
    config.loss.update(perceptual=22.0, semantic=0.0, tone=10.0, grid=15.0)
    config.loss.update(palette=1.0, guess=1.0, alpha=2.0)
    config.data.sketches = "xdog,xdog,xdog,xdog,freehand,freehand,freehand,freehand,pencil,pencil"
    config.rough_sketches = True  # Whether they vary in background, page, focus and pressure.
    config.mouth_drop = 0.045  # The most that a mouth is moved, in frame widths.
    config.repainted_share = 0.35
    config.flipped_share = 0.25  # Of the rest, those asked for the opposite of a colourless label.
    config.usual_colours = {"hair": (0.26, 0.185, 0.14)}  # For a line drawing that asks for none.
    config.looks = controls.looks_within(config.model.regions)
    config.train.schedules.critic = configs.schedule()
    if variant == "compact":
        config.train.update(steps=20_000, learning_rate=1e-3, betas=(0.5, 0.99), optimizer="muon")
    else:
        config.model.update(widths=(16, 16), encoder_blocks=(0, 1), decoder_blocks=(1, 1))
        config.critic.update(widths=(16,), backbone="")
        config.loss.update(adversarial=0.1, perceptual=0.0)  # With no backbone it is mostly noise.
    return config
