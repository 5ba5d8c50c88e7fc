"""Documents, tables, folders and zips, as one ordered pile of submissions."""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath
from zipfile import ZipInfo

from msgspec.structs import replace

from feedback_engine.errors import InputError
from feedback_engine.reading import limits
from feedback_engine.reading.attempts import by_student
from feedback_engine.reading.containers import open_zip, read_entry
from feedback_engine.reading.formats import parse_document
from feedback_engine.reading.labels import labelled, told_apart
from feedback_engine.reading.refusals import refusing_damaged
from feedback_engine.reading.students import Origin, Student, origin_of
from feedback_engine.reading.submissions import (
    STANDARD_INPUT,
    Entry,
    File,
    Submission,
    path_parts,
)
from feedback_engine.reading.tables import Row, gunzipped, is_table, parse_table
from feedback_engine.reading.text import require_english_text

_LITTER = re.compile(r"\.[^.].*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_STARTS_AS_RECORDS = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"')
_CANVAS_HEADING = re.compile(rb"<h1>.*?</h1>", re.DOTALL)
_ZIP_DEPTH = 2  # a student's own zip inside the class's
_NAMES_ARE_UTF8 = 0x800

_Read = Callable[[int], bytes]
"""Gives a file's content, unless that is more than so many bytes."""


class Pile:
    """The submissions in some inputs, counted at once but each read only when its turn comes.

    An input is a path, "-" for standard input, or an uploaded file's name and content.
    Files and folders in `skip`, such as the run's own output, are passed over inside a folder.
    A learning platform's download gives one submission for each student.
    """

    def __init__(
        self, inputs: Iterable[Path | str | tuple[str, bytes]], skip: Iterable[Path] = ()
    ) -> None:
        self._skip = {path.resolve() for path in skip}
        self._listed: set[str] = set()
        self._gunzipped = 0
        entries, uploads = [], []
        for rank, given in enumerate(inputs):
            if isinstance(given, tuple):
                uploads += self._in_file(given[0], partial(_within, given[1]))
            else:
                found = labelled(self._in_input(given), given if _is_folder(given) else None)
                entries += [entry._replace(rank=rank) for entry in found]
        self._entries = told_apart(by_student([*entries, *labelled(uploads)]))

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[Submission]:
        return (replace(entry.read(), label=entry.label) for entry in self._entries)

    def _in_input(self, given: Path | str) -> list[Entry]:
        if str(given) == STANDARD_INPUT:
            return self._in_standard_input()
        if not _is_folder(given):
            return self._in_path(given, as_table=is_table(str(given)))
        if not (paths := self._walk(Path(given))):
            return [_refused(_valid_unicode(str(given)), "the folder has no files.")]
        # The same folder may have been named already, by another path.
        fresh = [path for path in paths if os.path.realpath(path) not in self._listed]
        self._listed.update(map(os.path.realpath, paths))
        return [entry for path in fresh for entry in self._in_path(path)]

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

    def _in_path(self, path: Path | str, *, as_table: bool = False) -> list[Entry]:
        read = partial(limits.read_file, Path(path))
        return self._in_file(str(path), read, Path(path), as_table=as_table)

    def _in_standard_input(self) -> list[Entry]:
        if sys.stdin is None:
            return [_refused(STANDARD_INPUT, "standard input is closed. Name a file.")]
        try:
            content = limits.read_stream(sys.stdin.buffer, limits.MAX_DOCUMENT_BYTES)
        except InputError as error:
            return [_refused(STANDARD_INPUT, str(error))]
        as_table = bool(_STARTS_AS_RECORDS.match(content))
        return self._in_file(STANDARD_INPUT, partial(_within, content), as_table=as_table)

    def _in_file(
        self,
        name: str,
        read: _Read,
        path: Path | None = None,
        *,
        depth: int = 0,
        as_table: bool = False,
    ) -> list[Entry]:
        name = _valid_unicode(name)
        origin = None if as_table else origin_of(name)
        if not depth:
            self._gunzipped = 0
        try:
            if name.lower().endswith(".zip"):
                entries = self._in_zip(name, read, path, depth)
            elif as_table or (is_table(name) and not origin):
                entries = _in_table(name, read)
            else:
                return [Entry(name, partial(_from_document, name, read, origin), origin)]
            if not entries:
                raise InputError("there are no essays in it.")
        except InputError as error:
            return [_refused(name, str(error), origin)]
        return entries

    def _in_zip(self, name: str, read: _Read, path: Path | None, depth: int) -> list[Entry]:
        if depth == _ZIP_DEPTH:
            raise InputError("this zip lies too deep inside others. Unpack it first.")
        # What a zip inside another holds stays in memory, so it may hold no more than a document.
        limit = limits.MAX_DOCUMENT_BYTES if depth else limits.MAX_ARCHIVE_BYTES
        with refusing_damaged("zip file"):
            archive = open_zip(path if path and path.is_file() else read(limit), limit)
        files = [(_name_in_zip(info), info) for info in archive.infolist() if not info.is_dir()]
        # Tables stay in memory, so the gzipped ones of a whole zip share one table's limit.
        for info in (info for inner, info in files if is_table(inner)):
            limits.require_size(self._gunzipped, limits.MAX_TABLE_BYTES)
            with suppress(InputError):  # reported when the table is read
                content = read_entry(archive, info, limits.MAX_TABLE_BYTES)
                self._gunzipped += len(gunzipped(content)) - len(content)
        limits.require_size(self._gunzipped, limits.MAX_TABLE_BYTES)
        return [
            entry
            for inner, info in sorted(files, key=lambda file: _natural_order(file[0]))
            if not any(map(_LITTER.fullmatch, PurePath(inner).parts))
            for entry in self._in_file(
                f"{name}/{inner}", partial(read_entry, archive, info), depth=depth + 1
            )
        ]


def _in_table(name: str, read: _Read) -> list[Entry]:
    rows = map(_from_row, parse_table(name, read(limits.MAX_TABLE_BYTES), ("id", "text")).rows)
    return [Entry(name, partial(replace, row), label=row.label, is_row=True) for row in rows]


def _from_document(name: str, read: _Read, origin: Origin | None) -> Submission:
    files = (File(name),)
    try:
        if origin and origin.role == "link":
            raise InputError("only a link was handed in. Open it, and add the document.")
        if is_table(name):
            raise InputError("this is a table, not an essay.")
        content = read(limits.MAX_DOCUMENT_BYTES)
        files = (File(name, hashlib.sha256(content).hexdigest()[:32]),)
        if origin and origin.role == "text":
            content = _CANVAS_HEADING.sub(b"", content, count=1)
        document = parse_document(name, content)
        if not (origin and origin.role == "receipt"):
            require_english_text(document.text)
    except InputError as error:
        return Submission(name, problem=str(error), files=files)
    lines, regions = document.line_starts, document.regions
    return Submission(name, document.text, line_starts=lines, regions=regions, files=files)


def _from_row(row: Row) -> Submission:
    given_id = _valid_unicode(row.cells.get("id", "").strip())
    label = given_id[:200] or path_parts(row.where())[-1]
    try:
        name = " ".join(_valid_unicode(row["name"]).split())
    except InputError as error:
        return Submission(given_id[:60] or row.where(), problem=str(error), label=label[:60])
    student = Student(name, given_id) if name else None
    source = _valid_unicode(row.cells["source"]) if row["source"] else None
    text = row.cells.get("text", "")
    return Submission(given_id or row.where(), text, source, student, label=label)


def _refused(name: str, problem: str, origin: Origin | None = None) -> Entry:
    return Entry(name, partial(Submission, name, problem=problem, files=(File(name),)), origin)


def _name_in_zip(info: ZipInfo) -> str:
    """macOS and others write UTF-8 names without saying so, which Python reads as code page 437."""
    name = info.filename.replace("\\", "/")
    with suppress(UnicodeError):
        return name if info.flag_bits & _NAMES_ARE_UTF8 else name.encode("cp437").decode()
    return name


def _is_folder(given: Path | str) -> bool:
    return os.path.isdir(given)  # noqa: PTH112 (pathlib raises on an over-long name)


def _within(content: bytes, limit: int) -> bytes:
    limits.require_size(len(content), limit)
    return content


def _valid_unicode(name: str) -> str:
    """A file name that is not valid Unicode could not be written to any output."""
    return name.encode(errors="replace").decode()


def _natural_order(name: str) -> tuple[str, str]:
    """Puts essay2 before essay10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name
