"""Calls to `hermit_worker`, which runs in a child process so that a deadline can end it."""

import threading
from pathlib import Path
from typing import Any

from feedback_engine.errors import InputError
from feedback_engine.processes import ChildProcess

# As a package of its own, so that the child imports nothing else of `ontology`.
_PROGRAM = (
    f"import runpy, sys; sys.path.append({str(Path(__file__).parent)!a});"
    "runpy.run_module('hermit_worker', run_name='__main__')"
)


class RefusedError(InputError):
    """HermiT or the OWL API will not take these axioms or this file."""


class Worker:
    """One request at a time, from any thread."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._child = ChildProcess("The reasoner", _PROGRAM, {"MALLOC_ARENA_MAX": "2"}, quiet=True)

    @property
    def pid(self) -> int | None:
        return self._child.pid

    def call(self, module: str, function: str, *arguments: object, seconds: float) -> Any:
        """Run a function of `hermit_worker`. TimeoutError if it runs out of time or memory."""
        with self._turn:
            try:
                succeeded, reply = self._child.ask(module, function, arguments, seconds=seconds)
            except ChildProcessError as error:
                raise TimeoutError from error
        if not succeeded:
            raise RefusedError(reply)
        return reply

    def close(self) -> None:
        with self._turn:
            self._child.stop()
