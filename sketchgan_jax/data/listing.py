"""The files of a folder or a zip archive, seen alike."""

import functools
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from sketchgan_jax.errors import UserError
from sketchgan_jax.imaging.io import SUFFIXES


class File(NamedTuple):
    """A file below a folder or inside an archive. `stamp` changes when the file does."""

    container: str
    name: str
    stamp: int

    def read(self) -> bytes:
        """The file's content."""
        if os.path.isdir(self.container):
            return Path(self.container, self.name).read_bytes()
        return _archive(self.container, os.stat(self.container).st_mtime_ns).read(self.name)

    @property
    def path(self) -> PurePosixPath:
        """The name in lower case, for matching."""
        return PurePosixPath(self.name.lower())

    @property
    def is_picture(self) -> bool:
        """Whether the name is a picture's."""
        return self.name.lower().endswith(SUFFIXES)


def list_files(source: Path) -> list[File]:
    """All visible files, sorted. A folder with no loose pictures is read with its archives."""
    if source.is_file():
        beside = [_loose(source.parent, path) for path in source.parent.glob("*[cC]eleb[aA].txt")]
        beside += [_loose(source.parent, p) for p in source.parent.glob("list_eval_partition.txt")]
        inside = list(_members(source))
        names = {file.path.name for file in inside}
        return sorted(inside + [file for file in beside if file.path.name not in names])
    found = list(_walk(source))
    if not any(file.is_picture for file in found):
        for archive in [file for file in found if file.path.suffix == ".zip"]:
            found += _members(source / archive.name)
    return sorted(found)


def _visible(name: str) -> bool:
    return not name.startswith((".", "__MACOSX"))


def _loose(root: Path, path: Path) -> File:
    status = path.stat() if path.exists() else path.lstat()
    name = path.relative_to(root).as_posix()
    return File(os.fspath(root), name, status.st_mtime_ns + status.st_size)


def _walk(root: Path) -> Iterator[File]:
    for folder, subfolders, names in os.walk(root, followlinks=True):
        subfolders[:] = filter(_visible, subfolders)
        yield from (_loose(root, Path(folder, name)) for name in names if _visible(name))


def _members(path: Path) -> Iterator[File]:
    for member in _archive(os.fspath(path), path.stat().st_mtime_ns).infolist():
        if not member.is_dir() and all(map(_visible, member.filename.split("/"))):
            yield File(os.fspath(path), member.filename, member.CRC)


@functools.lru_cache(maxsize=4)
def _archive(path: str, version: int) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(path)
    except zipfile.BadZipFile:
        with open(path, "rb") as file:
            is_page = file.read(256).lstrip().startswith(b"<")
        cause = "an HTML page, not a zip: the download failed" if is_page else "not a whole zip"
        raise UserError(f"{path} is {cause}. Download it again, or name a folder.") from None
