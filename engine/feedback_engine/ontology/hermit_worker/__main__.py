"""Answers pickled requests on standard input with pickled replies on standard output."""

import os
import pickle
import queue
import sys
import threading
from importlib import import_module
from typing import Any, BinaryIO

Request = tuple[str, str, tuple[Any, ...]]


def listen(pipe: BinaryIO, requests: "queue.SimpleQueue[Request]") -> None:
    """Runs beside the work, so that even a runaway proof ends when the parent does."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def answer(request: Request, replies: BinaryIO) -> None:
    module, function, arguments = request
    try:
        reply = True, getattr(import_module(f".{module}", __package__), function)(*arguments)
    except Exception as error:
        reply = False, " ".join(str(error).split()) or type(error).__name__
    pickle.dump(reply, replies)
    replies.flush()


def serve() -> None:
    pipe, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows a library that loads inspects standard input, and waits while a thread reads it.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # Java's parsers print to standard output
    sys.modules["numpy"] = None  # type: ignore[assignment]  # JPype would load it for nothing
    requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
    threading.Thread(target=listen, args=(pipe, requests), daemon=True).start()
    answer(("proofs", "warm_up", ()), replies)
    while True:
        answer(requests.get(), replies)


if __name__ == "__main__":
    serve()
