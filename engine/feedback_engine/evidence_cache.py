"""Measure many essays, each only once: the evidence is kept on disk for the next run."""

import hashlib
import shutil
import time
import zlib
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from feedback_engine import machine
from feedback_engine.batch import Jobs
from feedback_engine.content import key_points
from feedback_engine.engine import Engine, Points
from feedback_engine.errors import InputError
from feedback_engine.grading import Evidence
from feedback_engine.grading.grader import DEFAULT_GRADER
from feedback_engine.knowledge.sources import GivenSources, read_sources
from feedback_engine.reading import Submission, read_document
from feedback_engine.report import Failure
from feedback_engine.storage import ONTOLOGIES, RULES, private_cache, write_atomically

_KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class EvidenceCache:
    """The settings are an `Engine`'s. No engine starts unless some essay is new to the cache.

    With no number of `jobs`, there are as many as suit the machine.
    """

    ontologies: Sequence[Path] = ()
    source: GivenSources | None = None
    prompt: str | Path | None = None
    jobs: int | None = None
    cache: bool = True
    points: Points | None = None

    def gather(self, submissions: Sequence[Submission]) -> Iterator[Evidence | Failure]:
        """The evidence for each submission in order, or why there is none."""
        folder = self._folder()
        paths = [folder / _digest([one.document, one.source, one.problem]) for one in submissions]
        known = [_recall(path) if self.cache else None for path in paths]
        new = [one for one, found in zip(submissions, known, strict=True) if found is None]
        with closing(self._measure(new)) as measured:
            for path, found in zip(paths, known, strict=True):
                result = found or next(measured)
                if self.cache and not found and isinstance(result, Evidence):
                    with suppress(InputError):  # a full or read-only disk costs only time
                        packed = zlib.compress(msgspec.msgpack.encode(result))
                        write_atomically(path, packed, private=True)
                yield result

    def _measure(
        self, submissions: Sequence[Submission]
    ) -> Generator[Evidence | Failure, None, None]:
        _forget_old_evidence()
        with (
            Jobs(self.jobs or machine.jobs_for(len(submissions))) as jobs,
            Engine(self.ontologies, self.source, self.prompt, points=self.points) as engine,
        ):
            yield from (result for _, result in jobs.map(engine.examine, submissions))

    def _folder(self) -> Path:
        settings = [
            _installation(),
            _file_states(map(Path, self.ontologies)),
            [source.document for source in read_sources(self.source)],
            read_document(self.prompt) if isinstance(self.prompt, Path) else self.prompt,
            key_points(self.points or ()),
        ]
        return private_cache("features") / _digest(settings)


def _recall(path: Path) -> Evidence | None:
    try:
        return msgspec.msgpack.decode(zlib.decompress(path.read_bytes()), type=Evidence)
    except (OSError, zlib.error, msgspec.DecodeError):
        return None


def _forget_old_evidence() -> None:
    with suppress(OSError):
        for folder in private_cache("features").iterdir():
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder)


@cache
def _installation() -> str:
    """Any change to the code, the rules or the knowledge may change a feature."""
    return _file_states([Path(__file__).parent, RULES, ONTOLOGIES])


def _file_states(places: Iterable[Path]) -> str:
    files = (
        path
        for place in places
        for path in (place, *sorted(place.rglob("*")))
        if path.is_file() and path.suffix != ".pyc" and path != DEFAULT_GRADER
    )
    return _digest([f"{path} {path.stat().st_size} {path.stat().st_mtime_ns}" for path in files])


def _digest(parts: Sequence[object]) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]
