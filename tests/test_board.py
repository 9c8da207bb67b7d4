"""TensorBoard shows what a run recorded."""

import shutil
import subprocess
import sys

import pytest
from helpers import metrics
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from sketchgan_jax.training.board import Board


def shown(folder):
    return EventAccumulator(str(folder)).Reload()


def test_it_shows_a_runs_metrics_and_samples(tiny_run):
    board, rows = shown(tiny_run), metrics(tiny_run)
    curve = {point.step: point.value for point in board.Scalars("l1")}
    assert curve == pytest.approx({row["step"]: row["l1"] for row in rows})
    last = max(tiny_run.glob("samples/*.png"))
    assert board.Images("samples")[-1].encoded_image_string == last.read_bytes()


def test_resuming_hides_the_steps_that_are_taken_again(tiny_run, tmp_path):
    run = shutil.copytree(tiny_run, tmp_path / "run")
    Board(run, 3).scalars(5, {"l1": 0.5})
    assert [point.step for point in shown(run).Scalars("l1")] == [2, 5]


def test_training_does_not_load_other_frameworks_that_are_installed(tmp_path):
    for name in ("torch", "tensorflow"):
        (tmp_path / f"{name}.py").write_text(f"raise SystemExit('{name} was imported')")
    code = "import sketchgan_jax.training.trainer"
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == 0
