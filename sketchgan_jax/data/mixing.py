"""The order of training: each source shuffled, rare people repeated, sources interleaved."""

import functools
import math
import sys
from collections.abc import Callable, Sequence

import grain
import numpy as np
from jaxtyping import Int, UInt8

from sketchgan_jax import config as configs
from sketchgan_jax.controls import canonical
from sketchgan_jax.data.records import Index, Prepared
from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging.parts import SHUT

# For `data.favour`: labels that are measured, where a source's table has none of that name.
_MEASURED: dict[str, Callable[[Index], np.ndarray]] = {
    "Darker_Skin": lambda index: index.skin <= np.nanquantile(index.skin, 0.1),
    "Closed_Eyes": lambda index: index.eyes < SHUT,
    "Wide_Open_Mouth": lambda index: index.mouth > 0.07,
    "Hairless": lambda index: index.hair < 0.012,  # Most of CelebA's Bald have a fringe.
}
_MOST_REPEATS = 100
_ENDLESS = sys.maxsize // 2**20  # More examples than any run draws, with room for Grain's sums.


def label_names(sources: Sequence[Prepared]) -> list[str]:
    """Every label of any source, with X beside No_X."""
    stored = [name for source in sources for name in source.attributes]
    negated = [name[3:] for name in stored if canonical(name).startswith("no_") and name[3:]]
    names: dict[str, str] = {}
    for name in stored + negated:
        names.setdefault(canonical(name), name)
    return list(names.values())


def label(source: Prepared, split: str, name: str) -> UInt8[np.ndarray, " n"] | None:
    """One label of all of a split's examples, or None if the source lacks it."""
    stored, labels = [canonical(name) for name in source.attributes], source.index[split].labels
    if canonical(name) in stored:
        return labels[:, stored.index(canonical(name))]
    if canonical(f"no_{name}") in stored:
        return 1 - labels[:, stored.index(canonical(f"no_{name}"))]
    return None


def order(sources: Sequence[Prepared], shares: str, favour: str, seed: int) -> grain.MapDataset:
    """The endless numbers of training examples, counted through the sources one after another."""
    rules, epochs, first = _rules(favour, label_names(sources)), [], 0
    for source in sources:
        epochs.append(first + np.repeat(np.arange(source.count("train")), _repeats(source, rules)))
        first += source.count("train")
    streams = [_shuffled(rows, seed, number) for number, rows in enumerate(epochs)]
    weights = _shares(shares, len(sources)) or [len(rows) for rows in epochs]
    return grain.MapDataset.mix(streams, weights) if len(streams) > 1 else streams[0]


def _shuffled(rows: Int[np.ndarray, " n"], *seed: int) -> grain.MapDataset:
    """Epoch after epoch. Grain's own shuffle takes 0.7 ms for each example of a set of 64."""

    @functools.lru_cache(4)
    def epoch(number: int) -> np.ndarray:
        return np.random.default_rng([*seed, number]).permutation(rows)

    return grain.MapDataset.range(_ENDLESS).map(lambda at: epoch(at // len(rows))[at % len(rows)])


def _shares(text: str, count: int) -> list[float]:
    try:
        shares = [float(share) for share in configs.names(text)]
    except ValueError:
        shares = [math.nan]
    if shares and (len(shares) != count or not all(0 < share < math.inf for share in shares)):
        raise UserError(
            f"data.shares is {text!r}. It takes one number above 0 for each of the {count} "
            "sources in data.path, between commas."
        )
    return shares


def _rules(favour: str, labels: list[str]) -> list[tuple[str, int, int]]:
    """The label, its value and the number of repeats, for each rule such as "Young=0:3"."""
    rules = []
    for rule in configs.names(favour):
        subject, _, times = (part.strip() for part in rule.rpartition(":"))
        if not (subject and times.isdecimal() and 1 <= int(times) <= _MOST_REPEATS):
            raise UserError(
                f"data.favour has {rule!r}. Write LABEL:TIMES or LABEL=0:TIMES, with a whole "
                f"number from 1 to {_MOST_REPEATS}."
            )
        name = subject[:-2] if subject.endswith(("=0", "=1")) else subject
        name = configs.match_name(name, [*labels, *_MEASURED], "label")
        rules.append((name, int(not subject.endswith("=0")), int(times)))
    return rules


def _repeats(source: Prepared, rules: list[tuple[str, int, int]]) -> Int[np.ndarray, " n"]:
    """How often each example comes in an epoch: the most that any rule gives it."""
    repeats, index = np.ones(source.count("train"), int), source.index["train"]
    for name, value, times in rules:
        values = label(source, "train", name)
        if values is None and name in _MEASURED and np.isfinite(index.skin).any():
            values = _MEASURED[name](index)
        if values is not None:
            repeats = np.maximum(repeats, times * (values == value))
    return repeats
