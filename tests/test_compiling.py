"""Traces that are kept on disk."""

import jax
import numpy as np
import pytest

from sketchgan_jax import config as configs
from sketchgan_jax import models
from sketchgan_jax.models import compiling
from sketchgan_jax.models.base import Model

FIELDS = {"widths": (4, 4), "encoder_blocks": (0, 0), "decoder_blocks": (0, 0)}
SETTINGS = configs.ModelSettings("compact", 16, ("Blond_Hair",), True, FIELDS, {})


@pytest.fixture(scope="module")
def paint():
    model = models.build(SETTINGS)
    rng, shapes = np.random.default_rng(0), jax.eval_shape(model.fresh_params, jax.random.key(0))
    params = jax.tree.map(lambda x: 0.3 * rng.standard_normal(x.shape, np.float32), shapes)
    inputs = {name: np.ones_like(x)[None] for name, x in model.example_input().items()}
    inputs["colors_given"] *= 0

    def paint(settings):
        run = compiling.compiled(models.build(settings), settings)
        return np.asarray(run(params, inputs)["photo"])

    return paint


@pytest.fixture(autouse=True)
def no_traces(monkeypatch):
    monkeypatch.setattr(compiling, "_traces", None)


def test_a_kept_trace_gives_the_same_photo_and_serves_no_other_model(paint, tmp_path, monkeypatch):
    plain = paint(SETTINGS)
    compiling.keep_traces(tmp_path)
    np.testing.assert_array_equal(paint(SETTINGS), plain)
    assert (paint(SETTINGS._replace(looks={"blond_hair": {"hair": (1, 1, 0)}})) != plain).any()
    monkeypatch.setattr(Model, "run", lambda *_: pytest.fail("It was traced again."))
    np.testing.assert_array_equal(paint(SETTINGS), plain)


def test_a_cache_that_cannot_be_written_changes_nothing(paint, tmp_path):
    plain = paint(SETTINGS)
    (tmp_path / "file").touch()
    compiling.keep_traces(tmp_path / "file")
    np.testing.assert_array_equal(paint(SETTINGS), plain)
