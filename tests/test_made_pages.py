"""The pages that the finder learns from say the truth about themselves."""

import cv2
import jax
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sketchgan_jax.imaging import frame
from sketchgan_jax.imaging.pages import compose, lessons
from sketchgan_jax.imaging.pages.smileys import smiley
from sketchgan_jax.imaging.poses import VIEW, Pose, Pyramid
from sketchgan_jax.tasks.on_host import map_on_host

ANCHORS = frame.ANCHORS @ [1, 1j]
SEEDS = st.integers(0, 2**32)


def dotted_source():
    """A person whose silhouette is three dots, on the anchors."""
    person = np.zeros((128, 128), np.uint8)
    for point in frame.ANCHORS * 128:
        cv2.circle(person, point.astype(int).tolist(), 6, 255, cv2.FILLED)
    return compose.Source(np.dstack([person] * 3), 255 - person, person, ANCHORS)


@given(SEEDS)
def test_a_page_depends_on_its_seed_alone_and_has_its_anchors_on_its_person(seed):
    page, again = (
        compose.make_page([dotted_source()] * 2, np.random.default_rng(seed)) for _ in "ab"
    )
    assert (page.pixels == again.pixels).all()
    left, right, mouth = page.anchors[0]
    if np.isfinite(mouth):
        assert ((mouth - left) / (right - left)).imag > 0
        x, y = np.clip([int(left.real), int(left.imag)], 0, compose.SIDE - 1)
        assert page.people[0, y - 2 : y + 3, x - 2 : x + 3].any()
    else:
        assert not page.people.any()


@given(SEEDS)
def test_a_smiley_has_ink_at_each_eye_and_its_mouth_below_them(seed):
    ink, _, (left, right, mouth) = smiley(np.random.default_rng(seed))
    y, x = np.nonzero(ink)
    for eye in (left, right):
        assert np.abs(x + 0.5 + 1j * (y + 0.5) - eye).min() < abs(right - left) / 2
    assert left.real < right.real and mouth.imag > max(left.imag, right.imag)


@given(st.floats(-3.14, 3.14), st.floats(40, 900))
def test_a_view_shows_a_point_where_its_pose_says(angle, side):
    pose = Pose(500 + 480j, side * np.exp(1j * angle))
    y, x = np.mgrid[:1000, :1000] + 0.5
    spot = 255 * np.exp(-(np.abs((x + 1j * y - pose.to_page(ANCHORS[2])) * 20 / side) ** 2))
    view = Pyramid(np.dstack([spot.astype(np.uint8)] * 3)).view(pose)[..., 1]
    centre = (view * (x + 1j * y)[:VIEW, :VIEW]).sum() / view.sum()
    assert abs(centre / VIEW - ANCHORS[2]) < 0.002
    np.testing.assert_allclose(Pose.of(pose.to_page(ANCHORS)), pose, rtol=1e-5)


def test_a_look_is_a_face_only_when_it_is_near_and_upright():
    pose, anchors = Pose(96 + 96j, 100), compose.BLANK.anchors.copy()
    anchors[0] = pose.to_page(ANCHORS)
    page = compose.BLANK._replace(anchors=anchors)
    np.testing.assert_allclose(lessons.look(page, pose).anchors, frame.ANCHORS, atol=1e-5)
    looks = [lessons.look(page, Pose(pose.centre, axis)) for axis in (100, 170, -100, 300)]
    assert [(look.is_face, look.is_near) for look in looks] == [(1, 1), (0, 1), (0, 0), (0, 0)]


@pytest.mark.parametrize("backend", ["cpu", "gpu"])
def test_host_code_runs_on_each_row_by_either_route(backend, monkeypatch):
    monkeypatch.setattr(jax, "default_backend", lambda: backend)
    like = {"sum": np.zeros((), np.float32)}
    add = jax.jit(lambda *rows: map_on_host(lambda a, b: {"sum": a.sum() + b}, like, *rows))
    assert add(np.ones((2, 3)), np.array([1, 2]))["sum"].tolist() == [4, 5]
