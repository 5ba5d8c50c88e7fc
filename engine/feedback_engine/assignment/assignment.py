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

from feedback_engine.assignment import released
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
from feedback_engine.assignment.identity import Placing, is_same_work, place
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
        self._open(create=bool(folder and _is_released(folder)))

    @classmethod
    def copy_of(cls, path: Path) -> Self:
        """A review to work on in memory, given its folder or the file that holds its decisions."""
        copy, folder = cls(None), review_folder(path)
        if folder and (folder / FILE_NAME).is_file():
            with closing(Database(folder / FILE_NAME)) as database:
                copy._database = database.copy()
        elif path.is_dir() and not _is_released(path):
            raise InputError(f"{path}: there is no review in this folder. Name `serve`'s --folder.")
        if not copy.state().version and (not folder or _is_released(folder)):
            old = released.Released(folder / released.DECISIONS if folder else path)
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
            draft = draft_in(change.state, key) if key else None
            change.record(decision, draft)
            name = change.state.everyone[draft.student].name if draft else ""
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
                placings = [Placing(state.everyone[draft_in(state, to).student])] * len(pile)
            else:
                placings = place(pile, state)
            decided = {one.draft for one in state.stored}
            added = []
            for work, placing in zip(pile, placings, strict=True):
                draft, outcome = _add(change, work, placing)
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
            draft = draft_in(change.state, key, removed=present)
            change.record(Presence(present), draft)
            portfolio = change.state.everyone[draft.student]
            what = "a draft of " if len(portfolio.drafts) + present > 1 else ""
            change.summary = f"{'Restored' if present else 'Removed'} {what}{portfolio.name}"
        return change.summary

    def attribute(self, tab: str, authors: dict[str, str | None]) -> str:
        """Give a draft's student's work to another draft's student, or say that it is their own."""
        with self.change(tab) as change:
            state = change.state
            moved: dict[int, int] = {}
            for key, other in authors.items():
                mine = state.everyone[draft_in(state, key).student]
                theirs = state.everyone[draft_in(state, other or key).student]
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
            draft, state = draft_in(change.state, key), change.state
            own = list(state.drafts).index(key) + 1
            if own == draft.student:
                raise InputError("This is the student's first draft. Separate the later one.")
            change.record(Authorship(own), draft)
            change.summary = f"Separated a draft from {state.everyone[draft.student].name}"
        return change.summary

    def close(self) -> None:
        self._database.close()

    def _open(self, *, create: bool) -> Database:
        with self._opening:
            path = self.folder and self.folder / FILE_NAME
            if path and not self._database.path and (create or path.exists()):
                if not path.exists() and _is_released(path.parent):
                    released.Released(
                        path.with_name(released.DECISIONS)
                    )  # refused before it is made
                database = Database(path)
                with database.change() as change:
                    if not change.state.version and _is_released(path.parent):
                        released.Released(path.with_name(released.DECISIONS)).migrate(change)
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
    is_review = (path.parent / FILE_NAME).exists() or released.has_essays(path.parent)
    return path.parent if is_review and path.name in (released.DECISIONS, FILE_NAME) else None


def draft_in(state: State, key: str, *, removed: bool = False) -> Draft:
    draft = state.drafts.get(key)
    if draft is None:
        raise InputError("That essay is not in this class.")
    if not draft.present and not removed:
        raise InputError("That essay has been removed. Restore it first.")
    return draft


def _add(change: Change, work: Submission, placing: Placing) -> tuple[Draft, Arrival]:
    """Store the drafts that come after the last one that is known."""
    portfolio, drafts = placing.student, work.drafts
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
        draft = change.insert(replace(one, label=work.label), student, placing.namesake)
        student = draft.student
        change.record(Presence(True), draft)
        released.adopt(change, draft)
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


def _is_released(folder: Path) -> bool:
    return released.has_essays(folder) or (folder / released.DECISIONS).exists()


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16] if value else ""
