"""A workdir's lock and records: config, metrics.jsonl, TensorBoard events and samples."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

import filelock
import numpy as np
from ml_collections import ConfigDict

from sketchgan_jax import config as configs
from sketchgan_jax import files
from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging.io import encode
from sketchgan_jax.storage import exports
from sketchgan_jax.storage.header import FORMAT_VERSION
from sketchgan_jax.training.board import Board


@contextlib.contextmanager
def locked(workdir: Path) -> Iterator[None]:
    """Claims a workdir for one trainer. The system frees it however this process ends."""
    if exports.is_export(workdir) or (workdir / "_CHECKPOINT_METADATA").exists():
        raise UserError(
            f"{workdir} holds a model, and is no workdir. To train on from that model, choose a "
            f"new workdir and add --config.init_from={workdir}"
        )
    config = workdir / "config.json"
    is_ours = config.exists() and b'"format_version"' in config.read_bytes()
    if not is_ours and (config.exists() or (workdir / "metrics.jsonl").exists()):
        raise UserError(f"{workdir} holds another program's records. Choose a new workdir.")
    workdir.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(workdir / ".lock").acquire(timeout=0)
    except filelock.Timeout:
        raise UserError(f"Another trainer is running in {workdir}.") from None
    with lock:
        yield


class Records:
    """Writes a run's records, first forgetting any from beyond the step that it resumes at."""

    def __init__(self, workdir: Path, config: ConfigDict, step: int) -> None:
        self._workdir, self._metrics = workdir, workdir / "metrics.jsonl"
        record = {"format_version": FORMAT_VERSION, "config": configs.to_stored(config)}
        files.write_bytes(workdir / "config.json", json.dumps(record, indent=1).encode())
        lines = self._metrics.read_bytes().splitlines(True) if self._metrics.exists() else []
        kept = [
            line for line in lines if line.endswith(b"}\n") and json.loads(line)["step"] <= step
        ]
        files.write_bytes(self._metrics, b"".join(kept))
        self._board = Board(workdir, step + 1)

    def metrics(self, step: int, values: dict[str, float]) -> None:
        """Records one line of metrics."""
        with self._metrics.open("a") as file:
            file.write(json.dumps({"step": step} | values) + "\n")
        self._board.scalars(step, values)

    def samples(self, step: int, picture: np.ndarray) -> None:
        """Records a sample grid."""
        png = encode(picture)
        files.write_bytes(self._workdir / "samples" / f"{step:07d}.png", png)
        self._board.picture(step, "samples", png, *picture.shape[:2])
