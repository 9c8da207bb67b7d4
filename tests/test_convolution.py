import functools
import re

import jax
import numpy as np
import pytest
from helpers import unoptimised
from hypothesis import given
from hypothesis import strategies as st

from sketchgan_jax import runtime
from sketchgan_jax.models import layers
from sketchgan_jax.ops import convolution, products
from sketchgan_jax.ops.normalisation import instance_norm


def values_and_gradients(function, *inputs):
    y, backward = jax.vjp(function, *inputs)
    return y, *backward(jax.numpy.sin(jax.numpy.arange(y.size, dtype=y.dtype)).reshape(y.shape))


@pytest.mark.parametrize(
    ("shape", "outputs", "size", "stride"),
    [
        ((2, 16, 16, 32), 48, 3, 1),
        ((3, 18, 13, 48), 32, 3, 1),
        ((2, 16, 16, 32), 32, 4, 1),
        ((16, 6, 6, 64), 64, 3, 1),
        ((4, 20, 20, 160), 160, 3, 1),
        ((8, 24, 24, 64), 192, 4, 2),
        ((2, 32, 32, 16), 32, 4, 2),
        ((2, 16, 16, 32), 16, 4, "up"),
        ((2, 6, 6, 32), 3, 4, "up"),
        ((2, 6, 6, 32), 5, 4, "up"),
        ((2, 16, 16, 3), 32, 7, 2),
        ((2, 16, 16, 32), 3, 7, 1),
        ((2, 16, 16, 1), 32, 7, 1),
        ((2, 16, 20, 1), 16, 4, 2),
        ((3, 16, 20, 4), 16, 4, 2),
        ((2, 4, 4, 32), 32, 4, 2),
        ((2, 4, 4, 320), 16, 4, 2),
        ((2, 3, 3, 320), 16, 4, "up"),
        ((2, 8, 8, 8), 16, 3, 2),
        ((2, 8, 8, 24), 8, 1, 1),
        ((2, 8, 8, 8), 24, 1, 2),
    ],
)
@unoptimised()
def test_each_route_equals_the_plain_convolution(shape, outputs, size, stride):
    rng = np.random.default_rng(0)
    x = rng.standard_normal(shape, np.float32)
    kernel = rng.standard_normal((size, size, shape[-1], outputs), np.float32)
    pair = convolution.conv_up, convolution.plain_conv_up
    if stride != "up":
        pair = [
            functools.partial(f, stride=stride) for f in (convolution.conv, convolution.plain_conv)
        ]
    fast, plain = (jax.jit(functools.partial(values_and_gradients, f))(x, kernel) for f in pair)
    for ours, expected in zip(fast, plain, strict=True):
        np.testing.assert_allclose(ours, expected, atol=1e-4 * np.abs(expected).max())


@pytest.mark.parametrize(
    ("shape", "outputs", "size", "stride"),
    [
        ((4, 16, 16, 64), 64, 3, 1),
        ((4, 12, 12, 64), 64, 4, 1),
        ((4, 24, 24, 32), 64, 4, 2),
        ((2, 4, 4, 128), 64, 3, 1),
        ((1, 1, 1, 64), 128, 1, 1),
        ((3, 5, 5, 128), 64, 1, 1),
    ],
)
@unoptimised()
def test_rounded_products_stay_near_the_plain_convolution(shape, outputs, size, stride):
    rng = np.random.default_rng(0)
    x = rng.standard_normal(shape, np.float32)
    kernel = rng.standard_normal((size, size, shape[-1], outputs), np.float32)
    run = jax.jit(
        functools.partial(values_and_gradients, functools.partial(convolution.conv, stride=stride))
    )
    with products.rounding(True):
        rounded = run(x, kernel)
    plain = values_and_gradients(
        functools.partial(convolution.plain_conv, stride=stride), x, kernel
    )
    errors = [np.std(a - b) / np.std(b) for a, b in zip(rounded, plain, strict=True)]
    assert 1e-4 < max(errors) < 0.025


@pytest.mark.skipif(not runtime.cpu_has_bfloat16(), reason="XLA widens every product on this CPU")
def test_the_compiler_leaves_a_wide_kernels_gradient_in_bfloat16():
    x, kernel = (np.ones(shape, np.float32) for shape in [(8, 12, 12, 320), (4, 4, 320, 320)])
    gradient = jax.grad(lambda kernel, x: jax.numpy.square(convolution.conv(x, kernel, 2)).sum())
    with products.rounding(True):
        text = jax.jit(gradient).lower(kernel, x).compile().as_text()
    factors = re.findall(r"^%fused\S+ \(\S+ (\w+)\[.*\n(?:  .*\n)*?.* dot\(", text, re.MULTILINE)
    assert factors == ["bf16", "bf16"]


def test_a_frozen_kernel_passes_the_gradient_on_and_costs_none_of_its_own():
    rng = np.random.default_rng(0)
    x, kernel = (rng.standard_normal(s, np.float32) for s in [(2, 16, 16, 32), (3, 3, 32, 32)])

    def gradient(conv, wanted):
        return jax.jit(jax.grad(lambda x, kernel: jax.numpy.square(conv(x, kernel)).sum(), wanted))

    frozen, both = (gradient(convolution.conv, wanted) for wanted in (0, (0, 1)))
    expected = gradient(convolution.plain_conv, 0)(x, kernel)
    np.testing.assert_allclose(frozen(x, kernel), expected, atol=1e-4 * np.abs(expected).max())
    flops = [f.lower(x, kernel).cost_analysis()["flops"] for f in (frozen, both)]
    assert flops[0] < 0.8 * flops[1]


@given(st.integers(0, 99), st.sampled_from([0, 0.1, 3]))
@unoptimised()
def test_instance_norm_and_its_gradients_are_those_of_the_formula(seed, spread):
    def formula(x, scale, shift):
        centred = x - x.mean((1, 2), keepdims=True)
        return centred * scale / (x.var((1, 2), keepdims=True) + 1e-5) ** 0.5 + shift[:, None, None]

    rng = np.random.default_rng(seed)
    x, scale, shift = (rng.standard_normal(s, np.float32) for s in [(2, 4, 8, 3), 3, (2, 3)])
    results = [
        values_and_gradients(f, 1 + spread * x, scale, shift) for f in (instance_norm, formula)
    ]
    for ours, expected in zip(*results, strict=True):
        np.testing.assert_allclose(ours, expected, atol=1e-3 * (1 + np.abs(expected).max()))


@given(st.integers(1, 4), st.integers(1, 3), st.integers(1, 3))
def test_unfold_undoes_fold(factor, rows, channels):
    x = np.arange(2 * rows * 2 * factor**2 * channels).reshape(
        2, rows * factor, 2 * factor, channels
    )
    folded = convolution.fold(x, factor)
    assert set(folded[0, 0, 0]) == set(x[0, :factor, :factor].ravel())
    np.testing.assert_array_equal(convolution.unfold(folded, factor), x)


@pytest.mark.parametrize("factor", [2, 4])
def test_bilinear_equals_jax_image_resize(factor):
    x = np.random.default_rng(0).standard_normal((2, 3, 5, 4), np.float32)
    expected = jax.image.resize(x, (2, 3 * factor, 5 * factor, 4), "bilinear")
    np.testing.assert_allclose(
        jax.jit(layers.bilinear, static_argnums=1)(x, factor), expected, atol=1e-5
    )
