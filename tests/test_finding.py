"""Finding, choosing and cleaning faces on pages, with the shipped finder."""

import json
import pickle
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers import EXAMPLES, difference, refusal
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import sketchgan_jax as sg
from sketchgan_jax import cli
from sketchgan_jax.evaluation import finding, trial_pages
from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.io import encode, read_rgb
from sketchgan_jax.imaging.poses import Pyramid
from sketchgan_jax.inference import page, pipeline, search

FAILING = Path(__file__).parent / "fixtures" / "failing"
TRUE_ANCHORS = json.loads((FAILING / "anchors.json").read_text())
TWO = FAILING / "pages" / "two.jpg"
BEARD, BOB, CURLS, WAVES = (np.asarray(Image.open(path)) for path in EXAMPLES)


def mismatch(sketch, expected):
    """The difference in grey levels, forgiving a shift of a pixel."""
    return difference(*(cv2.GaussianBlur(np.asarray(x), (0, 0), 1.5) for x in (sketch, expected)))


def fitted(model, drawing):
    """The sketch of a drawing on a plain page, where it is not in the frame already."""
    return model.predict(np.pad(drawing, 100, constant_values=255)).sketch


@pytest.mark.parametrize("name", TRUE_ANCHORS)
def test_hard_pages_and_photos_land_on_their_anchors(name):
    (found,) = sg.find_faces(FAILING / name)
    assert finding.error(found.anchors, np.array(TRUE_ANCHORS[name])) < 0.03
    assert found.is_photo == name.startswith("photos") and found.confidence > 0.9


@pytest.mark.parametrize(
    "name",
    ["ruled.png", "squared.png", *(f"phone/{n}" for n in ("a.jpg", "b.HEIC", "c.avif", "d.jfif"))],
)
def test_other_papers_and_files_give_the_plain_pages_face(attgan, name):
    face, plain = attgan.predict([FAILING / "pages" / name, FAILING / "pages" / "plain.png"])
    assert difference(face.sketch, plain.sketch) < 1.5 and difference(face.photo, plain.photo) < 4


@pytest.mark.parametrize(
    ("name", "drawing"),
    [
        ("pencil_on_dark_desk.png", 1),
        ("sideways.png", 1),
        ("upside_down.png", 1),
        ("perspective.jpg", 0),
    ],
)
def test_a_desk_a_turn_and_perspective_are_undone(attgan, name, drawing):
    expected = fitted(attgan, (BEARD, BOB)[drawing])
    assert mismatch(attgan.predict(FAILING / "pages" / name).sketch, expected) < 7


def test_a_wide_gamut_photo_gives_the_srgb_ones_head(vrn):
    wide, plain = vrn.predict([FAILING / f"photos/photo_{n}.png" for n in ("adobe_rgb", "srgb")])
    assert difference(wide.photo, plain.photo) < 0.5
    assert np.nanmean(np.abs(wide.depth - plain.depth)) < 0.2


@given(st.floats(0, 360), st.floats(0.12, 0.9), st.booleans(), st.integers(0, 3))
def test_a_face_is_found_at_any_angle_size_and_polarity(angle, share, is_inverted, example):
    move = cv2.getRotationMatrix2D((256, 256), angle, share * 700 / 512)
    move[:, 2] += 350 - 256
    drawing = (BEARD, BOB, CURLS, WAVES)[example]
    sheet = frame.warp(drawing, move, 700, fill=255)
    (found,) = sg.find_faces(255 - sheet if is_inverted else sheet)
    assert finding.error(found.anchors, frame.apply(move, frame.ANCHORS * 512)) < 0.04


def test_a_clean_drawing_gives_what_cleaning_alone_does(faces):
    for path, face in zip(EXAMPLES, faces, strict=True):
        assert difference(face.sketch, pipeline.as_drawn(pipeline.read(path), 128).picture) < 0.3


def test_a_shadow_a_caption_and_a_neighbour_stay_out(attgan):
    sheet = np.full((700, 1100), 255, np.uint8)
    sheet[100:612, 100:612] = BEARD
    (alone,) = sg.find_faces(sheet)
    plain = attgan.predict(sheet)
    sheet[100:612, 450:962] &= np.where(np.arange(512)[:, None] < 440, BOB, 255).astype(np.uint8)
    cv2.putText(sheet, "Tom", (105, 140), cv2.FONT_HERSHEY_SIMPLEX, 1.2, 0, 2)
    y, x = np.mgrid[:700, :1100]
    sheet = np.where(x + 0.4 * y < 480, 0.55 * sheet, sheet).astype(np.uint8)
    found = min(sg.find_faces(sheet), key=lambda face: face.anchors[0, 0])
    assert finding.error(found.anchors, alone.anchors) < 0.02
    sketch = attgan.predict(sheet, face=found).sketch
    assert mismatch(sketch, plain.sketch) < 4
    assert sketch[:14, :24].min() > 240 and sketch[20:100, 112:].min() > 240


def test_made_pages_are_placed_and_faceless_ones_refused():
    sketches = np.stack([frame.resize(x, 128, 128) for x in (BEARD, BOB, CURLS, WAVES)] * 6)
    figures, picture = finding.measure(
        page.shipped_finder(), sketches, np.stack([frame.ANCHORS] * 24)
    )
    assert figures["found_within_4_percent"].value > 90 and figures["faceless_refused"].value > 90
    assert picture.ndim == 3


def test_validation_has_other_made_pages_than_the_test():
    people = frame.resize(BOB, 128, 128)[None], frame.ANCHORS[None]
    test, validation = (
        finding.measure(page.shipped_finder(), *people, split=split)[1]
        for split in ("test", "validation")
    )
    assert not np.array_equal(test, validation)


@pytest.mark.parametrize("long", [60, 100, 140])
def test_a_smiley_with_strokes_for_eyes_and_a_deep_smile_is_found(long):
    ink = cv2.circle(np.full((512, 512), 255, np.uint8), (256, 256), 220, 0, 4)
    cv2.ellipse(ink, (256, 290), (130, 120), 0, 0, 180, 0, 4)
    for x in (216, 296):
        cv2.line(ink, (x, 190 - long // 2), (x, 190 + long // 2), 0, 4)
    (found,) = sg.find_faces(ink)
    np.testing.assert_allclose(found.anchors, [(216, 190), (296, 190), (256, 370)], atol=25)


def test_a_page_with_no_face_is_refused_and_the_ways_round_work(tmp_path, capsys):
    text, output = tmp_path / "text.png", tmp_path / "face.png"
    text.write_bytes(encode(trial_pages.faceless_page("text", np.random.default_rng(1))))
    message = refusal(capsys, "generate", text, "-o", output)
    assert "--no-fit" in message and "--anchors" in message and not output.exists()
    for options in (["--no-fit"], ["--anchors", "250,300,350,300,300,410"]):
        assert cli.main(["generate", str(text), "-o", str(output), *options]) == 0


def test_of_several_faces_the_largest_is_taken_and_any_can_be_chosen(attgan):
    sheet = np.full((512, 900), 255, np.uint8)
    sheet[:, 388:], sheet[:300, :300] = WAVES, frame.resize(BEARD, 300, 300)
    large, small = sg.find_faces(sheet)
    default, first, second, by_points = attgan.predict(
        [sheet] * 4, face=[None, large, small, small.anchors[[1, 0, 2]].tolist()]
    )
    assert (default.photo == first.photo).all() and (second.photo == by_points.photo).all()
    assert mismatch(first.sketch, fitted(attgan, WAVES)) < 7
    assert mismatch(second.sketch, fitted(attgan, BEARD)) < 7


def test_the_command_says_that_it_chose_and_can_take_all(attgan, tmp_path, capsys):
    def generate(output, *options):
        assert cli.main(["generate", str(TWO), "--model=attgan", "-o", str(output), *options]) == 0
        return capsys.readouterr().err

    assert "2 faces and took the largest" in generate(tmp_path / "one.png")
    assert not generate(tmp_path / "two.png", "--face=2") + generate(tmp_path / "all", "--face=all")
    for number, name in enumerate(["one.png", "two.png"], 1):
        expected = attgan.predict(TWO, face=sg.find_faces(TWO)[number - 1]).photo
        for path in (tmp_path / name, tmp_path / "all" / f"two-face{number}.png"):
            np.testing.assert_array_equal(Image.open(path), expected)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--face=3"], "no face 3: found 2"),
        (["--face=0"], "from 1"),
        (["--face=all"], "is a folder"),
        (["--face=1", "--no-fit"], "only one"),
        (["--anchors=1,2,3"], "X,Y,X,Y,X,Y"),
        (["--anchors=10,10,50,10,90,10"], "in a line"),
        (["--anchors=.39,.52,.61,.52,.5,.76"], "too close"),
        (["--anchors=10,10,50,10,30,900"], "1188x840"),
        (["--model=vrn"], "is a drawing"),
    ],
)
def test_bad_choices_of_face_are_explained(options, cause, tmp_path, capsys):
    assert cause in refusal(capsys, "generate", TWO, "-o", tmp_path / "face.png", *options)


def test_a_photo_given_as_a_drawing_is_traced_and_keeps_its_colours(attgan):
    photo = attgan.predict(WAVES, colors={"hair": "#b5523b", "skin": "#8d5524"}).photo
    large = frame.resize(np.asarray(photo), 400, 400)
    face = attgan.predict(large)
    assert np.median(face.sketch) == 255 and difference(face.photo, photo) < 14
    assert "hair" not in attgan.predict(large, {"Blond_Hair": 1}).settings["colors"]


def test_a_doubtful_photo_in_one_hue_is_a_drawing_on_tinted_paper():
    def doubtful(inputs):
        return [seen | {"is_photo": 0.7} for seen in page.shipped_finder().run(inputs)]

    brown = (BOB[..., None] * [0.8, 0.6, 0.45]).astype(np.uint8)
    photo = read_rgb(FAILING / "photos" / "photo_srgb.png")
    kinds = [search.search(doubtful, Pyramid(pixels))[0].is_photo for pixels in (brown, photo)]
    assert kinds == [False, True]


def test_a_large_page_is_read_small_but_answered_in_its_own_pixels(attgan, tmp_path):
    sheet = np.full((3000, 4200), 255, np.uint8)
    sheet[500:1524, 3000:4024] = frame.resize(BOB, 1024, 1024)
    Image.fromarray(sheet).save(tmp_path / "page.jpg")
    true = frame.ANCHORS * 1024 + [3000, 500]
    assert finding.error(sg.find_faces(tmp_path / "page.jpg")[0].anchors, true) < 0.03
    face = pickle.loads(pickle.dumps(attgan.predict(tmp_path / "page.jpg", face=true)))
    np.testing.assert_allclose(frame.apply(face.transform, true), frame.ANCHORS * 128, atol=0.1)
    laid = face.on_page()
    assert laid.shape == (3000, 4200, 3) and (laid[:, :2990] == 255).all()
    back = frame.warp(laid, face.transform, 128)
    assert difference(back[50:100, 45:85], face.photo[50:100, 45:85]) < 4 and back[8, 8].min() > 250


def test_a_small_face_in_a_large_photo_keeps_its_detail():
    photo = np.full((2400, 4000, 3), 185, np.uint8)
    photo[1000:1384, 1000:1384] = read_rgb(FAILING / "photos" / "photo_srgb.png")
    small = pipeline.read(photo)
    framed = pipeline.frame_photo(small, 384)
    assert small.shrink == 2
    assert difference(framed.picture, frame.warp(photo, framed.transform, 384)) < 0.01


def test_real_drawings_are_not_refused(real_data):
    files = [
        *real_data.glob("freehand/*"),
        *sorted(real_data.glob("artist_sketches/*/sketches/*"))[::8],
    ]
    assert [file.name for file in files if not sg.find_faces(file)] == []
