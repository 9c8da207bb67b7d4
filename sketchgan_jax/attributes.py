"""What is known of attributes by their names."""

import numpy as np

HAIR_COLOURS = ("Black_Hair", "Blond_Hair", "Brown_Hair", "Gray_Hair")
PAPER_ATTRIBUTES = (*HAIR_COLOURS[:3], "Heavy_Makeup", "Gray_Hair", "Pale_Skin", "Rosy_Cheeks")
_REGIONS = {
    "heavy_makeup": ("lips", "eyelids"),
    "pale_skin": ("skin",),
    "rosy_cheeks": ("cheeks",),
} | {name.lower(): ("hair",) for name in HAIR_COLOURS}


def canonical(name: str) -> str:
    """A name as CelebA would spell it, in lower case."""
    return "_".join(name.lower().replace("-", " ").split())


def regions_of(name: str) -> tuple[str, ...]:
    """The regions whose colour an attribute sets; none for an attribute of shape."""
    return _REGIONS.get(canonical(name), ())


def rivals(names: list[str]) -> np.ndarray:
    """[n, n], true where two attributes cannot both be on."""
    hair = np.array([regions_of(name) == ("hair",) for name in names], bool)
    return np.outer(hair, hair) & ~np.eye(len(names), dtype=bool)
