"""What the shipped portrait does with drawings."""

import io
import itertools
import json

import numpy as np
import pytest
from helpers import EXAMPLES, ROOT, difference
from PIL import Image, ImageColor, ImageDraw
from skimage.color import rgb2lab

import sketchgan_jax as sg
from sketchgan_jax import cli
from sketchgan_jax.controls import COLORS
from sketchgan_jax.data.teacher import outlines_of
from sketchgan_jax.imaging import frame

BEARD, BOB, CURLS, WAVES = EXAMPLES


@pytest.fixture(scope="module")
def plain(portrait):
    return portrait.predict(CURLS)


@pytest.fixture(scope="module")
def lab(plain, teacher):
    """The mean Lab colour of a region of a face that was painted from CURLS."""
    photo = frame.resize(plain.photo, 128, 128)
    sitter = teacher.annotate(photo, teacher.mesh(photo))

    def lab(face, region):
        return rgb2lab(frame.resize(face.photo, 128, 128)[sitter.mask(region) > 0.8].mean(0) / 255)

    return lab


def test_it_is_large_on_an_exact_backdrop_and_lines_up_with_its_drawing(plain):
    assert plain.photo.shape == (512, 512, 3) and plain.alpha.shape == (512, 512)
    assert (plain.photo[plain.alpha == 0] == frame.BACKDROP).all()
    assert not plain.alpha[:100, :40].any() and plain.alpha[200:400, 200:312].min() == 255
    np.testing.assert_allclose(plain.transform, np.eye(2, 3), atol=1e-6)


@pytest.mark.parametrize("seed", [None, 3])
def test_its_settings_say_all_that_was_chosen_and_give_the_same_face(portrait, seed):
    face = portrait.predict(BEARD, {"Blond_Hair": 0.7}, seed=seed)
    settings = {key: value for key, value in face.settings.items() if key != "model"}
    assert settings["colors"].keys() == COLORS.keys()
    assert settings["attributes"]["Male"] > 0.5 and settings["attributes"]["Beard"] > 0.5
    np.testing.assert_array_equal(portrait.predict(BEARD, **settings).photo, face.photo)


def test_eight_seeds_give_eight_people_within_the_same_outline(portrait, plain):
    people = [portrait.predict(plain.sketch, seed=seed) for seed in range(1, 9)]
    for first, second in itertools.combinations(people, 2):
        assert difference(*(face.photo[plain.alpha > 0] for face in (first, second))) > 6
    assert all(difference(face.alpha, plain.alpha) < 6 for face in people)


@pytest.mark.parametrize("region", ["hair", "clothes"])
def test_a_picked_colour_lands_and_leaves_the_skin(portrait, plain, lab, region):
    face = portrait.predict(plain.sketch, colors={region: "#3a5f9e"})
    wanted = rgb2lab(np.array(ImageColor.getrgb("#3a5f9e")) / 255)
    assert np.linalg.norm(lab(face, region) - wanted) < 10
    assert np.linalg.norm(lab(face, "skin") - lab(plain, "skin")) < 4


def test_blue_eyes_are_blue(portrait, plain, lab):
    face = portrait.predict(plain.sketch, colors={"eyes": "#3a6ea5"})
    assert lab(face, "eyes")[2] < -8 and lab(plain, "eyes")[2] > 0


def test_skin_swatches_darken_in_order_and_none_burns_out(portrait, plain, lab):
    faces = [portrait.predict(plain.sketch, colors={"skin": s}) for s in COLORS["skin"].swatches]
    lightness = [lab(face, "skin")[0] for face in faces]
    assert lightness == sorted(lightness, reverse=True) and lightness[-1] > 25
    assert (faces[0].photo[220:420, 190:322].max(-1) >= 250).mean() < 0.05


def test_a_slider_moves_smoothly_from_one_end_to_the_other(portrait, plain):
    photos = [
        portrait.predict(plain.sketch, {"Male": s}).photo[200:450, 150:360] for s in (0, 0.5, 1)
    ]
    whole = difference(photos[0], photos[2])
    assert whole > 4 and all(
        0.25 * whole < difference(photos[1], end) < whole for end in photos[::2]
    )


@pytest.mark.parametrize("hair", ["#a8895f", "#b5523b"])
def test_like_takes_a_persons_colours_and_sex_for_what_is_left_out(portrait, hair):
    person = portrait.predict(BEARD, colors={"hair": hair, "skin": "#8d5524"})
    page = Image.new("RGB", (900, 700), "white")
    page.paste(Image.fromarray(person.photo), (300, 100))
    for like in (person, page):
        chosen = portrait.predict(BOB, colors={"eyes": "#3a6ea5"}, like=like).settings
        assert chosen["attributes"]["Male"] > 0.5 and chosen["colors"]["eyes"] == "#3a6ea5"
        for name in ("hair", "skin"):
            found, true = (ImageColor.getrgb(s["colors"][name]) for s in (chosen, person.settings))
            np.testing.assert_allclose(found, true, atol=30)


def test_the_command_gives_a_portrait_and_can_leave_out_its_backdrop(portrait, tmp_path):
    options = ["--attributes", "Male,Young=0,Beard", "--colors", "eyes=#3a6ea5", "--transparent"]
    assert cli.main(["generate", str(BOB), "-o", str(tmp_path / "face.png"), *options]) == 0
    image = Image.open(io.BytesIO((tmp_path / "face.png").read_bytes()))
    face = portrait.predict(BOB, {"Male": 1, "Young": 0, "Beard": 1}, {"eyes": "#3a6ea5"})
    assert json.loads(image.text["sketchgan"]) == face.settings
    np.testing.assert_array_equal(np.asarray(image)[..., 3], face.alpha)
    on_grey = Image.alpha_composite(Image.new("RGBA", image.size, (frame.BACKDROP,) * 3), image)
    assert difference(np.asarray(on_grey)[..., :3], face.photo) < 0.3


def test_a_head_drawn_with_no_hair_is_bald(portrait):
    face = portrait.predict(ROOT / "tests/fixtures/failing/subjects/bald.png")
    assert difference(face.photo[100:120, 236:276], face.photo[180:200, 236:276]) < 50  # Hair: 80.
    assert sg.load("head").predict(face).shape.hair is None


def test_there_is_no_checkerboard(portrait):
    photos = np.stack([face.photo for face in portrait.predict(EXAMPLES)]).mean(-1)
    window = np.outer(np.hanning(512), np.hanning(512))
    spectrum = np.abs(np.fft.fft2((photos - photos.mean()) * window)).mean(0)
    for y, x in list(itertools.product((0, 128, 256), repeat=2))[1:]:
        around = np.roll(spectrum, (4 - y, 4 - x), (0, 1))[:9, :9]
        assert around[4, 4] < 3 * np.median(around), (y, x)


def test_a_trait_leaves_the_drawn_hair_and_outline(portrait):
    woman, man = portrait.predict([WAVES] * 2, [{"Male": 0}, {"Male": 1}])
    hair, face = np.s_[380:480, 90:130], np.s_[220:420, 190:322]
    assert difference(woman.alpha, man.alpha) < 1
    assert difference(woman.photo[face], man.photo[face]) > 2 * difference(
        woman.photo[hair], man.photo[hair]
    )


def test_an_old_man_from_a_girls_drawing_has_no_harsher_skin_than_age_gives(portrait):
    faces = portrait.predict([WAVES] * 2, [{"Young": 0}, {"Young": 0, "Male": 1, "Beard": 1}])
    old, old_man = (np.abs(np.diff(f.photo[280:350, 170:342].mean(-1))).mean() for f in faces)
    assert old_man < 1.1 * old


def test_a_bare_outline_gives_a_face_in_its_place(portrait, teacher):
    page = Image.new("L", (512, 512), 255)
    ImageDraw.Draw(page).ellipse((140, 130, 372, 460), outline=0, width=4)
    anchors = outlines_of(teacher.mesh(portrait.predict(page, fit=False).photo)).anchors
    np.testing.assert_allclose(anchors / 512, frame.ANCHORS, atol=0.03)
