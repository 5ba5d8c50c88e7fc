"""A worker in a new interpreter, which ends when its pipe closes.

A fork is unsafe once models have started threads, and multiprocessing's other start methods
run the caller's script again unless it has a `__main__` guard.
"""

import atexit
import gc
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from typing import IO, Any

from feedback_engine.batch.task import CRASHED, attempt_pickled
from feedback_engine.errors import FeedbackError
from feedback_engine.reading import Document

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""Numerical libraries would start a thread for each core in each job, and all would slow down."""

_ATTEMPTS = 2


def collect_seldom() -> None:
    """For a process of our own. Loading makes a million lasting objects, not worth inspecting."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


class Child:
    def __init__(self) -> None:
        self._closed = False
        self._start()

    def run(self, work: bytes, text: str | Document, source: str | None) -> Any:
        for _ in range(_ATTEMPTS):
            assert self._process.stdin and self._process.stdout
            try:
                _send((None if work is self._work else work, text, source), self._process.stdin)
                self._work: bytes | None = work
                reply = pickle.load(self._process.stdout)
            except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                if self._closed:
                    break
                self._stop()
                self._start()
                continue
            if isinstance(reply, FeedbackError):
                raise reply
            return reply
        return CRASHED

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _start(self) -> None:
        self._work = None
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=ONE_THREAD | dict(os.environ) | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )

    def _stop(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:  # closes the pipes and reaps the process
            pass


def serve() -> None:
    collect_seldom()
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a library's chatter must not join them
    import_module("feedback_engine.engine")  # while the parent is still loading its own
    work = b""
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            new_work, text, source = pickle.load(sys.stdin.buffer)
            work = new_work or work
            try:
                _send(attempt_pickled(work, text, source), replies)
            except FeedbackError as error:
                _send(error, replies)
    os._exit(0)  # a tidy exit would flush into the closed pipe and complain


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
