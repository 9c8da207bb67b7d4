"""The portrait's recipe and controls, on a tiny model."""

import dataclasses

import jax
import numpy as np
import pytest
from helpers import EXAMPLES, train, unoptimised
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import sketchgan_jax as sg
from sketchgan_jax.controls import COLORS, Controls, Request
from sketchgan_jax.data import builtin
from sketchgan_jax.evaluation import descriptions, detail
from sketchgan_jax.evaluation.people import People
from sketchgan_jax.imaging import backdrop, frame
from sketchgan_jax.imaging.parts import MASKS
from sketchgan_jax.models import lighting, seeds
from sketchgan_jax.models.layers import Wishes
from sketchgan_jax.models.palette import Palette
from sketchgan_jax.tasks import pairs, props, repainting
from sketchgan_jax.tasks.windows import Windows

TABLE = Controls(("Blond_Hair", "Heavy_Makeup", "Male"), tuple(COLORS), takes_seed=True)


@given(st.integers(0, 999))
@unoptimised()
def test_windows_of_any_size_show_the_same_place_of_the_sharper_example(seed):
    rng = np.random.default_rng(seed)
    small, mirrored = rng.random((4, 32, 32, 1), np.float32), rng.random((4, 1, 1, 1)) < 0.5
    large = np.where(mirrored, small[:, :, ::-1], small).repeat(4, 1).repeat(4, 2)
    sharpness = np.array([1, 0.3, 0.5, 1])
    coarse, fine, owners = _cut(jax.random.key(seed), sharpness, small, large, mirrored)
    np.testing.assert_array_equal(coarse, fine[:, ::4, ::4])
    assert owners.tolist() == [0, 0, 3, 3]
    assert all(
        np.isin(window, small[owner]).all() for window, owner in zip(coarse, owners, strict=True)
    )


@jax.jit
def _cut(key, sharpness, small, large, mirrored):
    windows = Windows.draw(key, sharpness, small[..., 0])
    return windows.cut(small), windows.cut(large, mirrored), windows.each(np.arange(4))


def _blank_pairs(count, is_mirrored=False):
    """Plain faces that fill the frame, with no ink and no hair."""
    no, plane = np.zeros(count, bool), np.ones((count, 64, 64, 1), np.float32)
    masks = plane * np.isin(MASKS, ["person", "face", "skin"])
    mirrored = np.full((count, 1, 1, 1), is_mirrored)
    return pairs.Pairs(0 * plane, no, ~no, mirrored, no, plane * np.full(3, 0.7), plane, masks)


_add_props = jax.jit(props.added)


@given(st.integers(0, 999))
@unoptimised()
def test_a_prop_is_in_sketch_and_photo_alike_and_mirrors_with_them(seed):
    anchors, allowed = np.tile(frame.ANCHORS + np.array([0.05, 0]), (48, 1, 1)), np.arange(48) > 7
    plain, mirrored = (
        jax.device_get(_add_props(jax.random.key(seed), _blank_pairs(48, way), anchors, allowed))
        for way in (False, True)
    )
    is_inked, is_changed = plain.ink[..., 0] > 0.5, plain.photo[..., 1] < 0.69
    assert is_inked[allowed].any() and is_changed[is_inked].all()
    np.testing.assert_array_equal(is_changed.any((1, 2)), plain.ink.any((1, 2, 3)))
    assert not is_changed[~allowed].any()
    np.testing.assert_allclose(mirrored.ink[:, :, ::-1], plain.ink, atol=1e-3)


@unoptimised()
def test_shading_shows_shadows_and_not_the_skins_tone():
    blank, shade = _blank_pairs(2), jax.jit(lambda pair: pair.shaded(jax.random.key(0), 1.0))
    photo = blank.photo * np.where(np.arange(64) < 16, 0.3, 1)[:, None]
    light, dark = (np.asarray(shade(blank._replace(photo=photo * x)).ink) for x in (1, 0.4))
    np.testing.assert_allclose(light, dark, atol=1e-3)
    assert light[:, :, :16].mean() > light[:, :, 16:].mean() + 0.3


@unoptimised()
def test_the_colour_that_a_generator_is_told_does_not_betray_a_bald_head():
    none = np.zeros((32, 0), np.float32)
    target = jax.jit(
        lambda key, blank: repainting.draw(
            key, blank, Wishes(none, none), Palette(("hair", "skin")), np.zeros((0, 0), bool), 0.0
        )
    )(jax.random.key(0), _blank_pairs(32))
    np.testing.assert_allclose(target.colours[:, 1], 0.7, atol=1e-3)
    assert target.colours[:, 0, 0].std() > 0.05


def test_light_from_one_side_is_measured_as_that():
    sitter = builtin.draw(bytes(builtin.source(1).items[0].labels), 64, np.random.default_rng(0))
    ramp = np.linspace(0.5, 1, 64)[:, None]
    photos = np.stack([sitter.photo / 255 * light for light in (1, ramp, ramp[::-1])])
    even, right, left = np.asarray(
        jax.jit(lighting.measure)(photos, np.stack([sitter.mask("skin")] * 3))
    )
    assert abs(even[0]) < 0.2 and right[0] > 0.5 and left[0] < -0.5
    assert right[1] == pytest.approx(even[1], abs=0.2)


@given(st.integers(0, 2**32 - 1))
def test_a_seed_draws_only_what_is_left_out_and_one_choice_moves_no_other(seed):
    free = seeds.draw(TABLE, Request(seed=seed), 8).request
    asked = seeds.draw(TABLE, Request({"Blond_Hair": 1}, {"eyes": "#123456"}, seed), 8).request
    assert free.colors.keys() == COLORS.keys()
    assert asked.colors == {name: free.colors[name] for name in ("skin", "clothes")} | {
        "eyes": "#123456"
    }
    assert asked.attributes == free.attributes | {"Blond_Hair": 1}


@given(st.integers(0, 2**32 - 1))
def test_a_seed_moves_the_features_a_little_on_both_sides_alike_and_not_the_outline(seed):
    ramp = np.tile(2 * np.arange(128, dtype=np.uint8), (128, 1))
    across, down = ((seeds.reshaped(x, seed) / 2 - x / 2) for x in (ramp, ramp.T.copy()))
    moves = np.hypot(across, down)
    assert 0 < moves.max() <= 3 and not moves[:40].any() and not moves[:, :14].any()
    np.testing.assert_allclose(across, -across[:, ::-1], atol=0.5)
    assert seeds.reshaped(ramp, None) is ramp


@pytest.mark.parametrize("seed", [-1, 1.5, "3", 2**32])
def test_a_bad_seed_is_named(seed):
    with pytest.raises(sg.UserError, match="whole number"):
        TABLE.check(Request(seed=seed))


def test_only_a_portrait_takes_a_seed(attgan):
    with pytest.raises(sg.UserError, match="needs portrait"):
        attgan.predict(EXAMPLES[0], seed=1)


def test_a_face_with_no_alpha_cannot_leave_out_its_backdrop(faces):
    with pytest.raises(sg.UserError, match="no alpha"):
        dataclasses.replace(faces[0], alpha=None).transparent()


@given(st.integers(0, 999).map(np.random.default_rng))
def test_lifting_a_person_off_the_backdrop_leaves_no_grey_in_them(rng):
    person, alpha = rng.integers(0, 256, (8, 8, 3)), rng.integers(64, 256, (8, 8), np.uint8)
    photo = np.rint(255 * backdrop.behind(person / 255, alpha[..., None] / 255)).astype(np.uint8)
    np.testing.assert_allclose(
        backdrop.lifted_off(photo, alpha), np.dstack([person, alpha]), atol=3
    )


def test_the_colour_measures_on_a_painter_that_dyes_the_shirt():
    masks = np.zeros((12, 16, 16, len(MASKS)), np.uint8)
    masks[:, :8, :, MASKS.index("hair")] = masks[:, 8:, :, MASKS.index("clothes")] = 255
    people = People({"masks": masks, "contour": masks[..., 0]}, [])

    def paint(sketches, request):
        colour = request.colors.get("hair", "black")
        return np.stack([Image.new("RGB", (16, 16), colour)] * len(sketches))

    table = descriptions.colours(paint, Controls((), ("hair", "clothes")), people)
    assert table["hair"]["lands within"].value == 0 == table["clothes"]["moves hair"].value
    assert table["hair"]["moves clothes"].value > 40 and table["clothes"]["lands within"].value > 40


def test_the_detail_gap_is_the_mean_over_crops():
    real = np.random.default_rng(0).normal(size=(400, 3, 16))
    made = real[200:] + np.array([0, 0, 1])[:, None]
    assert detail.gap(made, real[:200]) == pytest.approx(
        detail.gap(made[:, 2:], real[:200, 2:]) / 3, abs=0.2
    )
    assert detail.gap(made, real[:200]) > 3


def test_the_detail_stage_and_the_alpha_learn(tmp_path):
    settings = {"train__steps": 600, "train__log_every": 100}
    model = sg.load(train("portrait:tiny", tmp_path, **settings))
    rng = np.random.default_rng(5)
    sitters = [builtin.draw(item.labels, 128, rng) for item in builtin.source(8).items]
    faces = model.predict([sg.sketch(frame.resize(s.photo, 32, 32)) for s in sitters], fit=False)
    photos, alpha = (np.stack([getattr(face, x) for face in faces]) for x in ("photo", "alpha"))
    assert photos.shape == (8, 128, 128, 3)
    assert ((alpha > 127) == [sitter.mask("person") > 0.5 for sitter in sitters]).mean() > 0.9
    assert (alpha == 0).mean() > 0.2 and (photos[alpha == 0] == frame.BACKDROP).all()
