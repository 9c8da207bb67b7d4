"""The shipped head, as users and other programs meet it."""

import json
import pickle
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pygltflib
import pytest
import trimesh
from helpers import EXAMPLES
from PIL import Image

import sketchgan_jax as sg
from sketchgan_jax import cli
from sketchgan_jax.data import teacher as teacher_module
from sketchgan_jax.geometry.head import template
from sketchgan_jax.imaging import frame

PARTS = ["base", "eyes", "hair", "skin", "teeth", "tongue"]
TEACHER_NOISE = "one mouth is 0.0055 off, where the teacher is 0.0033 from its own mirror image"


@pytest.fixture(scope="module")
def model():
    return sg.load("head")


@pytest.fixture(scope="module")
def heads(model, faces):
    return model.predict(faces)


@pytest.fixture(scope="module")
def folder(heads, tmp_path_factory):
    folder = tmp_path_factory.mktemp("head")
    for name in ("head.glb", "head.obj", "head.ply"):
        heads[3].save(folder / name)
    heads[3].save(folder / "head.stl", height=80)
    return folder


def test_a_head_keeps_its_face_and_covers_its_outline(heads, faces):
    for head, face in zip(heads, faces, strict=True):
        np.testing.assert_array_equal(head.photo, face.photo)
        assert head.settings == face.settings | {"depth_model": "head"}
        person = (np.abs(face.photo.astype(int) - frame.BACKDROP).max(-1) > 12)[:110]
        covered = np.isfinite(head.depth)[:110]
        assert (person & covered).sum() / (person | covered).sum() > 0.92
        y, x = np.unravel_index(np.nanargmax(head.depth), head.depth.shape)
        assert abs(x - 64) < 5 and abs(y - 82) < 7


@pytest.mark.parametrize(
    "painter",
    ["portrait", pytest.param("attgan", marks=pytest.mark.xfail(reason=TEACHER_NOISE))],
)
def test_eyes_and_lips_are_where_the_teacher_sees_them(model, painter, teacher):
    for head in model.predict(sg.load(painter).predict(EXAMPLES)):
        misses = head.shape.landmarks() - teacher.mesh(np.asarray(head.photo)) / len(head.photo)
        for loop in (*template.EYES, template.LIPS):
            assert np.linalg.norm(misses[loop, :2].mean(0)) < 0.005


def test_a_head_is_the_same_alone_and_after_pickling(model, faces, heads):
    content = heads[1].encode("glb")
    assert model.predict(faces[1]).encode("glb") == content
    assert pickle.loads(pickle.dumps(heads[1])).encode("glb") == content


def test_a_picture_without_a_face_is_refused(model):
    with pytest.raises(sg.UserError, match="No face"):
        model.predict(Image.new("RGB", (200, 200), "grey"), fit=False)


def test_the_glb_is_valid_small_and_rigged(folder, validate_glb):
    validate_glb(folder / "head.glb")
    assert (folder / "head.glb").stat().st_size < 5e6
    file = pygltflib.GLTF2.load(folder / "head.glb")
    assert sorted(mesh.name for mesh in file.meshes) == PARTS
    assert sum(file.accessors[m.primitives[0].indices].count for m in file.meshes) < 3 * 40_000
    names = file.meshes[0].extras["targetNames"]
    assert len(set(names)) == 52 and {"jawOpen", "eyeBlinkLeft", "tongueOut"} <= set(names)
    assert [file.nodes[i].name for i in file.skins[0].joints] == ["root", "neck", "head"]
    assert [clip.name for clip in file.animations] == ["idle"]


def test_the_ply_is_at_life_size_and_coloured(folder, heads):
    mesh = trimesh.load(folder / "head.ply", process=False)
    assert 300 < mesh.extents[1] < 360
    nose = mesh.visual.vertex_colors[mesh.vertices[:, 2].argmax(), :3]
    np.testing.assert_allclose(nose, heads[3].photo[78:83, 62:66].mean((0, 1)), atol=30)


def test_blender_imports_textures_shape_keys_and_size(folder):
    if not shutil.which("blender"):
        pytest.skip("Blender is not installed")
    script = Path(__file__).with_name("in_blender.py")
    command = ["blender", "--background", "--factory-startup", "--python", script, "--"]
    output = subprocess.check_output(
        [*command, folder / "head.glb", folder / "head.obj"], text=True
    )
    glb, obj = json.loads(output.partition("FOUND")[2].splitlines()[0])
    for found in (glb, obj):
        assert [name.partition(".")[0] for name in found["parts"]] == PARTS
        assert found["textures"] == len(PARTS)
    assert glb["shapes"] == sorted(template.load().shape_names)
    assert glb["bones"] == ["root", "neck", "head"] and glb["actions"]
    assert 0.3 < glb["height"] < 0.36
    assert obj["height"] == pytest.approx(1000 * glb["height"], abs=1)


def test_a_slicer_finds_nothing_to_repair(folder):
    if not shutil.which("prusa-slicer"):
        pytest.skip("PrusaSlicer is not installed")
    output = subprocess.check_output(["prusa-slicer", "--info", folder / "head.stl"], text=True)
    info = dict(map(str.strip, line.split("=")) for line in output.splitlines() if " = " in line)
    assert info.pop("manifold") == "yes" and info.pop("number_of_parts") == "1"
    assert float(info["size_z"]) == pytest.approx(80, abs=0.01)
    repairs = [
        key for key in info if not key.startswith(("size", "min", "max", "number", "volume"))
    ]
    assert not repairs


def test_the_command_makes_a_bust_of_a_photo_without_the_teacher(faces, tmp_path, monkeypatch):
    monkeypatch.setattr(teacher_module, "load", lambda: pytest.fail("The teacher was asked for."))
    page = Image.new("RGB", (900, 600), "navy")
    page.paste(Image.fromarray(faces[0].photo).resize((400, 400)), (420, 80))
    page.save(tmp_path / "photo.jpg")
    command = ["generate", tmp_path / "photo.jpg", "-o", tmp_path / "bust.stl", "--model=head"]
    assert cli.main([*map(str, command), "--height=60"]) == 0
    bust = trimesh.load(tmp_path / "bust.stl")
    assert bust.is_volume and bust.extents[2] == pytest.approx(60, abs=0.01)
