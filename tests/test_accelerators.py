"""What is chosen for an accelerator or another platform, with stand-ins for them."""

import importlib.util
import os
import socket
from types import SimpleNamespace

import jax
import pytest
from helpers import refusal, train_arguments

import sketchgan_jax as sg
from sketchgan_jax import heap, runtime, sharding
from sketchgan_jax.cli import process
from sketchgan_jax.training import trainer


@pytest.mark.parametrize(
    ("platform", "capability", "precision"),
    [
        ("gpu", "7.5", "float32"),
        ("gpu", "8.0", "bfloat16"),
        ("gpu", "12.0", "bfloat16"),
        ("tpu", "", "bfloat16"),
    ],
)
def test_bfloat16_is_chosen_only_where_the_card_has_it(
    monkeypatch, platform, capability, precision
):
    device = SimpleNamespace(platform=platform, compute_capability=capability)
    monkeypatch.setattr(jax, "local_devices", lambda: [device])
    assert runtime.fastest_precision() == precision


@pytest.mark.parametrize(
    ("flags", "precision"), [("avx2 avx512f", "float32"), ("avx512_bf16", "bfloat16_products")]
)
def test_a_cpu_rounds_its_products_only_if_it_has_the_instructions(
    monkeypatch, tmp_path, flags, precision
):
    monkeypatch.setattr(runtime, "_CPU_FEATURES", tmp_path / "cpuinfo")
    assert runtime.fastest_precision() == "float32"
    (tmp_path / "cpuinfo").write_text(f"flags: {flags}")
    assert runtime.fastest_precision() == precision


def test_any_number_of_gpus_trains_and_none_gets_a_tiny_share(monkeypatch, capsys):
    monkeypatch.setattr(jax, "default_backend", lambda: "gpu")
    assert [sharding._usable(gpus, 16) for gpus in range(1, 9)] == [1, 2, 2, 4, 4, 4, 4, 4]
    assert "Using 4 of 7 devices; --config.train.batch_size=28 uses all" in capsys.readouterr().err
    assert sharding._usable(7, 28) == 7
    monkeypatch.setattr(jax, "process_count", lambda: 2)
    with pytest.raises(sg.UserError, match="not a multiple of 6"):
        sharding._usable(6, 16)


@pytest.mark.parametrize("is_training", [False, True])
def test_with_a_gpu_only_training_reserves_it_and_malloc_is_left_alone(monkeypatch, is_training):
    monkeypatch.setattr(os, "environ", {"SKETCHGAN_CACHE": os.environ["SKETCHGAN_CACHE"]})
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name == "jax_plugins")
    monkeypatch.setattr(heap, "keep_freed_memory", pytest.fail)
    process.set_up(is_training)
    assert os.environ.get("XLA_PYTHON_CLIENT_PREALLOCATE") == (None if is_training else "false")


def test_no_device_is_claimed_before_the_data_is_prepared(monkeypatch, tmp_path, capsys):
    def unprepared(config):
        raise sg.UserError("preparing")

    for name in ("devices", "default_backend", "local_devices", "process_index"):
        monkeypatch.setattr(jax, name, lambda name=name: pytest.fail(name))
    monkeypatch.setattr(trainer.loader, "load", unprepared)
    assert refusal(capsys, *train_arguments("attgan:tiny", tmp_path)).endswith("preparing")


def test_predictions_ask_for_whole_float32_products(vrn, monkeypatch):
    def predict(params, inputs):
        assert jax.config.jax_default_matmul_precision == "highest"
        return inputs

    monkeypatch.setitem(vars(vrn), "_predict", predict)
    assert vrn.run([{"x": 3}]) == [{"x": 3}] and jax.config.jax_default_matmul_precision is None


def test_a_coordinator_that_only_its_own_host_could_reach_is_refused(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(socket, "gethostbyname", lambda name: "127.0.1.1")
    monkeypatch.setattr(jax.distributed, "initialize", lambda *_, **__: pytest.fail("joined"))
    cluster = ["--coordinator=node0:7777", "--processes=2", "--process=0"]
    assert "IP address" in refusal(capsys, *train_arguments("attgan:tiny", tmp_path), *cluster)


def test_windows_is_told_why_it_cannot_train(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert "WSL" in refusal(capsys, *train_arguments("attgan:tiny", tmp_path))
