"""Hand submissions to whichever job is free, and give the results back in order."""

from __future__ import annotations

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec.structs import replace

from feedback_engine import machine
from feedback_engine.batch.child import ChildJob
from feedback_engine.batch.cluster import Cluster
from feedback_engine.batch.journal import Journal
from feedback_engine.batch.task import TextFunction, Unchecked, attempt
from feedback_engine.errors import InputError
from feedback_engine.reading import Document, Submission

if TYPE_CHECKING:
    from feedback_engine.report import Failure

Result = TypeVar("Result")
_Runner = Callable[[str | Document, str | None], Any]

_LEAD = 32  # how far the other jobs may run ahead of a slow one


class Jobs:
    """This process and `jobs - 1` others, or the Dask cluster at `scheduler`.

    The others start at once, so make them before the engine and they load side by side.
    """

    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        if jobs < 1:
            raise InputError(f"jobs must be 1 or more, not {jobs}.")
        jobs = min(jobs, max(2, machine.cores()))  # more would only fill the memory
        self._closed = False
        self._cluster = Cluster(scheduler) if scheduler else None
        machine.share_cores(1 if scheduler else jobs)
        self._children = [] if scheduler else [ChildJob() for _ in range(jobs - 1)]

    def map(
        self,
        task: Callable[..., Result],
        submissions: Iterable[Submission],
        journal: Journal | None = None,
    ) -> Iterator[tuple[Submission, Result | Failure]]:
        """Each submission with `task(text)`, or with a Failure where it could not be used."""
        from feedback_engine.report import Failure, Report

        runners = self._runners(task)
        free: SimpleQueue[_Runner] = SimpleQueue()
        for runner in runners:
            free.put(runner)

        def settle(submission: Submission) -> tuple[Submission, Any]:
            if submission.problem:
                return submission, Failure(submission.id, submission.problem)
            if journal and (report := journal.get(submission)):
                return submission, replace(report, id=submission.id)
            runner = free.get()
            try:
                if self._closed:
                    raise CancelledError
                result = runner(submission.document, submission.source)
            finally:
                free.put(runner)
            if isinstance(result, Unchecked):
                return submission, Failure(submission.id, result.reason)
            if isinstance(result, Report):
                result = replace(result, id=submission.id)
                if journal:
                    journal.put(submission, result)
            return submission, result

        if len(runners) == 1:
            return map(settle, submissions)
        # Spare threads stand ready with the next essays. Otherwise a job would idle while its
        # thread used the journal, where each system call waits for this process's own check to
        # give up the interpreter lock.
        return _in_order(settle, submissions, len(runners) * 3 // 2)

    def close(self) -> None:
        self._closed = True
        machine.share_cores(1)
        for child in self._children:
            child.close()
        if self._cluster:
            self._cluster.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _runners(self, task: TextFunction) -> Sequence[_Runner]:
        if self._cluster:
            # Two texts for each thread, so that none idles while its next text is on the way.
            return [partial(self._cluster.run, pickle.dumps(task))] * 2 * self._cluster.threads
        pickled = pickle.dumps(task) if self._children else b""
        return [partial(attempt, task), *(partial(child.run, pickled) for child in self._children)]


def run_batch(
    task: Callable[..., Result],
    submissions: Iterable[Submission],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Result | Failure]:
    """`task`, such as `engine.check`, on each submission in order. It needs no `__main__` guard."""
    with Jobs(jobs, scheduler) as started:
        for _, result in started.map(task, submissions):
            yield result


def _in_order(
    settle: Callable[[Submission], Result], submissions: Iterable[Submission], threads: int
) -> Iterator[Result]:
    """Unlike Executor.map, it reads only a little ahead, so memory stays flat."""
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[Result]] = deque()
    try:
        for submission in submissions:
            pending.append(pool.submit(settle, submission))
            while pending and (pending[0].done() or len(pending) > 2 * threads + _LEAD):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
