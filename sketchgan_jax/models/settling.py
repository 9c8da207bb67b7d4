"""Settles all that a request leaves open: traits, colours and light."""

from typing import NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, UInt8

from sketchgan_jax.controls import Controls, Request, attribute, canonical
from sketchgan_jax.models import lighting, seeds, swatches
from sketchgan_jax.models.base import Arrays, as_bytes, unit
from sketchgan_jax.models.compact import Encoding
from sketchgan_jax.models.layers import PER_ATTRIBUTE, Wishes, dense, leaky
from sketchgan_jax.models.palette import Colours
from sketchgan_jax.models.palette_painter import PalettePainter
from sketchgan_jax.models.steering import Steering

_DECISIVE = 2.5  # Sharpens a guess, since a face half way between two labels is neither.
_GREYING = 0.8  # How far hair that nobody chose goes toward grey in old age.
_BLACK, _BROWN = 0.13, 0.17  # The lightness of hair.
_BEARD_COVER = 0.42  # The share of chin and jaw that a full beard gives the hair's colour.
_STUBBLE = 0.15  # The beard of a man who was drawn as a woman, unless it is spoken of.
_BEARD_SHARE = 0.25  # Of all the skin that shows.
# How lighting.CODES and the relative regions go with the skin's lightness in CelebA-HQ. Without
# that, dark skin would look like light skin in a dim room.
_LIGHT_BY_TONE = np.array([0, 1.5, -4.5, -3.5], np.float32)
_REGIONS_BY_TONE = {"cheeks": (-0.27, -0.22, -0.15), "lips": (-0.25, -0.55, -0.65)}
_OLD_SKIN = np.array([0, 0, 0.8, 2.9], np.float32)  # What old age adds to lighting.CODES.
# Traits that change together share the work, or an old man's skin would be scorched.
_BURDENS, _SHARING = {"Male": 1, "Young": 1, "Beard": 0.2}, 0.7
_LEANING = 0.12  # How far a seed's luck steers a trait, so that even a clear one varies.


class Choices(NamedTuple):
    """A request with nothing left out."""

    wishes: Wishes
    colours: Colours
    swatches: UInt8[Array, "n pickable 3"]  # What the pickers would show.
    light: Float[Array, "n codes"]
    as_drawn: Wishes  # With the traits that the sketch shows.
    steered: Encoding  # Toward the traits that are wished for.


class TraitGuesser(nn.Module):
    """The logit of each attribute, from the summary of a sketch."""

    attributes: int

    @nn.compact
    def __call__(self, summary: Float[Array, "n features"]) -> Float[Array, "n attributes"]:
        hidden = leaky(dense(summary.astype(jnp.float32), 64, name="hidden"))
        rows = self.param(f"{PER_ATTRIBUTE}logits", nn.initializers.zeros, (self.attributes, 64))
        return hidden @ rows.T


class Settler(PalettePainter):
    """A painter that guesses traits from the sketch, and takes a seed for what is left out."""

    traits: tuple[str, ...] = ("Male", "Young", "Beard")  # Guessed from the sketch if left out.
    steering: float = 0.0  # How many mean differences a trait against the sketch moves it by.

    @property
    def controls(self) -> Controls:
        return super().controls._replace(takes_seed=True)

    @property
    def is_trait(self) -> Float[np.ndarray, " attributes"]:
        """1 for each attribute that is among `traits`."""
        return sum(map(self.place_of, self.traits), np.zeros(len(self.attributes), np.float32))

    @property
    def hears(self) -> Float[np.ndarray, "attributes regions"]:
        """A trait changes lips, lids and beard, but no colour that can be picked."""
        is_plain, is_relative = 1 - self.is_trait, self.palette.column("is_relative").T
        is_heard = np.maximum(is_plain.reshape(-1, 1), is_relative)
        return super().hears * is_heard

    def setup(self) -> None:
        super().setup()
        self.trait_guesser = TraitGuesser(len(self.attributes))
        self.light_guesser = nn.Dense(len(lighting.CODES), kernel_init=nn.initializers.zeros)
        self.lighting_embedding = nn.Dense(
            2 * self.widths[0], False, kernel_init=nn.initializers.normal(0.05)
        )
        self.steerer = Steering(self.traits, self.steering)

    @nn.nowrap
    def request_inputs(self, request: Request) -> Arrays:
        luck = seeds.draw(self.controls, request, self.size)
        return self.controls.inputs(luck.request) | luck.inputs

    @staticmethod
    def aged(codes: Float[Array, "n codes"], share: Float[Array, "n 1"]) -> Float[Array, "n codes"]:
        """lighting.CODES, on skin that is made older by a share."""
        return codes + share * _OLD_SKIN

    def settle(self, encoding: Encoding, inputs: Arrays) -> Choices:
        """Fills in what was left out."""
        drawn = self.trait_guesser(encoding.summary)
        wishes, palette = self._with_traits(drawn + inputs["trait_luck"], inputs), self.palette
        changes, steered = self.is_trait * (wishes.strengths - _decided(drawn)), encoding
        pushes = changes + _LEANING * jnp.clip(inputs["trait_luck"], -2, 2)
        together = sum(x * self.strength(name, abs(pushes)) for name, x in _BURDENS.items())
        effort = jnp.maximum(together, 1) ** -_SHARING
        if self.steering:
            steered = self.steerer.changed(encoding, self.of_traits(effort * pushes))
        guesses = self.guess(steered, wishes), self.guess(encoding, wishes)
        guess = jnp.where(palette.column("is_relative"), *guesses)
        own = palette.impose(self._greyed(guess, inputs), wishes.strengths * wishes.given)
        colours, chosen = self._with_picks(own, inputs)

        lighter = palette.named(colours - guess)["skin"].mean(-1, keepdims=True)
        slopes = np.array([_REGIONS_BY_TONE.get(name, (0, 0, 0)) for name in palette.regions])
        spreads = [[s * (name == n) for n in palette.regions] for name, s in seeds.SHADED.items()]
        colours += lighter[..., None] * slopes + (inputs["shades"] @ np.array(spreads))[..., None]
        light = self.light_guesser(encoding.summary) + inputs["light"] + lighter * _LIGHT_BY_TONE
        light = self.aged(light, jax.nn.relu(self.strength("Young", -effort * changes)))
        colours = self._with_beard_like_hair(colours, wishes)
        as_drawn = wishes._replace(strengths=wishes.strengths - changes)
        return Choices(wishes, colours, chosen, light, as_drawn, steered)

    def _greyed(self, colours: Colours, inputs: Arrays) -> Colours:
        """Asking for age greys the hair, unless it was drawn black or grey is spoken of."""
        given = inputs["attributes_given"]
        age = self.strength("Young", given * (1 - inputs["attributes"]))
        is_hair = np.array(self.palette.regions)[:, None] == "hair"
        is_open = 1 - self.strength("Gray_Hair", given)
        lightness = self.palette.named(colours)["hair"].mean(-1, keepdims=True)
        is_open *= jnp.clip((lightness - _BLACK) / (_BROWN - _BLACK), 0, 1)
        greying = _GREYING * (age * is_open)[..., None] * is_hair
        return colours + greying * (np.array(attribute("Gray_Hair").look["hair"]) - colours)

    def _with_picks(self, colours: Colours, inputs: Arrays) -> tuple[Colours, Array]:
        """Also the swatches. Its own are rounded too, so that asking for them changes nothing."""
        palette, names = self.palette, self.palette.pickable
        own = jnp.stack([swatches.from_photo(n, palette.named(colours)[n]) for n in names], 1)
        chosen = as_bytes(jnp.where(inputs["colors_given"][..., None] > 0, inputs["colors"], own))
        picked = [swatches.to_photo(name, unit(chosen[:, i])) for i, name in enumerate(names)]
        return palette.pick(colours, jnp.stack(picked, 1), jnp.ones(chosen.shape[:2])), chosen

    def _with_beard_like_hair(self, colours: Colours, wishes: Wishes) -> Colours:
        """The skin's mean counts the beard in, so it moves too, and bare skin stays as it was."""
        named = self.palette.named(colours)
        if "beard" not in named:
            return colours
        contrast = jnp.log(named["hair"] + 0.03) - jnp.log(named["skin"] + 0.03)
        beard = _BEARD_COVER * contrast + np.array(attribute("Beard").look["beard"])
        grown = self.strength("Beard", wishes.strengths)
        named["beard"] += grown * (beard - named["beard"])
        named["skin"] *= jnp.exp(grown * _BEARD_SHARE * beard)
        return jnp.stack(list(named.values()), 1)

    def _with_traits(self, logits: Float[Array, "n attributes"], inputs: Arrays) -> Wishes:
        asked, given = inputs["attributes"], inputs["attributes_given"]
        guessed = self.is_trait * _decided(logits)
        manlier = self.strength("Male", given * (asked - guessed))
        guessed = jnp.maximum(guessed, _STUBBLE * manlier * self.place_of("Beard"))
        is_female = self.strength("Male", 1 - jnp.where(given > 0, asked, guessed)) > 0.5
        guessed *= 1 - self.place_of("Beard") * is_female  # She gets one only by asking for it.
        strengths = jnp.round(jnp.where(given > 0, asked, guessed) * 1e4) / 1e4
        return Wishes(strengths, jnp.maximum(given, self.is_trait))

    @nn.nowrap
    def place_of(self, name: str) -> Float[np.ndarray, " attributes"]:
        """1 at the attribute of this name, if the model has it."""
        names = np.array([canonical(name) for name in self.attributes], str)
        return np.float32(names == canonical(name))  # type: ignore[return-value]

    @nn.nowrap
    def strength(self, name: str, values: Float[Array, "n attributes"]) -> Float[Array, "n 1"]:
        """The values of one attribute, or 0 if the model lacks it."""
        return values @ self.place_of(name)[:, None]

    @nn.nowrap
    def of_traits(self, values: Float[Array, "n attributes"]) -> Float[Array, "n traits"]:
        """The `strength` of each of `traits`."""
        places = [self.place_of(name) for name in self.traits]
        return values @ np.reshape(places, (len(self.traits), len(self.attributes))).T


def _decided(logits: Float[Array, "n attributes"]) -> Float[Array, "n attributes"]:
    """Guesses as strengths, in hundredths."""
    return jnp.round(100 * jax.nn.sigmoid(_DECISIVE * logits)) / 100
