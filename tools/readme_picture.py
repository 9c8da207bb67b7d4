"""Draws docs/faces.png from the example drawings, with the shipped models."""

from pathlib import Path

import numpy as np
from benchmarks.usage import EXAMPLES
from PIL import Image

import sketchgan_jax as sg
from sketchgan_jax.geometry import raster, surface
from sketchgan_jax.imaging import frame, grids

LOOKS = {
    "as drawn": {},
    "Blond_Hair": {"attributes": {"Blond_Hair": 1}},
    "Gray_Hair": {"attributes": {"Gray_Hair": 1}},
    "Black_Hair, skin #7a5038": {"attributes": {"Black_Hair": 1}, "colors": {"skin": "#7a5038"}},
    "hair #b5523b": {"colors": {"hair": "#b5523b"}},
}
TILE = 160


def clay(depth: np.ndarray, turn: float = 0.6) -> np.ndarray:
    """The mesh of a depth map, turned and shaded."""
    mesh, cos, sin = surface.depth_to_mesh(depth), np.cos(turn), np.sin(turn)
    turned = (mesh.vertices - mesh.vertices.mean(0)) @ [[cos, 0, -sin], [0, -1, 0], [sin, 0, cos]]
    return grids.shade(raster.mesh_to_depth(turned * 420 + [160, 160, 0], mesh.triangles, 320))


def main() -> None:
    """Writes the picture."""
    attgan = sg.load("attgan")
    columns = {"drawing": [np.asarray(Image.open(path)) for path in EXAMPLES]}
    for name, choices in LOOKS.items():
        columns[name] = [face.photo for face in attgan.predict(EXAMPLES, **choices)]
    columns["3D"] = [clay(head.depth) for head in sg.load("vrn").predict(columns["as drawn"])]
    tiles = {name: [frame.resize(x, TILE, TILE) for x in c] for name, c in columns.items()}
    Image.fromarray(grids.grid(tiles)).save(Path(__file__).parents[1] / "docs/faces.png")


if __name__ == "__main__":
    main()
