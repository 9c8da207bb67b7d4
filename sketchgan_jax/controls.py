"""The table of controls, and a request that is made of them. Adding a control is one row."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from jaxtyping import Bool
from PIL import ImageColor

from sketchgan_jax.config import match_name
from sketchgan_jax.errors import UserError

Rgb = tuple[float, float, float]


class Control(NamedTuple):
    """One thing that a user can ask of a face."""

    name: str
    label: str
    kind: Literal["attribute", "color"] = "attribute"
    group: str = "other"  # Where a person would say it belongs.
    region: str = ""  # The mask that it changes.
    rivals: str = ""  # Of the attributes that share this word, at most one is on.
    # For each region that it paints: RGB in 0..1, or a change in log RGB against the skin.
    look: Mapping[str, Rgb] = {}
    # A judge learns CelebA's correlations, so an edit is scored on people with these labels.
    judged_on: Mapping[str, bool] = {}
    opposite: str = ""  # The label of strength 0, where that is more than "off".
    swatches: tuple[str, ...] = ()  # Colours to offer.


def _hair(name: str, label: str, colour: Rgb, **judged_on: bool) -> Control:
    judged_on |= {"Wearing_Hat": False, "Bald": False}
    return Control(name, label, "attribute", "hair", "hair", "hair", {"hair": colour}, judged_on)


# fmt: off
CONTROLS = (
    Control("Male", "Male", group="person", region="face", opposite="Female"),
    Control("Young", "Young", group="person", region="face", opposite="Old"),
    Control("Beard", "Beard", group="person", region="beard", judged_on={"Male": True},
            look={"beard": (-0.1, -0.08, -0.06)}),
    _hair("Black_Hair", "Black", (0.13, 0.11, 0.105)),
    _hair("Blond_Hair", "Blond", (0.66, 0.535, 0.385)),
    _hair("Brown_Hair", "Brown", (0.32, 0.2, 0.135)),
    _hair("Gray_Hair", "Gray", (0.64, 0.615, 0.59), Young=False),
    Control("Heavy_Makeup", "Heavy makeup", group="skin", region="lips", judged_on={"Male": False},
            look={"lips": (-0.02, -0.4, -0.24), "eyelids": (-0.22, -0.25, -0.21)}),
    Control("Pale_Skin", "Pale skin", group="skin", region="skin",
            look={"skin": (0.83, 0.715, 0.665)}),
    Control("Rosy_Cheeks", "Rosy cheeks", group="skin", region="cheeks",
            look={"cheeks": (0.035, -0.12, -0.075)}, judged_on={"Male": False, "Smiling": True}),
    Control("hair", "Hair", "color", "hair", "hair",
            swatches=("#b5523b", "#7a2e22", "#d8c08a", "#e3ded6", "#c76f93", "#3a5f9e")),
    Control("skin", "Skin", "color", "skin", "skin",
            swatches=("#ffdbac", "#f1c27d", "#e0ac69", "#c68642", "#8d5524", "#5c3822", "#3b2219")),
    Control("eyes", "Eyes", "color", "eyes", "eyes",
            swatches=("#2e1c12", "#63401f", "#7a6a3a", "#4f7a52", "#3a6ea5", "#7f8c94")),
    Control("clothes", "Clothes", "color", "clothes", "clothes",
            swatches=("#1c1c20", "#e8e6e0", "#27406b", "#9c2b2e", "#3d6648", "#c9a23f")),
)
# fmt: on
PAPER_ATTRIBUTES = (
    "Black_Hair",
    "Blond_Hair",
    "Brown_Hair",
    "Heavy_Makeup",
    "Gray_Hair",
    "Pale_Skin",
    "Rosy_Cheeks",
)
COLORS = {row.name: row for row in CONTROLS if row.kind == "color"}


def canonical(name: str) -> str:
    """A name as CelebA would spell it, in lower case."""
    return "_".join(name.lower().replace("-", " ").split())


def attribute(name: str) -> Control:
    """The row of an attribute, spelled as given. One that the table lacks is a plain slider."""
    for row in CONTROLS:
        if row.kind == "attribute" and canonical(row.name) == canonical(name):
            return row._replace(name=name)
    return Control(name, name.replace("_", " ").capitalize())


def looks_within(regions: Sequence[str]) -> dict[str, Mapping[str, Rgb]]:
    """The looks that a model with these regions can paint, as a config's `looks`."""
    return {
        canonical(r.name): dict(r.look) for r in CONTROLS if r.look and r.look.keys() <= {*regions}
    }


@dataclasses.dataclass(frozen=True)
class Request:
    """What a user asks of a model for one picture. What is left out is the model's choice."""

    attributes: Mapping[str, Any] = dataclasses.field(default_factory=dict)  # From 0 (off) to 1.
    colors: Mapping[str, Any] = dataclasses.field(default_factory=dict)  # "#rrggbb" or (r, g, b).
    seed: int | None = None  # Draws what is left out; with none, a model gives the likeliest face.
    fit: bool = True  # Whether to clean the picture and find its face, or only to resize it.
    face: Any = None  # A `FoundFace`, or three points: eyes and mouth. By default, the largest.


class Controls(NamedTuple):
    """The controls of one model, in the order of its inputs."""

    attributes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    takes_seed: bool = False

    @property
    def rows(self) -> list[Control]:
        """Their rows of the table."""
        return [*map(attribute, self.attributes), *(COLORS[name] for name in self.colors)]

    @property
    def rivals(self) -> Bool[np.ndarray, "attributes attributes"]:
        """True where two attributes cannot both be on."""
        words = np.array([attribute(name).rivals for name in self.attributes], str)
        return (words[:, None] == words) & (words != "") & ~np.eye(len(words), dtype=bool)

    def check(self, request: Request) -> Request:
        """The request in its plainest form: the model's names, numbers, and "#rrggbb"."""
        asked = _by_name(request.attributes, self.attributes, "attribute")
        strengths = {name: _strength(name, value) for name, value in asked.items()}
        for first, second in np.array(self.attributes)[np.argwhere(self.rivals)].tolist():
            if strengths.get(first) and strengths.get(second):
                raise UserError(f"{first} and {second} cannot both be on: choose one.")
            if strengths.get(first):
                strengths[second] = 0.0
        if request.seed is not None and not self.takes_seed:
            raise UserError("This model gives one face for a drawing; a seed needs portrait.")
        picked = _by_name(request.colors, self.colors, "colour control")
        return dataclasses.replace(
            request,
            seed=None if request.seed is None else checked_seed(request.seed),
            attributes={name: strengths[name] for name in self.attributes if name in strengths},
            colors={name: _colour(name, picked[name]) for name in self.colors if name in picked},
        )

    def inputs(self, request: Request) -> dict[str, np.ndarray]:
        """A checked request as arrays: values in 0..1, and beside them which ones are given."""
        rgb = [ImageColor.getrgb(request.colors.get(name, "black")) for name in self.colors]
        arrays = {
            "attributes": [request.attributes.get(name, 0) for name in self.attributes],
            "attributes_given": [name in request.attributes for name in self.attributes],
            "colors": np.reshape(rgb, (-1, 3)) / 255,
            "colors_given": [name in request.colors for name in self.colors],
        }
        return {name: np.array(values, np.float32) for name, values in arrays.items()}

    def filled(self, request: Request, defaults: Request) -> Request:
        """A request, checked, with these of its controls that it leaves open set by `defaults`."""
        request = self.check(request)
        painted = {name for on, x in request.attributes.items() if x for name in attribute(on).look}
        colors = {k: v for k, v in defaults.colors.items() if k in self.colors and k not in painted}
        attributes, colors = (
            {**defaults.attributes, **request.attributes},
            {**colors, **request.colors},
        )
        return self.check(dataclasses.replace(request, attributes=attributes, colors=colors))

    def turned_on(self, request: Request, name: str) -> Request:
        """A checked request with one more attribute on, less any colour that would hide it."""
        alone = self.check(Request({name: 1})).attributes
        colors = {k: v for k, v in request.colors.items() if k not in attribute(name).look}
        attributes = {**request.attributes, **alone}
        return self.check(dataclasses.replace(request, attributes=attributes, colors=colors))


def as_hex(rgb: Sequence[float] | np.ndarray) -> str:
    """Three numbers in 0..255 as "#rrggbb"."""
    return "#" + np.rint(rgb).astype(np.uint8).tobytes().hex()


def _by_name(choices: object, valid: Sequence[str], kind: str) -> dict[str, Any]:
    if not isinstance(choices, Mapping):
        raise UserError(f"Give each {kind} as a name with a value, not as {choices!r}.")
    return {match_name(k, valid, kind): value for k, value in choices.items() if value is not None}


def _strength(name: str, value: Any) -> float:
    try:
        if 0 <= float(value) <= 1:
            return round(float(value), 4)
    except (TypeError, ValueError, OverflowError):
        pass
    raise UserError(f"{name} is {value!r}; give a strength from 0 (off) to 1 (on).")


def checked_seed(value: object) -> int:
    """A seed of a face or of a training run."""
    if isinstance(value, int | np.integer) and 0 <= value < 2**32:
        return int(value)
    raise UserError(f"The seed is {value!r}; give a whole number from 0 to {2**32 - 1}.")


def _colour(name: str, value: Any) -> str:
    try:
        rgb = np.array(ImageColor.getrgb(value) if isinstance(value, str) else value)
        may_be_fractions = rgb.dtype.kind == "f" and 0 < rgb.max() <= 1
        if rgb.shape == (3,) and rgb.min() >= 0 and rgb.max() <= 255 and not may_be_fractions:
            return as_hex(rgb)
    except (TypeError, ValueError, OverflowError):
        pass
    raise UserError(f"The {name} colour is {value!r}; give '#b5523b', or three numbers in 0..255.")
