"""An assignment at one moment: what follows from all the decisions that are not undone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.assignment.decisions import (
    Authorship,
    Decision,
    Export,
    Marking,
    Name,
    Options,
    Points,
    Presence,
    Prompt,
    Ruling,
    SourceFile,
    Unplaced,
)
from feedback_engine.content import KeyPoint
from feedback_engine.errors import InputError
from feedback_engine.reading import Document, Student, Submission

Chosen = TypeVar("Chosen", bound=Decision)


class Materials(Struct, frozen=True):
    """What the class was given, and what the teacher looks for."""

    prompt: str = ""
    sources: tuple[tuple[str, Document], ...] = ()
    points: tuple[KeyPoint, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        """What any student may quote."""
        return tuple(filter(None, (self.prompt, *(source.text for _, source in self.sources))))


def journal_settings(
    settings: Sequence[object], materials: Materials, sheets: Sequence[Path]
) -> list[object]:
    """All that shapes a report, as a journal takes it."""
    return [*settings, materials, *(sheet for sheet in sheets if sheet not in settings)]


class Draft(Struct, frozen=True):
    """`namesake` is a student whose next draft this may be, until the teacher says."""

    key: str
    student: int
    submission: Submission
    namesake: int | None = None
    present: bool = True


class Portfolio(Struct, frozen=True):
    """One student's drafts, the first one first. `name` tells them from the rest of the class."""

    number: int
    name: str
    student: Student | None
    drafts: tuple[Draft, ...]
    removed: tuple[Draft, ...]

    @property
    def current(self) -> Draft:
        """A file that cannot be read never takes the place of one that can."""
        readable = [draft for draft in self.drafts if not draft.submission.problem]
        return (readable or self.drafts)[-1]

    def before(self, draft: Draft) -> list[Draft]:
        return list(self.drafts[: self.drafts.index(draft)]) if draft in self.drafts else []

    def previous(self, draft: Draft) -> Draft | None:
        return next((one for one in self.before(draft)[::-1] if not one.submission.problem), None)

    def submission(self, draft: Draft) -> Submission:
        """The draft under the student's name, with their earlier ones."""
        work = None
        platform = next(filter(None, (one.submission.platform for one in self.drafts)), None)
        for one in (*self.before(draft), draft):
            work = replace(one.submission, previous=work)
        assert work
        return replace(work, student=self.student, label=self.name, platform=platform)


class Stored(NamedTuple):
    """A decision, the change that made it, and the key of its draft if it has one."""

    change: int
    draft: str | None
    decision: Decision


class State:
    """`version` grows with every change and every undo."""

    def __init__(self, version: int, drafts: Iterable[Draft], stored: Sequence[Stored]) -> None:
        self.version, self.stored = version, stored
        self._on: dict[str | None, list[tuple[int, Decision]]] = defaultdict(list)
        for rank, one in enumerate(stored):
            self._on[one.draft].append((rank, one.decision))
        self._shared = [pair for pair in self._on[None] if isinstance(pair[1], Ruling)]
        self.drafts = {draft.key: self._as_decided(draft) for draft in drafts}
        self.everyone = {one.number: one for one in self._portfolios()}
        self.students = [one for one in self.everyone.values() if one.drafts]
        self.scale = self._last(Marking, Marking()).scale
        self.export = self._last(Export, Export())
        self.options = self._last(Options, Options())
        self.unplaced = self._all(Unplaced)

    @cached_property
    def materials(self) -> Materials:
        documents = {source.name: source.document for source in self._all(SourceFile)}
        return Materials(
            self._last(Prompt, Prompt()).text,
            tuple((name, document) for name, document in documents.items() if document),
            self._last(Points, Points()).points,
        )

    @property
    def questions(self) -> list[tuple[Portfolio, Portfolio]]:
        """Each student who may be another one under the same name, with that other."""
        return [
            (one, other)
            for one in self.students
            if (other := self.everyone.get(one.drafts[0].namesake or 0))
            and other.drafts
            and other is not one
        ]

    def draft(self, key: str, *, removed: bool = False) -> Draft:
        """The one that a change names. It must be in the class, unless it may be `removed`."""
        draft = self.drafts.get(key)
        if draft is None:
            raise InputError("That essay is not in this class.")
        if not draft.present and not removed:
            raise InputError("That essay has been removed. Restore it first.")
        return draft

    def author(self, draft: Draft) -> Portfolio:
        return self.everyone[draft.student]

    def decisions(self, draft: Draft) -> tuple[Decision, ...]:
        """The draft's own and the rulings for the whole class, in the order made."""
        ranked = sorted((*self._shared, *self._on.get(draft.key, ())))
        return tuple(decision for _, decision in ranked)

    def has_marking(self, draft: Draft) -> bool:
        """Whether the teacher has marked or commented on this draft in particular."""
        return any(
            not isinstance(one, Presence | Authorship | Name)
            and not (isinstance(one, Ruling) and one.whole_class)
            for _, one in self._on.get(draft.key, ())
        )

    def _all(self, kind: type[Chosen], draft: str | None = None) -> list[Chosen]:
        return [one for _, one in self._on.get(draft, ()) if isinstance(one, kind)]

    def _last(self, kind: type[Chosen], default: Chosen, draft: str | None = None) -> Chosen:
        return [default, *self._all(kind, draft)][-1]

    def _as_decided(self, draft: Draft) -> Draft:
        # Undoing an upload does not take away a draft that has been marked in another tab.
        present = self._last(Presence, Presence(self.has_marking(draft)), draft.key).present
        if said := self._all(Authorship, draft.key):
            draft = replace(draft, student=said[-1].student, namesake=None)
        return replace(draft, present=present)

    def _portfolios(self) -> Iterator[Portfolio]:
        by_student = defaultdict(list)
        for draft in self.drafts.values():
            by_student[draft.student].append(draft)
        seen = Counter[object]()
        for number, drafts in sorted(by_student.items()):
            works = [draft.submission for draft in drafts]
            first = min(works, key=lambda work: (not work.platform, not work.student))
            # A platform names a student anew when anonymous marking ends.
            id, name = first.student.id if first.student else "", first.name
            student = next(
                (work.student for work in works[::-1] if work.student and work.student.id == id),
                None,
            )
            ranked = sorted(pair for one in drafts for pair in self._on.get(one.key, ()))
            if given := [one.value for _, one in ranked if isinstance(one, Name)]:
                student = Student(given[-1], id)
            name = student.name if student else name
            seen[name, id] += 1
            if seen[name, id] > 1:
                name = f"{name} ({seen[name, id]})"
                student = student and Student(name, id)
            present = tuple(draft for draft in drafts if draft.present)
            removed = tuple(draft for draft in drafts if not draft.present)
            yield Portfolio(number, name, student, present, removed)
