"""Moving a sketch's features toward a trait."""

import jax
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sketchgan_jax.models.compact import Encoding
from sketchgan_jax.models.layers import rms_norm
from sketchgan_jax.models.steering import Steering

STEERING = Steering(traits=2, gain=3.0)
SIDES = (16, 8)


def _encoding(levels):
    return Encoding(None, levels, None)


@jax.jit
def _steered(params, levels, changes):
    return STEERING.apply({"params": params}, _encoding(levels), changes).levels


@given(st.integers(0, 999).map(np.random.default_rng))
def test_only_a_change_moves_the_features_and_only_on_the_face(rng):
    levels = [rng.standard_normal((2, side, side, 4), np.float32) for side in SIDES]
    params = {f"level_{n}": rng.normal(size=(2, side**2, 4)) for n, side in enumerate(SIDES)}
    for before, after in zip(levels, _steered(params, levels, np.diag([0, 1.0])), strict=True):
        side = before.shape[1]
        np.testing.assert_array_equal(after[0], before[0])
        np.testing.assert_array_equal(after[1, : side // 4], before[1, : side // 4])
        assert (after[1, 5 * side // 8, side // 2] != before[1, 5 * side // 8, side // 2]).all()


def test_the_misfit_finds_a_traits_own_difference_and_leaves_the_encoder_alone():
    labels = np.float32([[0, 0], [1, 0], [1, 1], [1, 1], [0, 1]])
    weights = np.float32([1, 1, 1, 1, 0])
    kinds = np.asarray(rms_norm(np.random.default_rng(0).standard_normal((4, 4), np.float32)))
    levels = [np.broadcast_to(kinds[[0, 1, 2, 2, 3], None, None], (5, 4, 4, 4))]

    def misfit(params, levels):
        return STEERING.bind({"params": params}).misfit(_encoding(levels), labels, weights)

    gradients = jax.jit(jax.grad(misfit, (0, 1)))
    params = {"level_0": np.zeros((2, 16, 4), np.float32)}
    for _ in range(200):
        slope, of_features = gradients(params, levels)
        params = {"level_0": params["level_0"] - 100 * np.asarray(slope["level_0"])}
    np.testing.assert_allclose(params["level_0"][:, 10], np.diff(kinds[:3], axis=0), atol=1e-3)
    assert not np.any(of_features[0])
