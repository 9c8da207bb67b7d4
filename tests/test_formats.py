"""Stored models: what version 1 wrote, checksums, and settings or layers that come later.

The fixtures in fixtures/v1 were written by release e655d08, and never change.
"""

import io
import json
import re
import shutil
import subprocess
import tarfile

import cv2
import jax
import numpy as np
import pytest
from flax.traverse_util import flatten_dict
from helpers import ROOT, difference, metrics, refusal, train, train_arguments, unoptimised
from PIL import Image

import sketchgan_jax as sg
from sketchgan_jax import cli
from sketchgan_jax.imaging.frame import BACKDROP
from sketchgan_jax.storage import checkpoints, header, saved

FIXTURES = ROOT / "tests/fixtures/v1"
RUNS = json.loads((FIXTURES / "workdirs.json").read_text())


@pytest.fixture(scope="module")
def workdirs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("v1")
    with tarfile.open(FIXTURES / "workdirs.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


def frozen(name, side):
    with np.load(FIXTURES / "expected.npz") as arrays:
        start = f"{name}/{side}/"
        return {key.removeprefix(start): arrays[key] for key in arrays if key.startswith(start)}


@pytest.mark.parametrize("name", RUNS)
@unoptimised()
def test_a_version_1_workdir_gives_its_frozen_output(workdirs, name):
    model, inputs = sg.load(workdirs / name), frozen(name, "inputs")
    if "attributes" in inputs:  # Version 1 had NaN for what is left out.
        attributes, colors = inputs["attributes"], inputs["colors"][: len(model.colors)]
        inputs |= {"attributes": np.nan_to_num(attributes), "colors": np.nan_to_num(colors)}
        inputs["attributes_given"] = np.float32(~np.isnan(attributes))
        inputs["colors_given"] = np.float32(~np.isnan(colors[:, 0]))
    (outputs,) = model.run([inputs])
    for key, expected in frozen(name, "outputs").items():
        assert np.ptp(expected) > 0 or not expected.ndim
        np.testing.assert_allclose(outputs[key], expected, atol=1 if key == "photo" else 1e-4)


@pytest.mark.parametrize("name", RUNS)
def test_a_version_1_workdir_trains_on_whole(workdirs, name, tmp_path, capsys):
    run, before = (
        shutil.copytree(workdirs / name, tmp_path / "run"),
        saved.read(workdirs / name, True),
    )
    settings = RUNS[name]["settings"] | {"train.steps": 3, "train.learning_rate": 1e-9}
    train(RUNS[name]["config"], run, **settings)
    fresh = re.findall(r"model/[\w/]+", capsys.readouterr().err)
    assert all(re.search("/(alpha|skip_.|extra_block/conv)$", layer) for layer in fresh)
    assert [row["step"] for row in metrics(run)] == [2, 3]
    after = saved.read(run, True)
    assert before.settings.fields.items() <= after.settings.fields.items()
    old, new = (flatten_dict(stored.parts["training"]) for stored in (before, after))
    for path, array in old.items():
        if path[0] == "params":
            np.testing.assert_allclose(array, new[path], atol=1e-6)
        elif "nu" in path:  # A step adds to the second moment, after a decay of at most 1%.
            assert (new[path] >= 0.989 * array).all()
    for moments in before.parts["training"]["optimizer"].values():
        assert any(x.any() for x in jax.tree.leaves(moments["nu"]))


@pytest.mark.parametrize("name", [".", "checkpoints/4", "export"])
def test_version_1_files_give_the_picture_that_they_gave(name):
    photo = sg.load(FIXTURES / name).predict(np.eye(32), {"Blond_Hair": 1}, fit=False).photo
    assert difference(photo, np.asarray(Image.open(FIXTURES / "expected.png"))) < 0.2


def test_a_version_1_checkpoint_resumes(tmp_path):
    shutil.copytree(FIXTURES / "checkpoints", tmp_path / "checkpoints")
    assert [row["step"] for row in metrics(train("attgan:tiny", tmp_path, train__steps=6))] == [6]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The release's own weights, from the repository's history."""
    folder = tmp_path_factory.mktemp("released")
    command = ["git", "archive", "e655d08:sketchgan_jax/weights"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("this checkout lacks the history of release e655d08")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return lambda name: sg.load(folder / name)


@unoptimised()
def test_the_released_models_paint_the_example_drawings_as_they_did(released, vrn):
    tiles = np.asarray(Image.open(FIXTURES / "shipped.png")).reshape(4, 128, 4, 128, 3)
    sketches, *photos = (list(row) for row in tiles.swapaxes(1, 2))
    choices = [{}, {"Blond_Hair": 1}, {"Rosy_Cheeks": 0.5}, {"Pale_Skin": 0}]
    results = {
        "attgan": released("attgan").predict(sketches, choices, fit=False),
        "pix2rgbd": released("pix2rgbd").predict(sketches, choices, fit=False),
        "pix2pix": released("pix2pix").predict(sketches, fit=False),
    }
    for faces, expected in zip(results.values(), np.float32(photos), strict=True):
        found = np.float32([face.photo for face in faces])
        # The release flattened whatever had a neighbourhood within 15 levels of the backdrop.
        from_grey = np.abs(found - BACKDROP).max(-1)
        is_person = np.stack([cv2.blur(x, (5, 5), borderType=0) for x in from_grey]) > 16
        assert is_person.mean() > 0.4 and difference(found, expected) < 1
        np.testing.assert_allclose(found[is_person], expected[is_person], atol=1)
    results["vrn"] = vrn.predict(photos[0], fit=False)
    with np.load(FIXTURES / "shipped_depth.npz") as depths:
        for name, expected in depths.items():
            found = np.stack([face.depth[::2, ::2] for face in results[name]])
            assert np.nanmax(np.abs(found - expected)) < 0.05
            assert (np.isnan(found) == np.isnan(expected)).mean() > 0.999


@pytest.fixture
def export(tiny_run, tmp_path):
    folder = tmp_path / "export"
    assert cli.main(["export", f"--model={tiny_run}", f"--output={folder}", "--no-stablehlo"]) == 0
    return folder


def rewrite(export, change):
    written = json.loads((export / "model.json").read_text())
    change(written)
    (export / "model.json").write_text(json.dumps(written))


def test_a_model_is_built_from_its_model_settings_alone(export):
    expected = sg.load(export).predict(np.eye(32), fit=False).photo
    rewrite(export, lambda written: written.pop("config"))
    rewrite(export, lambda written: written["model"]["fields"].pop("regions"))  # As if it were new.
    np.testing.assert_array_equal(sg.load(export).predict(np.eye(32), fit=False).photo, expected)


def test_an_export_names_no_place_on_this_machine(tiny_run, tmp_path):
    stored = saved.read(tiny_run)
    stored.config.critic.backbone = stored.config.data.path = str(tmp_path / "secret/resnet")
    from sketchgan_jax.storage import exports

    exports.write(tmp_path / "export", stored)
    assert "secret" not in (tmp_path / "export/model.json").read_text()


def test_one_flipped_bit_in_any_array_is_noticed(tiny_run):
    stored, rng = saved.read(tiny_run, with_training=True), np.random.default_rng(0)
    written = json.loads(json.dumps(header.write(stored)))
    for array in rng.choice(np.array(jax.tree.leaves(stored.parts), object), 20):
        content, at = array.reshape(-1).view(np.uint8), rng.integers(array.nbytes)
        content[at] ^= 1
        with pytest.raises(ValueError, match="fails its checksum"):
            header.read(written, stored.parts, tiny_run)
        content[at] ^= 1


def test_a_flipped_bit_on_disk_never_gives_other_weights(tiny_run, tmp_path):
    run, rng = shutil.copytree(tiny_run, tmp_path / "run"), np.random.default_rng(0)
    file = max(run.glob("checkpoints/4/model/**/d/*"), key=lambda path: path.stat().st_size)
    content, refused = file.read_bytes(), 0
    for at in rng.integers(len(content), size=6):
        file.write_bytes(content[:at] + bytes([content[at] ^ 64]) + content[at + 1 :])
        try:
            params = saved.read(run).params
        except sg.UserError:
            refused += 1
        else:
            assert jax.tree.all(jax.tree.map(np.array_equal, params, saved.read(tiny_run).params))
    assert refused


def test_another_models_weights_in_an_export_are_noticed(export):
    with np.load(export / "weights.npz") as arrays:
        np.savez(export / "weights.npz", **{name: -array for name, array in dict(arrays).items()})
    with pytest.raises(sg.UserError, match="fails its checksum"):
        sg.load(export)


def test_loading_runs_no_code_and_names_what_is_wrong(export, tmp_path):
    class Payload:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    rewrite(export, lambda written: written["model"].update(kind="os:abort"))
    with pytest.raises(sg.UserError, match=r"no model\.kind 'os:abort'"):
        sg.load(export)
    rewrite(export, lambda written: written.update(format_version=99))
    with pytest.raises(sg.UserError, match="version 99"):
        sg.load(export)
    np.savez(export / "weights.npz", x=np.array([Payload()]))
    with pytest.raises(sg.UserError, match="export is damaged"):
        sg.load(export)
    assert not (tmp_path / "ran").exists()


def test_a_new_layer_starts_fresh_and_moves_no_other(tiny_run, tmp_path, capsys):
    settings = {"init_from": tiny_run, "train__learning_rate": 1e-9, "train__steps": 1}
    train("attgan:tiny", tmp_path, model__encoder_blocks="(1,1)", **settings)
    assert "Fresh: model/network/encoder/block_0_0; the optimiser." in capsys.readouterr().err
    old, new = saved.read(tiny_run).params, saved.read(tmp_path).params
    del new["network"]["encoder"]["block_0_0"]
    jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, atol=1e-6), old, new)


def test_a_run_from_before_a_setting_and_its_layers_resumes(tiny_run, tmp_path, capsys):
    stored = saved.read(tiny_run, with_training=True)
    del stored.config.model.depth, stored.settings.fields["depth"]
    stored.config.critic.backbone = "/moved/since"
    with checkpoints.Writer(tmp_path) as writer:
        writer.save(4, stored)
    settings = {"data__sketches": stored.config.data.sketches, "train__steps": 5}
    train("pix2rgbd:tiny", tmp_path, **settings)
    assert "Starting fresh: model/network/decoder/extra." in capsys.readouterr().err
    assert sg.load(tmp_path).has_depth
    assert "model.depth" in refusal(capsys, *train_arguments("attgan:tiny", tmp_path))
