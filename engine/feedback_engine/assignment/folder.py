"""The folder in which a review is kept, so that it outlives the server."""

from pathlib import Path

from filelock import FileLock, Timeout
from msgspec import Struct

from feedback_engine.assignment.decisions import Decisions
from feedback_engine.assignment.stored import load, save
from feedback_engine.errors import InputError
from feedback_engine.reading import Submission

VERSION = 1


class Essays(Struct, frozen=True, kw_only=True):
    """The essays handed in, and the source that the teacher added for them."""

    version: int = VERSION
    submissions: tuple[Submission, ...]
    source: str | None = None


class ReviewFolder:
    """Nothing is written, and the folder is not made, before the teacher changes something."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.reports = path / "reports"
        self.sheet = path / "knowledge.csv"
        self._essays, self._decisions = path / "essays.json", path / "decisions.json"
        self._lock = FileLock(path / ".lock", thread_local=False)
        self._load()

    def claim(self) -> None:
        """Call before a change: two servers on one folder would undo each other's."""
        if self._lock.is_locked:
            return
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout as error:
            raise InputError(
                f"{self.path}: another server is using it. Stop that one, or use --folder."
            ) from error
        except OSError as error:
            raise InputError(f"{self.path}: cannot be written: {error.strerror}") from error
        self._load()

    def keep_essays(self, essays: Essays) -> None:
        save(self._essays, essays)
        self.essays = essays

    def keep_decisions(self, decisions: Decisions) -> None:
        save(self._decisions, decisions)
        self.decisions = decisions

    def release(self) -> None:
        self._lock.release()

    def _load(self) -> None:
        self.essays, self.decisions = Essays(submissions=()), Decisions.none()
        if self._essays.exists():
            self.essays = load(self._essays, Essays, VERSION, "a file of essays")
        if self._decisions.exists():
            self.decisions = Decisions.load(self._decisions)
