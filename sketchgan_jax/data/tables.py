"""Label tables, as CelebA's makers and as spreadsheets save them."""

import csv
import functools
import io
import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sketchgan_jax.errors import UserError

_TRUTH = {"yes": 1, "y": 1, "true": 1, 1.0: 1, "no": 0, "n": 0, "false": 0, 0.0: 0, -1.0: 0}
_UNKNOWN = 2
SPLITS = {
    **dict.fromkeys(("0", "train", "training"), "train"),
    **dict.fromkeys(("1", "val", "valid", "validation"), "validation"),
    **dict.fromkeys(("2", "test", "testing"), "test"),
}
_SPLIT_COLUMNS, _IDENTITY_COLUMNS = ("split", "partition"), ("identity", "person")

FindPhoto = Callable[[str], int | None]


class Table(NamedTuple):
    """What a table says of photos, by their numbers."""

    attributes: list[str]
    labels: dict[int, bytes]
    splits: dict[int, str]
    identities: dict[int, str]
    strays: list[str]  # Rows for which there is no photo.


def read_table(name: str, content: bytes, find: FindPhoto, column: str = "") -> Table | None:
    """Reads a table, or gives None if no row names a photo.

    The header is the row above the first that names a photo. CelebA's files of splits and
    identities have none; `column` then names their second column.
    """
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UserError(f"{name}, line {line}: not UTF-8 text. Save it as CSV UTF-8.") from None
    for delimiter in (",", ";", "\t", "|", " "):
        if start := _first_photo(_rows(name, text, delimiter), find):
            break
    else:
        return None
    skipped, key, width = start
    rows = _rows(name, text, delimiter)
    above = list(itertools.islice(rows, skipped))
    # Rows for missing photos may come first: the header is the last row that is not like them.
    heads = [row for row in above if len(row[1]) >= width - 1 and not _is_data(row[1])]
    if not heads and not column:
        raise UserError(f"{name}, line 1: no header row names the columns.")
    header_line, header = heads[-1] if heads else (0, ["file", column])
    if delimiter == " " and len(header) == width - 1:
        header = ["file", *header]  # CelebA does not name its first column.
    rows = itertools.chain((row for row in above if row[0] > header_line), rows)
    return _collect(name, header_line, header, key, rows, find)


def _rows(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    lines = (line.strip(" \r\n") for line in io.StringIO(text, newline=None))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells) and not cells[0].startswith("# "):
                yield reader.line_num, cells
    except csv.Error as error:
        raise UserError(f"{name}, line {reader.line_num}: {error}.") from None


@functools.lru_cache(maxsize=256)
def _truth(cell: str) -> int:
    try:
        return _TRUTH.get(float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-")), _UNKNOWN)
    except ValueError:
        return _TRUTH.get(cell.lower(), _UNKNOWN)


def _is_data(cells: list[str]) -> bool:
    return any(
        _truth(cell) != _UNKNOWN or cell.lower() in SPLITS or cell.isdigit() for cell in cells
    )


def _first_photo(
    rows: Iterator[tuple[int, list[str]]], find: FindPhoto
) -> tuple[int, int, int] | None:
    """How many rows come before the first photo's, the column of its name, and the row's width."""
    for count, (_, cells) in enumerate(rows):
        # A bare number is a photo's name only in the first column: elsewhere it is a label.
        named = [i for i, cell in enumerate(cells) if "." in cell[1:] and find(cell) is not None]
        if len(cells) > 1 and (named or find(cells[0]) is not None):
            return count, named[0] if named else 0, len(cells)
    return None


def _collect(
    name: str,
    header_line: int,
    header: list[str],
    key: int,
    rows: Iterator[tuple[int, list[str]]],
    find: FindPhoto,
) -> Table:
    titles = {i: title.lower() for i, title in enumerate(header) if title and i != key}
    if len(set(titles.values())) < len(titles):
        raise UserError(f"{name}, line {header_line}: two columns have the same name.")
    flags = [i for i, title in titles.items() if title not in _SPLIT_COLUMNS + _IDENTITY_COLUMNS]
    table = Table([header[i] for i in flags], {}, {}, {}, [])
    for line, cells in rows:
        if cells == header:
            continue
        place = f"{name}, line {line}"
        if len(cells) <= max(key, *titles, 0) or any(cells[len(header) :]):
            raise UserError(f"{place}: {len(cells)} cells, but the header has {len(header)}.")
        photo = find(cells[key])
        if photo is None:
            table.strays.append(f"{place}: no photo is named {cells[key]!r}")
            continue
        labels = bytes(_truth(cells[i]) for i in flags)
        if _UNKNOWN in labels:
            i = flags[labels.index(_UNKNOWN)]
            raise UserError(
                f"{place}: {header[i]} is {cells[i]!r}; use 1/0, 1/-1 or yes/no, "
                f"or remove the column."
            )
        if table.labels.setdefault(photo, labels) != labels:
            raise UserError(f"{place}: {cells[key]} was listed before with other labels.")
        for i, title in titles.items():
            if title in _IDENTITY_COLUMNS:
                table.identities[photo] = cells[i].lower()
            elif title in _SPLIT_COLUMNS:
                if cells[i].lower() not in SPLITS:
                    raise UserError(f"{place}: split {cells[i]!r}; use train, validation or test.")
                table.splits[photo] = SPLITS[cells[i].lower()]
    return table
