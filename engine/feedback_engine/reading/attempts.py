"""A platform's files, gathered into one submission for each student."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from feedback_engine.reading.limits import MAX_CHARACTERS
from feedback_engine.reading.students import Origin, Student
from feedback_engine.reading.submissions import Entry, Submission

_SUBSTANTIAL_WORDS = 100
_RECEIPT_NAME = re.compile(r"[^:\n]+: (?P<name>[^\n]+?) \((?P<id>[^()\n]+)\)")
_RECEIPT_TEXT = re.compile(r"Submission Field:\s*(?!\s|There is no student)(.+?)\s+Comments:", re.S)


def by_student(entries: Iterable[Entry]) -> list[Entry]:
    """The entries in order, with each student's as one, in the place of their first."""
    groups: dict[object, list[Entry]] = defaultdict(list)
    for position, entry in enumerate(entries):
        origin = entry.origin
        groups[(origin.platform, origin.key) if origin else position].append(entry)
    return [
        group[0]._replace(read=partial(_latest, group)) if group[0].origin else group[0]
        for group in groups.values()
    ]


def _latest(entries: list[Entry]) -> Submission:
    """The last attempt, with those before it as its `previous`."""
    files = [(entry, entry.origin) for entry in entries if entry.origin]
    files = [file for file in files if file[1].role != "working"] or files

    def attempt(file: tuple[Entry, Origin]) -> tuple[int, int, str]:
        entry, origin = file
        return origin.attempt, entry.rank, origin.download.removesuffix(".zip/")

    attempts = [list(group) for _, group in groupby(sorted(files, key=attempt), attempt)]
    if all(origin.attachment for _, origin in files):  # Canvas numbers them as they arrive
        attempts.sort(key=lambda group: max(origin.attachment for _, origin in group))
    latest = None
    for group in attempts:
        one = _attempt([(entry.read(), origin) for entry, origin in group])
        is_again = latest and (latest.text, latest.problem) == (one.text, one.problem)
        latest = replace(one, previous=latest.previous if latest and is_again else latest)
    assert latest
    return latest


def _attempt(files: list[tuple[Submission, Origin]]) -> Submission:
    origin = files[0][1]
    parts = [part for part, its in files if its.role != "receipt"]
    student = origin.student
    for receipt in (part for part, its in files if its.role == "receipt"):
        if named := _RECEIPT_NAME.match(receipt.text):
            student = Student(named["name"], named["id"])
        if typed := _RECEIPT_TEXT.search(receipt.text):
            parts.append(Submission(receipt.id, typed[1], files=receipt.files))
        elif not parts:
            parts.append(Submission(receipt.id, problem="no file or text was handed in."))
    return replace(_joined(parts), student=student, platform=origin.platform)


def _joined(parts: Sequence[Submission]) -> Submission:
    """The longest file with any others of substance. A covering note or a copy is set aside."""
    main = max(reversed(parts), key=lambda part: len(part.text))
    words = main.text.split()
    runs = set(zip(words, words[1:], words[2:], strict=False))
    room = MAX_CHARACTERS - len(main.text)
    text, regions, files = "", [], []
    for part in parts:
        own = part.text.split()
        shared = sum(run in runs for run in zip(own, own[1:], own[2:], strict=False))
        if part is main:
            reason = ""
        elif part.problem:
            reason = part.problem
        elif len(own) < min(len(words) / 2, _SUBSTANTIAL_WORDS):
            reason = "it is too short to be part of the essay."
        elif shared >= len(own) / 2:
            reason = "it repeats the essay."
        else:
            room -= len(part.text) + 2
            reason = "" if room >= 0 else "the essay would be too long with it."
        files += [replace(f, left_out=reason, text=part.text * bool(reason)) for f in part.files]
        if not reason:
            text += "\n\n" * bool(text)
            at = len(text)
            regions += [replace(r, start=r.start + at, end=r.end + at) for r in part.regions]
            text += part.text
    lines = main.line_starts if text == main.text else ()
    return replace(main, text=text, regions=tuple(regions), line_starts=lines, files=tuple(files))
