"""Training under signals, on a full disk, on several devices and in several processes."""

import shutil
import signal
import socket

import jax
import numpy as np
import pytest
from helpers import finish, metrics, start, train, train_arguments, wait_for

from sketchgan_jax.storage import checkpoints, saved

RUN = {"train__steps": 120, "train__checkpoint_every": 20}


def assert_same_weights(first, second, tolerance=0.0):
    for a, b in zip(
        *(jax.tree.leaves(saved.read(run).params) for run in (first, second)), strict=True
    ):
        assert np.abs(a - b).mean() <= tolerance


def test_a_run_that_is_stopped_and_killed_ends_bit_identical(tmp_path):
    calm, rough = train("attgan:tiny", tmp_path / "calm", **RUN), tmp_path / "rough"
    arguments, log = train_arguments("attgan:tiny", rough, **RUN), rough / "metrics.jsonl"
    for number in (signal.SIGTERM, signal.SIGINT):
        size = log.stat().st_size if log.exists() else 0
        process = start(arguments)
        wait_for(lambda size=size: log.exists() and log.stat().st_size > size, process)
        process.send_signal(number)
        assert "Stopped and saved" in finish(process, 128 + number)
        assert checkpoints.latest(rough).name == str(metrics(rough)[-1]["step"])
    process = start(arguments)
    wait_for(lambda: any(rough.glob("checkpoints/*tmp*")), process)  # A save is under way.
    process.kill()
    finish(process, -9)
    train("attgan:tiny", rough, **RUN)
    assert_same_weights(calm, rough)
    steps = [row["step"] for row in metrics(rough)]
    assert steps == sorted(set(steps)) and steps[-1] == 120


def test_a_full_disk_leaves_the_last_checkpoint(tiny_run, tmp_path):
    run = shutil.copytree(tiny_run, tmp_path / "run")
    process = start(train_arguments("attgan:tiny", run, train__steps=6), disk_is_full=True)
    errors = finish(process, 1)
    assert "\nsketchgan: " in errors and "Traceback" not in errors
    assert_same_weights(run, tiny_run)


def test_eight_devices_share_the_work_agree_with_one_and_resume_on_one(tiny_run, tmp_path_factory):
    run, dump = tmp_path_factory.mktemp("eight"), tmp_path_factory.mktemp("programs")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XLA_FLAGS", f"--xla_dump_to={dump} --xla_dump_hlo_module_re=jit_step")
        patch.setenv("JAX_ENABLE_COMPILATION_CACHE", "false")
        assert "8 x cpu" in finish(start(train_arguments("attgan:tiny", run), devices=8))
    program = next(dump.glob("*after_optimizations.txt")).read_text()
    assert " all-reduce(" in program and " all-gather(" not in program
    assert_same_weights(run, tiny_run, 1e-4)
    assert metrics(run)[-1]["l1"] == pytest.approx(metrics(tiny_run)[-1]["l1"], rel=1e-3)
    assert metrics(train("attgan:tiny", run, train__steps=6))[-1]["step"] == 6


def test_cores_that_each_update_part_of_a_large_kernel_agree_with_one(tmp_path, monkeypatch):
    sizes = {"image_size": 32, "model__widths": "(4,256,256)", "critic__widths": "(4,4)"}
    settings = sizes | {
        "data__path": "builtin",
        "data__limit": 64,
        "train__steps": 3,
        "train__batch_size": 4,
    }
    alone, dump = train("pix2pix", tmp_path / "alone", **settings), tmp_path / "programs"
    monkeypatch.setenv("XLA_FLAGS", f"--xla_dump_to={dump} --xla_dump_hlo_module_re=jit_step")
    monkeypatch.setenv("JAX_ENABLE_COMPILATION_CACHE", "false")
    finish(start(train_arguments("pix2pix", tmp_path / "shared", **settings), devices=2))
    assert " all-gather(" in next(dump.glob("*after_optimizations.txt")).read_text()
    assert_same_weights(alone, tmp_path / "shared", 1e-5)


def test_two_processes_agree_with_one_and_resume_as_one(tiny_run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = [*train_arguments("attgan:tiny", tmp_path), f"--coordinator=127.0.0.1:{port}"]
    processes = [start([*arguments, "--processes=2", f"--process={index}"]) for index in (0, 1)]
    try:
        assert all("2 x cpu" in finish(process) for process in processes)
    finally:
        for process in processes:
            process.kill()
    assert_same_weights(tmp_path, tiny_run, 1e-4)
    assert [row["step"] for row in metrics(train("attgan:tiny", tmp_path, train__steps=6))] == [
        2,
        4,
        6,
    ]
