"""Puts a head together: first its shape, then, when a file is wanted, its textures and rig."""

import dataclasses

import numpy as np
from jaxtyping import Float
from scipy.spatial import ConvexHull

from sketchgan_jax.geometry.head import (
    grain,
    hair_texture,
    inner_textures,
    outline,
    rig,
    skin_texture,
    template,
)
from sketchgan_jax.geometry.head.fit import Fit, fit
from sketchgan_jax.geometry.head.hair import COLUMNS, ROWS, Hair, grow
from sketchgan_jax.geometry.head.pose import Sight, head_share
from sketchgan_jax.geometry.mesh import Mesh, Part, Points, Solid, floats, grid_triangles, unit
from sketchgan_jax.geometry.raster import mesh_to_depth, sample

_ROUGHNESS = {"skin": 0.62, "base": 0.9, "eyes": 0.15, "teeth": 0.3, "tongue": 0.4, "hair": 0.7}
_BURIED = -2.0  # Hair that lies further under the skin than this is left out.


@dataclasses.dataclass(frozen=True, eq=False)
class HeadShape:
    """A head fitted to a photo."""

    sight: Sight
    fit: Fit
    posed: Points  # The template's points, as the photo shows them.
    hair: Hair | None

    @classmethod
    def of(cls, sight: Sight, landmarks: Float[np.ndarray, "468 3"]) -> "HeadShape":
        """Fits the template to landmarks, in frame widths, and to masks, and grows its hair."""
        fitted, ears_shown = outline.follow(fit(landmarks), sight)
        posed = fitted.pose.posed(fitted.expressed(), head_share(fitted.points))
        return cls(sight, fitted, posed, grow(posed, fitted.pose, sight, ears_shown))

    def landmarks(self) -> Float[np.ndarray, "468 3"]:
        """Where the head's own landmarks are in the frame."""
        return template.load().at_landmarks(self.fit.pose.in_frame(self.posed))

    def depth(self, size: int) -> Float[np.ndarray, "h w"]:
        """The head as the photo sees it, in pixels from the face's mean, and NaN beside it."""
        points, parts = self.posed, template.load().parts
        triangles = [parts[name].welded for name in ("skin", "eyes", "teeth", "tongue")]
        if self.hair is not None:
            triangles.append(_showing(self.hair) + len(points))
            points = np.vstack([points, self.hair.posed.reshape(-1, 3)])
        seen = self.fit.pose.in_frame(points) - [0, 0, self.landmarks()[:, 2].mean()]
        whole = np.vstack(triangles)
        (ax, bx, cx), (ay, by, cy) = seen[:, 0][whole.T], seen[:, 1][whole.T]
        faces_viewer = (bx - ax) * (cy - ay) < (by - ay) * (cx - ax)
        return mesh_to_depth(seen * size, whole[faces_viewer], size)

    def mesh(self) -> Mesh:
        """The head upright, textured and rigged. Its expression is in its blend shapes' weights."""
        head, pose, points = template.load(), self.fit.pose, self.fit.points
        seen = pose.in_frame(self.posed)
        hair, hair_solid, scalp = self._hair(seen) if self.hair else (None, None, None)
        skin, cloth = skin_texture.paint(seen, head.normals(self.posed)[:, 2], self.sight, scalp)
        iris, brightness = inner_textures.eye_colours(self.sight.photo, self.landmarks()[:, :2])
        textures = {
            "skin": skin,
            "base": np.full((4, 4, 3), cloth * 0.8).astype(np.uint8),
            "eyes": inner_textures.eye(iris, brightness),
            "teeth": inner_textures.teeth(brightness),
            "tongue": inner_textures.tongue(brightness),
        }
        normals, weights, parts = head.normals(points), rig.joint_weights(points), []
        for name, (own, triangles, uv) in head.parts.items():
            facing = np.tile(floats([0, -1, 0]), (len(own), 1)) if name == "base" else normals[own]
            shapes = rig.blend_shapes(name, self.fit.shapes)
            parts.append(
                Part(name, points[own] / 1000, facing, triangles, uv, textures[name],
                     _ROUGHNESS[name], shapes=shapes, joint_weights=weights[own])
            )  # fmt: skip
        solids = _solids(self.fit.expressed() / 1000)
        if hair and hair_solid:
            parts, solids = [*parts, hair], [*solids, hair_solid]
        expression = self.fit.expression
        return Mesh(
            tuple(parts), tuple(solids), expression, rig.JOINTS, rig.idle(expression), stands=True
        )

    def _hair(self, seen: Points) -> tuple[Part, Solid, skin_texture.Scalp]:
        assert self.hair is not None
        strands = grain.of_hair(self.sight.photo, self.sight.hair)
        local, mean = hair_texture.colours(self.sight)
        texture = hair_texture.paint(self.hair, self.fit.pose, self.sight, strands, local, mean)
        shell = self.fit.pose.upright(hair_texture.with_locks(self.hair, texture))
        heights = shell[..., 1]
        heights[heights < template.BASE + 1] = template.BASE + 1
        points, normals = shell.reshape(-1, 3), hair_texture.normals(shell).reshape(-1, 3)
        used, triangles = np.unique(_showing(self.hair), return_inverse=True)
        part = Part(
            "hair", points[used] / 1000, unit(normals[used]), triangles.reshape(-1, 3),
            hair_texture.UV[used], texture, _ROUGHNESS["hair"],
            joint_weights=rig.joint_weights(points[used]),
        )  # fmt: skip
        roots = (sample(local, seen[:, :2]) + mean) / 2
        return part, _closed(shell / 1000), skin_texture.Scalp(self.hair.over_skin, roots, strands)


def _shell_triangles() -> np.ndarray:
    """The hair's grid, less the triangles that vanish at the crown."""
    triangles = grid_triangles(ROWS, COLUMNS)
    return triangles[(triangles < COLUMNS).sum(1) < 2]


def _showing(hair: Hair) -> np.ndarray:
    triangles = _shell_triangles()
    return triangles[hair.thickness.ravel()[triangles.T].max(0) > _BURIED]


def _closed(shell: np.ndarray) -> Solid:
    """The whole shell, joined at the back and the crown, and shut below."""
    index = np.arange(ROWS * COLUMNS).reshape(ROWS, COLUMNS)
    index[:, -1], index[0] = index[:, 0], 0
    hub = np.full(COLUMNS - 1, index.size)
    floor = np.column_stack([index[-1, :-1], hub, index[-1, 1:]])
    points = np.vstack([shell.reshape(-1, 3), shell[-1].mean(0)])
    return Solid(points, np.vstack([index.ravel()[_shell_triangles()], floor]))


def _solids(points: Points) -> list[Solid]:
    """The skin, the eyeballs, and a plug behind the teeth: a print has no use for a throat."""
    head = template.load()
    skin = np.vstack([head.parts["skin"].welded, head.parts["base"].welded])
    teeth = points[np.unique(head.parts["teeth"].points)]
    hollow = points[(head.regions["mouth"] > 0.5) & (points[:, 2] < teeth[:, 2].max() - 0.012)]
    centre = hollow.mean(0)
    hull = ConvexHull(np.vstack([teeth, centre + 1.03 * (hollow - centre)]))
    a, b, c = hull.points[hull.simplices.T]
    is_outward = (np.cross(b - a, c - a) * hull.equations[:, :3]).sum(1, keepdims=True) > 0
    plug = Solid(hull.points, np.where(is_outward, hull.simplices, hull.simplices[:, ::-1]))
    return [Solid(points, skin), Solid(points, head.parts["eyes"].welded), plug]
