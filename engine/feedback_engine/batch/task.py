"""One text's turn, the same in this process, in a child and on a cluster."""

import logging
import pickle
import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from feedback_engine.errors import InputError, SetupError
from feedback_engine.reading import Document

TextFunction = Callable[..., Any]
"""Called as `task(text)`, or as `task(text, source=...)` for a text with a source of its own."""

_unpickled = lru_cache(maxsize=1)(pickle.loads)
_unpickling = threading.Lock()


class Unchecked(NamedTuple):
    """Why a text has no result."""

    reason: str


CRASHED = Unchecked("the process that checked it kept stopping, perhaps for lack of memory.")


def attempt(task: TextFunction, text: str | Document, source: str | None) -> Any:
    try:
        return task(text) if source is None else task(text, source=source)
    except InputError as error:
        return Unchecked(str(error))
    except SetupError:
        raise
    except Exception as error:  # a fault met in one essay must not cost the rest of the class
        logging.getLogger(__name__).debug("A check failed.", exc_info=True)
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        return Unchecked(f"a fault in the engine stopped the check ({cause}). Please report it.")


def attempt_pickled(task: bytes, text: str | Document, source: str | None) -> Any:
    """The task is unpickled once, so that its models and its source are read once."""
    with _unpickling:
        ready = _unpickled(task)
    return attempt(ready, text, source)
