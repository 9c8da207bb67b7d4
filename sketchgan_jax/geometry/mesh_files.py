"""Mesh files, at life size: metres in GLB, as glTF requires, and millimetres in the others."""

import cv2
import numpy as np
from PIL import Image

from sketchgan_jax.geometry import surface

FORMATS = ("glb", "ply", "obj", "stl")
_FRAME_METRES = 0.286  # Puts the eyes 63 mm apart.


def encode(mesh: surface.Mesh, photo: np.ndarray, kind: str) -> bytes:
    """GLB has the photo as a texture, PLY and OBJ as vertex colours; STL is a closed solid."""
    import trimesh  # It takes a quarter of a second, which a photo should not pay.

    if kind == "stl":
        mesh = surface.close(mesh)
    scale = _FRAME_METRES * (1 if kind == "glb" else 1000)
    shape = trimesh.Trimesh(mesh.vertices * scale, mesh.triangles, process=False)
    if kind == "stl":
        return trimesh.exchange.stl.export_stl(shape)
    uv = mesh.vertices[:, :2] + 0.5
    if kind == "glb":
        material = trimesh.visual.material.PBRMaterial(
            baseColorTexture=Image.fromarray(photo),
            metallicFactor=0.0,
            roughnessFactor=0.9,
            doubleSided=True,
        )
        shape.visual = trimesh.visual.TextureVisuals(uv=uv, material=material)
        return trimesh.exchange.gltf.export_glb(trimesh.Scene(shape), include_normals=True)
    x, y = (np.array([uv[:, 0], 1 - uv[:, 1]]) * len(photo) - 0.5).astype(np.float32)
    colours = cv2.remap(photo, x[None], y[None], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    shape.visual = trimesh.visual.ColorVisuals(shape, vertex_colors=colours[0])
    if kind == "ply":
        return trimesh.exchange.ply.export_ply(shape, vertex_normal=True)
    return trimesh.exchange.obj.export_obj(shape, include_normals=True, digits=4).encode()
