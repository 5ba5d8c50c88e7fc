"""An assignment's folder, and the changes that need no engine: essays, students and materials."""

import hashlib
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from feedback_engine.assignment import version_1
from feedback_engine.assignment.database import FILE_NAME, Change, Database
from feedback_engine.assignment.decisions import (
    Authorship,
    Decision,
    Options,
    Points,
    Presence,
    Prompt,
    SourceFile,
)
from feedback_engine.assignment.identity import Identity, identify, is_same_work
from feedback_engine.assignment.state import Draft, Materials, State
from feedback_engine.errors import InputError
from feedback_engine.reading import Submission

MAX_ESSAYS = 5_000
SHEET, REPORTS = "knowledge.csv", "reports"

Arrival = Literal["student", "draft", "known", "restored", "removed"]
_ADDING = ("student", "draft", "restored")


class Added(NamedTuple):
    """A submission is a new `student`'s, a new `draft`, `known`, `restored`, or stays `removed`."""

    key: str
    outcome: Arrival


class Assignment:
    """The folder is not made before something is changed. With none, nothing is kept.

    `given` are the materials from the command line. They are stored with the rest.
    """

    def __init__(self, folder: Path | None, given: Materials | None = None) -> None:
        self.folder, self._given = folder, given or Materials()
        self._opening = threading.Lock()
        self._database = Database()
        self._take_options(self._database)
        self._open(create=bool(folder and version_1.is_review(folder)))

    @classmethod
    def copy_of(cls, path: Path) -> Self:
        """A review to work on in memory, given its folder or the file that holds its decisions."""
        copy, folder = cls(None), review_folder(path)
        if folder and (folder / FILE_NAME).is_file():
            with closing(Database(folder / FILE_NAME)) as database:
                copy._database = database.copy()
        elif path.is_dir() and not version_1.is_review(path):
            raise InputError(f"{path}: there is no review in this folder. Name `serve`'s --folder.")
        if not copy.state().version and (not folder or version_1.is_review(folder)):
            old = version_1.SavedReview(folder / version_1.DECISIONS if folder else path)
            with copy.change() as change:
                old.migrate(change)
        return copy

    @property
    def database(self) -> Database:
        """Another server may have made the file meanwhile."""
        return self._open(create=False)

    def state(self) -> State:
        return self.database.state()

    @contextmanager
    def change(self, tab: str = "") -> Iterator[Change]:
        with self._open(create=True).change(tab) as change:
            yield change

    def record(self, tab: str, summary: str, decision: Decision, key: str | None = None) -> str:
        """One decision, on a draft or on the assignment. `{}` in the summary is the student."""
        with self.change(tab) as change:
            draft = change.state.draft(key) if key else None
            change.record(decision, draft)
            name = change.state.author(draft).name if draft else ""
            change.summary = summary.replace("{}", name, 1) if draft else summary
        return change.summary

    def add(self, submissions: Iterable[Submission], tab: str = "", to: str = "") -> list[Added]:
        """Nothing is replaced. `to` is a draft of the student whose work this is, if that is known.

        What was removed stays so, unless the teacher picks that one essay again on the page.
        """
        pile = list(map(_storable, islice(submissions, MAX_ESSAYS + 1 if self.folder else None)))
        self._require_room(len(pile))  # before the rest is read
        with self.change(tab) as change:
            state = change.state
            if to:
                identities = [Identity(state.author(state.draft(to)))] * len(pile)
            else:
                identities = identify(pile, state)
            decided = {one.draft for one in state.stored}
            added = []
            for work, identity in zip(pile, identities, strict=True):
                draft, outcome = _add(change, work, identity)
                if outcome == "removed" and tab and (len(pile) == 1 or draft.key not in decided):
                    change.record(Presence(True), draft)
                    outcome = "restored"
                added.append(Added(draft.key, outcome))
            outcomes = [one.outcome for one in added]
            self._require_room(len(state.students) + outcomes.count("student"))
            if new := [w for w, how in zip(pile, outcomes, strict=True) if how in _ADDING]:
                change.summary = f"Added {new[0].name if len(new) == 1 else f'{len(new)} essays'}"
        return added

    def set_presence(self, tab: str, key: str, present: bool) -> str:
        with self.change(tab) as change:
            draft = change.state.draft(key, removed=present)
            change.record(Presence(present), draft)
            portfolio = change.state.author(draft)
            what = "a draft of " if len(portfolio.drafts) + present > 1 else ""
            change.summary = f"{'Restored' if present else 'Removed'} {what}{portfolio.name}"
        return change.summary

    def attribute(self, tab: str, authors: dict[str, str | None]) -> str:
        """Give a draft's student's work to another draft's student, or say that it is their own."""
        with self.change(tab) as change:
            state = change.state
            moved: dict[int, int] = {}
            for key, other in authors.items():
                mine = state.author(state.draft(key))
                theirs = state.author(state.draft(other or key))
                moved[mine.number] = moved.get(theirs.number, theirs.number)
                for draft in (*mine.drafts, *mine.removed):
                    change.record(Authorship(moved[mine.number]), draft)
                what = mine.name if len(authors) == 1 else f"{len(authors)} essays"
                whose = theirs.name if len(authors) == 1 else "their namesakes"
                change.summary = (
                    f"Made {what} a draft of {whose}" if other else f"Kept {what} apart"
                )
        return change.summary

    def separate(self, tab: str, key: str) -> str:
        """Make a draft a student of its own."""
        with self.change(tab) as change:
            draft, state = change.state.draft(key), change.state
            own = list(state.drafts).index(key) + 1
            if own == draft.student:
                raise InputError("This is the student's first draft. Separate the later one.")
            change.record(Authorship(own), draft)
            change.summary = f"Separated a draft from {state.author(draft).name}"
        return change.summary

    def close(self) -> None:
        self._database.close()

    def _open(self, *, create: bool) -> Database:
        with self._opening:
            path = self.folder and self.folder / FILE_NAME
            if path and not self._database.path and (create or path.exists()):
                is_old, old = version_1.is_review(path.parent), path.with_name(version_1.DECISIONS)
                if is_old and not path.exists():
                    version_1.SavedReview(old)  # a damaged one is refused before a file is made
                database = Database(path)
                with database.change() as change:
                    if is_old and not change.state.version:
                        version_1.SavedReview(old).migrate(change)
                self._take_options(database)
                self._database = database
            return self._database

    def _take_options(self, database: Database) -> None:
        """Only what differs from the last time, so that an edit on the page outlives a restart."""
        given, sources = self._given, dict(self._given.sources)
        if given == Materials():
            return
        with database.change() as change:
            last = change.state.options
            now = Options(
                _digest(given.prompt) or last.prompt,
                _digest(given.points) or last.points,
                {name: _digest(source) for name, source in sources.items()} or last.sources,
            )
            if now.prompt != last.prompt:
                change.record(Prompt(given.prompt))
            if now.points != last.points:
                change.record(Points(given.points))
            for name in last.sources | now.sources:
                if now.sources.get(name) != last.sources.get(name):
                    change.record(SourceFile(name, sources.get(name)))
            change.record(now)
            change.summary = "Took the command's options" * (now != last)

    def _require_room(self, essays: int) -> None:
        if self.folder and essays > MAX_ESSAYS:
            raise InputError(f"A review holds at most {MAX_ESSAYS:,} essays. Start another.")


def review_folder(path: Path) -> Path | None:
    """The folder that `path` is, or whose file of decisions it names."""
    if path.is_dir():
        return path
    is_review = (path.parent / FILE_NAME).exists() or version_1.has_essays(path.parent)
    return path.parent if is_review and path.name in (version_1.DECISIONS, FILE_NAME) else None


def _add(change: Change, work: Submission, identity: Identity) -> tuple[Draft, Arrival]:
    """Store the drafts that come after the last one that is known."""
    portfolio, drafts = identity.student, work.drafts
    stored = (*portfolio.removed, *portfolio.drafts)[::-1] if portfolio else ()
    draft = None
    for at in reversed(range(len(drafts))):
        if draft := next((one for one in stored if is_same_work(one.submission, drafts[at])), None):
            _reread(change, draft, replace(drafts[at], label=work.label))
            drafts = drafts[at + 1 :]
            break
    if draft and not drafts:
        return draft, "known" if draft.present else "removed"
    student = portfolio.number if portfolio else None
    for one in drafts:
        draft = change.insert(replace(one, label=work.label), student, identity.namesake)
        student = draft.student
        change.record(Presence(True), draft)
        version_1.adopt(change, draft)
    assert draft
    return draft, "draft" if portfolio and portfolio.drafts else "student"


def _reread(change: Change, draft: Draft, work: Submission) -> None:
    old = draft.submission
    work = replace(work, label=max(old.label, work.label, key=len))
    is_better = not work.problem or old.problem
    if work != old and is_better and work.platform == old.platform:
        change.reread(draft, replace(work, student=work.student or old.student))
        change.summary = "Read essays again"


def _storable(work: Submission) -> Submission:
    return replace(work, text=work.text.encode(errors="replace").decode())


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16] if value else ""
