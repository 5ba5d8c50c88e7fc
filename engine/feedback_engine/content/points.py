"""The teacher's key points: ideas that a full answer makes, and misconceptions to look for."""

import re
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path, PurePath
from typing import Literal

from msgspec import Struct

from feedback_engine.errors import InputError
from feedback_engine.reading import Row, Table, decode, naming, parse_document, require_english_text
from feedback_engine.reading.limits import MAX_DOCUMENT_BYTES, read_file
from feedback_engine.reading.tables import is_table, parse_table

MAX_POINTS = 50
MAX_POINT_CHARACTERS = 500

_BULLET = re.compile(r"\A\s*(?:[-*•–]|\(?\d{1,2}[.)])\s+")
_MISCONCEPTION = re.compile(r"\Amisconception\s*:\s*", re.IGNORECASE)
_DOCUMENTS = {".docx", ".odt", ".rtf", ".pdf", ".html", ".htm"}


class KeyPoint(Struct, frozen=True):
    """`note` is said to a student who misses the point, or who holds the misconception."""

    text: str
    kind: Literal["expected", "misconception"] = "expected"
    weight: float = 1.0
    note: str = ""

    def __post_init__(self) -> None:
        if self.kind not in ("expected", "misconception"):
            raise InputError(f'"{self.kind}" is not a kind. Write "expected" or "misconception".')
        if not 0 < self.weight < float("inf"):
            raise InputError(f"a weight must be a number above 0, not {self.weight:g}.")
        if len(self.text) > MAX_POINT_CHARACTERS:
            raise InputError(
                f'the point "{self.text[:40]}…" has more than {MAX_POINT_CHARACTERS} characters. '
                "Give each idea a sentence, on a line of its own."
            )


def key_points(given: str | PathLike[str] | Iterable[str | KeyPoint]) -> tuple[KeyPoint, ...]:
    """The points of a file, or of a list whose sentences are read as a file's lines are.

    Blank and repeated points are passed over.
    """
    if isinstance(given, str | PathLike):
        with naming(given):
            return parse_points(str(given), read_file(Path(given), MAX_DOCUMENT_BYTES))
    points: dict[str, KeyPoint] = {}
    for point in map(_point, given):
        if words := " ".join(re.findall(r"\w+", point.text.casefold())):
            points.setdefault(words, point)
        if len(points) > MAX_POINTS:
            raise InputError(
                f"there are more than {MAX_POINTS} points, the limit. Keep those that matter most."
            )
    if points:
        require_english_text("\n".join(point.text for point in points.values()))
    return tuple(points.values())


def parse_points(name: str, content: bytes) -> tuple[KeyPoint, ...]:
    """The points in a file's content: a sheet with the column `point`, or one on each line."""
    given: Iterable[str | KeyPoint]
    if is_table(name):
        given = _rows(parse_table(name, content, ["point"]))
    elif PurePath(name).suffix.lower() in _DOCUMENTS:
        given = parse_document(name, content).text.splitlines()
    else:
        given = decode(content).splitlines()
    if not (points := key_points(given)):
        raise InputError("there are no points in it. Write one on each line.")
    return points


def _point(given: str | KeyPoint) -> KeyPoint:
    if isinstance(given, KeyPoint):
        return given
    if not isinstance(given, str):
        raise InputError(f"A point must be a sentence, not {type(given).__name__}.")
    line = "" if given.lstrip().startswith("#") else " ".join(_BULLET.sub("", given).split())
    text, is_wrong = _MISCONCEPTION.subn("", line)
    return KeyPoint(text, "misconception" if is_wrong else "expected")


def _rows(table: Table) -> Iterator[KeyPoint]:
    for row in table.rows:
        try:
            if row["point"]:
                yield _row(table, row)
        except InputError as error:  # the caller names the file
            place = "" if str(error).startswith(table.name) else f"row {row.number}: "
            raise InputError(place + str(error).removeprefix(f"{table.name}, ")) from None


def _row(table: Table, row: Row) -> KeyPoint:
    return KeyPoint(
        " ".join(row["point"].split()),
        row["kind"].lower() or "expected",  # type: ignore[arg-type]
        table.number(row, "weight") if row["weight"] else 1.0,
        row["note"],
    )
