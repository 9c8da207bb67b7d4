"""The head's geometry, on made-up people whose shape is known."""

import io

import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from sketchgan_jax.geometry import mesh_files
from sketchgan_jax.geometry.head import template
from sketchgan_jax.geometry.head.build import HeadShape
from sketchgan_jax.geometry.head.fit import fit
from sketchgan_jax.geometry.head.pose import Pose, Sight
from sketchgan_jax.geometry.raster import mesh_to_depth, sample
from sketchgan_jax.imaging import frame

HEAD = template.load()
Y, X = (np.mgrid[:128, :128] + 0.5) / 128
SKIN, HAIR, SHIRT, BACKDROP = (210, 150, 120), (90, 50, 20), (30, 60, 160), (0, 255, 0)
STYLES = {"bald": None, "short": (0.31, 0.45), "bob": (0.36, 0.82), "long": (0.38, 1.1)}
seeds = st.integers(0, 10_000)


def person(seed, turn=(0, 0, 0), **expression):
    """Posed points in the frame, and the landmarks that a perfect teacher would see."""
    weights = 0.5 * np.random.default_rng(seed).normal(size=len(HEAD.identity))
    points = HEAD.points + np.tensordot(weights, HEAD.identity, 1)
    points += sum(weight * HEAD.shape(name) for name, weight in expression.items())
    pose = Pose(Rotation.from_rotvec(turn, degrees=True).as_matrix(), 0.96, np.array([0, -5, 0]))
    marks = HEAD.at_landmarks(points) + HEAD.landmark_bias
    return pose.in_frame(pose.posed(points)), pose.in_frame(pose.posed(marks, np.ones(468)))


def sitter(style, seed=0, crown=1.0, is_cropped=False, **expression):
    points, marks = person(seed, **expression)
    points[:, 1] += (crown - 1) * np.minimum(points[:, 1] - 0.4, 0)
    body = np.isfinite(mesh_to_depth(points * 128, HEAD.parts["skin"].welded, 128))
    hair = np.zeros_like(body)
    if STYLES[style]:
        width, end = STYLES[style]
        hair = (np.hypot((X - 0.5) / width, np.minimum(Y - 0.45, 0) / 0.39) < 1) & (end > Y)
        hair &= np.hypot((X - 0.5) / 0.22, np.minimum(Y - 0.55, 0) / 0.23) > 1
        hair |= (np.abs(X - 0.5) < 0.3) & ~body & (Y > 0.5) & (end > Y)
    if is_cropped:  # Beyond a photo's edge, the frame repeats its last row.
        hair[:11] = hair[11]
    clothes = body & ~hair & (Y > 0.96)
    skin = body & ~hair & ~clothes
    photo = np.select([m[..., None] for m in (skin, hair, clothes)], [SKIN, HAIR, SHIRT], BACKDROP)
    masks = np.float32([skin & (Y < 0.9), skin & (Y >= 0.9), 0 * skin, hair, clothes])
    return HeadShape.of(Sight(frame.resize(np.uint8(photo), 512, 512), *masks), marks)


def front(parts, names):
    """The depth of the named parts, seen from the front at half a millimetre to a pixel."""
    maps = [
        mesh_to_depth((p.vertices * [1, -1, 1] + [0.08, 0.03, 0]) * 2000, p.triangles, 320)
        for p in parts
        if p.name in names
    ]
    return np.nan_to_num(maps, nan=-1e4).max(0)


def showing(parts, name):
    return front(parts, [name]) > front(parts, ["skin"])


def test_a_skull_is_as_deep_as_usual_for_any_face_and_deeper_if_it_is_seen_to_be_large():
    def back(points):
        return points[HEAD.points[:, 1] > 0, 2].min()

    for seed in range(4):
        assert back(fit(person(seed)[1]).points) == pytest.approx(back(HEAD.points), abs=1)
    assert back(sitter("bald", crown=1.2).fit.points) < back(sitter("bald").fit.points) - 5


@settings(max_examples=8)
@given(seeds, st.floats(-25, 25), st.floats(-12, 12), st.sampled_from([0, 0.3, 0.7]))
def test_the_fit_finds_pose_and_jaw_and_lands_on_the_landmarks(seed, yaw, pitch, jaw):
    _, marks = person(seed, (pitch, yaw, 0), jawOpen=jaw)
    found = fit(marks)
    turn = Rotation.from_matrix(found.pose.turn).as_rotvec(degrees=True)
    np.testing.assert_allclose(turn, (pitch, yaw, 0), atol=3.5)
    assert found.expression.get("jawOpen", 0) == pytest.approx(jaw, abs=0.1)
    own = HEAD.at_landmarks(found.expressed()) + HEAD.landmark_bias
    own = found.pose.in_frame(found.pose.posed(own, np.ones(468)))
    assert np.linalg.norm(own - marks, axis=1).mean() < 0.002


def test_a_smile_is_in_the_weights_and_not_in_the_resting_face():
    smiling = fit(person(3, mouthSmileLeft=0.7, mouthSmileRight=0.7)[1])
    plain = fit(person(3)[1])
    assert smiling.expression["mouthSmileLeft"] == pytest.approx(0.7, abs=0.15)
    corners = [HEAD.at_landmarks(f.points)[[61, 291]] for f in (smiling, plain)]
    np.testing.assert_allclose(*corners, atol=2)


def test_a_wider_nose_gives_a_wider_nose():
    _, marks = person(1)
    wide = marks.copy()
    near = np.exp(-np.square(marks[:, :2] - marks[1, :2]).sum(1) / 0.08**2)
    wide[:, 0] += 0.5 * (marks[:, 0] - 0.5) * near
    wanted = np.ptp(wide[[64, 294], 0]) / np.ptp(marks[[64, 294], 0])
    widths = [np.ptp(HEAD.at_landmarks(fit(m).points)[[64, 294], 0]) for m in (marks, wide)]
    assert wanted > 1.2 and widths[1] / widths[0] == pytest.approx(wanted, abs=0.06)


@given(seeds)
def test_upright_undoes_posed(seed):
    turn = Rotation.from_rotvec(np.random.default_rng(seed).uniform(-0.25, 0.25, 3)).as_matrix()
    pose, points = Pose(turn, 1, np.zeros(3)), HEAD.points[::50]
    np.testing.assert_allclose(pose.upright(pose.posed(points)), points, atol=0.5)


@pytest.mark.parametrize("style", STYLES)
def test_a_head_has_the_outline_and_colours_of_its_photo_all_round(style):
    shape = sitter(style)
    outline, covered = (sum(shape.sight[1:]) > 0)[:115], np.isfinite(shape.depth(128))[:115]
    assert (outline & covered).sum() / (outline | covered).sum() > 0.94

    parts = {part.name: part for part in shape.mesh().parts}
    assert ("hair" in parts) == (style != "bald")
    assert sum(len(part.triangles) for part in parts.values()) < 40_000
    for part in parts.values():  # No backdrop.
        colours = sample(part.texture, part.uv).astype(int)
        assert (colours[:, 1] - colours[:, [0, 2]].max(1)).max() < 12
    if "hair" in parts:
        hair = parts["hair"]
        behind = hair.vertices[:, 2] < -0.14
        colours = sample(hair.texture, hair.uv[behind])
        np.testing.assert_allclose(colours.mean(0), HAIR, atol=10)
        assert colours[:, 0].std() > 2
        lowest = {"short": -0.07, "bob": -0.11, "long": -0.18}[style]
        assert hair.vertices[behind, 1].min() == pytest.approx(lowest, abs=0.025)
    np.testing.assert_allclose(parts["base"].texture[0, 0], np.multiply(SHIRT, 0.8), atol=3)


def test_a_crown_that_the_photo_cuts_off_stays_round():
    whole, cut = (sitter("bob", is_cropped=x).hair.posed[..., 1].max() for x in (False, True))
    assert cut == pytest.approx(whole, abs=8)


@pytest.mark.parametrize("seed", range(3))
def test_lids_shut_and_teeth_show_only_in_an_open_mouth(seed):
    mesh = sitter("bald", seed).mesh()
    rest = mesh.still()
    assert showing(rest, "eyes").sum() > 600 and showing(rest, "teeth").sum() < 30
    wink = showing(mesh.still(eyeBlinkLeft=1), "eyes")
    assert wink[:, 160:].sum() < 15 and wink[:, :160].sum() > 300  # Their left is our right.
    assert showing(mesh.still(jawOpen=0.7), "teeth").sum() > 300
    rows, columns = np.nonzero(showing(mesh.still(mouthSmileLeft=1, mouthSmileRight=1), "teeth"))
    assert (np.abs(rows - 200) < 30).all() and (np.abs(columns - 160) < 60).all()


@pytest.mark.parametrize("style", STYLES)
def test_a_bust_is_one_solid_that_stands_on_its_base(style):
    content = mesh_files.to_bytes(sitter(style, 2, jawOpen=0.4).mesh(), "stl", 80)
    bust = trimesh.load(io.BytesIO(content), "stl")
    assert bust.is_volume and bust.body_count == 1
    np.testing.assert_allclose(bust.bounds[:, 2], (0, 80), atol=1e-3)
    base = bust.vertices[bust.vertices[:, 2] < 1e-3]
    assert (base.min(0)[:2] + 5 < bust.center_mass[:2]).all()
    assert (base.max(0)[:2] - 5 > bust.center_mass[:2]).all()


def test_the_template_is_a_mirror_image_of_itself():
    marks = HEAD.at_landmarks(HEAD.points) + HEAD.landmark_bias
    assert (HEAD.landmark_twins[template.EYES[0]] == template.EYES[1]).all()
    np.testing.assert_allclose(marks[HEAD.landmark_twins] * [-1, 1, 1], marks, atol=1)
