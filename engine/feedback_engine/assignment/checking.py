"""Keep a pile's reports up to date in the background, on the engine that also takes requests."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from feedback_engine.batch import Crew, Journal
from feedback_engine.engine import Engine
from feedback_engine.errors import FeedbackError
from feedback_engine.reading import Submission
from feedback_engine.report import Failure, Report

Answer = TypeVar("Answer")
_Outcome = Report | Failure


class Checking:
    """`start` gives a new engine with the settings that it was made from, to key the journal."""

    def __init__(self, start: Callable[[], tuple[Engine, Sequence[object]]], reports: Path) -> None:
        self._start, self._reports = start, reports
        # One thread, first come first served: a request never waits behind a whole pile,
        # and the engine is never replaced in the middle of a check.
        self._turns = ThreadPoolExecutor(1)
        self._engine, settings = start()
        self._journal = Journal(reports, settings)
        self._guard = threading.Lock()
        self._pile: Sequence[Submission] = ()
        self._outcomes: dict[str, tuple[Submission, _Outcome]] = {}
        self._due: dict[str, Submission] = {}
        self._busy = False

    @property
    def waiting(self) -> int:
        return len(self._due)

    def ask(self, question: Callable[[Engine], Answer]) -> Answer:
        return self._turns.submit(lambda: question(self._engine)).result()

    def outcome(self, submission: Submission) -> _Outcome | None:
        """The latest for this text. It stays on show while the text is being checked again."""
        if submission.problem:
            return Failure(submission.id, submission.problem)
        checked, outcome = self._outcomes.get(submission.id, (None, None))
        return outcome if checked and checked.text == submission.text else None

    def follow(self, pile: Sequence[Submission], *, afresh: bool = False) -> None:
        """Check whatever is new or changed in the pile."""
        with self._guard:
            self._pile = pile
            ids = {submission.id for submission in pile}
            self._outcomes = {id: known for id, known in self._outcomes.items() if id in ids}
            self._due = {
                one.id: one
                for one in pile
                if afresh or one.id in self._due or self._outcomes.get(one.id, [None])[0] != one
            }
            if not self._busy:
                self._busy = True
                self._turns.submit(self._take_turn)

    def restart(self) -> None:
        """Take up changed knowledge. If the new engine cannot start, the old one stays."""
        engine, settings = self._start()

        def swap() -> None:
            self._engine.close()
            self._engine, self._journal = engine, Journal(self._reports, settings)
            self.follow(self._pile, afresh=True)

        self._turns.submit(swap).result()

    def close(self) -> None:
        self._turns.shutdown(cancel_futures=True)
        self._engine.close()

    def _take_turn(self) -> None:
        with self._guard:
            submission = next(iter(self._due.values()), None)
            if submission is None:
                self._busy = False
                self._journal.keep_only(self._pile)
                return
        try:
            ((_, outcome),) = Crew().map(self._engine.check, [submission], self._journal)
        except FeedbackError as error:
            outcome = Failure(submission.id, str(error))
        with self._guard:
            self._outcomes[submission.id] = submission, outcome
            if self._due.get(submission.id) == submission:
                del self._due[submission.id]
        with suppress(RuntimeError):  # closed meanwhile
            self._turns.submit(self._take_turn)
