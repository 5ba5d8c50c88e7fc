"""One piece of work, and the files that it came in."""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.reading.document import Document, Region
from feedback_engine.reading.students import Origin, Platform, Student, origin_of

STANDARD_INPUT = "-"

_ANYONES_FILE = re.compile(r"(essay|document|untitled|submission|final|draft)\.", re.IGNORECASE)


class File(Struct, frozen=True, omit_defaults=True):
    """`digest` is of its bytes. If it is no part of the essay, `left_out` says why."""

    name: str
    digest: str = ""
    left_out: str = ""
    text: str = ""


class Submission(Struct, frozen=True, omit_defaults=True):
    """One piece of work. If it could not be read, `problem` says why and `text` is empty.

    `label` tells it from the others in its pile. `previous` is the same student's draft before it.
    """

    id: str
    text: str = ""
    source: str | None = None
    student: Student | None = None
    problem: str = ""
    line_starts: tuple[int, ...] = ()
    regions: tuple[Region, ...] = ()
    label: str = ""
    platform: Platform | None = None
    files: tuple[File, ...] = ()
    previous: "Submission | None" = None

    @property
    def document(self) -> str | Document:
        """What to give an engine: the text, with its regions if its file told of any."""
        return Document(self.text, self.regions) if self.regions else self.text

    @property
    def name(self) -> str:
        """What to call it on a page: the student, or the file without the shared folders."""
        if self.student:
            return self.student.name
        *folders, last = path_parts(self.id)
        if self.label not in ("", last):
            return self.label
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

    @property
    def origins(self) -> list[Origin]:
        """Those of the files of the last draft that came from a platform."""
        for draft in reversed(self.drafts):
            names = dict.fromkeys((draft.id, *(file.name for file in draft.files)))
            if found := list(filter(None, map(origin_of, names))):
                return found
        return []

    @property
    def drafts(self) -> list["Submission"]:
        """Each draft on its own, the first one first."""
        drafts, draft = [], self
        while draft.previous:
            drafts.append(replace(draft, previous=None))
            draft = draft.previous
        return [draft, *reversed(drafts)]


class Entry(NamedTuple):
    """A file or a table's row, not yet read. Of two downloads, the later has the higher `rank`."""

    id: str
    read: Callable[[], Submission]
    origin: Origin | None = None
    rank: int = 0
    label: str = ""
    is_row: bool = False


def path_parts(name: str) -> list[str]:
    return re.split(r"[/\\]", name)
