"""Keep the drafts' reports up to date in the background, on an engine that also takes requests."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from feedback_engine.assignment.state import Materials, shaping
from feedback_engine.batch import Jobs, Journal
from feedback_engine.engine import Engine
from feedback_engine.errors import FeedbackError
from feedback_engine.reading import Submission
from feedback_engine.report import Failure, Report

Result = TypeVar("Result")
MakeEngine = Callable[[Materials, Sequence[Path]], Engine]


class Setup(NamedTuple):
    """What can change about an engine during a review. A sheet comes with its time and size."""

    materials: Materials
    sheets: tuple[tuple[Path, int, int], ...]


class _Checked(NamedTuple):
    setup: Setup
    work: Submission
    outcome: Report | Failure


class Checking:
    """`settings` is all else that shapes a report. Bad ones are refused here, by a first engine."""

    def __init__(
        self, make_engine: MakeEngine, setup: Setup, settings: Sequence[object], reports: Path
    ) -> None:
        self._make_engine, self._settings, self._reports = make_engine, settings, reports
        # One thread, first come first served: a request never waits behind a whole pile,
        # and no engine is closed in the middle of a check.
        self._turns = ThreadPoolExecutor(1)
        self._guard, self._lending = threading.Lock(), threading.Lock()
        self._setup = setup
        self._engines: list[tuple[Setup, Engine, Journal]] = []
        self._last_used = self._engine(setup)[0]
        self._pile: dict[str, Submission] = {}
        self._checked: dict[str, _Checked] = {}
        self._due: dict[str, Submission] = {}
        self._busy = False
        self.done = 0
        """How many turns have been taken, so that a page can tell when to draw itself again."""
        self.problem = ""
        """Why no engine starts with the present setup."""

    @property
    def waiting(self) -> int:
        return len(self._due)

    def ask(self, question: Callable[[Engine], Result], setup: Setup | None = None) -> Result:
        """In its turn, on an engine with that setup or else the class's."""
        return self._turns.submit(lambda: question(self._engine(setup or self._setup)[0])).result()

    def interrupt(self, question: Callable[[Engine], Result]) -> Result:
        """At once, on the engine that last checked a draft, though a newer one may be starting."""
        with self._lending:
            return question(self._last_used)

    def outcome(self, key: str, work: Submission) -> Report | Failure | None:
        """The latest for this text. It stays on show while the text is being checked again."""
        if work.problem:
            return Failure(work.id, work.problem)
        checked = self._checked.get(key)
        return checked.outcome if checked and checked.work.text == work.text else None

    def follow(self, setup: Setup, pile: dict[str, Submission]) -> None:
        """Check whatever has not been checked as it now is, in the pile's order."""
        with self._guard:
            if setup != self._setup:
                self._setup, self.problem = setup, ""
            self._pile = pile
            self._due = {key: work for key, work in pile.items() if self._is_due(key, work)}
            if self._due and not self._busy:
                self._busy = True
                self._turns.submit(self._take_turn)

    def hurry(self, key: str) -> None:
        with self._guard:
            if key in self._due:
                self._due = {key: self._due[key]} | self._due

    def close(self) -> None:
        self._turns.shutdown(cancel_futures=True)
        for _, engine, _ in self._engines:
            engine.close()

    def _is_due(self, key: str, work: Submission) -> bool:
        checked = self._checked.get(key)
        return not work.problem and (not checked or checked[:2] != (self._setup, work))

    def _engine(self, setup: Setup) -> tuple[Engine, Journal]:
        """The class's, or that of the HTTP API, which no edit on the page changes."""
        for known, engine, journal in self._engines:
            if known == setup:
                return engine, journal
        sheets = [sheet for sheet, _, _ in setup.sheets]
        engine = self._make_engine(setup.materials, sheets)
        journal = Journal(self._reports, shaping(self._settings, setup.materials, sheets))
        self._engines.append((setup, engine, journal))
        self._close_spare_engines()
        return engine, journal

    def _close_spare_engines(self) -> None:
        for old in self._engines[:-1]:
            if old[0] != self._setup and old[1] is not self._last_used:
                self._engines.remove(old)
                old[1].close()

    def _take_turn(self) -> None:
        with self._guard:
            if not self._due:
                self._busy = False
                for setup, _, journal in self._engines:
                    if setup == self._setup:
                        journal.keep_only(self._pile.values())
                return
            setup, (key, work) = self._setup, next(iter(self._due.items()))
        outcome, problem = self._check(setup, work)
        with self._guard:
            self._checked[key] = _Checked(setup, work, outcome)
            self.problem = problem if setup == self._setup else ""
            self.done += 1
            if key in self._due and not self._is_due(key, self._due[key]):
                del self._due[key]
        with suppress(RuntimeError):  # closed meanwhile
            self._turns.submit(self._take_turn)

    def _check(self, setup: Setup, work: Submission) -> tuple[Report | Failure, str]:
        if self.problem:
            return Failure(work.id, self.problem), self.problem
        try:
            engine, journal = self._engine(setup)
            ((_, outcome),) = Jobs().map(engine.check, [work], journal)
        except FeedbackError as error:
            return Failure(work.id, str(error)), str(error)
        with self._lending:
            self._last_used = engine
        self._close_spare_engines()
        return outcome, ""
