"""Finished reports on disk, so that a run that was stopped redoes only what is missing."""

from __future__ import annotations

import hashlib
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from feedback_engine.errors import InputError
from feedback_engine.reading import Submission
from feedback_engine.storage import private_cache, write_atomically

if TYPE_CHECKING:
    from feedback_engine.report import Report

_VERSION = 1
_KEPT_FOR = 7 * 24 * 3600


class Journal:
    """A report is found again only for the same text, settings and release of the engine.

    `settings` holds all that shapes a report; a path among them stands for its content.
    The journal only saves time, so one that cannot be read or written is passed over.
    """

    def __init__(self, folder: Path, settings: Iterable[object]) -> None:
        from importlib.metadata import version

        self.folder = folder
        self.reused = 0
        self._written: set[str] = set()
        self._settings = _digest([_VERSION, version("feedback-engine"), *map(_content, settings)])

    @classmethod
    def of_run(cls, inputs: Iterable[Path | str], settings: Iterable[object]) -> Journal:
        """A journal in the user's cache. It holds essays, so abandoned ones are cleared away."""
        runs = private_cache("runs")
        with suppress(OSError):
            for run in runs.iterdir():
                if run.stat().st_mtime < time.time() - _KEPT_FOR:
                    shutil.rmtree(run)
        return cls(runs / _digest([bytes(Path(given).absolute()) for given in inputs]), settings)

    def get(self, submission: Submission) -> Report | None:
        from feedback_engine.report import Report

        path = self._path(submission)
        try:
            report = msgspec.json.decode(path.read_bytes(), type=Report)
        except (OSError, ValueError):
            return None
        self.reused += path.name not in self._written
        return report

    def put(self, submission: Submission, report: Report) -> None:
        path = self._path(submission)
        self._written.add(path.name)
        with suppress(InputError):
            write_atomically(path, msgspec.json.encode(report), private=True)

    def keep_only(self, submissions: Iterable[Submission]) -> None:
        wanted = set(map(self._path, submissions))
        with suppress(OSError):
            for path in set(self.folder.glob("[0-9a-f]" * 32 + ".json")) - wanted:
                path.unlink()

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _path(self, submission: Submission) -> Path:
        name = _digest([self._settings, submission.document, submission.source])
        return self.folder / f"{name}.json"


def _content(setting: object) -> object:
    if not isinstance(setting, Path):
        return setting
    with suppress(OSError):
        files = sorted(setting.rglob("*")) if setting.is_dir() else [setting]
        return [(file.name, _digest(file.read_bytes())) for file in files if file.is_file()]
    return str(setting)


def _digest(value: object) -> str:
    content = value if isinstance(value, bytes) else ascii(value).encode()
    return hashlib.sha256(content).hexdigest()[:32]
