"""Random changes to batches [n, h, w, c], made on the device."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

_MOUTH_ROWS = (0, 0.6, 0.71, 0.81, 0.93, 1)  # Still, stretched, moved, stretched, still.


def chance(key: Array, probability: float | Array, count: int) -> Array:
    """One coin for each picture, shaped to select among pictures."""
    return jax.random.bernoulli(key, probability, (count, 1, 1, 1))


def between(key: Array, low: float, high: float, count: int, channels: int = 1) -> Array:
    """One uniform number for each picture, or for each of its channels."""
    return jax.random.uniform(key, (count, 1, 1, channels), minval=low, maxval=high)


def mirror(pictures: Array, flipped: Array) -> Array:
    """Mirrors the pictures that `flipped` selects."""
    return jnp.where(flipped, pictures[:, :, ::-1], pictures)


def grey(photo: Array, axis: int = -1) -> Array:
    """The mean of three channels, kept as one. XLA is slow to reduce so short an axis."""
    red, green, blue = jnp.split(photo, 3, axis)
    return (red + green + blue) / 3


def tint(key: Array, photo: Array, amount: float) -> Array:
    """Scales each channel of photos in 0..1, and all of them together."""
    keys, count = jax.random.split(key), len(photo)
    gain = between(keys[0], -amount, amount, count) + between(keys[1], -0.4, 0.4, count, 3) * amount
    return jnp.clip(photo * (1 + gain), 0, 1)


def random_view(
    key: Array, count: int, degrees: float, shift: float, zoom: tuple[float, float]
) -> tuple[Array, Array]:
    """Rotation with zoom, and a shift in frame widths, each as one complex number per picture."""
    turn, size, move = jax.random.split(key, 3)
    angle = jnp.radians(degrees) * jax.random.triangular(turn, -1, 0, 1, (count,))
    scale = zoom[0] * (zoom[1] / zoom[0]) ** jax.random.uniform(size, (count,))
    x, y = jax.random.uniform(move, (2, count), minval=-shift, maxval=shift)
    return scale * jnp.exp(1j * angle), x + 1j * y


def move_points(points: Array, view: tuple[Array, Array]) -> Array:
    """Where points [n, k, 2], in fractions of the frame, lie in the view."""
    place = (points[..., 0] - 0.5 + 1j * (points[..., 1] - 0.5)) * view[0][:, None]
    place += view[1][:, None]
    return jnp.stack([place.real, place.imag], -1) + 0.5


def resample(pictures: Array, view: tuple[Array, Array]) -> Array:
    """The view of each picture, by bilinear sampling. The edge repeats."""
    count, size, _, channels = pictures.shape
    axis = (jnp.arange(size) + 0.5) / size - 0.5
    place = (axis + 1j * axis[:, None] - view[1][:, None, None]) / view[0][:, None, None]
    x, y = (
        jnp.clip((part + 0.5) * size - 0.5, 0, size - 1.001) for part in (place.real, place.imag)
    )
    corner = (y.astype(jnp.int32) * size + x.astype(jnp.int32)).reshape(count, -1, 1)
    pixels = pictures.reshape(count, -1, channels)

    def at(offset: int) -> Array:
        taken = jnp.take_along_axis(pixels, corner + offset, 1, mode="promise_in_bounds")
        return taken.reshape(pictures.shape)

    right, down = (x % 1)[..., None], (y % 1)[..., None]
    top, bottom = at(0) * (1 - right) + at(1) * right, at(size) * (1 - right) + at(size + 1) * right
    return top * (1 - down) + bottom * down


def move_mouths(pictures: Array, drops: Array) -> Array:
    """Lowers each mouth by its drop [n] in frame widths, stretching the rows around it."""
    count, size = pictures.shape[:2]
    rows = jnp.arange(size, dtype=jnp.float32)
    moved = np.interp(np.arange(size) / size, _MOUTH_ROWS, [0, 0, 1, 1, 0, 0]).astype(np.float32)
    sources = rows - size * drops[:, None] * moved
    weights = jax.nn.relu(1 - jnp.abs(sources[..., None] - rows))
    return (weights @ pictures.reshape(count, size, -1)).reshape(pictures.shape)


def neighbours(pictures: Array, axis: int) -> tuple[Array, Array]:
    """Each pixel's predecessor and successor along an axis. The edge repeats."""
    part = functools.partial(jax.lax.slice_in_dim, pictures, axis=axis)
    before, after = [part(0, 1), part(0, -1)], [part(1, None), part(-1, None)]
    return jnp.concatenate(before, axis), jnp.concatenate(after, axis)


def soften(ink: Array, amounts: Array | float) -> Array:
    """Blurs each sketch by its amount in 0..1, as scanning and resizing do."""
    for axis in (1, 2):
        around = jnp.add(*neighbours(ink, axis)) / 2
        ink = jax.lax.optimization_barrier(ink + 0.4 * amounts * (around - ink))
    return ink


def cut_page(key: Array, ink: Array, probability: float | Array) -> Array:
    """Erases the margins of some sketches, as when a face is drawn larger than the frame."""
    count, size = ink.shape[:2]
    coin, margins = jax.random.split(key)
    reach = jnp.array([0.22, 0.22, 0.2, 0.14]) * chance(coin, probability, count)
    left, right, top, bottom = jnp.split(between(margins, 0, 1, count, 4) * reach, 4, -1)
    x = ((jnp.arange(size) + 0.5) / size)[:, None]
    y = x[:, None]
    return ink * ((x > left) & (x < 1 - right) & (y > top) & (y < 1 - bottom))


def window(key: Array, pictures: Array, side: int) -> Array:
    """One random square window on a whole batch. It often touches an edge."""
    count, size, _, channels = pictures.shape
    if side == size:
        return pictures
    slack = size - side
    coarse, fine = jax.random.split(key)
    place = jnp.clip(jax.random.randint(coarse, (2,), -slack // 3, slack * 4 // 3), 0, slack - 3)
    y, x = place + jax.random.randint(fine, (2,), 0, 4)
    return jax.lax.dynamic_slice(pictures, (0, y, x, 0), (count, side, side, channels))


def planes(pictures: Array) -> Array:
    """[n, c, pixels], really laid out so: a CPU cannot vectorise over three channels."""
    flat = pictures.reshape(pictures.shape[0], -1, pictures.shape[-1])
    return jax.lax.optimization_barrier(flat.swapaxes(1, 2))
