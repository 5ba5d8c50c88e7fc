"""Both ends of a child process that answers requests: the reasoner, or one job of a batch.

The child is a new interpreter. A fork is unsafe once Java or the models have started threads, and
multiprocessing's other start methods run the caller's script again unless it has a `__main__`
guard.
"""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import IO, Any, NoReturn

from feedback_engine.errors import SetupError

_ATTEMPTS = 2
_STARTING_SECONDS = 120
_LOST = (EOFError, OSError, ValueError, pickle.UnpicklingError)


class ChildProcess:
    """It starts at once, and again whenever it is found dead. It ends when this process does.

    `program` is Python code that calls `serve`. `role` names the child in errors.
    """

    def __init__(
        self, role: str, program: str, environment: Mapping[str, str], *, quiet: bool = False
    ) -> None:
        self._role = role
        self._launch = partial(_Interpreter, program, environment, quiet)
        self._interpreter: _Interpreter | None = self._launch()

    @property
    def pid(self) -> int | None:
        return self._interpreter.process.pid if self._interpreter else None

    def ask(self, *request: object, seconds: float | None = None) -> Any:
        """One at a time. TimeoutError at the deadline; ChildProcessError if it dies twice."""
        message = pickle.dumps(request)
        for attempt in range(1, _ATTEMPTS + 1):
            if self._interpreter is None or self._interpreter.parent != os.getpid():
                self._interpreter = self._launch()
            child = self._interpreter
            try:
                if not child.is_ready and (problem := child.exchange(b"", _STARTING_SECONDS)):
                    raise SetupError(f"{self._role} does not start: {problem}")
                child.is_ready = True
                return child.exchange(message, seconds)
            except BaseException as error:
                was_stopped = self._interpreter is not child
                self.stop()  # even after Ctrl-C: the reply still owed would answer the next request
                if not isinstance(error, _LOST):
                    raise
                if was_stopped:
                    break
                if not child.is_ready and (child.is_overdue or attempt == _ATTEMPTS):
                    raise SetupError(f"{self._role} does not start.") from error
                if child.is_overdue:
                    raise TimeoutError from error
        raise ChildProcessError

    def stop(self) -> None:
        """Also in the middle of another thread's request, which is then not tried again."""
        child, self._interpreter = self._interpreter, None
        if child:
            child.end()


class _Interpreter:
    def __init__(self, program: str, environment: Mapping[str, str], quiet: bool) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if quiet else None,
            env={**os.environ, **environment, "PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )
        self.parent = os.getpid()
        self.is_ready = self.is_overdue = False
        self.end = weakref.finalize(self, _end, self.process, self.parent)

    def exchange(self, message: bytes, seconds: float | None) -> Any:
        assert self.process.stdin and self.process.stdout
        deadline = threading.Timer(seconds or 0, self._expire)
        deadline.daemon = True
        if seconds:
            deadline.start()
        try:
            _write(message, self.process.stdin)
            return pickle.load(self.process.stdout)
        finally:
            deadline.cancel()

    def _expire(self) -> None:
        self.is_overdue = True
        self.process.kill()


def _end(process: subprocess.Popen[bytes], parent: int) -> None:
    if parent == os.getpid():  # a forked copy must leave its parent's child alone
        with suppress(OSError), process:  # closes the pipes and reaps the process
            process.kill()


def serve(prepare: Callable[[], object], answer: Callable[..., object]) -> NoReturn:
    """The child's side: get ready, then reply to each request with `answer(*request)`."""
    pipe, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows a library that loads inspects standard input, and waits while a thread reads it.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # a library's chatter must not join the replies
    requests: SimpleQueue[tuple[object, ...]] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    problem = ""
    try:
        prepare()
    except Exception as error:
        problem = cause_of(error)
    with suppress(BrokenPipeError):
        _write(pickle.dumps(problem), replies)
        while True:
            _write(pickle.dumps(answer(*requests.get())), replies)
    os._exit(0)  # a tidy exit would flush into the closed pipe and complain


def cause_of(error: Exception) -> str:
    return " ".join(str(error).split()) or type(error).__name__


def _listen(pipe: IO[bytes], requests: SimpleQueue[tuple[object, ...]]) -> None:
    """Runs beside the work, so that even a runaway request ends when the parent does."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _write(message: bytes, pipe: IO[bytes]) -> None:
    pipe.write(message)
    pipe.flush()
