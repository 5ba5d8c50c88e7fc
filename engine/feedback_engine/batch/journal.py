"""Finished reports on disk, so that a run that was stopped redoes only what is missing."""

from __future__ import annotations

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from feedback_engine.caching import expiring_folder, installation, keep, key_of, recall
from feedback_engine.reading import Submission

if TYPE_CHECKING:
    from feedback_engine.report import Report

_KEPT_DAYS = 7


class Journal:
    """A report is found again only for the same text, settings and installation of the engine.

    `settings` holds all that shapes a report; a path among them stands for its content.
    """

    def __init__(self, folder: Path, settings: Iterable[object]) -> None:
        self.folder = folder
        self.reused = 0
        self._written: set[str] = set()
        self._settings = key_of(installation(), *settings)

    @classmethod
    def of_run(cls, inputs: Iterable[Path | str], settings: Iterable[object]) -> Journal:
        """A journal in the user's cache. It holds essays, so abandoned ones are cleared away."""
        run = key_of(*(bytes(Path(given).absolute()) for given in inputs))
        return cls(expiring_folder("runs", run, _KEPT_DAYS), settings)

    def get(self, submission: Submission) -> Report | None:
        path = self._path(submission)
        if not (content := recall(path)):
            return None
        from feedback_engine.report import Report  # a slow import, which would delay the jobs

        try:
            report = msgspec.json.decode(content, type=Report)
        except msgspec.DecodeError:
            return None
        self.reused += path.name not in self._written
        return report

    def put(self, submission: Submission, report: Report) -> None:
        path = self._path(submission)
        self._written.add(path.name)
        keep(path, msgspec.json.encode(report))

    def keep_only(self, submissions: Iterable[Submission]) -> None:
        wanted = set(map(self._path, submissions))
        with suppress(OSError):
            for path in set(self.folder.glob("[0-9a-f]" * 32 + ".report")) - wanted:
                path.unlink()

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _path(self, submission: Submission) -> Path:
        name = key_of(self._settings, submission.document, submission.source)
        return self.folder / f"{name}.report"
