import dataclasses

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sketchgan_jax.data import builtin
from sketchgan_jax.imaging import frame, matting, parts, retouch, strokes
from sketchgan_jax.imaging.strokes import extras, pen

SIZE = 128
Y = parts.axis(SIZE)[:, None]
SEEDS = st.integers(0, 2**32 - 1)


def face(seed=0, size=SIZE, **labels):
    labels = {"Brown_Hair": 1, "Young": 1, "No_Beard": 1} | labels
    chosen = bytes(labels.get(name, 0) for name in builtin.ATTRIBUTES)
    return builtin.draw(chosen, size, np.random.default_rng(seed))


def ink(drawing):
    return 1 - drawing / 255


def drawings(style, sitter, count=40):
    return np.stack([ink(style(sitter, np.random.default_rng(seed))) for seed in range(count)])


def inside(mask):
    return cv2.erode((mask > 0.5).astype(np.uint8), np.ones((5, 5), np.uint8)) > 0


@given(SEEDS, st.sampled_from([32, 64, 128]), st.lists(st.booleans(), min_size=3, max_size=3))
def test_every_style_draws_something_of_any_face_and_again_the_same(seed, size, labels):
    sitter = face(seed, size, **dict(zip(("Young", "No_Beard", "Eyeglasses"), labels, strict=True)))
    for style in (strokes.freehand, strokes.pencil, strokes.unfinished):
        first, again = (style(sitter, np.random.default_rng(seed)) for _ in range(2))
        assert first.shape == (size, size) and first.dtype == np.uint8
        assert 0 < ink(first).mean() < 0.5
        np.testing.assert_array_equal(first, again)


def test_glasses_are_drawn_as_a_thin_rim_around_each_eye():
    sitter = face(Eyeglasses=1)
    added = ink(strokes.contour(sitter)) - ink(strokes.contour(face()))
    for eye in sitter.outlines.eyes.mean(1):
        rays = np.linspace(parts.ellipse(eye, 0.06), parts.ellipse(eye, 0.1), 30)
        crossed = parts.at(ink(strokes.contour(sitter, 512)), rays).max(0) > 0.5
        assert crossed.all()
    assert 100 < added.sum() < 190  # One line round both rims is about 115.


def test_a_beard_is_in_some_drawings_and_in_the_contour_only_if_asked():
    bearded, shaven = face(No_Beard=0, Male=1), face(Male=1)
    lips = parts.fill(SIZE, parts.ellipse(bearded.outlines.anchors[2], np.array([0.13, 0.08])))
    zone = inside(bearded.mask("beard") * bearded.face * (1 - lips))
    assert ink(strokes.contour(bearded))[zone].mean() < 0.01
    assert ink(strokes.contour(bearded, beard=True))[zone].mean() > 0.1
    assert 0.35 < (drawings(strokes.freehand, bearded)[:, zone].mean(1) > 0.04).mean() < 0.75
    assert (drawings(strokes.freehand, shaven)[:, zone].mean(1) > 0.04).mean() < 0.1


@pytest.mark.parametrize("shaven", [0, 1])
def test_without_labels_the_photo_tells_of_a_beard(shaven):
    sitter = face(No_Beard=shaven)
    unlabelled = dataclasses.replace(sitter, traits=sitter.traits._replace(bearded=None))
    assert unlabelled.is_bearded == (not shaven)


def test_forehead_lines_are_drawn_only_where_the_photo_has_creases():
    def forehead(sitter):
        drawn = pen.ink(extras.wrinkles(sitter, pen.Hand(None)), SIZE)
        return (drawn * (sitter.outlines.brows[..., 1].min() > Y)).sum()

    old, young = (
        [forehead(face(seed, Young=is_young)) for seed in range(8)] for is_young in (0, 1)
    )
    assert max(old) > 20 and max(young) == 0


def test_a_bald_person_is_drawn_with_no_hairline_unless_there_is_a_fringe():
    sitter, hair = face(), parts.PARTS.index("hair")
    fringed = dataclasses.replace(sitter, traits=sitter.traits._replace(bald=True))
    shares = sitter.parts.copy()
    moved = shares[..., hair] * (np.abs(np.arange(SIZE) - SIZE // 2) > 3)
    shares[..., parts.PARTS.index("face")] += moved
    shares[..., hair] -= moved
    bald = dataclasses.replace(fringed, parts=shares)
    top = int(sitter.outlines.brows[..., 1].min() * SIZE) - 2
    lines = [ink(strokes.contour(one))[:top, SIZE // 2] > 0.25 for one in (sitter, fringed, bald)]
    assert [np.diff(line.astype(int)).clip(0).sum() for line in lines] == [2, 2, 1]


def test_closed_eyes_hide_their_whites_and_are_drawn_as_one_arc():
    sitter = face(size=256)
    eyes = sitter.outlines.eyes
    whites = parts.fill(256, *eyes) > 0.9
    shut = retouch.close_eyes(sitter.photo, sitter.outlines)
    assert (sitter.photo[whites] > 235).mean() > 0.3 and (shut[whites] > 235).mean() < 0.01

    lids = np.stack([np.vstack([parts.lower(eye), parts.lower(eye)[-2:0:-1]]) for eye in eyes])
    closed = dataclasses.replace(sitter, outlines=sitter.outlines._replace(eyes=lids))
    x, y = (eyes[0].mean(0) * 256).astype(int)
    assert np.ptp(np.flatnonzero(ink(strokes.contour(closed))[y - 8 : y + 12, x] > 0.3)) <= 2


@given(SEEDS)
def test_a_painted_mark_is_drawn_where_it_is(seed):
    sitter = face(size=256)
    photo, mark = retouch.add_mark(sitter.photo, sitter.outlines, np.random.default_rng(seed))
    marked = dataclasses.replace(sitter, marks=(mark,))
    assert parts.at(photo, mark.mean(0))[1] < 0.95 * parts.at(sitter.photo, mark.mean(0))[1]
    assert parts.at(strokes.contour(marked), mark.mean(0)) < 160


@given(st.floats(-0.03, 0.03))
def test_a_stretch_moves_pixels_as_it_moves_points(drop):
    sitter = face()
    lips, centre = parts.fill(SIZE, sitter.outlines.lips), sitter.outlines.anchors[2]
    fall = retouch.moved_mouth(sitter.outlines, drop)
    (moved,) = retouch.stretched([lips], fall)
    assert fall(*centre) == pytest.approx(drop)
    assert ((moved * Y).sum() / moved.sum() - centre[1]) == pytest.approx(drop, abs=0.002)


def test_a_wide_open_mouth_is_outlined_or_filled():
    sitter = face()
    centre = sitter.outlines.anchors[2]
    mouth, lips = (parts.ellipse(centre, np.array(r), 20) for r in ([0.06, 0.04], [0.075, 0.055]))
    hollow = parts.fill(SIZE, mouth)
    shouting = dataclasses.replace(
        sitter,
        photo=(sitter.photo * (1 - hollow[..., None])).astype(np.uint8),
        outlines=sitter.outlines._replace(mouth=mouth, lips=lips),
    )
    filled = drawings(strokes.freehand, shouting)[:, inside(hollow)].mean(1) > 0.8
    assert 0.25 < filled.mean() < 0.75


def test_unfinished_drawings_run_from_part_of_a_stroke_to_most_of_a_face():
    sitter = face()
    shares = (
        drawings(strokes.unfinished, sitter, 300).sum((1, 2)) / ink(strokes.contour(sitter)).sum()
    )
    assert 0 < shares.min() < 0.03 and 0.2 < np.median(shares) < 0.7 and shares.max() > 0.8


def test_the_edge_of_a_cropped_photo_is_not_traced():
    whole = face()
    known = np.broadcast_to(Y > 0.25, (SIZE, SIZE)).astype(np.float32)
    cropped = dataclasses.replace(whole, known=known)
    assert whole.mask("hair")[31].any() and not cropped.masks[:32].any()
    assert ink(strokes.contour(cropped))[:35, 54:74].sum() < 1
    for style in (strokes.freehand, strokes.pencil, strokes.unfinished):
        assert not drawings(style, cropped, 8)[:, :32].any()


@pytest.mark.parametrize("error", [-0.008, 0, 0.008])
def test_a_cut_out_follows_the_photo_and_has_no_fringe(error):
    true = parts.fill(512, parts.ellipse(np.full(2, 0.5), 0.3, 200))[..., None]
    photo = np.rint(true * [120, 70, 30] + (1 - true) * [20, 220, 240]).astype(np.uint8)
    rough = parts.fill(SIZE, parts.ellipse(np.full(2, 0.5), 0.3 + error, 200))
    clean, alpha = matting.cut_out(photo, rough)
    missed = np.abs(frame.resize(rough, 512, 512) - true[..., 0]).sum()
    assert np.abs(alpha / 255 - true[..., 0]).sum() < 0.6 * missed
    assert np.quantile(clean[(alpha > 40) & (true[..., 0] < 1), 2], 0.9) < 90
