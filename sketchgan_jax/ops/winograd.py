"""Unstrided convolution by Winograd's algorithm, as matrix products, for CPUs."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.experimental.layout import Layout, with_layout_constraint

from sketchgan_jax.ops.products import as_factor, is_rounded, product

Padding = tuple[int, int]

# The points to interpolate at that magnify rounding least, by the span of an input tile.
_POINTS = {
    4: (0, 1, -1),
    5: (0, 0.65, -0.65, 1.53),
    6: (0, 0.65, -0.65, 1.53, -1.53),
    7: (0, 1, -1, 0.5, -2, 2),
}
_ROUNDED_SPAN = 6  # In bfloat16 its error is 1% or 2%, and that of the next three times as much.
_MOVE = 60  # Moving a number through memory costs about this many multiplications.


def laid_out(x: Array) -> Array:
    """Has XLA write `x` in its own shape: fused with a later reshape, copying is 5x slower."""
    return with_layout_constraint(x, Layout(tuple(range(x.ndim))))


def pad(x: Array, rows: Padding, columns: Padding | None = None) -> Array:
    """Puts zeros around [n, h, w, c]."""
    widths = [(0, 0, 0), (*rows, 0), (*(columns or rows), 0), (0, 0, 0)]
    return jax.lax.pad(x, jnp.zeros((), x.dtype), widths)


def reverse(kernel: Array, padding: Padding) -> tuple[Array, Padding]:
    """The convolution that takes the output's gradient to the input's."""
    reach = len(kernel) - 1
    return kernel[::-1, ::-1].swapaxes(2, 3), (reach - padding[0], reach - padding[1])


class _Tiling:
    """The output of one convolution, cut into the square tiles that cost least."""

    def __init__(self, x: Array, kernel: Array, padding: Padding) -> None:
        self.size, _, inputs, outputs = kernel.shape
        self.count, self.padding = len(x), padding
        self.height, self.width = (side + sum(padding) - self.size + 1 for side in x.shape[1:3])

        def cost(tile: int) -> int:
            tiles = self.count * -(-self.height // tile) * -(-self.width // tile)
            points = (tile + self.size - 1) ** 2
            transforms = inputs * (points + _MOVE) + outputs * (tile**2 + _MOVE)
            return points * (tiles * transforms + inputs * outputs * (tiles + _MOVE))

        self.is_round = is_rounded(inputs, outputs)
        span = _ROUNDED_SPAN if self.is_round else max(_POINTS)
        self.tile = min(range(3, span + 2 - self.size), key=cost)
        self.of_input, self.of_kernel, self.of_output = _transforms(self.size, self.tile)
        self.spare = -self.height % self.tile, -self.width % self.tile
        self.rows, self.columns = -(-self.height // self.tile), -(-self.width // self.tile)

    def spectrum(self, x: Array) -> Array:
        """The input's overlapping tiles, transformed: [points, tiles, c]."""
        (before, after), tile, span = self.padding, self.tile, range(self.tile + self.size - 1)
        x = pad(x, *((before, after + spare) for spare in self.spare))
        rows = laid_out(jnp.stack([x[:, i : i + self.height : tile] for i in span]))
        tiles = laid_out(jnp.stack([rows[..., j : j + self.width : tile, :] for j in span], 1))
        return self._factor(self.of_input, tiles.reshape(len(span) ** 2, -1, x.shape[-1]))

    def output(self, spectrum: Array, kernel: Array) -> Array:
        """The convolution's result."""
        kernel = self._factor(self.of_kernel, kernel.reshape(-1, *kernel.shape[2:]))
        y = _mix(self.of_output, product(spectrum, kernel))
        y = y.reshape(self.tile, self.tile, self.count, self.rows, self.columns, -1)
        y = laid_out(y.transpose(2, 3, 0, 4, 1, 5))
        y = y.reshape(self.count, self.rows * self.tile, self.columns * self.tile, -1)
        return y[:, : self.height, : self.width]

    def pulled_back(self, y: Array) -> Array:
        """Something of the output's shape, taken back to the spectrum: [points, c, tiles]."""
        tiles = laid_out(pad(y, *((0, spare) for spare in self.spare)))
        tiles = tiles.reshape(self.count, self.rows, self.tile, self.columns, self.tile, -1)
        tiles = laid_out(tiles.transpose(2, 4, 5, 0, 1, 3))
        return self._factor(self.of_output.T, tiles.reshape(self.tile**2, y.shape[-1], -1))

    def _factor(self, matrix: np.ndarray, stack: Array) -> Array:
        return as_factor(_mix(matrix, stack), self.is_round)


@functools.partial(jax.custom_vjp, nondiff_argnums=(2,))
def conv(x: Array, kernel: Array, padding: Padding) -> Array:
    """[n, h, w, c] convolved with [k, k, c, out], for k up to 4."""
    tiling = _Tiling(x, kernel, padding)
    return tiling.output(tiling.spectrum(x), kernel)


def _backward(padding: Padding, saved: tuple[Array, Array], grad: Array) -> tuple[Array, Array]:
    """Both gradients share the transform of `grad`."""
    x, kernel = saved
    back, back_padding = reverse(kernel, padding)
    tiling = _Tiling(grad, back, back_padding)
    spectrum = tiling.spectrum(grad)
    kernel_grad = _mix(tiling.of_kernel.T[::-1], product(tiling.pulled_back(x), spectrum))
    # Unless the next layer waits for it, XLA leaves this gradient to last, and holds its inputs.
    x_grad = tiling.output(spectrum, back) + 0 * kernel_grad[0, 0, 0]
    return x_grad, kernel_grad.reshape(kernel.shape)


conv.defvjp(lambda x, kernel, padding: (conv(x, kernel, padding), (x, kernel)), _backward)


@functools.cache
def _transforms(size: int, tile: int) -> tuple[np.ndarray, ...]:
    """The matrices for flattened input tiles, kernels and output tiles."""
    span = tile + size - 1

    def powers(count: int) -> np.ndarray:
        finite = np.vander(np.array(_POINTS[span], float), count, increasing=True)
        return np.vstack([finite, np.eye(count)[-1]])

    matrices = np.linalg.inv(powers(span)).T, powers(size), powers(tile).T
    return tuple(np.kron(matrix, matrix).astype(np.float32) for matrix in matrices)


def _mix(matrix: np.ndarray, stack: Array) -> Array:
    return jnp.tensordot(matrix, stack, 1)
