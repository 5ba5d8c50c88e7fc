"""The life of the child process: started early, killed at a deadline, restarted on demand."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
import weakref
from pathlib import Path
from typing import IO, Any, cast

from feedback_engine.errors import InputError, SetupError

_STARTING_SECONDS = 120
_BOOTSTRAP = (
    "import runpy, sys; sys.path.append(sys.argv[1]);"
    "runpy.run_module('hermit_worker', run_name='__main__')"
)
_LOST = (EOFError, OSError, pickle.UnpicklingError)


class RefusedError(InputError):
    """HermiT or the OWL API will not take these axioms or this file."""


class Worker:
    """One request at a time, from any thread."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._child: _Child | None = _Child()

    @property
    def pid(self) -> int | None:
        return self._child.process.pid if self._child else None

    def call(self, module: str, function: str, *arguments: object, seconds: float) -> Any:
        """Run a function of `hermit_worker`. TimeoutError if it runs out of time or memory."""
        with self._turn:
            for _attempt in range(2):
                if self._child is None or self._child.parent != os.getpid():
                    self._child = _Child()
                child = self._child
                try:
                    succeeded, reply = child.exchange((module, function, arguments), seconds)
                except BaseException as error:
                    # Even after Ctrl-C: the reply still owed would answer the next question.
                    self._stop()
                    if not isinstance(error, _LOST):
                        raise
                    if not child.ready and (child.overdue or _attempt):
                        raise SetupError("The reasoner's Java runtime does not start.") from error
                    if child.overdue:
                        break
                else:
                    if succeeded:
                        return reply
                    raise RefusedError(reply)
            raise TimeoutError

    def close(self) -> None:
        with self._turn:
            self._stop()

    def _stop(self) -> None:
        if self._child:
            self._child.stop()
        self._child = None


class _Child:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOTSTRAP, str(Path(__file__).parent)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "MALLOC_ARENA_MAX": "2"},
            start_new_session=True,
        )
        self.parent = os.getpid()
        self.ready = self.overdue = False
        self.stop = weakref.finalize(self, _end, self.process, self.parent)

    def exchange(self, request: object, seconds: float) -> Any:
        if not self.ready:
            self.ready, problem = self._await_reply(b"", _STARTING_SECONDS)
            if not self.ready:
                raise SetupError(f"The reasoner does not start: {problem}")
        return self._await_reply(pickle.dumps(request), seconds)

    def _await_reply(self, request: bytes, seconds: float) -> Any:
        deadline = threading.Timer(seconds, self._expire)
        deadline.daemon = True
        deadline.start()
        try:
            requests = cast(IO[bytes], self.process.stdin)
            requests.write(request)
            requests.flush()
            return pickle.load(cast(IO[bytes], self.process.stdout))
        finally:
            deadline.cancel()

    def _expire(self) -> None:
        self.overdue = True
        self.process.kill()


def _end(process: subprocess.Popen[bytes], parent: int) -> None:
    if parent == os.getpid():  # a forked copy must leave its parent's worker alone
        with contextlib.suppress(OSError), process:
            process.kill()
