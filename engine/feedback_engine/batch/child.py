"""A job in a child process."""

from importlib import import_module
from typing import Any

from feedback_engine import machine
from feedback_engine.batch.task import CRASHED, attempt_pickled
from feedback_engine.errors import FeedbackError
from feedback_engine.processes import ChildProcess, serve
from feedback_engine.reading import Document


class ChildJob:
    def __init__(self) -> None:
        threads = machine.ONE_BLAS_THREAD | {"OMP_NUM_THREADS": str(machine.model_threads())}
        self._process = ChildProcess("A job", f"from {__name__} import main; main()", threads)
        self._sent: bytes | None = None

    def run(self, task: bytes, text: str | Document, source: str | None) -> Any:
        """The task may hold a textbook, so it is sent only if the child may lack it."""
        try:
            reply = self._process.ask(None, text, source) if task is self._sent else LookupError()
            if isinstance(reply, LookupError):
                self._sent = task
                reply = self._process.ask(task, text, source)
        except ChildProcessError:
            return CRASHED
        if isinstance(reply, FeedbackError):
            raise reply
        return reply

    def close(self) -> None:
        self._process.stop()


def main() -> None:
    task = None

    def answer(new_task: bytes | None, text: str | Document, source: str | None) -> Any:
        nonlocal task
        task = new_task or task
        try:
            return attempt_pickled(task, text, source) if task else LookupError()
        except FeedbackError as error:
            return error

    machine.collect_seldom()
    serve(lambda: import_module("feedback_engine.engine"), answer)  # while the parent loads its own
