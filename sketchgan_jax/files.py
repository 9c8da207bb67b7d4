"""Where the cache is, and writing that never leaves half a result."""

import contextlib
import os
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path

PathLike = str | os.PathLike[str]


def cache_dir() -> Path:
    """The folder for prepared data, the teacher and compiled programs."""
    default = Path(os.environ.get("XDG_CACHE_HOME", "~/.cache")) / "sketchgan"
    return Path(os.environ.get("SKETCHGAN_CACHE", default)).expanduser().absolute()


@contextlib.contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yields a scratch path, for a file or a folder, that becomes `target` on success."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".partial-{uuid.uuid4().hex}")
    try:
        yield scratch
        scratch.replace(target)
    finally:
        if scratch.is_dir():
            shutil.rmtree(scratch)
        scratch.unlink(missing_ok=True)


def write_bytes(target: Path, content: bytes) -> None:
    """Writes the whole file, or leaves `target` as it was."""
    with staged(target) as scratch:
        scratch.write_bytes(content)
