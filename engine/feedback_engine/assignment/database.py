"""The SQLite file of an assignment.

Nothing in it is deleted. A change adds rows in one transaction, and an undo only flags its change,
so that one tab's undo can never take away what another tab did.
"""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from feedback_engine.assignment.decisions import Decision
from feedback_engine.assignment.state import Draft, State, Stored
from feedback_engine.errors import InputError
from feedback_engine.reading import Submission

FILE_NAME = "assignment.sqlite"
VERSION = 2
"""Version 1 was `essays.json` and `decisions.json`."""

_TABLES = (
    """changes (id INTEGER PRIMARY KEY, tab TEXT NOT NULL, summary TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0)""",
    """drafts (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, student INTEGER NOT NULL,
        namesake INTEGER, read_in INTEGER NOT NULL REFERENCES changes, submission TEXT NOT NULL)""",
    """decisions (id INTEGER PRIMARY KEY, change INTEGER NOT NULL REFERENCES changes,
        draft TEXT REFERENCES drafts (key), decision TEXT NOT NULL)""",
)
_PATIENCE = 60  # seconds to wait for another server's transaction
_DECISIONS = msgspec.json.Decoder(Decision)


class Logged(NamedTuple):
    number: int
    summary: str


class Change:
    """One step of the teacher's. `state` is how things stood when it began."""

    def __init__(self, connection: sqlite3.Connection, state: State, number: int) -> None:
        self._connection, self.state, self._number = connection, state, number
        self.summary = ""

    def record(self, decision: Decision, draft: Draft | None = None) -> None:
        self._connection.execute(
            "INSERT INTO decisions (change, draft, decision) VALUES (?, ?, ?)",
            (self._number, draft and draft.key, _json(decision)),
        )

    def insert(self, work: Submission, student: int | None, namesake: int | None = None) -> Draft:
        """A new draft. With no `student` it is a new student's, who takes the draft's number."""
        (id,) = self._connection.execute("SELECT coalesce(max(id), 0) + 1 FROM drafts").fetchone()
        # A random key, so that a tab left open on another class can change nothing in this one.
        draft = Draft(secrets.token_hex(6), student or id, work, namesake)
        self._connection.execute(
            "INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?)",
            (id, draft.key, draft.student, namesake, self._number, _json(work)),
        )
        return draft

    def reread(self, draft: Draft, work: Submission) -> None:
        self._connection.execute(
            "UPDATE drafts SET submission = ?, read_in = ? WHERE key = ?",
            (_json(work), self._number, draft.key),
        )


class Database:
    """With no path it lives in memory. Any number of threads and processes may share one file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._state: State | None = None
        self._works: dict[tuple[str, int], Submission] = {}
        self._decisions: dict[int, Decision] = {}
        with self._explained():
            if path:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                if not path.exists():
                    path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                path or ":memory:", _PATIENCE, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except InputError:
            self.close()
            raise

    def state(self) -> State:
        with self._transaction():
            return self._read()

    @contextmanager
    def change(self, tab: str = "") -> Iterator[Change]:
        """All of it is on disk when the block ends, or none of it. With no summary, none."""
        with self._transaction("IMMEDIATE"):
            state = self._read()
            (number,) = self._one("SELECT coalesce(max(id), 0) + 1 FROM changes")
            change = Change(self._connection, state, number)
            yield change
            if change.summary:
                self._connection.execute(
                    "INSERT INTO changes (id, tab, summary) VALUES (?, ?, ?)",
                    (number, tab, change.summary),
                )
            else:
                self._connection.rollback()

    def history(self, tab: str | None = None, count: int = 1) -> list[Logged]:
        """The latest changes that can be undone, the last one first: one tab's, or any tab's."""
        query = """SELECT id, summary FROM changes WHERE NOT undone AND tab = coalesce(?, tab)
            AND tab != '' AND id IN (SELECT change FROM decisions) ORDER BY id DESC LIMIT ?"""
        with self._transaction():
            return [Logged(*row) for row in self._connection.execute(query, (tab, count))]

    @contextmanager
    def undoing(self, tab: str, number: int | None = None) -> Iterator[tuple[str, list[Decision]]]:
        """Undo that change, or else the tab's last. Gives its summary and its decisions."""
        with self._transaction("IMMEDIATE"):
            last = self.history(tab)
            number = number or (last[0].number if last else 0)
            query = "SELECT summary FROM changes WHERE id = ? AND NOT undone AND tab != ''"
            if not (found := self._one(query, number)):
                raise InputError("There is nothing to undo in this tab.")
            decisions = [one.decision for one in self._read().stored if one.change == number]
            self._connection.execute("UPDATE changes SET undone = 1 WHERE id = ?", (number,))
            yield found[0], decisions

    def copy(self) -> Self:
        """In memory, to work on without changing the file."""
        copy = type(self)()
        with self._lock, self._explained():
            self._connection.backup(copy._connection)
        return copy

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _prepare(self) -> None:
        with self._transaction():
            (version,) = self._one("PRAGMA user_version")
        if version > VERSION:
            raise InputError(
                f"{self.path}: it is of version {version}, and this feedback-engine reads up to "
                f"version {VERSION}. Upgrade feedback-engine."
            )
        if not version:
            with self._transaction("IMMEDIATE"):
                for table in _TABLES:
                    self._connection.execute(f"CREATE TABLE IF NOT EXISTS {table}")
                self._connection.execute(f"PRAGMA user_version = {VERSION}")

    def _read(self) -> State:
        (version,) = self._one("SELECT count(*) + coalesce(sum(undone), 0) FROM changes")
        if self._state and self._state.version == version:
            return self._state
        drafts, stored = [], []
        for key, student, namesake, read_in in self._connection.execute(
            "SELECT key, student, namesake, read_in FROM drafts ORDER BY id"
        ).fetchall():
            if (key, read_in) not in self._works:
                (saved,) = self._one("SELECT submission FROM drafts WHERE key = ?", key)
                self._works[key, read_in] = msgspec.json.decode(saved, type=Submission)
            drafts.append(Draft(key, student, self._works[key, read_in], namesake))
        for id, change, key in self._connection.execute(
            """SELECT decisions.id, change, draft FROM decisions JOIN changes ON change = changes.id
            WHERE NOT undone ORDER BY decisions.id"""
        ).fetchall():
            if id not in self._decisions:
                (saved,) = self._one("SELECT decision FROM decisions WHERE id = ?", id)
                self._decisions[id] = _DECISIONS.decode(saved)
            stored.append(Stored(change, key, self._decisions[id]))
        self._state = State(version, drafts, stored)
        return self._state

    def _one(self, query: str, *values: object) -> sqlite3.Row:
        row: sqlite3.Row = self._connection.execute(query, values).fetchone()
        return row

    @contextmanager
    def _transaction(self, mode: str = "") -> Iterator[None]:
        with self._lock, self._explained():
            if self._connection.in_transaction:
                yield
                return
            with self._connection:
                self._connection.execute(f"BEGIN {mode}")
                yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise InputError(f"{self.path}: cannot be read or written ({cause}).") from error
        except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
            raise InputError(
                f"{self.path}: this is not an assignment, or it is damaged ({error}). "
                "Restore it from a backup, or move it away."
            ) from error


def _json(value: object) -> str:
    try:
        return msgspec.json.encode(value, order="deterministic").decode()
    except UnicodeEncodeError as error:
        raise InputError("The text holds half of a Unicode character. Type it again.") from error
