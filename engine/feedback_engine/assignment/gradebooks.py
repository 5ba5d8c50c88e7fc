"""Fill in a learning platform's own gradebook export, and change no other byte of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from feedback_engine.assignment.identity import folded
from feedback_engine.errors import InputError
from feedback_engine.reading import Student, Submission, decode, naming, parse_number
from feedback_engine.reading.containers import OLE_SIGNATURE, ZIP_SIGNATURE
from feedback_engine.reading.students import ANONYMOUS, Platform

MAX_BYTES = 10_000_000

_HEADER_DEPTH = 30
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "cp1252", "cp1256")
_NAMES = {"student", "name", "full name", "student name", "first name", "last name", "surname"}
_IDS = {"id", "sis user id", "sis login id", "username", "student id", "id number", "email address"}
_ASSIGNMENT = re.compile(r"(?P<name>.+?) (?:\(\d+\)|\[Total Pts:.*\] ?\|\d+)", re.DOTALL)
_PARTICIPANT = re.compile(r"(?P<word>\D+)(?P<id>\d+)")


class _Cell(NamedTuple):
    value: str
    start: int
    end: int


class Filled(NamedTuple):
    """`notes` name every student and row that was left without a mark, and why."""

    content: bytes
    marks: int
    notes: list[str]


class Gradebook:
    """Moodle's grading worksheet, Canvas's or Blackboard's export, or any CSV table of names."""

    def __init__(self, name: str, content: bytes) -> None:
        self._name, self._content = name, content
        with naming(name):
            if content.startswith((ZIP_SIGNATURE, OLE_SIGNATURE)):
                raise InputError("a workbook cannot be filled in. Export the gradebook as CSV.")
            self._text = decode(content)
            self._separator, self._header, rows = _table(self._text)
        self._titles = [title.casefold() for title in self._header]
        self.platform: Platform | None = None
        if _moodle_grade(self._header) or "identifier" in self._titles:
            self.platform = "Moodle"
        elif {"student", "id"} <= set(self._titles) and any(
            map(_ASSIGNMENT.fullmatch, self._header)
        ):
            self.platform = "Canvas"
        elif "username" in self._titles and any("[total pts" in one for one in self._titles):
            self.platform = "Blackboard"
        rows = [row for row in rows if len(row) >= len(self._header)]
        self._rows = [row for row in rows if self.platform != "Canvas" or self._cell(row, "id")]
        self._preamble = [
            row for row in rows if self.platform == "Canvas" and not self._cell(row, "id")
        ]
        self._index: dict[tuple[str, str], list[int]] = defaultdict(list)
        for at, row in enumerate(self._rows):
            for key in set(self._keys(row)):
                self._index[key].append(at)

    @property
    def columns(self) -> list[str]:
        """Those that could take the marks."""
        if self.platform == "Moodle" and (grade := _moodle_grade(self._header)):
            return [grade]
        free = [one for one in self._header if one and one.casefold() not in _NAMES | _IDS]
        if self.platform in ("Canvas", "Blackboard"):
            return [one for one in free if _ASSIGNMENT.fullmatch(one)]
        return [one for one in free if one.casefold() in ("grade", "mark", "score")] or free

    def column(self, wanted: str = "") -> str:
        """The one with that heading, with or without its number; or else the only one."""
        choices = self.columns if self.platform or not wanted else self._header
        fits = [one for one in choices if not wanted or folded(wanted) in _spellings(one)]
        if len(fits) == 1:
            return fits[0]
        if not self.columns:
            raise InputError(f"{self._name}: it has no column for an assignment's marks.")
        cause = f'"{wanted}" is not just one of its' if wanted else "it has several"
        listed = ", ".join(f'"{title}"' for title in self.columns)
        raise InputError(
            f"{self._name}: {cause} columns for marks. Give --column one of: {listed}."
        )

    def rows_of(self, work: Submission) -> list[int]:
        """A student's row, or those of a group's members. None where there is any doubt."""
        student = work.student or Student("", "" if work.files else work.id)
        if work.platform in ("Moodle", "Canvas") and work.platform == self.platform:
            student = next((one.student for one in work.origins), student)  # not as renamed
        name = "".join(folded(student.name))
        if work.platform == "Canvas" and student.name == ANONYMOUS:
            student, name = Student(work.name, ""), "".join(folded(work.name))
        if work.platform == "Moodle" == self.platform:
            # A group's number in a download may equal that of a participant, who is someone else.
            own = [at for at in self._find("own", student.id) if self._is_called(at, name)]
            return self._find("group", name) or own
        if work.platform and work.platform == self.platform and student.id:
            return self._find("own", student.id)
        by_name = self._find("name", name) or self._find("name", _sorted_name(student.name))
        by_id = [] if work.platform in ("Moodle", "Canvas") else self._find("id", student.id)
        both = [at for at in by_id if at in by_name]
        # A table's ids may be mere row numbers, so beside a name they only settle a tie.
        rows = both or (by_name if name and work.platform != "Blackboard" else by_id)
        return rows if len(rows) == 1 else []

    def participants(self, work: Submission) -> list[Student]:
        """Whom Moodle knows by these rows."""
        cells = (self._rows[at] for at in self.rows_of(work))
        found = ((_PARTICIPANT.fullmatch(self._cell(row, "identifier", 0)), row) for row in cells)
        return [Student(self._called(row), match["id"]) for match, row in found if match]

    def fill(self, marks: Iterable[tuple[Submission, str | None]], column: str = "") -> Filled:
        index = self._header.index(self.column(column))
        placed = [(work, mark, self.rows_of(work)) for work, mark in marks]
        claims = Counter(at for _, _, rows in placed for at in rows)
        left: dict[str, list[str]] = defaultdict(list)
        cells: dict[_Cell, str] = {}
        for work, mark, rows in placed:
            if not rows or any(claims[at] > 1 for at in rows):
                left["Not matched to a row of the gradebook"].append(_described(work))
            elif not mark:
                left["No mark yet"].append(work.name)
            for at in rows if mark and all(claims[at] == 1 for at in rows) else ():
                row = self._rows[at]
                cells[row[index]] = mark or ""
                if _number(mark or "") > _number(self._maximum(row, index)):
                    left["Above the gradebook's maximum"].append(work.name)
                if row[index].value and not _is_same_mark(row[index].value, mark or ""):
                    left["An earlier mark was replaced"].append(work.name)
        for at, row in enumerate(self._rows):
            if at not in claims:
                left["No work was matched to"].append(self._called(row))
        notes = [f"{what}: {'; '.join(names)}." for what, names in left.items()]
        return Filled(self._with(cells), len(cells), notes)

    def _with(self, marks: dict[_Cell, str]) -> bytes:
        text, pieces, done = self._text, [], 0
        numbers = (cell.value for row in (*self._preamble, *self._rows) for cell in row)
        has_commas = any(re.fullmatch(r"\d+,\d\d?", number) for number in numbers)
        for cell, mark in sorted(marks.items(), key=lambda item: item[0].start):
            if not _is_same_mark(cell.value, mark):
                mark = re.sub(r"(?<=\d)\.(?=\d)", ",", mark) if has_commas else mark
                is_quoted = text.startswith('"', cell.start) or self._separator in mark
                pieces += [text[done : cell.start], f'"{mark}"' if is_quoted else mark]
                done = cell.end
        for encoding in _ENCODINGS:
            with suppress(UnicodeError):
                if self._content.endswith(before := text.encode(encoding)):
                    after = "".join((*pieces, text[done:])).encode(encoding)
                    return self._content.removesuffix(before) + after
        raise InputError(f"{self._name}: its encoding cannot hold the marks. Export it as UTF-8.")

    def _find(self, kind: str, key: str) -> list[int]:
        return self._index.get((kind, key.casefold()), []) if key else []

    def _keys(self, row: Sequence[_Cell]) -> Iterator[tuple[str, str]]:
        if self.platform == "Moodle":
            if participant := _PARTICIPANT.fullmatch(self._cell(row, "identifier", 0)):
                yield "own", participant["id"]
            # In another language the group is in one of the columns after the name.
            cells = [cell.value for cell in row[2 : self._header.index(self.columns[0])]]
            groups = [self._cell(row, "group")] if "identifier" in self._titles else cells
            yield from (("group", "".join(folded(group))) for group in groups)
        else:
            yield (
                "own",
                self._cell(row, "id" if self.platform == "Canvas" else "username").casefold(),
            )
        yield from (("id", self._cell(row, title).casefold()) for title in _IDS)
        yield "name", "".join(folded(self._called(row)))
        yield "name", _sorted_name(self._called(row))

    def _is_called(self, at: int, name: str) -> bool:
        """Older downloads put a group before the name. Anonymous ones say only "Participant"."""
        row = self._rows[at]
        called = (
            self._cell(row, "identifier", 0).rstrip("0123456789"),
            self._cell(row, "full name", 1),
        )
        return any(name.endswith("".join(words)) for words in map(folded, called) if words)

    def _called(self, row: Sequence[_Cell]) -> str:
        names = [
            cell.value for cell, title in zip(row, self._titles, strict=False) if title in _NAMES
        ]
        if self.platform == "Moodle" and not names:
            is_named = any("@" in cell.value for cell in row[2:4])
            return row[1 if is_named else 0].value
        return " ".join(names) or row[0].value

    def _cell(self, row: Sequence[_Cell], title: str, usual: int | None = None) -> str:
        """`usual` is where it stands in an export whose headings are not in English."""
        at = self._titles.index(title) if title in self._titles else usual
        return "" if at is None else re.sub(r"^(\d+)\.0$", r"\1", row[at].value)

    def _maximum(self, row: Sequence[_Cell], index: int) -> str:
        if self.platform == "Moodle":
            return row[index + 1].value if index + 1 < len(row) else ""
        cells = (above[index].value for above in self._preamble)
        return next((cell for cell in cells if _number(cell) > 0), "")


def _table(text: str) -> tuple[str, list[str], list[list[_Cell]]]:
    for separator in ",;\t":
        rows = _rows(text, separator)
        for _, row in zip(range(_HEADER_DEPTH), rows, strict=False):
            header = [cell.value for cell in row]
            titles = {title.casefold() for title in header}
            if len(row) > 1 and (titles & {*_NAMES, *_IDS, "identifier"} or _moodle_grade(header)):
                return separator, header, [row for row in rows if any(cell.value for cell in row)]
    raise InputError(
        "this is not a gradebook: no column names the students. "
        "Use Moodle's grading worksheet, or the export of Canvas's or Blackboard's gradebook."
    )


def _rows(text: str, separator: str) -> Iterator[list[_Cell]]:
    """The csv module would not tell where each cell stands."""
    row = []
    for found in re.finditer(
        rf'(?:"((?:[^"]++|"")*+)"|([^{separator}\r\n]*))({separator}|\r\n?|\n|\Z)', text
    ):
        value = found[2] if found[1] is None else found[1].replace('""', '"')
        row.append(_Cell(value.strip(), found.start(), found.start(3)))
        if found[3] != separator:
            yield row
            row = []


def _moodle_grade(header: Sequence[str]) -> str:
    """In any language, "Grade" is the heading that "Last modified (grade)" has in brackets."""
    bracketed = {title.casefold().rpartition("(")[2][:-1] for title in header if title[-1:] == ")"}
    return next((title for title in header if title.casefold() in bracketed - {""}), "")


def _spellings(title: str) -> list[list[str]]:
    found = _ASSIGNMENT.fullmatch(title)
    return [folded(title), folded(found["name"] if found else title)]


def _sorted_name(name: str) -> str:
    return " ".join(sorted(folded(name)))


def _described(work: Submission) -> str:
    return f"{work.name} ({work.student.id})" if work.student and work.student.id else work.name


def _number(cell: str) -> float:
    with suppress(InputError):
        return parse_number(cell)
    return float("nan")


def _is_same_mark(one: str, other: str) -> bool:
    return one == other or _number(one) == _number(other)
