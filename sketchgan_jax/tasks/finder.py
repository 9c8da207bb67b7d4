"""Teaches the finder on made pages. The look practises on the scan's mistakes, and on its own."""

from typing import Any, ClassVar

import cv2
import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Complex, Float

from sketchgan_jax.data.batch import Batch
from sketchgan_jax.imaging import grids
from sketchgan_jax.imaging.pages import compose, lessons
from sketchgan_jax.imaging.pages.compose import Page, Source
from sketchgan_jax.imaging.pages.lessons import Look, Window
from sketchgan_jax.imaging.parts import MASKS
from sketchgan_jax.imaging.poses import VIEW, Pose, Pyramid
from sketchgan_jax.losses import Terms
from sketchgan_jax.models.base import Tree
from sketchgan_jax.models.finder import CELL, TURNS, Finder, Scan, Verdict, cell_centres, nearness
from sketchgan_jax.tasks.base import Grid, Predict, Task
from sketchgan_jax.tasks.on_host import map_on_host
from sketchgan_jax.tasks.pairs import sketches

_WINDOWS, _FALSE_LEADS = 4, 2  # For each page: pieces to scan, and the worst of their mistakes.
_TURN_SHARPNESS = 14  # Of the target over TURNS: neighbours get a sixth of the true one's share.
_cross_entropy = optax.sigmoid_binary_cross_entropy


class FinderTask(Task):
    """Each example of a batch becomes one page, with the next as its neighbour."""

    model: Finder

    reads: ClassVar[tuple[str, ...]] = ("sketches",)

    @property
    def fields(self) -> list[str]:
        return ["photo", "masks", "anchors", *dict.fromkeys(self.styles)]

    @property
    def smallest(self) -> int:
        return 32

    def loss(self, params: Tree, frozen: Tree, batch: Batch, key: Array) -> Terms:
        model, count = self.model.using(params["model"]), len(batch["photo"])
        style, seed = jax.random.split(key)
        seeds = jax.random.bits(seed, (3, count))
        sources = self._sources(batch, jax.random.randint(style, (count,), 0, len(self.styles)))
        pages = map_on_host(
            _page, compose.BLANK, sources, _rows(sources, np.arange(count) - 1), seeds[0]
        )

        windows = _joined(map_on_host(_windows, _windows(compose.BLANK, 0), pages, seeds[1]))
        scan = model.scanner(windows.relief.astype(self.dtype))
        terms, wrongness = _scan_terms(scan, windows.faces)

        worst = jax.lax.top_k(wrongness.max(-1).reshape(count, -1), _FALSE_LEADS)[1]
        worst = (worst + _WINDOWS * np.arange(count)[:, None]).ravel()
        leads = _leads(_rows(scan, worst), wrongness[worst].argmax(-1), _rows(windows.place, worst))
        hard = self._hard_looks(model, _rows(pages, worst // _WINDOWS), leads)
        near = _joined(map_on_host(_near_looks, _near_looks(compose.BLANK, 0), pages, seeds[2]))
        looks = jax.tree.map(lambda *parts: jnp.concatenate(parts), near, hard)
        return terms | _look_terms(model.looker(looks.view.astype(self.dtype)), looks)

    def picture(self, predict: Predict, batch: Batch) -> Grid:
        count, columns = len(batch["photo"]), {}
        for name in dict.fromkeys(self.styles):
            style = self.styles.index(name)
            sources, tiles = jax.device_get(self._sources(batch, np.full(count, style))), []
            pages = [
                _page(_rows(sources, n), _rows(sources, n - 1), n + count * style)
                for n in range(count)
            ]
            poses = [lessons.near_miss(page, np.random.default_rng(0), True) for page in pages]
            views = np.stack([_view(*pair) for pair in zip(pages, poses, strict=True)])
            seen = predict({"view": views})
            for page, pose, anchors, face in zip(
                pages, poses, seen["anchors"], seen["is_face"], strict=True
            ):
                tiles.append(page.pixels)
                for point in pose.to_page(anchors @ [1, 1j]) if face > 0.5 else []:
                    cv2.circle(page.pixels, (int(point.real), int(point.imag)), 2, (255, 0, 0), -1)
            columns[name] = np.stack(tiles)
        return grids.grid(columns)

    def _sources(self, batch: Batch, styles: Array | np.ndarray) -> Source:
        by_name = sketches(batch, self.styles)
        sketch = jnp.stack([by_name[name] for name in self.styles])[styles, np.arange(len(styles))]
        person, anchors = batch["masks"][..., MASKS.index("person")], batch["anchors"]
        return Source._make(
            [batch["photo"], sketch, person, anchors[..., 0] + 1j * anchors[..., 1]]
        )

    def _hard_looks(self, model: Finder, pages: Page, leads: Pose) -> Look:
        """Of the false leads that the look likes best: where it points next, and each as it is."""
        like = lessons.look(compose.BLANK, Pose(0, 1))
        views = map_on_host(_view, like.view, pages, _snapped(leads))
        verdict = jax.lax.stop_gradient(model.looker(jnp.asarray(views, self.dtype)))
        best = jax.lax.top_k(verdict.face, len(views) // _FALSE_LEADS)[1]
        leads, anchors = _rows(leads, best), verdict.anchors[best] @ jnp.array([1, 1j])
        pointed = jax.vmap(lambda lead, points: Pose.of(lead.to_page(points)))(leads, anchors)
        poses = jax.tree.map(lambda *parts: jnp.concatenate(parts), pointed, leads)
        return map_on_host(lessons.look, like, _rows(pages, jnp.tile(best, 2)), _snapped(poses))


def _page(first: Source, second: Source, seed: int) -> Page:
    return compose.make_page([first, second], np.random.default_rng(seed))


def _windows(page: Page, seed: int) -> Window:
    rng = np.random.default_rng(seed)
    return _stacked([lessons.window(page, rng) for _ in range(_WINDOWS)])


def _near_looks(page: Page, seed: int) -> Look:
    rng = np.random.default_rng(seed)
    poses = [lessons.near_miss(page, rng, is_close) for is_close in (True, rng.random() < 0.6)]
    return _stacked([lessons.look(page, pose) for pose in poses])


def _view(page: Page, pose: Pose) -> np.ndarray:
    return Pyramid(page.pixels).view(pose)


def _stacked(rows: list[Tree]) -> Tree:
    return jax.tree.map(lambda *parts: np.array(parts), *rows)


def _joined(groups: Tree) -> Tree:
    return jax.tree.map(lambda x: x.reshape(-1, *x.shape[2:]), groups)


def _rows(batch: Tree, index: Any) -> Tree:
    return jax.tree.map(lambda x: x[index], batch)


def _snapped(poses: Pose) -> Pose:
    """On a fine grid that leaves out 0, so that devices that round differently cut equal views."""
    return jax.tree.map(lambda x: (jnp.round(8 * x) + 0.5) / 8, poses)


def _leads(scan: Scan, cells: Array, places: Complex[Array, "n 2"]) -> Pose:
    """What one cell of each window proposes, on the window's page."""
    _, centre, side, turns = _rows(scan, (np.arange(len(cells)), cells))
    window = Pose(*places.T)
    axis = window.axis * side / VIEW * jnp.asarray(TURNS)[turns.argmax(-1)]
    return Pose._make([window.to_page(centre / VIEW), axis])


def _scan_terms(
    scan: Scan, faces: Complex[Array, "n faces 2"]
) -> tuple[Terms, Float[Array, "n cells"]]:
    """Also the logits of the cells that should say no. Those at a face's fringe may say either."""
    faces = jnp.where(jnp.isfinite(faces), faces, 100 * VIEW)
    distances = jnp.abs(cell_centres(VIEW, VIEW)[:, None] - faces[:, None, :, 0])
    centre, axis = (jnp.take_along_axis(faces[..., n], distances.argmin(-1), 1) for n in (0, 1))
    distance, side, (least, most) = distances.min(-1), jnp.abs(axis), lessons.SCANNED_SIDES
    from_middle = jnp.maximum(abs(centre.real - VIEW / 2), abs(centre.imag - VIEW / 2))
    fits = (side >= least) & (side <= most) & (from_middle < VIEW / 2 - CELL)
    is_face, is_near = fits & (distance < 0.75 * CELL), fits & (distance < 1.3 * CELL)
    is_none = distance > jnp.maximum(1.3 * CELL, 0.2 * side)
    is_none |= (side < least / 1.4) | (side > most * 1.5)

    weights = is_face + is_none * (0.3 + jax.lax.stop_gradient(jax.nn.sigmoid(scan.face)))
    miss = scan.centre - centre
    place = (abs(miss.real) + abs(miss.imag)) / CELL + 3 * abs(jnp.log(scan.side / side))
    turn = jax.nn.softmax(_TURN_SHARPNESS * ((axis / side)[..., None] * TURNS.conj()).real)
    terms = {
        "scan_face": (_cross_entropy(scan.face, is_face * 1.0) * weights).sum()
        / (is_face.sum() + 1),
        "scan_place": 0.7 * _mean(place, is_near),
        "scan_turn": 0.6 * _mean(optax.softmax_cross_entropy(scan.turns, turn), is_near),
    }
    return terms, jnp.where(is_none, scan.face, -jnp.inf)


def _look_terms(verdict: Verdict, truth: Look) -> Terms:
    judged, placed = truth.is_face + 1.5 * (1 - truth.is_near), truth.is_face + truth.is_near
    heat = (
        -(jax.nn.softmax(nearness(jnp.asarray(truth.anchors))) * verdict.log_heat).sum(-1).mean(-1)
    )
    kind = _cross_entropy(verdict.photo, truth.is_photo) + _cross_entropy(
        verdict.inverted, truth.is_inverted
    )
    return {
        "face": 4 * _mean(_cross_entropy(verdict.face, truth.is_face), judged),
        "heat": 0.5 * _mean(heat, placed),
        "place": 15 * _mean(abs(verdict.anchors - truth.anchors).mean((1, 2)), placed),
        "person": 1.5
        * _mean(_cross_entropy(verdict.person, truth.person).mean((1, 2)), truth.is_face),
        "kind": 0.5 * _mean(kind, placed),
    }


def _mean(values: Array, weights: Array | np.floating) -> Array:
    return (values * weights).sum() / (weights.sum() + 1e-3)
