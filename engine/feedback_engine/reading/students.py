"""Who handed a file in, as each learning platform writes it into the names in its download."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

Platform = Literal["Moodle", "Canvas", "Blackboard", "Teams"]

_MOODLE = re.compile(
    r"(?P<name>[^/]+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z0-9]+)[_/]"
)
_BLACKBOARD = re.compile(
    r"(?P<key>[^/]+_(?P<id>[^_/]+))_attempt_(?P<attempt>\d{4}(?:-\d\d){5})(?P<receipt>\.txt$)?"
)
_TEAMS = re.compile(
    r"(?:(?P<submitted>Submitted)|Working) files/(?P<key>(?P<name>[^/]+)/[^/]+)/"
    r"(?:[^/\d]*(?P<attempt>\d+)/)?"
)
_CANVAS = re.compile(
    r"(?:(?:LATE_)?anon_(?P<anonymous>[A-Za-z0-9]{5})|(?P<name>[^\s/]+?)(?:_LATE|_late)?_(?P<id>\d+))"
    r"_(?:(?P<attachment>\d+)_[^/]+(?:(?<=\.zip)/.+)?|(?P<typed>text|link)\.html)$"
)
_DATE = re.compile(r"(?:(?:19|20)\d\d|\d\d?)_(?:(?:19|20)\d\d|\d\d?)|20\d\d[01]\d[0-3]\d_\d+")
ANONYMOUS = "Anonymous"


class Student(Struct, frozen=True):
    """`id` is empty where only a name is known."""

    name: str
    id: str


class Origin(Struct, frozen=True):
    """What a file's path says of it.

    `key` is the same for all of a student's files, and `attempt` grows with each resubmission.
    `download` is the zip or folder that holds it. The platform takes feedback back under the name
    `feedback`, if it takes any.
    """

    platform: Platform
    student: Student
    key: str
    download: str
    attempt: int = 0
    role: Literal["file", "text", "link", "receipt", "working"] = "file"
    attachment: int = 0
    feedback: str = ""


def origin_of(path: str) -> Origin | None:
    path = path.replace("\\", "/")
    starts = [0, *(slash.end() for slash in re.finditer("/", path))]
    return next((one for at in starts for one in _origins(path[:at], path[at:])), None)


def moodle_feedback(student: Student, plugin: str = "file") -> str:
    """Moodle cuts this at its underscores, and takes the second part for the participant."""
    name = re.sub(r"[_/\\]", " ", student.name).lstrip(".~")
    return f"{name}_{student.id}_assignsubmission_{plugin}_feedback.html"


def _origins(download: str, path: str) -> Iterator[Origin]:
    if found := _MOODLE.match(path):
        student = Student(found["name"].replace("_", " "), found["id"] or "")
        feedback = moodle_feedback(student, found["plugin"]) if student.id else ""
        yield Origin("Moodle", student, student.id or student.name, download, feedback=feedback)
    elif found := _BLACKBOARD.match(path):
        student, attempt = Student(found["id"], found["id"]), int(found["attempt"].replace("-", ""))
        role: Literal["receipt", "file"] = "receipt" if found["receipt"] else "file"
        yield Origin("Blackboard", student, found["key"], download, attempt, role)
    elif found := _TEAMS.match(path):
        student, attempt = Student(found["name"], ""), int((found["attempt"] or "0")[:9])
        state: Literal["file", "working"] = "file" if found["submitted"] else "working"
        yield Origin("Teams", student, found["key"], download, attempt, state)
    elif (found := _CANVAS.match(path)) and _is_canvas(found):
        student = Student(found["name"] or ANONYMOUS, found["id"] or found["anonymous"])
        kept = path[: found.end("attachment")] if found["attachment"] else ""
        yield Origin(
            "Canvas",
            student,
            found["id"] or f"anon {student.id}",
            download,
            role=found["typed"] or "file",  # type: ignore[arg-type]
            attachment=int((found["attachment"] or "0")[:18]),
            feedback=kept and f"{kept}_feedback.html",
        )


def _is_canvas(found: re.Match[str]) -> bool:
    """People put numbers into file names too, but theirs are dates, and Canvas has no capitals."""
    if found["anonymous"]:
        return True
    is_dated = _DATE.fullmatch(f"{found['id']}_{found['attachment']}")
    return found["name"] == found["name"].lower() and not is_dated
