"""Sketch to a 512 px portrait: `attgan:compact`'s recipe and network, with a detail stage."""

from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax import controls


def get_config(variant: str = "") -> ConfigDict:
    """Plain is wider, for a GPU. `image_size` is the sketch's; the photo's is four times that."""
    config = configs.load("attgan:tiny" if variant == "tiny" else f"attgan:{variant or 'compact'}")
    config.task = "portrait"
    config.model = config.model.to_dict() | {
        "kind": "portrait",
        "regions": (*config.model.regions, "eyes", "clothes", "beard"),
        "traits": ("Male", "Young", "Beard"),
        "steering": 5.0,
        "detail_widths": (128, 64, 32),
        "detail_blocks": (3, 2, 1),
    }
    del config.model.depth, config.model.alpha
    config.looks = controls.looks_within(config.model.regions)
    config.detail_critic = {"kind": "pyramid", "widths": config.critic.widths}
    config.data.attributes = ",".join((*controls.PAPER_ATTRIBUTES, *config.model.traits))
    config.data.sketches = ",".join(
        ["xdog"] * 5 + ["freehand"] * 8 + ["contour"] * 2 + ["pencil"] * 3 + ["unfinished"] * 2
    )
    config.data.large = 4 * config.image_size
    # Losses on a whole picture's colour are kept small, or they drown those on what was drawn.
    config.loss.update(tone=4.0, grid=6.0, palette=0.7, guess=0.5, traits=0.2)
    config.loss.update(attributes=0.3, features=8.0, regions=23.0)
    config.loss.update(detail_l1=5.0, detail_kept=7.0, detail_grid=8.0)
    config.loss.update(detail_perceptual=0.0, detail_semantic=0.0)
    config.loss.update(detail_adversarial=0.07, detail_alpha=1.0)
    config.usual_colours.update(skin=(0.73, 0.55, 0.46), clothes=(0.2, 0.22, 0.27))
    config.usual_colours.eyes = (0.23, 0.17, 0.14)
    config.update(repainted_share=0.4, flipped_share=0.27)
    config.insistence = {"Male": 0.35}  # On a flipped label. In full, this one gives harsh skin.
    config.train.schedules.update(critic=configs.schedule(0.6), detail_critic=configs.schedule(0.6))
    if variant == "tiny":
        config.model.update(detail_widths=(8, 8, 4), detail_blocks=(1, 0, 0))
        return config

    config.critic.token_backbone = "timm/vit_small_patch16_224.dino"
    config.loss.update(perceptual=17.0, semantic=3.5, adversarial=0.9)
    config.loss.update(detail_perceptual=17.0, detail_semantic=3.0, detail_adversarial=0.6)
    config.train.schedules.model.hold = 0.25
    config.data.favour = "Young=0:2,Beard:2,Eyeglasses:3,Hairless:12,Darker_Skin:3"
    config.data.favour += ",Closed_Eyes:6,Wide_Open_Mouth:4"
    if variant == "compact":
        config.init_from, config.train.control_pace = "attgan", 10.0  # New ones start at 0.
        config.train.update(steps=100_000, batch_size=8, learning_rate=8e-4, checkpoint_every=500)
    else:
        config.model.update(widths=(128, 256, 384, 384), detail_widths=(256, 128, 64))
        config.model.update(encoder_blocks=(2, 2, 2, 2), decoder_blocks=(4, 4, 3, 2))
        config.critic.widths = config.detail_critic.widths = (96, 192, 256)
        config.train.update(steps=200_000, batch_size=64, learning_rate=5e-4)
    return config
