"""Documents, tables, folders and zips, as one ordered pile of submissions."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path, PurePath

from msgspec import Struct

from feedback_engine.errors import InputError
from feedback_engine.reading import limits
from feedback_engine.reading.containers import open_zip, read_entry
from feedback_engine.reading.document import Document, Region
from feedback_engine.reading.formats import parse_document
from feedback_engine.reading.refusals import parsing
from feedback_engine.reading.students import Student, student_named_in
from feedback_engine.reading.tables import Row, is_table, parse_table
from feedback_engine.reading.text import require_english_text

STANDARD_INPUT = "-"

_LITTER = re.compile(r"\.[^.].*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_STARTS_AS_RECORDS = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"')
_ANYONES_FILE = re.compile(r"(essay|document|untitled|submission|final|draft)\.", re.IGNORECASE)
_ZIP_DEPTH = 2  # a student's own zip inside the class's


class Submission(Struct, frozen=True, omit_defaults=True):
    """One piece of work. If it could not be read, `problem` says why and `text` is empty."""

    id: str
    text: str = ""
    source: str | None = None
    student: Student | None = None
    problem: str = ""
    line_starts: tuple[int, ...] = ()
    regions: tuple[Region, ...] = ()

    @property
    def document(self) -> str | Document:
        """What to give an engine: the text, with its regions if its file told of any."""
        return Document(self.text, self.regions) if self.regions else self.text

    @property
    def name(self) -> str:
        """What to call it on a page: the student, or the file without the folders above it."""
        if self.student:
            return self.student.name
        *folders, last = re.split(r"[/\\]", self.id)
        if _ANYONES_FILE.match(last) and folders and not folders[-1].lower().endswith(".zip"):
            return f"{folders[-1]}/{last}"
        return last if self.id != STANDARD_INPUT and last else "Essay"

    @property
    def complaint(self) -> str:
        """The problem, with where it lies."""
        return (
            self.problem
            if self.problem.startswith(f"{self.id}: ")
            else f"{self.id}: {self.problem}"
        )


_Entry = Submission | Callable[[], Submission]
_Read = Callable[[int], bytes]
"""Gives a file's content, unless that is more than so many bytes."""


class Pile:
    """The submissions in some inputs, counted at once but each read only when its turn comes.

    An input is a path, "-" for standard input, or an uploaded file's name and content.
    Files and folders in `skip`, such as the run's own output, are passed over inside a folder.
    """

    def __init__(
        self, inputs: Iterable[Path | str | tuple[str, bytes]], skip: Iterable[Path] = ()
    ) -> None:
        self._skip = {path.resolve() for path in skip}
        self._entries = [entry for given in inputs for entry in self._list(given)]

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[Submission]:
        return (entry() if callable(entry) else entry for entry in self._entries)

    def _list(self, given: Path | str | tuple[str, bytes]) -> list[_Entry]:
        if isinstance(given, tuple):
            return _in_file(given[0], partial(_within, given[1]))
        if str(given) == STANDARD_INPUT:
            return _in_standard_input()
        if not os.path.isdir(given):  # noqa: PTH112 (pathlib raises on an over-long name)
            return _in_file(str(given), partial(limits.read_file, Path(given)), Path(given))
        entries = [entry for path in self._walk(Path(given)) for entry in self._list(path)]
        return entries or [Submission(_printable(str(given)), problem="the folder has no files.")]

    def _walk(self, folder: Path) -> list[Path]:
        found = []
        for parent, folders, files in os.walk(folder):
            folders[:] = [name for name in folders if self._wanted(Path(parent, name))]
            paths = (Path(parent, name) for name in files)
            # A pipe would block for ever, but a broken link is worth a report.
            found += [
                path
                for path in paths
                if self._wanted(path) and (path.is_file() or not path.exists())
            ]
        return sorted(found, key=lambda path: _natural_order(str(path)))

    def _wanted(self, path: Path) -> bool:
        return not _LITTER.fullmatch(path.name) and Path(os.path.realpath(path)) not in self._skip


def _in_standard_input() -> list[_Entry]:
    if sys.stdin is None:
        return [Submission(STANDARD_INPUT, problem="standard input is closed. Name a file.")]
    try:
        content = limits.read_stream(sys.stdin.buffer, limits.MAX_DOCUMENT_BYTES)
    except InputError as error:
        return [Submission(STANDARD_INPUT, problem=str(error))]
    as_table = bool(_STARTS_AS_RECORDS.match(content))
    return _in_file(STANDARD_INPUT, partial(_within, content), as_table=as_table)


def _in_file(
    name: str, read: _Read, path: Path | None = None, *, depth: int = 0, as_table: bool = False
) -> list[_Entry]:
    name = _printable(name)
    try:
        if name.lower().endswith(".zip"):
            entries = _in_zip(name, read, path, depth)
        elif as_table or is_table(name):
            table = parse_table(name, read(limits.MAX_TABLE_BYTES), ("id", "text"))
            entries = [_from_row(row) for row in table.rows]
        else:
            return [partial(_from_document, name, read)]
        if not entries:
            raise InputError("there are no essays in it.")
    except InputError as error:
        return [Submission(name, student=student_named_in(name), problem=str(error))]
    return entries


def _in_zip(name: str, read: _Read, path: Path | None, depth: int) -> list[_Entry]:
    if depth == _ZIP_DEPTH:
        raise InputError("this zip lies too deep inside others. Unpack it first.")
    # What a zip inside another holds stays in memory, so it may hold no more than a document.
    limit = limits.MAX_DOCUMENT_BYTES if depth else limits.MAX_ARCHIVE_BYTES
    with parsing("zip file"):
        archive = open_zip(path if path and path.is_file() else read(limit), limit)
    return [
        found
        for entry in sorted(archive.infolist(), key=lambda entry: _natural_order(entry.filename))
        if not entry.is_dir()
        and not any(
            map(_LITTER.fullmatch, PurePath(inner := entry.filename.replace("\\", "/")).parts)
        )
        for found in _in_file(
            f"{name}/{inner}", partial(read_entry, archive, entry), depth=depth + 1
        )
    ]


def _from_document(name: str, read: _Read) -> Submission:
    student = student_named_in(name)
    try:
        document = parse_document(name, read(limits.MAX_DOCUMENT_BYTES))
        require_english_text(document.text)
    except InputError as error:
        return Submission(name, student=student, problem=str(error))
    return Submission(
        name,
        document.text,
        student=student,
        line_starts=document.line_starts,
        regions=document.regions,
    )


def _from_row(row: Row) -> Submission:
    given_id = _printable(row.cells.get("id", "").strip())
    try:
        student = Student(_printable(row["name"]), given_id) if row["name"] else None
    except InputError as error:
        return Submission(given_id[:60] or row.where(), problem=str(error))
    source = _printable(row.cells["source"]) if row["source"] else None
    return Submission(given_id or row.where(), row.cells.get("text", ""), source, student)


def _within(content: bytes, limit: int) -> bytes:
    limits.require_size(len(content), limit)
    return content


def _printable(name: str) -> str:
    """A file name that is not valid Unicode could not be written to any output."""
    return name.encode(errors="replace").decode()


def _natural_order(name: str) -> tuple[str, str]:
    """Puts essay2 before essay10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name
