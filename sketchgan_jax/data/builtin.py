"""Procedural faces, with exact attributes, masks and depth. They need no download."""

import dataclasses

import numpy as np

from sketchgan_jax.data.sources import Item, Source
from sketchgan_jax.imaging import frame, parts
from sketchgan_jax.imaging.filters import blur
from sketchgan_jax.imaging.io import to_bytes
from sketchgan_jax.imaging.parts import ellipse, fill
from sketchgan_jax.imaging.sitter import Sitter, Traits

_HAIR = {
    "Black_Hair": (0.09, 0.08, 0.08),
    "Blond_Hair": (0.87, 0.72, 0.40),
    "Brown_Hair": (0.42, 0.25, 0.13),
    "Gray_Hair": (0.60, 0.60, 0.62),
}
ATTRIBUTES = [*_HAIR, "Heavy_Makeup", "Pale_Skin", "Rosy_Cheeks"]
ATTRIBUTES += ["Male", "Young", "No_Beard", "Eyeglasses"]
_IRISES = ((0.15, 0.1, 0.08), (0.4, 0.25, 0.1), (0.25, 0.45, 0.7), (0.3, 0.5, 0.3))


def source(count: int) -> Source:
    """`count` faces, of which every tenth is for validation and every tenth for testing."""
    rng, items = np.random.default_rng(0), []
    males, young, bearded, glasses = (
        np.random.default_rng(1).random((count, 4)) < [0.5, 0.7, 0.5, 0.15]
    ).T
    for number in range(count):
        labels = [*np.eye(4, dtype=int)[rng.integers(4)], *(rng.random(3) < 0.3).astype(int)]
        labels += map(
            int,
            (males[number], young[number], not males[number] & bearded[number], glasses[number]),
        )
        split = {8: "validation", 9: "test"}.get(number % 10, "train")
        items.append(Item(number, split, bytes(labels)))
    return Source("builtin", items, ATTRIBUTES, [])


def draw(labels: bytes, size: int, rng: np.random.Generator) -> Sitter:
    """A face with these labels, in the order of ATTRIBUTES. Without more, a young woman's."""
    makeup, pale, rosy, male, young, shaven, spectacled = (labels + bytes([0, 1, 1, 0]))[4:11]
    centre, radii = np.array([0.5, 0.57]), rng.uniform([0.2, 0.28], [0.26, 0.33])
    outlines = _outlines(centre, radii, rng)
    face = fill(size, outlines.oval)
    y, x = (np.mgrid[:size, :size] + 0.5) / size
    mane = fill(size, ellipse(centre - [0, 0.04], radii + rng.uniform(0.04, 0.12, 2), 40))
    length = rng.uniform(0.45, 0.6) if male else rng.uniform(0.55, 0.85)
    hair = mane * (y < length) * np.maximum(1 - face, y < rng.uniform(0.32, 0.4))
    neck = fill(size, ellipse(np.array([0.5, 0.88]), np.array([0.11 + 0.04 * male, 0.16])))
    shirt = fill(size, ellipse(np.array([0.5, 1.1]), np.array([0.42, 0.19]), 40))
    rims, lenses = (
        fill(size, *(ellipse(eye.mean(0), radius) for eye in outlines.eyes)) * spectacled
        for radius in (0.088, 0.074)
    )
    shares = _stacked(size, clothes=shirt, neck=neck, face=face, glasses=rims, hair=hair)

    dome = 1 - ((x - centre[0]) / radii[0]) ** 2 - ((y - centre[1]) / radii[1]) ** 2
    nose = np.exp(-(((x - 0.5) / 0.035) ** 2) - ((y - outlines.nose_base[4, 1] + 0.03) / 0.06) ** 2)
    depth = 0.2 * np.sqrt(np.maximum(dome, 0) + 0.15) + 0.06 * nose - 0.18
    blank = Sitter(np.full((size, size, 3), 128, np.uint8), outlines, shares, face, depth)

    tone = rng.uniform(0.97, 1) if pale else rng.uniform(0.2, 0.8)
    skin_colour = np.array([0.3, 0.17, 0.1]) + tone * np.array([0.68, 0.7, 0.7])
    hair_colour = np.array(list(_HAIR.values())[labels.index(1)]) * rng.uniform(0.88, 1.12)
    furrows = face * (np.abs(x - 0.5) < 0.12) * (np.abs(y - 0.4) < 0.045) * (np.sin(y * 200) > 0.3)
    shade = 0.8 + 0.2 * blur(np.clip(dome, 0, 1) ** 0.5, 1)
    layers = [
        (shirt, rng.uniform(0.1, 0.9, 3)),
        (np.maximum(face, neck), skin_colour * shade[..., None]),
        (furrows * (1 - young), skin_colour * 0.7),
        (blank.mask("cheeks") * 0.6 * rosy, (0.9, 0.3, 0.35)),
        (blank.mask("eyelids") * 0.7 * makeup, (0.25, 0.15, 0.35)),
        (blank.mask("beard") * 0.9 * (1 - shaven), hair_colour * 0.5),
        (blank.mask("lips"), (0.75, 0.05, 0.15) if makeup else skin_colour * [0.85, 0.6, 0.6]),
        (fill(size, outlines.mouth, *outlines.eyes), (0.95, 0.95, 0.95)),
        (blank.mask("eyes"), _IRISES[rng.integers(len(_IRISES))]),
        (fill(size, *outlines.brows), skin_colour * 0.35),
        (fill(size, outlines.nose_base), skin_colour * 0.7),
        (rims - lenses, (0.1, 0.1, 0.1)),
        (hair, hair_colour * (1 + 0.08 * np.sin(rng.uniform(40, 70) * x + 9 * y))[..., None]),
    ]
    photo = np.full((size, size, 3), frame.BACKDROP / 255)
    for cover, colour in layers:
        photo += cover[..., None] * (np.asarray(colour) - photo)
    traits = Traits(bearded=not shaven, glasses=bool(spectacled), old=not young)
    return dataclasses.replace(blank, photo=to_bytes(photo), traits=traits)


def _stacked(size: int, **covers: parts.Mask) -> np.ndarray:
    """Each pixel's shares of PARTS, where later ones cover earlier ones."""
    shares = np.zeros((size, size, len(parts.PARTS)), np.float32)
    shares[..., 0] = 1
    for name, cover in covers.items():
        shares *= 1 - cover[..., None]
        shares[..., parts.PARTS.index(name)] += cover
    return shares


def _outlines(centre: np.ndarray, radii: np.ndarray, rng: np.random.Generator) -> parts.Outlines:
    anchors = (
        frame.ANCHORS + rng.normal(0, [0.004, 0.003]) + [[0, 0], [0, 0], [0, rng.normal(0, 0.015)]]
    )
    eye, lips = rng.uniform([0.038, 0.015], [0.052, 0.026]), rng.uniform([0.06, 0.02], [0.1, 0.038])
    lift, tip = rng.uniform(0.05, 0.07), np.array([0.5, rng.uniform(0.62, 0.655)])
    nose_base = ellipse(tip, np.array([rng.uniform(0.03, 0.05), -0.02]))[:9]
    return parts.Outlines(
        oval=ellipse(centre, radii, 36),
        eyes=np.stack([ellipse(at, eye) for at in anchors[:2]]),
        brows=np.stack(
            [ellipse(at - [0, lift], np.array([0.055, 0.009]), 10) for at in anchors[:2]]
        ),
        lips=ellipse(anchors[2], lips, 20),
        mouth=ellipse(anchors[2], lips * [0.8, rng.uniform(0, 0.4)], 20),
        nose_base=nose_base,
        nose_sides=np.stack([np.linspace([0.5, 0.53], end, 5) for end in nose_base[[0, -1]]]),
        cheeks=anchors[:2] + np.array([[-0.02, 0.12], [0.02, 0.12]]),
    )
