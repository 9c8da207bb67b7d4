"""Random marks that people make beside a face. A point is a complex number, x + iy."""

import functools
import string

import cv2
import numpy as np
from jaxtyping import Complex, Float32, UInt8
from numpy.random import Generator

Stroke = Complex[np.ndarray, " points"]
Canvas = UInt8[np.ndarray, "h w"]

_FRACTION_BITS = 4  # OpenCV draws at sixteenths of a pixel.
_NOISE_SIDE = 512


def draw(canvas: Canvas, strokes: list[Stroke], width: int = 1, level: float = 255) -> None:
    """Draws open lines, given in pixels."""
    if strokes:
        lines = [_fixed(stroke) for stroke in strokes]
        cv2.polylines(canvas, lines, False, level, width, cv2.LINE_AA, _FRACTION_BITS)


def fill(canvas: np.ndarray, outline: Stroke, level: float | list[float] = 255) -> None:
    """Fills a closed line, given in pixels."""
    cv2.fillPoly(canvas, [_fixed(outline)], level, cv2.LINE_AA, _FRACTION_BITS)


def spot(rng: Generator, spread: float = 1) -> complex:
    """A point near the origin."""
    return complex(rng.normal(0, spread), rng.normal(0, spread))


def heading(rng: Generator) -> complex:
    """A point on the unit circle."""
    return np.exp(2j * np.pi * rng.random())


def arc(width: float, height: float, start: float = 0, end: float = 1, points: int = 17) -> Stroke:
    """Part of an ellipse with these radii. Turns run from the right through the bottom."""
    circle = np.exp(2j * np.pi * (start + (end - start) / (points - 1) * np.arange(points)))
    return width * circle.real + 1j * height * circle.imag


def box(width: float, height: float) -> Stroke:
    """A rectangle that reaches this far from the origin."""
    return width * np.array([-1, 1, 1, -1, -1]) + 1j * height * np.array([-1, -1, 1, 1, -1])


def wobbled(stroke: Stroke, rng: Generator, amount: float, waves: float = 3) -> Stroke:
    """The line as an unsteady hand draws it, with about `waves` radians of wave to a unit."""
    phase = (stroke * spot(rng, waves)).real + 6 * rng.random()
    return stroke + spot(rng, amount) * np.sin(phase) + spot(rng, amount / 2) * np.cos(2.3 * phase)


def scribble(rng: Generator) -> list[Stroke]:
    """A wandering line, about a unit across."""
    count = rng.integers(6, 70)
    bends = rng.normal(rng.normal(0, 0.3), rng.uniform(0.1, 1.2), count)
    line = np.cumsum(np.exp(1j * np.cumsum(bends))) * heading(rng)
    line -= line.mean()
    return [line / np.abs(line).max()]


def hatching(rng: Generator) -> list[Stroke]:
    """Lines side by side, as shading, grass or hair."""
    count, along = rng.integers(4, 22), np.linspace(-1, 1, 5)
    lines = np.linspace(-1, 1, count)[:, None] * (1 + rng.normal(0, 0.3) * along)
    bent = lines + 1j * along * rng.uniform(0.3, 1, (count, 1)) + rng.normal(0, 0.2) * along**2
    return list(bent * heading(rng))


def thing(rng: Generator) -> list[Stroke]:
    """An outline with parts in and around it: as much like a face as a wheel or a cupboard is."""
    if rng.random() < 0.4:
        width, height = rng.uniform(0.5, 1, 2)
        strokes = [
            box(width, height),
            np.array([-width, spot(rng, 0.2) - 0.7j, width]) - 1j * height,
        ]
        strokes = strokes[: rng.choice([1, 2, 2])]
        pane, rows, columns = box(*rng.uniform(0.08, 0.24, 2)), *rng.integers(1, 4, 2).tolist()
        if rng.random() < 0.5:  # Divided in four.
            pane = np.concatenate([pane, (pane + pane[0]) / 2, (pane + pane[2]) / 2])
        rows, columns = (1, int(rng.integers(2, 4))) if rng.random() < 0.4 else (rows, columns)
        lift = 1j * height * rng.uniform(0, 0.5) * (rows == 1)
        for row, column in np.ndindex(rows, columns):
            at = width * ((2 * column + 1) / columns - 1) + 1j * height * ((2 * row + 1) / rows - 1)
            strokes += [pane + 0.9 * at - lift] * (rng.random() < 0.9)
        door = box(rng.uniform(0.1, 0.25), 0.35) + rng.normal(0, 0.2) + 1j * (height - 0.35)
        return strokes + [door] * (rng.random() < 0.7)
    corners = int(rng.choice([4, 6, 17, 17, 17]))
    strokes = [wobbled(arc(1, rng.uniform(0.4, 1.2), points=corners), rng, rng.uniform(0, 0.2))]
    if rng.random() < 0.3:  # Petals, rays or spokes.
        petal = arc(rng.uniform(0.1, 0.5), rng.uniform(0, 0.2), points=9) + rng.uniform(0.4, 1.4)
        return strokes + list(petal * arc(1, 1, points=int(rng.integers(5, 13)))[1:, None])
    for _ in range(rng.choice([0, 0, 1, 1, 1, 6, 8, 10])):
        part = arc(
            rng.uniform(0.03, 0.35), rng.uniform(0.03, 0.35), 0, rng.choice([0.3, 0.5, 1]), 9
        )
        part = scribble(rng)[0] * rng.uniform(0.2, 0.8) if rng.random() < 0.4 else part
        strokes.append(part * heading(rng) + spot(rng, 0.5))
    return strokes


def handwriting(rng: Generator) -> list[Stroke]:
    """A few rows of joined-up words, two units wide."""
    letters, strokes = rng.integers(5, 22), []
    time = np.arange(letters * 7) / 7
    for row in range(rng.integers(1, 6)):
        tall = rng.choice([0.5, 0.6, 0.8, 1.8], letters).repeat(7)
        phase = 2 * np.pi * time + rng.normal(0, 0.5, len(time))
        line = time + rng.uniform(0.2, 0.6) * np.sin(phase) + (1j - 0.3) * tall * np.cos(phase)
        words = np.split(
            (line + 4j * row) * 2 / letters - 1, np.sort(rng.integers(0, len(time), 2))
        )
        strokes += [word[5:] for word in words if len(word) > 7]
    return strokes


def print_text(canvas: Canvas, rng: Generator) -> None:
    """Writes rows of letters and digits."""
    scale, (x, y) = 0.25 * 8 ** rng.random() ** 1.5, rng.integers(-20, len(canvas) // 2, 2)
    alphabet = list(
        3 * string.ascii_lowercase + string.ascii_uppercase + string.digits + " " * 20 + ".,-()"
    )
    spacing = rng.uniform(24, 44)
    for row in range(rng.integers(1, 12)):
        text = "".join(rng.choice(alphabet, int(3 + 8 / scale)))
        corner = int(x), int(y + spacing * scale * row)
        cv2.putText(canvas, text, corner, int(rng.integers(8)), scale, 255, 1, cv2.LINE_AA)


def body(rng: Generator) -> list[Stroke]:
    """Shoulders, a trunk with buttons, pockets and folds, and limbs. The neck is at the origin."""
    wide, long = rng.uniform(0.15, 0.75), rng.uniform(0.5, 1.6)
    side = np.array(
        [0.1, 0.12 + 0.08j, 0.8 * wide + 0.16j, wide + 0.35j, 0.8 * wide + 1j * long, 1j * long]
    )
    arm = np.cumsum([0.8 * wide + 0.2j, 0.2 + 0.3j + spot(rng, 0.2), 0.1 + 0.3j + spot(rng, 0.2)])
    half = [side, arm, arm + 0.1, side[-2] * np.array([1, 1.8]) - 0.3 * wide]
    half += [np.array([0.12, 0.2 + 0.2j, 0.3j])] * (rng.random() < 0.5)
    half += [box(*rng.uniform(0.01, 0.1, 2)) + 0.45 * wide + 0.5j] * (rng.random() < 0.5)
    strokes = half + [-stroke.conj() for stroke in half]
    strokes += [arc(0.02, 0.02, points=6) + 0.25j * n for n in range(1, rng.integers(1, 5))]
    strokes += [scribble(rng)[0] * 0.3 + spot(rng, wide / 2) + 0.7j for _ in range(rng.integers(4))]
    return [wobbled(stroke, rng, 0.03) for stroke in strokes]


def noise(rng: Generator, side: int, grain: int) -> Float32[np.ndarray, "side side"]:
    """Noise of unit spread, in blots of about `grain` pixels."""
    top, left = rng.integers(_NOISE_SIDE - side, size=2)
    return _noise_sheet(grain)[top : top + side, left : left + side]


@functools.cache
def _noise_sheet(grain: int) -> np.ndarray:
    cells = np.random.default_rng(grain).standard_normal((_NOISE_SIDE // grain,) * 2, np.float32)
    return cv2.resize(cells, (_NOISE_SIDE, _NOISE_SIDE), interpolation=cv2.INTER_CUBIC)


def _fixed(stroke: Stroke) -> np.ndarray:
    scaled = (stroke - (0.5 + 0.5j)) * 2**_FRACTION_BITS
    return scaled.view(np.float64).astype(np.int32).reshape(-1, 2)
