"""The parts of a face: outlines in, soft masks out."""

from typing import NamedTuple

import cv2
import numpy as np

from sketchgan_jax.imaging.filters import blur

# The channels of a mask stack. From "hair" on, each has a colour in the palette.
MASKS = ("person", "face", "hair", "skin", "cheeks", "lips", "eyelids")
REGIONS = MASKS[2:]


class Outlines(NamedTuple):
    """Lines [points, 2] in fractions of the frame. Pairs have the picture's left side first.

    Eyes, brows, lips and mouth are loops that begin with their upper edge.
    """

    oval: np.ndarray
    eyes: np.ndarray
    brows: np.ndarray
    lips: np.ndarray
    mouth: np.ndarray
    nose_base: np.ndarray
    nose_sides: np.ndarray
    cheeks: np.ndarray  # Two centres.

    @property
    def anchors(self) -> np.ndarray:
        """The centres of both eyes and of the mouth."""
        return np.vstack([self.eyes.mean(1), self.lips.mean(0)]).astype(np.float32)


def ellipse(centre: np.ndarray, radii: np.ndarray | float, points: int = 16) -> np.ndarray:
    """A loop that starts at the left and passes over the top."""
    angles = np.linspace(0, 2 * np.pi, points, endpoint=False)
    return centre - np.column_stack([np.cos(angles), np.sin(angles)]) * radii


def fixed_point(line: np.ndarray, size: int) -> np.ndarray:
    """A line as OpenCV draws it with `shift=4`."""
    return np.rint((line * size - 0.5) * 16).astype(np.int32)


def fill(size: int, *loops: np.ndarray) -> np.ndarray:
    """The share of each pixel that lies inside any loop."""
    canvas = np.zeros((size * 2, size * 2), np.uint8)
    for loop in loops:
        cv2.fillPoly(canvas, [fixed_point(loop, size * 2)], 255, shift=4)
    return cv2.resize(canvas, (size, size), interpolation=cv2.INTER_AREA).astype(np.float32) / 255


def stack_masks(
    outlines: Outlines, person: np.ndarray, face: np.ndarray, hair: np.ndarray, skin: np.ndarray
) -> np.ndarray:
    """All of MASKS as [h, w, 7]; cheeks, lips and eyelids follow from the outlines."""
    size = len(person)
    eyes, mouth = fill(size, *outlines.eyes), fill(size, outlines.mouth)
    lips = fill(size, outlines.lips) * (1 - mouth)
    skin = skin * (1 - eyes) * (1 - mouth) * (1 - lips)
    blush = fill(size, *(ellipse(centre, np.array([0.066, 0.072])) for centre in outlines.cheeks))
    lids = fill(
        size,
        *(
            ellipse(eye.mean(0) - [0, 0.008], np.ptp(eye[:, 0]) * np.array([0.68, 0.36]))
            for eye in outlines.eyes
        ),
    )
    cheeks = blur(blush, size * 0.032) * skin * face
    eyelids = blur(lids, size * 0.008) * (1 - eyes) * (1 - hair)
    return np.dstack([person, face, hair, skin, cheeks, lips, eyelids])


def split_hair_and_skin(
    photo: np.ndarray, outlines: Outlines, person: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Tells hair and skin from clothes, by this person's own colours and by place."""
    size = len(photo)
    outlines = Outlines(*(line.astype(np.float32) for line in outlines))
    colour = cv2.cvtColor(cv2.blur(photo, (2, 2)), cv2.COLOR_RGB2Lab)
    colour = colour.reshape(-1, 3).T.astype(np.float32, order="C")
    y, x = (np.mgrid[:size, :size].astype(np.float32) + 0.5) / size
    brow, chin = outlines.brows[..., 1].mean(), outlines.oval[:, 1].max()
    eye, mouth = outlines.anchors[0, 1], outlines.anchors[2, 1]
    head = outlines.oval.copy()  # The mesh ends below the hairline.
    head[:, 1] -= 0.55 * np.maximum(brow - head[:, 1], 0)
    oval = (fill(size, head) > 0.5).astype(np.uint8)
    outside = (_distance(1 - oval) - _distance(oval)) / size
    off_neck = np.abs(x - outlines.oval[:, 0].mean()) - 0.3 * np.ptp(outlines.oval[:, 0])
    ears = _ramp(y, brow - 0.02, eye) * _ramp(-outside, -0.075, -0.045)

    hair_prior = np.clip(outside / 0.014, -1.5, 4) - 0.5 - 3 * ears * (outside > 0)
    hair_prior -= 9 * _ramp(-outside, 0.01, 0.06) * _ramp(y, brow - 0.012, brow + 0.03)
    hair_prior -= 9 * _ramp(y, mouth - 0.05, mouth) * _ramp(-off_neck, -0.04, 0.01)
    hair_prior -= 14 * blur(fill(size, *outlines.brows), size / 90) * (outside < -0.01)
    hair_prior -= 2.5 * _ramp(y, eye, mouth) * _ramp(outside, 0, 0.05)
    other_prior = -12 + 13 * _ramp(y, eye, chin + 0.05) * (outside > 0)
    skin_prior = -3 * _ramp(outside, 0.04, 0.09) * _ramp(off_neck, 0, 0.08)

    sure_skin = (outside < -0.005) * (y > eye + 0.03) * (1 - fill(size, outlines.lips))
    skin_score = blur(_log_density(colour, sure_skin), size / 200)
    unlike_skin = 0.03 + _ramp(-skin_score, 8, 13)
    hair = (person > 0.9) * (outside > 0.005) * (y < brow) * unlike_skin
    for _ in range(2):
        hair_score = blur(_log_density(colour, hair), size / 200)
        scores = np.stack([hair_prior + hair_score, skin_prior + skin_score, other_prior - 8.5])
        odds = np.exp(scores - scores.max(0))
        found_hair, skin, _ = person * odds / odds.sum(0)
        hair = found_hair * (person > 0.9) * unlike_skin
    return blur(_hang(found_hair, int(eye * size)), size / 200), blur(skin, size / 200)


def _ramp(values: np.ndarray, start: float, end: float) -> np.ndarray:
    return np.clip((values - start) / (end - start), 0, 1).astype(np.float32)


def _distance(mask: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform(mask, cv2.DIST_L2, 3)


def _log_density(colour: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """The score of colours [3, pixels] under a heavy-tailed fit to the weighted ones."""
    share = (weight.ravel() / (weight.sum() + 1e-3)).astype(np.float32)
    centred = colour - (colour @ share)[:, None]
    spread = (centred * share) @ centred.T + np.diag([60, 2, 2])
    squared = (np.linalg.inv(spread).astype(np.float32) @ centred * centred).sum(0)
    squared = squared.reshape(weight.shape)
    return -6 * np.log1p(squared / 9) - np.float32(np.linalg.slogdet(spread)[1] / 2)


def _hang(hair: np.ndarray, first_row: int) -> np.ndarray:
    """Below the eyes, keeps only what hangs from a thick lock: ears and collars do not."""
    hair = hair.astype(np.float32)
    lock = len(hair) // 64 * 2 + 1
    thick = cv2.erode(hair, np.ones((1, lock), np.uint8)) > 0.55
    held = thick.astype(np.uint8)
    for row in range(first_row, len(hair)):
        held[row] &= cv2.dilate(held[row - 1 : row], np.ones((1, 3), np.uint8))[0]
    held[:first_row] = 1
    return hair * cv2.dilate(held, np.ones((lock, lock + 4), np.uint8))
