import jax
import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sketchgan_jax import losses
from sketchgan_jax.controls import PAPER_ATTRIBUTES, Controls
from sketchgan_jax.tasks import edits


@pytest.mark.parametrize("kind", ["logistic", "hinge"])
def test_the_generator_raises_fake_scores_and_the_critic_parts_them(kind):
    zero = jnp.zeros(2)
    assert (jax.grad(lambda s: losses.looks_real([s], kind))(zero) < 0).all()
    real, fake = jax.grad(lambda r, f: losses.tells_apart([r], [f], kind), (0, 1))(zero, zero)
    assert (real < 0).all() and (fake > 0).all()


@given(st.floats(-8, 8), st.floats(0, 1))
def test_cross_entropy_is_the_textbook_one(logit, target):
    belief = 1 / (1 + np.exp(-logit))
    expected = -target * np.log(belief) - (1 - target) * np.log(1 - belief)
    assert losses.cross_entropy(jnp.array([logit]), target) == pytest.approx(expected, abs=1e-4)


@given(st.floats(-8, 8), st.floats(0, 1))
def test_cross_entropy_has_the_gradients_of_its_formula(logit, target):
    point = jnp.array([logit]), jnp.array([target])
    expected = jax.grad(lambda x, t: (jax.nn.softplus(x) - x * t).sum(), (0, 1))(*point)
    np.testing.assert_allclose(jax.grad(losses.cross_entropy, (0, 1))(*point), expected, atol=1e-5)


def test_a_mean_with_no_weight_is_zero():
    assert losses.weighted_mean(jnp.ones((2, 3)), jnp.zeros(2)) == 0
    assert losses.weighted_mean(jnp.array([[1.0, 3], [9, 9]]), jnp.array([1, 0])) == 2


def test_edits_are_possible_and_favour_no_attribute():
    labels = np.random.default_rng(0).random((2000, 7)) < [0.5, 0.3, 0.2, 0.4, 0.01, 0.01, 0.01]
    excludes = Controls(PAPER_ATTRIBUTES).rivals
    draw = jax.jit(lambda labels: edits.draw_edits(jax.random.key(0), labels, excludes))
    edited, switched = map(np.asarray, draw(labels.astype(np.float32)))
    assert edited[:, excludes.any(0)].sum(1).max() == 1
    assert (edited >= switched).all()
    assert switched.mean(0).min() > 0.14
