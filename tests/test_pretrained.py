"""Our ports against timm 1.0 and transformers, whose outputs for `picture` are in the fixture."""

import jax
import numpy as np
import pytest
import safetensors.numpy
from helpers import ROOT, metrics, needs, train

import sketchgan_jax as sg
from sketchgan_jax.evaluation.embedding import DINO, INCEPTION
from sketchgan_jax.models.pretrained import dinov2, hub, inception
from sketchgan_jax.models.pretrained.resnet import ResNet
from sketchgan_jax.tasks.backbones import Backbones

RESNET, TRANSFORMER = "timm/resnet18.tv_in1k", "timm/vit_small_patch16_224.dino"


def picture(size):
    y, x = np.mgrid[:size, :size] / size
    waves = [np.sin(a * x + b * y * y + 20 * x * y) for a, b in ((9, 31), (-40, 6), (17, -23))]
    return (0.5 + 0.5 * np.stack(waves, -1))[None].astype(np.float32)


def weights(name):
    try:
        return hub.load_weights(name)
    except sg.UserError as error:
        needs(False, str(error))


def assert_equals_reference(name, found, tolerance=1e-3):
    with np.load(ROOT / "tests/fixtures/pretrained.npz") as references:
        expected = references[name]
    np.testing.assert_allclose(found[0], expected, atol=tolerance * np.abs(expected).max())


def test_weights_in_half_precision_load_as_float32(tmp_path):
    safetensors.numpy.save_file({"kernel": np.float16([1.5])}, tmp_path / "model.safetensors")
    kernel = hub.load_weights(str(tmp_path))["kernel"]
    assert (kernel.dtype, kernel.tolist()) == (np.float32, [1.5])


def test_resnet_18_equals_timms():
    params = ResNet().adopt(weights(RESNET))
    stages = jax.jit(ResNet().apply)({"params": params}, 2 * picture(64) - 1)
    for index, features in enumerate(stages):
        assert_equals_reference(f"resnet_{index}", features[..., ::16])


def test_dinov2_equals_transformers():
    found = jax.jit(dinov2.features)(dinov2.adopt(weights(DINO)), picture(dinov2.SIZE))
    assert_equals_reference("dinov2", found)


def test_inception_equals_timms():
    params = inception.adopt(weights(INCEPTION))
    assert_equals_reference("inception", jax.jit(inception.features)(params, picture(299)))


def test_the_shipped_recipes_backbones_teach(tmp_path):
    for name in (RESNET, TRANSFORMER):
        weights(name)
    settings = {"critic__backbone": RESNET, "loss__perceptual": 22.0, "train__log_every": 10}
    settings |= {"critic__token_backbone": TRANSFORMER, "loss__semantic": 4.0}
    first, *_, last = metrics(train("attgan:tiny", tmp_path, train__steps=40, **settings))
    assert all(0 < last[term] < 0.95 * first[term] for term in ("perceptual", "semantic"))


def test_a_backbone_of_the_other_kind_is_refused():
    weights(RESNET)
    with pytest.raises(sg.UserError, match="another kind of network"):
        Backbones(token_backbone=RESNET).load(32)
