"""Version 1 of a review, `essays.json` and `decisions.json`, brought into the database.

The two files are only read, and stay where they are as a backup.
"""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.assignment.anchors import Anchor, sentence_around
from feedback_engine.assignment.database import Change
from feedback_engine.assignment.decisions import Mark, Presence, Ruling, SourceFile, Unplaced
from feedback_engine.assignment.identity import ends_alike
from feedback_engine.assignment.mistakes import Mistake, grounds
from feedback_engine.assignment.state import Draft, State
from feedback_engine.errors import InputError
from feedback_engine.finding import Finding
from feedback_engine.reading import Document, Submission, decode, naming
from feedback_engine.reading.attempts import by_student
from feedback_engine.reading.labels import told_apart
from feedback_engine.reading.limits import MAX_ARCHIVE_BYTES, read_file
from feedback_engine.reading.students import origin_of
from feedback_engine.reading.submissions import Entry, File, path_parts

DECISIONS, ESSAYS = "decisions.json", "essays.json"

Shape = TypeVar("Shape", bound=Struct)


class _Header(Struct):
    version: int


class _Essays(Struct):
    submissions: list[Submission]
    source: str | None = None


class _Essay(Struct, frozen=True):
    who: str
    digest: str

    @staticmethod
    def of(work: Submission) -> "_Essay":
        return _Essay(work.student.id if work.student else work.id, _digest(work.text))

    def is_same(self, other: "_Essay") -> bool:
        return self.digest == other.digest and ends_alike(self.who, other.who)


class _OldFinding(Struct):
    rule: str
    message: str
    quote: str = ""
    because: tuple[str, ...] = ()

    def names(self, finding: Finding) -> bool:
        because = tuple(reason.statement for reason in grounds(finding))
        same = (self.rule, self.message.casefold(), self.because)
        is_quoted = self.quote in ("", finding.quote.casefold())
        return is_quoted and same == (finding.rule, finding.message.casefold(), because)


class _Decision(Struct):
    action: Literal["accept", "dismiss", "reword", "true", "mark"]
    essay: _Essay | None = None
    finding: _OldFinding | None = None
    start: int | None = None
    value: str = ""


class _Decisions(Struct):
    decisions: list[_Decision]


class _Report(Struct):
    text: str
    findings: list[Finding]


class SavedReview:
    """`decisions` is the file of that name in a review's folder, or a copy of it anywhere."""

    def __init__(self, decisions: Path) -> None:
        essays, has_pile = decisions.with_name(ESSAYS), has_essays(decisions.parent)
        self._essays = _load(essays, _Essays, "essays") if has_pile else _Essays([])
        is_unmarked = has_pile and decisions.name == DECISIONS and not decisions.exists()
        self._decisions = [] if is_unmarked else _load(decisions, _Decisions, "decisions").decisions
        # The reports show exactly which words each decision was about.
        self._findings: dict[str, list[Finding]] = {}
        for path in decisions.with_name("reports").glob("*.json"):
            with suppress(OSError, ValueError):
                report = msgspec.json.decode(path.read_bytes(), type=_Report)
                self._findings.setdefault(report.text, []).extend(report.findings)

    def migrate(self, change: Change) -> None:
        change.summary = "Opened a review of version 1"
        if self._essays.source:
            change.record(SourceFile("The source", Document(self._essays.source)))
        drafts = list(self._add_essays(change))
        essays = [(_Essay.of(work), work, draft) for work, draft in drafts]
        for old in self._decisions:
            if not (new := _converted(old)):
                continue
            if old.essay is None:
                change.record(self._sharpened(old, new))
            about = [(w, d) for one, w, d in essays if not old.essay or old.essay.is_same(one)]
            if old.essay and not about:
                change.record(Unplaced(old.essay.who, old.essay.digest, new))
            for work, draft in about:
                for decision in self._placed(old, new, work.text):
                    change.record(decision, draft)

    def _add_essays(self, change: Change) -> Iterator[tuple[Submission, Draft]]:
        """Each essay with its draft. One that was added twice, by two paths, has one."""
        works: dict[str, Submission] = {}
        twins: dict[str, list[_Essay]] = {}
        for work in self._essays.submissions:
            essay = _Essay.of(work)
            others = twins.setdefault(essay.digest, [])
            if origin_of(work.id) or not any(map(essay.is_same, others)):
                works[work.id] = work
                others.append(essay)
        for entry in told_apart(by_student(map(_entry, works.values()))):
            student = None
            for work in entry.read().drafts:
                draft = change.insert(replace(work, label=entry.label), student)
                student = draft.student
                change.record(Presence(True), draft)
                # The essay itself comes last, so that its mark outranks a covering note's.
                names = [file.name for file in work.files if file.name != work.id]
                yield from ((works[name], draft) for name in (*names, work.id))

    def _sharpened(self, old: _Decision, new: Mark | Ruling) -> Mark | Ruling:
        """Version 1 told a slip's fixes apart by their messages."""
        if isinstance(new, Ruling) and old.finding and new.mistake.family == "words":
            for finding in filter(old.finding.names, chain(*self._findings.values())):
                return replace(new, mistake=Mistake.of(finding))
        return new

    def _placed(self, old: _Decision, new: Mark | Ruling, text: str) -> list[Mark | Ruling]:
        if isinstance(new, Mark) or old.finding is None:
            return [new]
        spans = {
            (finding.start, finding.end)
            for finding in self._findings.get(text, ())
            if old.start in (None, finding.start) and old.finding.names(finding)
        }
        placed = [replace(new, place=Anchor.of(text, *span)) for span in sorted(spans)]
        return [*placed] or ([_anchored(new, text)] if new.place else [])


def is_review(folder: Path) -> bool:
    return has_essays(folder) or (folder / DECISIONS).exists()


def has_essays(folder: Path) -> bool:
    """A user's own table of essays may have the same name."""
    with suppress(OSError), (folder / ESSAYS).open("rb") as stream:
        return b'"submissions"' in stream.read(200)
    return False


def adopt(change: Change, draft: Draft) -> None:
    for one in awaiting(draft.submission, change.state):
        change.record(_anchored(one.decision, draft.submission.text), draft)


def awaiting(work: Submission, state: State) -> Iterator[Unplaced]:
    """The decisions of version 1 that were made on this very text, and have not had it so far."""
    names = [path_parts(file.name)[-1] for file in work.files] if work.platform else [work.label]
    names += [work.student.id] if work.student else [] if work.files else [work.id]
    digest = _digest(work.text) if state.unplaced else ""
    for one in state.unplaced:
        if one.digest == digest and any(ends_alike(one.who, name) for name in names):
            yield one


def _entry(work: Submission) -> Entry:
    name = path_parts(work.id)[-1]
    is_file = "." in name and ", row " not in name
    origin = origin_of(work.id) if is_file else None
    if is_file:  # whatever student version 1 saw in the path is worked out again
        work = replace(work, student=None, files=(File(work.id),))
    label = name if is_file else work.id
    return Entry(work.id, partial(replace, work), origin, label=label, is_row=not is_file)


def _converted(old: _Decision) -> Mark | Ruling | None:
    if old.action == "mark" or old.finding is None:
        return Mark(old.value) if old.action == "mark" and old.essay else None
    rule, message, quote, because = msgspec.structs.astuple(old.finding)
    if quote:
        mistake = Mistake("words", rule, quote=quote)
    else:
        family: Literal["meaning", "other"] = "meaning" if "contradicts" in rule else "other"
        mistake = Mistake(family, rule, message, because=because)
    place = Anchor(old.start or 0, quote) if old.essay else None
    return Ruling(old.action, mistake, place, old.value, whole_class=old.essay is None)


def _anchored(decision: Mark | Ruling, text: str) -> Mark | Ruling:
    """Version 1 kept where a finding starts. Without its words, it runs to the sentence's end."""
    if isinstance(decision, Mark) or decision.place is None:
        return decision
    start = decision.place.start
    words = decision.place.quote or sentence_around(text, start, start)[2]
    return replace(decision, place=Anchor.of(text, start, start + len(words)))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _load(path: Path, shape: type[Shape], kind: str) -> Shape:
    with naming(path):
        saved = read_file(path, MAX_ARCHIVE_BYTES)  # as much as the essays that it may hold
    try:
        content = decode(saved)
        if (version := msgspec.json.decode(content, type=_Header).version) <= 1:
            return msgspec.json.decode(content, type=shape)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path}: this is not a file of {kind}, or it is damaged ({error}). "
            "Mend it or move it away."
        ) from error
    raise InputError(f"{path}: it is of version {version}, not 1. Upgrade feedback-engine.")
