"""A photo in the frame with all that is known of the person in it, and the masks that follow."""

import dataclasses
import functools
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float, Float32, UInt8

from sketchgan_jax.imaging.filters import blur, grey
from sketchgan_jax.imaging.parts import (
    MASKS,
    PARTS,
    Line,
    Mask,
    Outlines,
    at,
    axis,
    ellipse,
    fill,
    lower,
    ramp,
    upper,
)

IRIS = 0.22  # An iris's radius, in widths of its eye.
_LEAST_GLASSES = 0.012  # The share of the frame that a pair of glasses covers at the least.
_FRINGE = 0.02  # Likewise.
_EVIDENT_BEARD = 0.3  # Of `Sitter.beard_strength`.


class Traits(NamedTuple):
    """What a photo's labels say. Where they say nothing (None), the photo decides."""

    bearded: bool | None = None
    glasses: bool | None = None
    old: bool = False
    bald: bool = False
    made_up: bool = False


@dataclasses.dataclass(frozen=True, eq=False)
class Sitter:
    """A person in the frame."""

    photo: UInt8[np.ndarray, "size size 3"]
    outlines: Outlines
    parts: Float32[np.ndarray, "size size parts"]  # Each pixel's shares of PARTS.
    face: Mask  # What the mesh covers.
    depth: Float[np.ndarray, "size size"]  # In frame widths, toward the viewer.
    known: Mask | float = 1.0  # Where the frame lies inside the source photo.
    traits: Traits = dataclasses.field(default_factory=Traits)
    marks: tuple[Line, ...] = ()  # The loop around a mole, or the two ends of a scar.

    @property
    def size(self) -> int:
        """The frame's side in pixels."""
        return len(self.photo)

    def part(self, *names: str) -> Mask:
        """Some of PARTS together."""
        return np.add.reduce([self.parts[..., PARTS.index(name)] for name in names])

    def mask(self, name: str) -> Mask:
        """One of MASKS."""
        return self._masks[name]

    @property
    def masks(self) -> Float32[np.ndarray, "size size masks"]:
        """All of MASKS."""
        return cv2.merge([self._masks[name] for name in MASKS])

    @functools.cached_property
    def light(self) -> Mask:
        """The photo's brightness."""
        return grey(self.photo)

    @functools.cached_property
    def gaze(self) -> Float[np.ndarray, " 2"]:
        """From an eye's centre to its iris's, in widths of the eye: to where both are darkest."""
        eyes, shifts = self.outlines.eyes, np.linspace(-0.2, 0.2, 9)
        along = (shifts[:, None] + np.linspace(-IRIS, IRIS, 7))[..., None, None]
        corners = eyes[:, eyes.shape[1] // 2] - eyes[:, 0]
        points = eyes.mean(1) + along * corners * np.sign(corners[:, :1])
        darkest = (at(self.light, points).mean((1, 2)) + 0.4 * shifts**2).argmin()
        return np.array([shifts[darkest], -0.03])

    @functools.cached_property
    def wears_glasses(self) -> bool:
        """By the parts, of which a trace is enough if the labels agree."""
        least = _LEAST_GLASSES / 10 if self.traits.glasses else _LEAST_GLASSES
        return bool(self.part("glasses").mean() > least)

    @functools.cached_property
    def shows_hollow(self) -> bool:
        """Whether the mouth shows more hollow than teeth."""
        mouth = self.outlines.mouth
        inside = np.linspace(upper(mouth)[3:-3], lower(mouth)[3:-3], 7)[1:-1]
        return bool(np.median(at(self.light, inside)) < 0.5 * self.skin_colour.mean() / 255)

    @functools.cached_property
    def wears_sunglasses(self) -> bool:
        """Whether the lenses are too dark to show the eyes."""
        lenses = self.part("glasses") > 0.5
        skin = self.skin_colour.mean() / 255
        return bool(lenses.mean() > _LEAST_GLASSES and np.median(self.light[lenses]) < 0.42 * skin)

    @property
    def is_bald(self) -> bool:
        """By the labels, unless there is a fringe that a drawing would show."""
        return self.traits.bald and bool(self.part("hair").mean() < _FRINGE)

    @property
    def is_bearded(self) -> bool:
        """By the labels, or else if a beard is evident."""
        if self.traits.bearded is not None:
            return self.traits.bearded
        return self.beard_strength > _EVIDENT_BEARD

    @functools.cached_property
    def skin_colour(self) -> Float32[np.ndarray, " 3"]:
        """The colour across the cheeks and the nose, where no beard grows."""
        left, right = self.outlines.cheeks
        points = np.linspace(left, right, 15)[:, None] + [[0, -0.01], [0, 0.01]]
        return np.median(at(self.photo, points), (0, 1)).astype(np.float32)

    @functools.cached_property
    def whiskers(self) -> Mask:
        """How much less red each pixel is than the skin, as beards of all colours are."""
        red, _, blue = cv2.split(blur(self.photo.astype(np.float32), self.size / 100))
        skin = self.skin_colour
        return ramp(1 - (red - 0.6 * blue) / max(skin[0] - 0.6 * skin[2], 10), 0, 1)

    @functools.cached_property
    def beard_strength(self) -> float:
        """The `whiskers` of the chin and the upper lip, from 0 for none to 1 for a black beard."""
        lips, nose = self.outlines.lips, self.outlines.nose_base
        near = np.abs(axis(self.size) - lips[:, 0].mean()) < 0.6 * np.ptp(lips[:, 0])
        zone = self.mask("beard") * self.face * near
        above = (axis(self.size) < max(lips[:, 1].mean(), nose[:, 1].max()))[:, None]
        means = [np.average(self.whiskers, weights=zone * side + 1e-9) for side in (above, ~above)]
        return float(np.sqrt(means[0] * means[1]))

    @functools.cached_property
    def _masks(self) -> dict[str, Mask]:
        size, outlines, glasses = self.size, self.outlines, self.part("glasses")
        widths = np.ptp(outlines.eyes[..., 0], axis=1)
        eyes = list(zip(outlines.eyes.mean(1), widths, strict=True))
        open_eyes, mouth = fill(size, *outlines.eyes), fill(size, outlines.mouth)
        whole_mouth, brows = fill(size, outlines.lips), fill(size, *outlines.brows)
        irises = fill(size, *(ellipse(eye + self.gaze * wide, IRIS * wide) for eye, wide in eyes))
        lids = [ellipse(eye - [0, 0.008], wide * np.array([0.68, 0.36])) for eye, wide in eyes]
        blush = [ellipse(centre, np.array([0.066, 0.072])) for centre in outlines.cheeks]

        lenses = glasses * (not self.wears_sunglasses)
        bare = self.part("face") + lenses
        skin = self.part("face", "neck", "ears")
        if lenses.any():  # Skin shows through lenses, but not through their frames.
            unlike = np.abs(np.log((self.photo + np.float32(20)) / (self.skin_colour + 20)))
            skin = skin + lenses * (1 - ramp(unlike.mean(-1), 0.45, 0.75))
        skin = skin * (1 - open_eyes) * (1 - whole_mouth) * (1 - brows)
        masks = {
            "person": 1 - self.part("background"),
            "face": self.face,
            "hair": self.part("hair"),
            "skin": skin,
            "cheeks": blur(fill(size, *blush), size * 0.032) * skin * self.face,
            "lips": whole_mouth * (1 - mouth) * bare,
            "eyelids": blur(fill(size, *lids), size * 0.008) * (1 - open_eyes) * bare,
            "eyes": irises * open_eyes * bare,
            "clothes": self.part("clothes"),
            "beard": self._beard_zone() * (1 - whole_mouth),
            "glasses": glasses,
        }
        return {name: np.clip(mask * self.known, 0, 1) for name, mask in masks.items()}

    def _beard_zone(self) -> Mask:
        """The face below a line from the ears over the cheeks' hollows to the nose."""
        oval, nose, lips = self.outlines.oval, self.outlines.nose_base, self.outlines.lips
        left, right, tip = oval[:, 0].min(), oval[:, 0].max(), nose[:, 1].max()
        wings, corners = np.sort(nose[[0, -1], 0]), (lips[:, 0].min(), lips[:, 0].max())
        hollow = 0.6 * tip + 0.4 * lips[:, 1].mean()
        across = [left, 0.35 * left + 0.65 * corners[0], *wings, 0.35 * right + 0.65 * corners[1]]
        top = np.interp(
            axis(self.size),
            np.maximum.accumulate([*across, right]),
            [tip - 0.07, hollow, tip, tip, hollow, tip - 0.07],
        )
        face = self.part("face")
        under_chin = ramp(blur(face, self.size * 0.025), 0.12, 0.35) * self.part("neck")
        return (face + under_chin) * ramp(axis(self.size)[:, None] - top, -0.008, 0.016)
