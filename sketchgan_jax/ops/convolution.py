"""Convolution: XLA's own on accelerators, and faster routes to the same values on a CPU.

On a CPU a strided convolution becomes an unstrided one on folded pixels. That one is then done by
Winograd's algorithm, or as one matrix product, whichever suits its shape.
"""

import functools
from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.sharding import PartitionSpec

from sketchgan_jax.ops import winograd
from sketchgan_jax.ops.products import as_factor, is_rounded, product
from sketchgan_jax.ops.winograd import Padding, laid_out, pad, reverse

# Within `with plain_only(True):` only XLA's own convolution is traced, as exports need.
plain_only = jax.make_user_context(False)

_WIDE = 320  # From about this many channels, XLA's own gradients are up to 100 times too slow.
_THIN = 8  # Fewer channels than this leave the vector units idle.


def fold(x: Array, factor: int) -> Array:
    """Space to depth: [n, h, w, c] to [n, h / f, w / f, f * f * c]."""
    n, h, w, c = x.shape
    blocks = x.reshape(n, h // factor, factor, w // factor, factor * c)
    return _swapped(blocks).reshape(n, h // factor, w // factor, -1)


def unfold(x: Array, factor: int) -> Array:
    """Depth to space, the inverse of `fold`."""
    n, h, w, _ = x.shape
    blocks = _swapped(x.reshape(n, h, w, factor, -1))
    return blocks.reshape(n, h * factor, w * factor, -1)


def _swapped(blocks: Array) -> Array:
    blocks = blocks.swapaxes(2, 3)
    return _on_each_device(laid_out, blocks) if _is_rerouted(blocks) else blocks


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
    return _on_each_device(functools.partial(_rerouted, stride=stride), x, kernel)


def _rerouted(x: Array, kernel: Array, stride: int) -> Array:
    size = len(kernel)
    if size > 3 and x.shape[-1] < _THIN <= kernel.shape[-1] and x.shape[1] >= 8 * stride:
        return _thin(x, kernel, stride)
    if stride == 1:
        return _unstrided(x, kernel, _same(size, 1))
    if size == 1:
        return _unstrided(x[:, ::stride, ::stride], kernel, (0, 0))
    if x.shape[1] < 8 * stride and x.shape[-1] >= _WIDE:
        return _as_product(x, kernel, stride, _same(size, stride))
    if size == 3 or x.shape[1] < 8 * stride:
        return plain_conv(x, kernel, stride)
    return _strided(x, kernel, stride)


def _strided(x: Array, kernel: Array, stride: int) -> Array:
    size = len(kernel)
    (before, after), extra = _same(size, stride), -size % stride
    kernel = jnp.pad(kernel, ((0, extra), (0, extra), (0, 0), (0, 0)))
    folded = fold(kernel.reshape(1, size + extra, size + extra, -1), stride)
    folded = folded.reshape(*folded.shape[1:3], -1, kernel.shape[-1])
    return _unstrided(fold(pad(x, (before, after + extra)), stride), folded, (0, 0))


@functools.partial(jax.custom_vjp, nondiff_argnums=(2,))
def _thin(x: Array, kernel: Array, stride: int) -> Array:
    """On a picture's few channels, folding pays only for the input's gradient."""
    if x.shape[-1] > 1:
        return plain_conv(x, kernel, stride)
    patches = _planar_patches(pad(x, _same(len(kernel), stride)), len(kernel), stride)
    return jnp.tensordot(patches, kernel, ((0, 1, 2), (0, 1, 2)))


def _thin_backward(stride: int, saved: tuple[Array, Array], grad: Array) -> tuple[Array, Array]:
    x, kernel = saved
    (x_grad,) = jax.vjp(lambda x: _strided(x, kernel, stride), x)[1](grad)
    patches = _planar_patches(pad(x, _same(len(kernel), stride)), len(kernel), stride)
    return x_grad, jnp.tensordot(patches, grad, 3)


_thin.defvjp(lambda x, kernel, stride: (_thin(x, kernel, stride), (x, kernel)), _thin_backward)


def _windows(x: Array, size: int, stride: int) -> list[Array]:
    """What each tap of a kernel reads of a padded [n, h, w, ...]."""
    height, width = (length - size + 1 for length in x.shape[1:3])
    taps = np.ndindex(size, size)
    return [x[:, i : i + height : stride, j : j + width : stride] for i, j in taps]


def _planar_patches(x: Array, size: int, stride: int) -> Array:
    """[k, k, c, n, h, w]. With few channels, a product with these is 4 to 30 times XLA's speed."""
    count, *_, channels = x.shape
    planes = jax.lax.optimization_barrier(jnp.moveaxis(x, -1, 0).reshape(-1, *x.shape[1:3]))
    patches = jax.lax.optimization_barrier(jnp.stack(_windows(planes, size, stride)))
    return patches.reshape(size, size, channels, count, *patches.shape[2:])


@jax.jit
def conv_up(x: Array, kernel: Array) -> Array:
    """The values of `plain_conv_up`, by the fastest route."""
    return _on_each_device(_rerouted_up, x, kernel) if _is_rerouted(x) else plain_conv_up(x, kernel)


def _rerouted_up(x: Array, kernel: Array) -> Array:
    phases = kernel.reshape(2, 2, 2, 2, *kernel.shape[2:])[:, ::-1, :, ::-1]
    phases = phases.transpose(0, 2, 4, 1, 3, 5).reshape(2, 2, x.shape[-1], -1)
    return laid_out(unfold(_unstrided(x, phases, (1, 1)), 2))[:, 1:-1, 1:-1]


def _on_each_device(route: Callable[..., Array], x: Array, *kernels: Array) -> Array:
    """Runs `route` on each device's share of `x`.

    Left to itself, XLA gathers the whole batch for `laid_out`, and exchanges the gradient of a
    kernel's transform, which is far larger than the kernel's.
    """
    mesh = jax.sharding.get_abstract_mesh()
    if mesh.size < 2 or mesh.manual_axes:
        return route(x, *kernels)
    split = PartitionSpec(mesh.axis_names)
    specs = (split, *(PartitionSpec() for _ in kernels))
    return jax.shard_map(route, in_specs=specs, out_specs=split, check_vma=False)(x, *kernels)


def _is_rerouted(x: Array) -> bool:
    return jax.default_backend() == "cpu" and x.dtype == jnp.float32 and not plain_only.value


def _same(size: int, stride: int) -> Padding:
    """The padding that PyTorch's users choose, and that pretrained weights expect."""
    before = (size - 1) // 2
    return before, size - stride - before


def _unstrided(x: Array, kernel: Array, padding: Padding) -> Array:
    size, _, inputs, outputs = kernel.shape
    if size == 1:
        return _dot(x, kernel[0, 0])
    if size <= 4 and min(inputs, outputs) >= 32 and x.size // inputs >= 512:
        return winograd.conv(x, kernel, padding)
    if (inputs >= _WIDE and outputs >= 16) or is_rounded(inputs // 2, outputs):
        return _as_product(x, kernel, 1, padding)
    return _direct(x, kernel, padding)


def _as_product(x: Array, kernel: Array, stride: int, padding: Padding) -> Array:
    """For small, wide maps, whose patches are cheap beside the kernel."""
    patches = jnp.concatenate(_windows(pad(x, padding), len(kernel), stride), -1)
    return _dot(patches, kernel.reshape(-1, kernel.shape[-1]))


def _gram(left: Array, right: Array) -> Array:
    """left^T right over all but the last axis. XLA is twice as fast with the transpose made."""
    left, right = left.reshape(-1, left.shape[-1]), right.reshape(-1, right.shape[-1])
    if len(left) > left.shape[1] > right.shape[1]:
        return jax.lax.optimization_barrier(_gram(right, left)).T
    return product(jax.lax.optimization_barrier(laid_out(left.T)), right)


@jax.custom_vjp
def _dot(x: Array, matrix: Array) -> Array:
    return _dot_forward(x, matrix)[0]


def _dot_forward(x: Array, matrix: Array) -> tuple[Array, tuple[Array, Array]]:
    x, matrix = (as_factor(part, is_rounded(*matrix.shape)) for part in (x, matrix))
    return product(x.reshape(-1, x.shape[-1]), matrix).reshape(*x.shape[:-1], -1), (x, matrix)


def _dot_backward(saved: tuple[Array, Array], grad: Array) -> tuple[Array, Array]:
    x, matrix = saved
    grad = grad.astype(x.dtype)
    return jnp.inner(grad, matrix, preferred_element_type=jnp.float32), _gram(x, grad)


_dot.defvjp(_dot_forward, _dot_backward)


def _is_narrowing(kernel: Array) -> bool:
    return kernel.shape[3] < min(32, kernel.shape[2])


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
    back, back_padding = reverse(kernel, padding)
    padded = pad(grad, back_padding)
    x_grad = _taps(padded, jax.lax.optimization_barrier(back), (0, 0))
    if not _is_narrowing(kernel):
        return x_grad, *jax.vjp(lambda kernel: plain_conv(x, kernel, 1, padding), kernel)[1](grad)
    back_grad = jnp.tensordot(_planar_patches(padded, len(kernel), 1), x, 3)
    return x_grad, reverse(back_grad, padding)[0]


_direct.defvjp(lambda x, k, padding: (_direct(x, k, padding), (x, k)), _direct_backward)
