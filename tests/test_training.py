import shutil

import jax
import numpy as np
import pytest
from benchmarks.steps import random_batch
from helpers import (
    EXAMPLES,
    difference,
    metrics,
    refusal,
    train,
    train_arguments,
    train_optimised,
    unoptimised,
)

import sketchgan_jax as sg
from sketchgan_jax import config as configs
from sketchgan_jax import tasks
from sketchgan_jax.controls import PAPER_ATTRIBUTES
from sketchgan_jax.data import builtin
from sketchgan_jax.imaging.parts import MASKS
from sketchgan_jax.models.painter import DEPTH_UNIT, Painting
from sketchgan_jax.storage import checkpoints, saved
from sketchgan_jax.tasks.pairs import Pairs
from sketchgan_jax.training import start, workdir

HAIR_COLOURS = [name for name in PAPER_ATTRIBUTES if name.endswith("Hair")]
LONGER = {"train__log_every": 20, "data__limit": 400, "train__learning_rate": 6e-3}


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    run = tmp_path_factory.mktemp("learned")
    return train_optimised("attgan:tiny", run, train__steps=1000, **LONGER)


def test_a_short_run_learns_hair_colour_and_every_attribute(learned):
    model = sg.load(learned)
    sitter = builtin.draw(bytes([0, 0, 1, 0, 0, 0, 0]), 32, np.random.default_rng(1))
    sketch, hair = sg.sketch(sitter.photo), sitter.mask("hair") > 0.9
    black, blond, brown, grey = (
        model.predict(sketch, {name: 1}, fit=False).photo[hair].mean(0) for name in HAIR_COLOURS
    )
    assert black.mean() + 15 < brown.mean() < blond.mean() - 40
    assert blond[0] - blond[2] > grey[0] - grey[2] + 25
    for name in model.attributes:
        off, on = (model.predict(sketch, {name: s}, fit=False).photo for s in (0, 1))
        assert difference(off, on) > 0.2, name


def test_bfloat16_follows_float32(learned, tmp_path):
    train("attgan:tiny", tmp_path, train__precision="bfloat16", train__steps=120, **LONGER)
    half, full = ([row["l1"] for row in metrics(run)[:3]] for run in (tmp_path, learned))
    assert half[-1] < 0.8 * half[0]
    np.testing.assert_allclose(half, full, rtol=0.1)


@pytest.mark.parametrize(
    ("name", "precision"), [("pix2rgbd", "bfloat16"), ("attgan_baseline", "float32")]
)
@unoptimised()
def test_blank_pictures_give_finite_updates(name, precision):
    config = configs.load(f"{name}:tiny")
    config.data.attributes, config.train.precision = "Blond_Hair", precision
    task = tasks.create(config)
    batch = {
        k: 0 * v + 255 * (k in task.styles) for k, v in random_batch(task.fields, 2, 32, 1).items()
    }
    result = jax.jit(task.train_step)(start.fresh_state(task, {}), {}, batch, 0.0)
    assert all(np.isfinite(leaf).all() for leaf in jax.tree.leaves(result))


@unoptimised()
def test_a_fresh_state_is_the_tasks_own_and_shares_no_memory():
    config = configs.load("classifier:tiny")
    config.data.attributes = ",".join(PAPER_ATTRIBUTES)
    task = tasks.create(config)
    state = start.fresh_state(task, {})
    expected = jax.jit(task.init)(task.key, {})
    jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, atol=1e-6), state, expected)
    assert not any(
        jax.tree.leaves(jax.tree.map(np.shares_memory, state.model, state.params["model"]))
    )


def test_fine_tuning_keeps_weights_and_follows_attributes_by_name(learned, tmp_path):
    settings = {"data__attributes": "pale skin,Blond_Hair", "train__learning_rate": 1e-9}
    old, new = (
        sg.load(learned),
        sg.load(train("attgan:tiny", tmp_path, init_from=learned, **settings)),
    )
    assert new.attributes[:2] == ["Pale_Skin", "Blond_Hair"]
    assert sorted(new.attributes) == sorted(old.attributes)
    sketch = np.full((32, 32), 255, np.uint8)
    before, after = (m.predict(sketch, {"Pale_Skin": 1}, fit=False).photo for m in (old, new))
    assert difference(before, after) < 0.1
    critics = [
        saved.read(run, True).parts["training"]["params"]["critic"]["down_0"]["kernel"]
        for run in (learned, tmp_path)
    ]
    np.testing.assert_allclose(*critics, atol=1e-6)


def test_depth_can_come_from_a_trained_vrn(vrn):
    config = configs.load("pix2rgbd:tiny")
    config.depth_from, config.data.attributes = "vrn", ""
    task = tasks.create(config)
    photo = np.asarray(sg.load("attgan").predict(EXAMPLES[3]).photo)[None]
    taught = vrn.run([{"photo": photo[0]}])[0]
    masks = np.zeros((1, 128, 128, len(MASKS)))
    pairs = Pairs(*[None] * 5, photo / 255, None, masks, np.zeros((1, 128, 128)))

    @jax.jit
    def error(frozen, depth):
        painting = Painting(photo, depth[None] / DEPTH_UNIT, 0 * depth[None])
        return task.depth_terms(frozen, painting, pairs)["depth"]

    frozen = task.load_frozen()
    assert error(frozen, taught["depth"]) < 1e-3 and error(frozen, pairs.depth[0]) > 0.3


def test_the_papers_recipe_learns(tmp_path):
    settings = {"train__steps": 300, "loss__attributes": 1.0}
    run = train_optimised("attgan_baseline:tiny", tmp_path, **LONGER, **settings)
    first, *_, last = metrics(run)
    assert last["l1"] < 0.5 * first["l1"] and last["classifier"] < 0.8 * first["classifier"]


@pytest.mark.parametrize("recipe", [{}, {"task": "paper_vrn", "model__kind": "vrn"}])
def test_a_vrn_learns_the_shape_of_faces(tmp_path, recipe):
    model = sg.load(train("vrn:tiny", tmp_path, train__steps=300, **LONGER, **recipe))
    sitter = builtin.draw(bytes([0, 0, 1, 0, 0, 0, 0]), 32, np.random.default_rng(1))
    found = model.predict(sitter.photo, fit=False).depth / 32
    face, depth = sitter.face > 0.5, sitter.depth
    assert (np.isfinite(found) == face).mean() > 0.93
    assert np.nanstd((found - depth)[face]) < 0.6 * depth[face].std()


def test_a_time_budget_ends_the_run_and_the_schedule(tmp_path):
    train(
        "attgan:tiny",
        tmp_path,
        train__steps=10**6,
        train__minutes=0.02,
        train__checkpoint_every=10**6,
    )
    last = metrics(tmp_path)[-1]
    assert last["step"] < 10**6 and last["seconds"] >= 1.2 and last["learning_rate"] < 5e-4


def test_a_finished_run_says_so_and_can_be_extended(tiny_run, tmp_path, capsys):
    run = train("attgan:tiny", shutil.copytree(tiny_run, tmp_path / "run"))
    assert "raise --config.train.steps" in capsys.readouterr().err
    train("attgan:tiny", run, train__steps=6)
    assert [row["step"] for row in metrics(run)] == [2, 4, 6]


@pytest.mark.parametrize(
    ("config", "settings", "cause"),
    [
        ("attgan:tiny", {"model__widths": "(8,8)"}, "model.widths"),
        ("attgan:tiny", {"image_size": 50}, "allows 24, 32, 40"),
        ("attgan:tiny", {"train__stepz": 1}, "train.stepz. The nearest are: train.steps"),
        ("attgan:tiny", {"train__steps": "many"}, "many"),
        ("attgan:tiny", {"model__widths[9]": 8}, "out of range"),
        ("attgan:tiny", {"train__batch_size": 0}, "batch_size"),
        ("attgan:tiny", {"seed": -1}, "seed is -1; give a whole number from 0"),
        ("attgan:tiny", {"model__kind": "magic"}, "magic"),
        ("attgan:tiny", {"data__attributes": "Wings"}, "Rosy_Cheeks"),
        ("attgan:tiny", {"data__path": "/no/such/folder"}, "does not exist"),
        ("attgan:huge", {}, ":compact"),
        ("atgan", {}, "pix2pix"),
    ],
)
def test_mistakes_get_one_line(config, settings, cause, tiny_run, capsys):
    assert cause in refusal(capsys, *train_arguments(config, tiny_run, **settings))


def test_another_programs_files_are_not_overwritten(tmp_path, capsys):
    (tmp_path / "config.json").write_text("{}")
    assert "another program" in refusal(capsys, *train_arguments("attgan:tiny", tmp_path))
    assert (tmp_path / "config.json").read_text() == "{}"


def test_a_second_trainer_is_refused(tmp_path, capsys):
    with workdir.locked(tmp_path):
        assert "Another trainer" in refusal(capsys, *train_arguments("attgan:tiny", tmp_path))


@unoptimised()
def test_nan_never_replaces_a_good_checkpoint(tiny_run, tmp_path, capsys):
    run = shutil.copytree(tiny_run, tmp_path / "run")
    settings = {"train__steps": 9, "train__learning_rate": "inf", "train__checkpoint_every": 1}
    assert "NaN" in refusal(capsys, *train_arguments("attgan:tiny", run, **settings))
    assert [path.name for path in run.glob("checkpoints/*")] == ["4"]


def test_a_run_resumes_with_the_optimiser_whose_state_it_holds(tmp_path, capsys):
    settings = {"model__widths": (32, 32), "train__optimizer": "muon"}
    run = train("attgan:tiny", tmp_path, **settings, train__steps=2)
    train("attgan:tiny", run, **settings | {"train__optimizer": "adam"})
    assert "goes on with muon" in capsys.readouterr().err
    stored = checkpoints.read(checkpoints.latest(run), ["training"]).parts["training"]
    state = stored["optimizer"]["model"]
    assert state["rest"]["count"] == 4 and all(x.any() for x in state["wide"]["trace"].values())


def test_a_damaged_checkpoint_is_named(tiny_run, tmp_path, capsys):
    run = shutil.copytree(tiny_run, tmp_path / "run")
    for path in run.glob("checkpoints/4/model/**/d/*"):
        path.write_bytes(path.read_bytes()[:20])
    with pytest.raises(sg.UserError, match="checkpoints/4 is damaged"):
        sg.load(run)
    assert "damaged" in refusal(capsys, *train_arguments("attgan:tiny", run, train__steps=6))
