"""Adding a model or a control as the manual says, and what the library leaves alone."""

import pickle
import re
import subprocess
import sys

import jax
import numpy as np
import pytest
from helpers import EXAMPLES, ROOT, unoptimised
from hypothesis import given
from hypothesis import strategies as st

import sketchgan_jax as sg
from sketchgan_jax import config as configs
from sketchgan_jax import controls, tasks
from sketchgan_jax.controls import PAPER_ATTRIBUTES, Control, Controls, Request
from sketchgan_jax.models.layers import AttributeEmbedding, Wishes


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)


@unoptimised()
def test_the_manuals_own_generator_trains_and_loads_once_its_file_is_imported(tmp_path):
    manual = (ROOT / "docs/extending.md").read_text()
    source, use = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[:2]
    (tmp_path / "mine.py").write_text(source)
    (tmp_path / "drawing.png").write_bytes(EXAMPLES[0].read_bytes())
    for command in re.findall(r"^sketchgan (.*)", manual, re.MULTILINE):
        result = python(tmp_path, "-m", "sketchgan_jax", *command.split())
        assert result.returncode == 0, result.stderr
    assert (tmp_path / "face.png").exists()
    assert python(tmp_path, "-c", use + "assert face.photo.shape == (32, 32, 3)").returncode == 0
    with pytest.raises(sg.UserError, match="first import the file that registers it"):
        sg.load(tmp_path / "run")


def test_one_row_adds_a_control(monkeypatch):
    red = Control("Red_Hair", "Red", region="hair", rivals="hair", look={"hair": (0.6, 0.2, 0.1)})
    monkeypatch.setattr(controls, "CONTROLS", (*controls.CONTROLS, red))
    config = configs.load("attgan:tiny")
    config.data.attributes = "Blond_Hair,Red_Hair,Hat"
    model = tasks.create(config).model
    request = model.controls.check(Request({"red hair": 1}))
    assert request.attributes == {"Blond_Hair": 0, "Red_Hair": 1}
    strengths = model.request_inputs(request)["attributes"][None]
    colours = model.palette.impose(np.zeros((1, 5, 3)), strengths)
    np.testing.assert_allclose(colours[0, 0], red.look["hair"], atol=1e-6)
    assert [row.label for row in model.controls.rows] == ["Blond", "Red", "Hat", "Hair", "Skin"]


@given(st.floats(0, 1))
def test_a_strength_lies_between_off_and_on_and_is_not_left_out(strength):
    slope, middle = np.random.default_rng(0).normal(size=(2, 1, 4))
    params = {"params": {"attribute_slope": slope, "attribute_middle": middle}}
    wishes = Wishes(np.array([[0], [1], [strength], [strength]]), np.array([[1], [1], [1], [0]]))
    off, on, between, left_out = AttributeEmbedding(4).apply(params, wishes)
    np.testing.assert_allclose(between, off + strength * (on - off), atol=1e-5)
    assert not left_out.any() and np.abs(between).max() > 0.01


@given(
    st.dictionaries(st.sampled_from(PAPER_ATTRIBUTES[2:4]), st.floats(0, 1)),
    st.dictionaries(st.just("hair"), st.tuples(*[st.integers(0, 255)] * 3)),
)
def test_checking_a_request_twice_changes_nothing(attributes, colors):
    table = Controls(PAPER_ATTRIBUTES, ("hair", "skin"))
    checked = table.check(Request(attributes, colors))
    assert table.check(checked) == checked
    inputs = table.inputs(checked)
    assert inputs["colors_given"].tolist() == ["hair" in colors, False]
    np.testing.assert_allclose(255 * inputs["colors"][0], colors.get("hair", 0), atol=1e-4)


def test_each_network_follows_its_own_schedule():
    config = configs.load("attgan")
    config.train.schedules.critic.update(factor=0.5, hold=0.0, floor=0.5)
    optimizers, peak = tasks.create(config).optimizers, config.train.learning_rate
    assert optimizers.rates(50, 0.0) == pytest.approx({"model": peak / 2, "critic": peak / 4})
    assert optimizers.rates(999, 0.5) == pytest.approx({"model": peak, "critic": peak * 0.375})
    assert optimizers.rates(999, 1.0) == pytest.approx({"model": peak / 50, "critic": peak / 4})


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("attgan", {"loss.tone": 1.0}, "loss.tone would be ignored"),
        ("attgan", {"repainted_share": 0.5}, "repainted_share would be ignored"),
        ("attgan", {"loss.depth": 1.0}, "without model.depth"),
        ("attgan:tiny", {"loss.perceptual": 1.0}, "without critic.backbone"),
        ("attgan:tiny", {"loss.semantic": 1.0}, "without critic.token_backbone"),
        ("attgan:tiny", {"model.kind": "unet"}, "model.encoder_blocks, .* would be ignored"),
        ("attgan:tiny", {"task": "paper_gan"}, "cannot train model.kind compact"),
        ("attgan:tiny", {"image_size": 16}, "allows 24, 32, 40"),
        ("vrn", {"data.attributes": "Male"}, "data.attributes would be ignored"),
        ("vrn", {"train.betas": (0.9, 0.9)}, "rmsprop has none"),
        ("vrn", {"train.schedules.critic": configs.schedule()}, "critic"),
    ],
)
def test_a_setting_that_would_be_ignored_is_refused(name, changes, cause):
    with pytest.raises(sg.UserError, match=cause):
        tasks.create(configs.copied(configs.load(name), changes))


def test_a_kind_is_the_same_in_any_letter_case():
    config = configs.copied(configs.load("attgan:tiny"), {"model.kind": "Compact"})
    assert tasks.create(config).model.controls.colors == ("hair", "skin")


@unoptimised()
def test_the_library_changes_nothing_in_its_host_process(tmp_path):
    code = f"""
import logging, os, warnings, cv2, jax, flax, PIL.Image, scipy.special, sketchgan_jax as sg
def state():
    level = logging.getLogger("jax").level
    return dict(jax.config.values), dict(os.environ), level, cv2.getNumThreads()
before, filters = state(), list(warnings.filters)
sg.load("vrn").predict(sg.load("attgan").predict({str(EXAMPLES[0])!r}))
assert state() == before and warnings.filters == filters, set(warnings.filters) - set(filters)
"""
    result = python(tmp_path, "-c", code)
    assert result.returncode == 0, result.stderr


def test_a_used_model_can_be_pickled(attgan, faces):
    copy = pickle.loads(pickle.dumps(attgan))
    assert jax.tree.all(jax.tree.map(np.array_equal, copy.params, attgan.params))
    np.testing.assert_array_equal(copy.predict(faces[0].sketch).photo, faces[0].photo)
