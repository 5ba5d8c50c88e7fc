"""Keep the drafts' reports up to date in the background, on an engine that also takes requests."""

import pickle
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from feedback_engine import machine
from feedback_engine.assignment.state import Materials, journal_settings
from feedback_engine.batch import Jobs, Journal
from feedback_engine.batch.child import ChildJob
from feedback_engine.engine import Engine
from feedback_engine.errors import FeedbackError
from feedback_engine.reading import Submission
from feedback_engine.report import Failure, Report

Result = TypeVar("Result")
MakeEngine = Callable[[Materials, Sequence[Path]], Engine]


class Setup(NamedTuple):
    """What can change about an engine during a review. A sheet comes with its time and size."""

    materials: Materials
    sheets: dict[Path, tuple[int, int]]

    @staticmethod
    def of(materials: Materials, sheets: Iterable[Path]) -> "Setup":
        """With those of the sheets that exist, as they are now."""
        found = {}
        for sheet in sheets:
            with suppress(OSError):
                found[sheet] = sheet.stat().st_mtime_ns, sheet.stat().st_size
        return Setup(materials, found)


class _Checker(NamedTuple):
    setup: Setup
    engine: Engine
    journal: Journal


class _Checked(NamedTuple):
    setup: Setup
    work: Submission
    outcome: Report | Failure


class Checking:
    """`settings` is all else that shapes a report. Bad ones are refused here, by a first engine.

    This process checks the drafts from the first on. If there are many, child processes on the
    other cores check them from the last back, so that nothing waits for a child to start.
    """

    def __init__(
        self, make_engine: MakeEngine, setup: Setup, settings: Sequence[object], reports: Path
    ) -> None:
        self._make_engine, self._settings, self._reports = make_engine, settings, reports
        # One thread, first come first served: a request never waits behind a whole pile,
        # and no engine is closed in the middle of a check.
        self._turns = ThreadPoolExecutor(1)
        self._guard, self._lending = threading.Lock(), threading.Lock()
        self._setup = setup
        self._checkers: list[_Checker] = []
        self._last_used = self._checker(setup)
        self._children: dict[ChildJob, threading.Thread] = {}
        self._pile: dict[str, Submission] = {}
        self._checked: dict[str, _Checked] = {}
        self._due: dict[str, Submission] = {}
        self._busy = False
        self.done = 0
        """How many checks have ended, so that a page can tell when to draw itself again."""
        self.problem = ""
        """Why no engine starts with the present setup."""

    @property
    def waiting(self) -> int:
        return len(self._due)

    def ask(self, question: Callable[[Engine], Result], setup: Setup | None = None) -> Result:
        """In its turn, on an engine with that setup or else the class's."""
        turn = self._turns.submit(lambda: question(self._checker(setup or self._setup).engine))
        return turn.result()

    def interrupt(self, question: Callable[[Engine], Result]) -> Result:
        """At once, on the engine that last checked a draft, though a newer one may be starting."""
        with self._lending:
            return question(self._last_used.engine)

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
        with self._guard:
            self._due = {}
        for child, thread in self._children.items():
            child.close()
            thread.join()
        for checker in self._checkers:
            checker.engine.close()

    def _is_due(self, key: str, work: Submission) -> bool:
        checked = self._checked.get(key)
        return not work.problem and (not checked or checked[:2] != (self._setup, work))

    def _checker(self, setup: Setup) -> _Checker:
        """The class's, or that of the HTTP API, which no edit on the page changes."""
        for checker in self._checkers:
            if checker.setup == setup:
                return checker
        materials, sheets = setup.materials, list(setup.sheets)
        engine = self._make_engine(materials, sheets)
        journal = Journal(self._reports, journal_settings(self._settings, materials, sheets))
        self._checkers.append(_Checker(setup, engine, journal))
        self._close_spare_engines()
        return self._checkers[-1]

    def _close_spare_engines(self) -> None:
        for old in self._checkers[:-1]:
            if old.setup != self._setup and old is not self._last_used:
                self._checkers.remove(old)
                old.engine.close()

    def _take_turn(self) -> None:
        with self._guard:
            if not self._due:
                self._busy = False
                if self._last_used.setup == self._setup:
                    self._last_used.journal.keep_only(self._pile.values())
                return
            setup, (key, work) = self._setup, next(iter(self._due.items()))
        problem = self.problem
        try:
            outcome = Failure(work.id, problem) if problem else self._check(setup, work)
        except FeedbackError as error:
            outcome = Failure(work.id, problem := str(error))
        with self._guard:
            self.problem = problem if setup == self._setup else ""
            self._keep(key, _Checked(setup, work, outcome))
        with suppress(RuntimeError):  # closed meanwhile
            self._turns.submit(self._take_turn)

    def _check(self, setup: Setup, work: Submission) -> Report | Failure:
        checker = self._checker(setup)
        if not checker.journal.get(work):
            with suppress(OSError):  # with no room for a child, this process checks them all
                self._start_children(checker)
        ((_, outcome),) = Jobs().map(checker.engine.check, [work], checker.journal)
        with self._lending:
            self._last_used = checker
        self._close_spare_engines()
        return outcome

    def _keep(self, key: str, checked: _Checked) -> None:
        self._checked[key] = checked
        self.done += 1
        if key in self._due and not self._is_due(key, self._due[key]):
            del self._due[key]

    def _start_children(self, checker: _Checker) -> None:
        is_helped = any(thread.is_alive() for thread in self._children.values())
        if is_helped or (jobs := machine.jobs_for(self.waiting)) == 1:
            return
        with self._guard:
            last_first = reversed(list(self._due.items()))
        task = pickle.dumps(checker.engine.check)
        machine.share_cores(jobs)
        self._children = {}
        for child in [ChildJob() for _ in range(jobs - 1)]:
            thread = threading.Thread(target=self._feed, args=(child, task, checker, last_first))
            self._children[child] = thread
            thread.start()
        machine.share_cores(1)

    def _feed(
        self,
        child: ChildJob,
        task: bytes,
        checker: _Checker,
        drafts: Iterator[tuple[str, Submission]],
    ) -> None:
        """The child ends with the drafts or the setup. What it cannot check stays due."""
        setup, _, journal = checker
        with closing(child), suppress(FeedbackError):
            for key, work in drafts:
                if key not in self._due:
                    continue
                report = journal.get(work) or child.run(task, work.document, work.source)
                with self._guard:
                    # The child read the sheets itself, perhaps after they had changed.
                    if not self._setup == setup == Setup.of(setup.materials, setup.sheets):
                        return
                    if isinstance(report, Report):
                        report = replace(report, id=work.id)
                        journal.put(work, report)
                        self._keep(key, _Checked(setup, work, report))
