"""The attribute-controlled sketch-to-photo GAN. The other GANs derive from this config."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs


def get_config(variant: str = "") -> ConfigDict:
    """The paper's networks and losses; `:compact` and `:tiny` are our own recipe."""
    config = configs.base("translation", variant)
    config.model = {"kind": "residual", "widths": (64, 128, 256), "blocks": 6, "depth": False}
    config.critic = {"kind": "global", "widths": (64, 128, 256, 512, 1024), "backbone": ""}
    config.loss = {
        "kind": "logistic",  # Or "hinge".
        "l1": 100.0,
        "face": 0.0,  # Extra weight of the face's pixels in L1.
        "adversarial": 1.0,
        "attributes": 15.0,
        "perceptual": 0.0,  # On the features of critic.backbone.
        "tone": 0.0,  # Squared error of 4x4 blocks, for filtered sketches only.
        "grid": 0.0,  # Against checkerboard patterns.
        "palette": 0.0,
        "depth": 0.0,
    }
    config.rough_sketches = False
    if not variant:
        return config

    config.model = {
        "kind": "compact",
        "widths": (64, 128, 192, 192),
        "encoder_blocks": (1, 2, 1, 1),
        "decoder_blocks": (3, 3, 2, 1),
        "depth": False,
    }
    config.critic = {
        "kind": "pyramid",
        "widths": (48, 96, 128),
        "backbone": "timm/resnet18.tv_in1k",
    }
    config.loss.update(kind="hinge", l1=10.0, face=2.0, adversarial=1.1, attributes=0.15)
    config.loss.update(perceptual=22.0, tone=10.0, grid=15.0, palette=1.0)
    config.data.sketches = "xdog,xdog,xdog,xdog,freehand,freehand,freehand,freehand,pencil,pencil"
    config.rough_sketches = True
    config.repainted_share = 0.35
    config.default_hair = (0.26, 0.185, 0.14)  # For line drawings, when nothing is asked for.
    # Each attribute's colours: RGB for hair and skin, a change in log RGB for the other regions.
    config.looks = {
        "black_hair": {"hair": (0.13, 0.11, 0.105)},
        "blond_hair": {"hair": (0.66, 0.535, 0.385)},
        "brown_hair": {"hair": (0.32, 0.2, 0.135)},
        "gray_hair": {"hair": (0.64, 0.615, 0.59)},
        "heavy_makeup": {"lips": (-0.02, -0.4, -0.24), "eyelids": (-0.22, -0.25, -0.21)},
        "pale_skin": {"skin": (0.785, 0.71, 0.68)},
        "rosy_cheeks": {"cheeks": (0.04, -0.17, -0.105)},
    }
    if variant == "compact":
        config.train.update(steps=20_000, learning_rate=1e-3, betas=(0.5, 0.99))
    else:
        config.model.update(widths=(16, 16), encoder_blocks=(0, 1), decoder_blocks=(1, 1))
        config.critic.update(widths=(16,), backbone="")
        config.loss.adversarial = 0.1  # A critic with no backbone teaches mostly noise.
    return config
