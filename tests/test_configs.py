import re

import jax
import numpy as np
import pytest
from benchmarks.steps import random_batch
from helpers import metrics, train, unoptimised

import sketchgan_jax as sg
from sketchgan_jax import config as configs
from sketchgan_jax import tasks
from sketchgan_jax.controls import PAPER_ATTRIBUTES

NAMES = sorted(path.stem for path in configs.folder().glob("*.py"))


@pytest.mark.parametrize("name", NAMES)
@unoptimised()
def test_every_config_trains_when_tiny(name, tmp_path):
    train(f"{name}:tiny", tmp_path)
    rows = metrics(tmp_path)
    assert [row["step"] for row in rows] == [2, 4] and rows[0]["images_per_second"] > 0
    assert (tmp_path / "samples/0000004.png").exists() and any(tmp_path.glob("events.out.*"))
    model = sg.load(tmp_path)
    assert all(np.isfinite(x).all() for x in model.run([model.module.example_input()])[0].values())


@pytest.mark.parametrize("name", NAMES)
def test_full_size_steps_lower_for_cuda_with_bfloat16_convolutions(name):
    config = configs.load(name)
    config.train.precision = "bfloat16"
    config.data.attributes = config.data.attributes.replace("auto", ",".join(PAPER_ATTRIBUTES))
    task = tasks.create(config)
    state = jax.eval_shape(task.init, jax.random.key(0), {})
    batch = random_batch(task.fields, 2, task.size, len(task.attributes))
    lowered = (
        jax.jit(task.train_step).trace(state, {}, batch, 0.0).lower(lowering_platforms=("cuda",))
    )
    assert jax.tree.map(np.shape, lowered.out_info[0]) == jax.tree.map(np.shape, state)
    convolutions = re.findall(r"stablehlo\.convolution.*", lowered.as_text())
    assert convolutions and all(line.endswith("xbf16>") for line in convolutions)


@pytest.mark.parametrize("name", NAMES)
def test_compact_models_have_the_shapes_that_they_promise(name):
    config = configs.load(f"{name}:compact")
    config.data.attributes = config.data.attributes.replace("auto", ",".join(PAPER_ATTRIBUTES))
    model = tasks.create(config).model
    params = jax.eval_shape(model.fresh_params, jax.random.key(0))
    inputs = {name: value[None] for name, value in model.example_input().items()}
    shapes = {key: x.shape[1:] for key, x in jax.eval_shape(model.run, params, inputs).items()}
    square = (model.size, model.size)
    promised = {"photo": (*square, 3), "depth": square, "attributes": (len(model.attributes),)}
    promised |= {"anchors": (3, 2)} if name == "locator" else {}
    if model.makes == "portrait":
        promised |= {"photo": (512, 512, 3), "alpha": (512, 512)}
        assert "alpha" in shapes
    assert model.makes in shapes or model.makes not in promised
    assert all(shapes[key] == promised[key] for key in shapes.keys() & promised.keys())
    assert shapes and (name != "locator" or "anchors" in shapes)


@unoptimised()
def test_the_papers_generator_answers_to_each_attribute():
    config = configs.load("attgan")
    config.image_size, config.data.attributes = 32, ",".join(PAPER_ATTRIBUTES)
    config.model.update(widths=(8, 8, 8), blocks=1)
    model = tasks.create(config).model
    params = jax.jit(model.fresh_params)(jax.random.key(0, impl="unsafe_rbg"))
    inputs = {name: np.stack([value] * 8) for name, value in model.example_input().items()}
    inputs |= {"attributes": np.eye(8, 7), "attributes_given": np.ones((8, 7))}
    photos = np.asarray(jax.jit(model.run)(params, inputs)["photo"], float)
    assert (np.abs(photos[:7] - photos[7])[:, 8:24, 8:24].mean((1, 2, 3)) > 1).all()
