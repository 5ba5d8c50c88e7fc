"""A teacher's sitting: the pile, its reports, and every change that they can make."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from feedback_engine.assignment import teaching
from feedback_engine.assignment.checking import Checking
from feedback_engine.assignment.decisions import Action, Decision, Decisions, Essay
from feedback_engine.assignment.folder import ReviewFolder
from feedback_engine.assignment.grouping import Kinship
from feedback_engine.assignment.marked import Marked
from feedback_engine.engine import Engine
from feedback_engine.errors import FeedbackError, InputError
from feedback_engine.finding import Finding
from feedback_engine.reading import Submission, parse_number, require_english_text
from feedback_engine.report import Report

MAX_ESSAYS = 5_000
MAX_WORDING = 2_000

_LETTER_MARK = re.compile(r"[A-F][+*-]?")


class Desk:
    """Each change is on disk before its method returns.

    `make_engine(*sheets)` starts an engine that also knows those knowledge sheets, and
    `settings` is all else that shapes its reports. `sheet` takes what the teacher holds true.
    """

    def __init__(
        self,
        folder: Path,
        make_engine: Callable[..., Engine] = lambda *sheets: Engine(sheets),
        settings: Sequence[object] = (),
        sheet: Path | None = None,
    ) -> None:
        self._folder = ReviewFolder(folder)
        self.sheet = sheet or self._folder.sheet

        def start() -> tuple[Engine, Sequence[object]]:
            sheets = list(filter(Path.exists, dict.fromkeys((self._folder.sheet, self.sheet))))
            return make_engine(*sheets), (*settings, *sheets)

        self._changing = threading.Lock()
        self._checking = Checking(start, self._folder.reports)
        self._follow()

    @property
    def source(self) -> str | None:
        return self._folder.essays.source

    @property
    def decisions(self) -> Decisions:
        return self._folder.decisions

    @property
    def waiting(self) -> int:
        """How many essays have yet to be checked, or checked again."""
        return self._checking.waiting

    def check(self, text: str, id: str = "", source: str | None = None) -> Report:
        """Check a text that is no part of the pile. Nothing of it is kept."""
        return self._checking.ask(lambda engine: engine.check(text, id=id, source=source))

    def unreviewed(self, submission: Submission) -> Marked | None:
        """As the engine left it, or None while it waits for its first check."""
        outcome = self._checking.outcome(submission)
        return Marked.of(outcome, submission) if outcome else None

    def results(self) -> Iterator[Marked]:
        """All that have been checked so far, as the teacher left them."""
        for marked in filter(None, map(self.unreviewed, self.pile)):
            yield self.decisions.apply(marked.submission, marked.report)

    def add(self, submissions: Iterable[Submission]) -> list[Submission]:
        """A submission replaces an earlier one with its id. Gives them as they were added."""
        added: dict[str, Submission] = {}
        for one in submissions:
            id = one.id if one.id not in added else f"{one.id} ({len(added) + 1})"
            added[id] = replace(one, id=id, text=one.text.encode(errors="replace").decode())
            _require_room(len(added))  # before the rest is read
        with self._change():
            essays = self._folder.essays
            merged = {one.id: one for one in essays.submissions} | added
            _require_room(len(merged))
            self._folder.keep_essays(replace(essays, submissions=tuple(merged.values())))
            self._follow()
        return list(added.values())

    def remove(self, submission: Submission) -> None:
        with self._change():
            essays = self._folder.essays
            rest = tuple(one for one in essays.submissions if one.id != submission.id)
            self._folder.keep_essays(replace(essays, submissions=rest))
            self._follow()

    def set_source(self, source: str | None) -> None:
        if source is not None:
            require_english_text(source)
        with self._change():
            self._folder.keep_essays(replace(self._folder.essays, source=source))
            self._follow()

    def decide(
        self,
        submission: Submission,
        finding: Finding,
        action: Action,
        *,
        whole_class: bool = False,
        wording: str = "",
    ) -> None:
        """Accept, dismiss or reword a finding."""
        wording = " ".join(wording.split()) if action == "reword" else ""
        if action == "reword" and not 0 < len(wording) <= MAX_WORDING:
            raise InputError(f"Write the new wording, in at most {MAX_WORDING:,} characters.")
        essay, start = (None, None) if whole_class else (Essay.of(submission), finding.start)
        with self._change():
            self._record(Decision(action, essay, Kinship.of(finding), start, wording))

    def hold_true(self, report: Report, finding: Finding) -> list[teaching.Claim]:
        """Add the finding's claims to the knowledge sheet, and check the pile again."""
        with self._change():
            claims = self._checking.ask(partial(teaching.claims_under, finding, report.text))
            rows = teaching.add_claims(self.sheet, claims)
            try:
                self._checking.restart()
                self._record(Decision("true", finding=Kinship.of(finding), value=rows))
            except FeedbackError:
                teaching.take_back(self.sheet, rows)
                raise
            return claims

    def set_mark(self, submission: Submission, mark: str) -> None:
        """A number or a letter. An empty mark gives the engine's grade back."""
        with self._change():
            self._record(Decision("mark", Essay.of(submission), value=self._mark(submission, mark)))

    def undo(self) -> Decision:
        with self._change():
            if not self.decisions.decisions:
                raise InputError("There is nothing to undo.")
            *earlier, last = self.decisions.decisions
            if last.action == "true":
                teaching.take_back(self.sheet, last.value)
                self._checking.restart()
            self._folder.keep_decisions(Decisions(decisions=tuple(earlier)))
            return last

    def close(self) -> None:
        self._checking.close()
        self._folder.release()

    @contextmanager
    def _change(self) -> Iterator[None]:
        with self._changing:
            self._folder.claim()
            yield

    def _record(self, decision: Decision) -> None:
        self._folder.keep_decisions(Decisions(decisions=(*self.decisions.decisions, decision)))

    def _follow(self) -> None:
        submissions = self._folder.essays.submissions
        self.pile = [replace(one, source=one.source or self.source) for one in submissions]
        self._checking.follow(self.pile)

    def _mark(self, submission: Submission, typed: str) -> str:
        marked, typed = self.unreviewed(submission), typed.strip()
        if not typed or (marked and marked.report and typed in marked.report.grade.scale.letters):
            return typed
        if _LETTER_MARK.fullmatch(typed.upper()):
            return typed.upper()
        if not 0 <= (number := parse_number(typed)) <= 1000:
            raise InputError("A mark is a letter, or a number from 0 to 1000.")
        return f"{number:g}"


def _require_room(essays: int) -> None:
    if essays > MAX_ESSAYS:
        raise InputError(f"A review holds at most {MAX_ESSAYS:,} essays. Start another.")
