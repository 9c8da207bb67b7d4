"""Moving a sketch's features by what is typical of a trait."""

import jax
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sketchgan_jax.models.compact import Decoding, Encoding
from sketchgan_jax.models.layers import rms_norm
from sketchgan_jax.models.steering import Steering, vagueness

STEERING = Steering(("Male",), gain=3.0)


@jax.jit
def _steered(params, encoding, amounts):
    steering = STEERING.bind({"params": params})
    return steering.changed(encoding, amounts), steering.completed(encoding, amounts, amounts[:, 0])


@given(st.integers(0, 999).map(np.random.default_rng))
def test_features_move_only_when_asked_and_a_change_stays_on_the_face(rng):
    maps = [rng.standard_normal((2, side, side, 4), np.float32) for side in (16, 8, 1)]
    params = {f"level_{n}": rng.normal(size=(3, x[0].size)) for n, x in enumerate(maps)}
    encoding = Encoding(None, maps[:2], maps[2][:, 0, 0])
    changed, completed = jax.device_get(_steered(params, encoding, np.float32([[0], [1]])))
    for before, *after in zip(maps, changed.levels, completed.levels, strict=False):
        on_face, anywhere = ((x != before).any(-1) for x in after)
        side = before.shape[1]
        assert not on_face[0].any() and not anywhere[0].any() and anywhere[1].all()
        assert on_face[1, 5 * side // 8, side // 2] and not on_face[1, : side // 4].any()


def test_the_misfit_learns_what_is_typical_and_leaves_the_encoder_alone():
    traits = np.float32([[0, 0], [1, 0], [1, 1]])
    summary = np.asarray(rms_norm(np.random.default_rng(0).standard_normal((3, 4), np.float32)))
    encoding = Encoding(None, [], summary)

    def misfit(params, encoding):
        return STEERING.bind({"params": params}).misfit(encoding, traits, np.zeros(3)).mean()

    gradients = jax.jit(jax.grad(misfit, (0, 1)))
    params = {"level_0": np.zeros((4, 4), np.float32)}
    for _ in range(1500):
        slope, of_features = gradients(params, encoding)
        params = {"level_0": params["level_0"] - 0.2 * np.asarray(slope["level_0"])}
    (typical,) = STEERING.bind({"params": params}).predicted(encoding, traits)
    np.testing.assert_allclose(typical[:, 0, 0], summary, atol=1e-2)
    assert not np.any(of_features.summary)


def test_a_drawing_is_vague_if_its_outline_is_in_doubt():
    channels = np.zeros((2, 8, 8, 4), np.float32)
    channels[0, ..., 3] = np.where(np.arange(8) < 4, 3, -3)
    assert vagueness(Decoding(channels, None, None)).tolist() == [0, 1]
