"""Unstrided convolution by Winograd's algorithm, as matrix products, for CPUs."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.custom_derivatives import CustomVJPPrimal as Primal
from jax.experimental.layout import Layout, with_layout_constraint
from jax.typing import DTypeLike

from sketchgan_jax.ops.products import is_rounded, product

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
    return laid_out(jax.lax.pad(x, jnp.zeros((), x.dtype), widths))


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

        is_round = is_rounded(inputs, outputs)
        self.dtype = jnp.bfloat16 if is_round else jnp.float32
        span = _ROUNDED_SPAN if is_round else max(_POINTS)
        self.tile = min(range(3, span + 2 - self.size), key=cost)
        self.of_input, self.of_kernel, self.of_output = _transforms(self.size, self.tile)
        self.spare = -self.height % self.tile, -self.width % self.tile
        self.rows, self.columns = -(-self.height // self.tile), -(-self.width // self.tile)

    def spectrum(self, x: Array) -> Array:
        """The input's overlapping tiles, transformed: [points, tiles, c]."""
        before, after = self.padding
        x = pad(x, *((before, after + spare) for spare in self.spare))
        return self._transformed(self.of_input, x)

    def pulled_back(self, y: Array) -> Array:
        """Something of the output's shape, taken back to the spectrum: [points, c, tiles]."""
        y = pad(y, *((0, spare) for spare in self.spare))
        return laid_out(self._transformed(self.of_output.T, y).swapaxes(1, 2))

    def output(self, spectrum: Array, kernel: Array, layout: str = "io") -> Array:
        """The convolution's result. `layout` is the order of the kernel's inputs and outputs."""
        kernel = _blend(self.of_kernel, list(laid_out(kernel)), 0)
        kernel = _blend(self.of_kernel, list(kernel.swapaxes(0, 1)), 1, self.dtype)
        points = kernel.reshape(-1, *kernel.shape[2:])
        y = jnp.einsum(f"pti,p{layout}->pto", spectrum, points, preferred_element_type=jnp.float32)
        y = y.reshape(*kernel.shape[:2], self.count, self.rows, self.columns, -1)
        y = _blend(self.of_output, list(_blend(self.of_output, list(y.swapaxes(0, 1)), 4)), 2)
        y = y.reshape(self.count, self.rows * self.tile, self.columns * self.tile, -1)
        return y[:, : self.height, : self.width]

    def _transformed(self, matrix: np.ndarray, x: Array) -> Array:
        taps = range(matrix.shape[1])
        x = _blend(matrix, [x[:, i : i + self.height : self.tile] for i in taps], 2)
        x = jnp.moveaxis(x, 2, 0)
        x = _blend(matrix, [x[..., j : j + self.width : self.tile, :] for j in taps], 1, self.dtype)
        return x.reshape(len(matrix) ** 2, -1, x.shape[-1])


@functools.partial(jax.custom_vjp, nondiff_argnums=(2,))
def conv(x: Array, kernel: Array, padding: Padding) -> Array:
    """[n, h, w, c] convolved with [k, k, c, out], for k up to 4."""
    tiling = _Tiling(x, kernel, padding)
    return tiling.output(tiling.spectrum(x), kernel)


def _forward(x: Primal, kernel: Primal, padding: Padding) -> tuple[Array, tuple]:
    """Only the kernel's gradient needs `x`, and a frozen kernel has none."""
    saved = x.value if kernel.perturbed else jnp.zeros(0), kernel.value
    return conv(x.value, kernel.value, padding), saved


def _backward(padding: Padding, saved: tuple, grad: Array) -> tuple[Array, Array | None]:
    """Both gradients share the transform of `grad`."""
    x, kernel = saved
    tiling = _Tiling(grad, *reverse(kernel, padding))
    spectrum, kernel_grad = tiling.spectrum(grad), None
    if x.size:
        to_taps = np.kron(tiling.of_kernel, tiling.of_kernel).T[::-1]
        kernel_grad = jnp.tensordot(to_taps, product(tiling.pulled_back(x), spectrum), 1)
        # Unless the next layer waits for this gradient, XLA leaves it to last, with its inputs.
        kernel += 0 * kernel_grad[0, 0, 0]
        kernel_grad = kernel_grad.reshape(kernel.shape)
    return tiling.output(spectrum, kernel[::-1, ::-1], "oi"), kernel_grad


conv.defvjp(_forward, _backward, symbolic_zeros=True)


@functools.cache
def _transforms(size: int, tile: int) -> tuple[np.ndarray, ...]:
    """The matrices for one axis of input tiles, kernels and output tiles."""
    span = tile + size - 1

    def powers(count: int) -> np.ndarray:
        finite = np.vander(np.array(_POINTS[span], float), count, increasing=True)
        return np.vstack([finite, np.eye(count)[-1]])

    matrices = np.linalg.inv(powers(span)).T, powers(size), powers(tile).T
    return tuple(matrix.astype(np.float32) for matrix in matrices)


def _blend(
    matrix: np.ndarray, parts: list[Array], axis: int, dtype: DTypeLike = "float32"
) -> Array:
    """`matrix` times the parts, along a new axis, in one pass that also gathers and rounds."""
    others = [other for other in range(parts[0].ndim + 1) if other != axis]
    terms = [
        jnp.expand_dims(part, axis) * np.expand_dims(column, others)
        for column, part in zip(matrix.T, parts, strict=True)
    ]
    return jax.lax.optimization_barrier(laid_out(functools.reduce(jnp.add, terms).astype(dtype)))
