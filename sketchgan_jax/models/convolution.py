"""Convolution: XLA's own on accelerators, and faster routes to the same values on a CPU.

On a CPU a strided convolution becomes an unstrided one on folded pixels. That one is then done by
Winograd's algorithm, or as one matrix product, whichever suits its shape.
"""

import functools

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array

Padding = tuple[int, int]

# Within `with plain_only(True):` only XLA's own convolution is traced, as exports need.
plain_only = jax.make_user_context(False)

_TILE = 4
_WIDE = 320  # From about this many channels, XLA's own gradients are up to 100 times too slow.
_POINTS = (0, 1, -1, 0.5, -2, 2, -0.5)  # Winograd's interpolation points, best conditioned first.


def fold(x: Array, factor: int) -> Array:
    """Space to depth: [n, h, w, c] to [n, h / f, w / f, f * f * c]."""
    n, h, w, c = x.shape
    blocks = x.reshape(n, h // factor, factor, w // factor, factor * c)
    return blocks.transpose(0, 1, 3, 2, 4).reshape(n, h // factor, w // factor, -1)


def unfold(x: Array, factor: int) -> Array:
    """Depth to space, the inverse of `fold`."""
    n, h, w, _ = x.shape
    blocks = x.reshape(n, h, w, factor, -1).transpose(0, 1, 3, 2, 4)
    return blocks.reshape(n, h * factor, w * factor, -1)


def plain_conv(x: Array, kernel: Array, stride: int = 1, padding: Padding | None = None) -> Array:
    """XLA's convolution of [n, h, w, c] with [k, k, c, out], giving [n, h / s, w / s, out]."""
    padding = padding or _same(len(kernel), stride)
    return jax.lax.conv_general_dilated(
        x, kernel, (stride, stride), (padding, padding), dimension_numbers=("NHWC", "HWIO", "NHWC")
    )


def plain_conv_up(x: Array, kernel: Array) -> Array:
    """XLA's transposed 4x4 convolution with stride 2."""
    return jax.lax.conv_transpose(x, kernel, (2, 2), "SAME")


@functools.partial(jax.jit, static_argnames="stride")
def conv(x: Array, kernel: Array, stride: int = 1) -> Array:
    """The values of `plain_conv`, by the fastest route."""
    if not _is_rerouted(x) or x.shape[1] % stride or x.shape[2] % stride:
        return plain_conv(x, kernel, stride)
    size = len(kernel)
    if stride == 1:
        return _unstrided(x, kernel, _same(size, 1))
    if size == 1:
        return _unstrided(x[:, ::stride, ::stride], kernel, (0, 0))
    if x.shape[1] < 8 * stride and x.shape[-1] >= _WIDE:
        return _as_product(x, kernel, stride, _same(size, stride))
    if size == 3 or x.shape[1] < 8 * stride:
        return plain_conv(x, kernel, stride)
    return _strided_thin(x, kernel, stride) if x.shape[-1] < 8 else _strided(x, kernel, stride)


def _strided(x: Array, kernel: Array, stride: int) -> Array:
    size = len(kernel)
    (before, after), extra = _same(size, stride), -size % stride
    kernel = jnp.pad(kernel, ((0, extra), (0, extra), (0, 0), (0, 0)))
    folded = fold(kernel.reshape(1, size + extra, size + extra, -1), stride)
    folded = folded.reshape(*folded.shape[1:3], -1, kernel.shape[-1])
    return _unstrided(fold(_pad(x, (before, after + extra)), stride), folded, (0, 0))


@functools.partial(jax.custom_vjp, nondiff_argnums=(2,))
def _strided_thin(x: Array, kernel: Array, stride: int) -> Array:
    """On a picture's few channels, folding pays only for the input's gradient."""
    return plain_conv(x, kernel, stride)


def _strided_thin_backward(stride: int, saved: tuple[Array, Array], grad: Array) -> tuple:
    x, kernel = saved
    (x_grad,) = jax.vjp(lambda x: _strided(x, kernel, stride), x)[1](grad)
    return x_grad, *jax.vjp(lambda kernel: plain_conv(x, kernel, stride), kernel)[1](grad)


_strided_thin.defvjp(lambda x, k, s: (_strided_thin(x, k, s), (x, k)), _strided_thin_backward)


@jax.jit
def conv_up(x: Array, kernel: Array) -> Array:
    """The values of `plain_conv_up`, by the fastest route."""
    if not _is_rerouted(x):
        return plain_conv_up(x, kernel)
    phases = kernel.reshape(2, 2, 2, 2, *kernel.shape[2:])[:, ::-1, :, ::-1]
    phases = phases.transpose(0, 2, 4, 1, 3, 5).reshape(2, 2, x.shape[-1], -1)
    return unfold(_unstrided(x, phases, (1, 1)), 2)[:, 1:-1, 1:-1]


def _is_rerouted(x: Array) -> bool:
    return jax.default_backend() == "cpu" and x.dtype == jnp.float32 and not plain_only.value


def _same(size: int, stride: int) -> Padding:
    """The padding that PyTorch's users choose, and that pretrained weights expect."""
    before = (size - 1) // 2
    return before, size - stride - before


def _pad(x: Array, rows: Padding, columns: Padding | None = None) -> Array:
    widths = [(0, 0, 0), (*rows, 0), (*(columns or rows), 0), (0, 0, 0)]
    return jax.lax.pad(x, jnp.zeros((), x.dtype), widths)


def _unstrided(x: Array, kernel: Array, padding: Padding) -> Array:
    size, _, inputs, outputs = kernel.shape
    if size == 1:
        return _dot(x, kernel[0, 0])
    tiles = x.shape[0] * (x.shape[1] // _TILE) * (x.shape[2] // _TILE)
    if size <= 4 and min(inputs, outputs) >= 32 and tiles >= 32:
        return _winograd(x, kernel, padding)
    if inputs >= _WIDE and outputs >= 16:
        return _as_product(x, kernel, 1, padding)
    return _direct(x, kernel, padding)


def _as_product(x: Array, kernel: Array, stride: int, padding: Padding) -> Array:
    """For small, wide maps, whose patches are cheap beside the kernel."""
    x, taps = _pad(x, padding), range(len(kernel))
    height, width = (length - len(kernel) + 1 for length in x.shape[1:3])
    patches = [x[:, i : i + height : stride, j : j + width : stride] for i in taps for j in taps]
    return _dot(jnp.concatenate(patches, -1), kernel.reshape(-1, kernel.shape[-1]))


def _gram(left: Array, right: Array) -> Array:
    """left^T right over all but the last axis. XLA is twice as fast with the transpose made."""
    left, right = left.reshape(-1, left.shape[-1]), right.reshape(-1, right.shape[-1])
    if len(left) > left.shape[1] > right.shape[1]:
        return jax.lax.optimization_barrier(_gram(right, left)).T
    return jax.lax.optimization_barrier(left.T) @ right


@jax.custom_vjp
def _dot(x: Array, matrix: Array) -> Array:
    return (x.reshape(-1, x.shape[-1]) @ matrix).reshape(*x.shape[:-1], -1)


_dot.defvjp(
    lambda x, matrix: (_dot(x, matrix), (x, matrix)),
    lambda saved, grad: (jnp.inner(grad, saved[1]), _gram(saved[0], grad)),
)


def _reversed(kernel: Array, padding: Padding) -> tuple[Array, Padding]:
    """The convolution that takes the output's gradient to the input's."""
    reach = len(kernel) - 1
    return kernel[::-1, ::-1].swapaxes(2, 3), (reach - padding[0], reach - padding[1])


def _is_narrowing(kernel: Array) -> bool:
    return kernel.shape[3] < min(16, kernel.shape[2])


def _taps(x: Array, kernel: Array, padding: Padding) -> Array:
    size, _, inputs, outputs = kernel.shape
    if not _is_narrowing(kernel):
        return plain_conv(x, kernel, 1, padding)
    # Few outputs leave the vector units idle: compute each column of taps as outputs of its own.
    taps = kernel.transpose(0, 2, 1, 3).reshape(size, 1, inputs, -1)
    layout = ("NHWC", "HWIO", "NHWC")
    y = jax.lax.conv_general_dilated(x, taps, (1, 1), (padding, padding), None, None, layout)
    width = y.shape[2] - size + 1
    columns = (y[:, :, j : j + width, j * outputs : (j + 1) * outputs] for j in range(size))
    return functools.reduce(jnp.add, columns)


@functools.partial(jax.custom_vjp, nondiff_argnums=(2,))
def _direct(x: Array, kernel: Array, padding: Padding) -> Array:
    return _taps(x, kernel, padding)


def _direct_backward(padding: Padding, saved: tuple[Array, Array], grad: Array) -> tuple:
    x, kernel = saved
    back, back_padding = _reversed(kernel, padding)
    padded = _pad(grad, back_padding)
    x_grad = _taps(padded, jax.lax.optimization_barrier(back), (0, 0))
    if not _is_narrowing(kernel):
        return x_grad, *jax.vjp(lambda kernel: plain_conv(x, kernel, 1, padding), kernel)[1](grad)
    # XLA is 30 times slower here than one product with the gradient's small patches.
    (_, height, width, _), taps = x.shape, range(len(kernel))
    planes = jax.lax.optimization_barrier(jnp.moveaxis(padded, -1, 0))
    patches = jnp.stack([planes[:, :, i : i + height, j : j + width] for i in taps for j in taps])
    back_grad = jnp.tensordot(jax.lax.optimization_barrier(patches), x, 3).reshape(back.shape)
    return x_grad, _reversed(back_grad, padding)[0]


_direct.defvjp(lambda x, kernel, pad: (_direct(x, kernel, pad), (x, kernel)), _direct_backward)


@functools.cache
def _transforms(size: int) -> tuple[np.ndarray, ...]:
    """Winograd's matrices for flattened input tiles, kernels and output tiles."""
    span = _TILE + size - 1

    def powers(count: int) -> np.ndarray:
        finite = np.vander(np.array(_POINTS[: span - 1], float), count, increasing=True)
        return np.vstack([finite, np.eye(count)[-1]])

    matrices = np.linalg.inv(powers(span)).T, powers(size), powers(_TILE).T
    return tuple(np.kron(matrix, matrix).astype(np.float32) for matrix in matrices)


def _mix(matrix: np.ndarray, stack: Array) -> Array:
    return jnp.tensordot(matrix, stack, 1)


def _spectrum(x: Array, size: int, padding: Padding) -> tuple[Array, tuple[int, int, int]]:
    """Overlapping tiles, transformed: [points, tiles, c]. Also the output's n, h and w."""
    n, h, w, c = x.shape
    h, w = h + sum(padding) - size + 1, w + sum(padding) - size + 1
    x = _pad(x, (padding[0], padding[1] + -h % _TILE), (padding[0], padding[1] + -w % _TILE))
    span = range(_TILE + size - 1)
    rows = jax.lax.optimization_barrier(jnp.stack([x[:, i : i + h : _TILE] for i in span]))
    tiles = jnp.stack([rows[:, :, :, j : j + w : _TILE] for j in span], 1)
    return _mix(_transforms(size)[0], tiles.reshape(len(span) ** 2, -1, c)), (n, h, w)


def _multiply(spectrum: Array, kernel: Array, shape: tuple[int, int, int]) -> Array:
    n, h, w = shape
    _, of_kernel, of_output = _transforms(len(kernel))
    y = _mix(of_output, spectrum @ _mix(of_kernel, kernel.reshape(-1, *kernel.shape[2:])))
    y = y.reshape(_TILE, _TILE, n, -(-h // _TILE), -(-w // _TILE), -1).transpose(2, 3, 0, 4, 1, 5)
    return y.reshape(n, y.shape[1] * _TILE, y.shape[3] * _TILE, -1)[:, :h, :w]


@functools.partial(jax.custom_vjp, nondiff_argnums=(2,))
def _winograd(x: Array, kernel: Array, padding: Padding) -> Array:
    spectrum, shape = _spectrum(x, len(kernel), padding)
    return _multiply(spectrum, kernel, shape)


def _winograd_backward(padding: Padding, saved: tuple[Array, Array], grad: Array) -> tuple:
    """Both gradients share the transform of `grad`."""
    x, kernel = saved
    _, of_kernel, of_output = _transforms(len(kernel))
    back, back_padding = _reversed(kernel, padding)
    spectrum, (n, h, w) = _spectrum(grad, len(kernel), back_padding)
    tiles = _pad(x, (0, -h % _TILE), (0, -w % _TILE))
    tiles = tiles.reshape(n, -(-h // _TILE), _TILE, -1, _TILE, x.shape[-1])
    tiles = tiles.transpose(2, 4, 5, 0, 1, 3).reshape(_TILE**2, x.shape[-1], -1)
    flipped = _mix(of_kernel.T[::-1], _mix(of_output.T, tiles) @ spectrum)
    return _multiply(spectrum, back, (n, h, w)), flipped.reshape(kernel.shape)


_winograd.defvjp(
    lambda x, kernel, pad: (_winograd(x, kernel, pad), (x, kernel)), _winograd_backward
)
