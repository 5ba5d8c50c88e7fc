"""Measure many essays, each only once: the evidence is kept on disk for the next run."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import msgspec

from feedback_engine import machine
from feedback_engine.batch import Jobs
from feedback_engine.caching import expiring_folder, installation, keep, key_of, recall
from feedback_engine.content import key_points
from feedback_engine.engine import Engine, Points
from feedback_engine.grading import Evidence
from feedback_engine.grading.grader import DEFAULT_GRADER
from feedback_engine.knowledge.sources import GivenSources, read_sources
from feedback_engine.reading import Submission, read_document
from feedback_engine.report import Failure

_KEPT_DAYS = 30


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
        paths = [folder / key_of(one.document, one.source, one.problem) for one in submissions]
        known = [_recalled(path) if self.cache else None for path in paths]
        new = [one for one, found in zip(submissions, known, strict=True) if found is None]
        with closing(self._measure(new)) as measured:
            for path, found in zip(paths, known, strict=True):
                result = found or next(measured)
                if self.cache and not found and isinstance(result, Evidence):
                    keep(path, msgspec.msgpack.encode(result))
                yield result

    def _measure(
        self, submissions: Sequence[Submission]
    ) -> Generator[Evidence | Failure, None, None]:
        with (
            Jobs(self.jobs or machine.jobs_for(len(submissions))) as jobs,
            Engine(self.ontologies, self.source, self.prompt, points=self.points) as engine,
        ):
            yield from (result for _, result in jobs.map(engine.examine, submissions))

    def _folder(self) -> Path:
        settings = [
            installation(apart_from=DEFAULT_GRADER),  # which is itself trained from this cache
            *map(Path, self.ontologies),
            [source.document for source in read_sources(self.source)],
            read_document(self.prompt) if isinstance(self.prompt, Path) else self.prompt,
            key_points(self.points or ()),
        ]
        return expiring_folder("features", key_of(*settings), _KEPT_DAYS)


def _recalled(path: Path) -> Evidence | None:
    content = recall(path)
    return msgspec.msgpack.decode(content, type=Evidence) if content else None
