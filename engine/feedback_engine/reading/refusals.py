"""Turn whatever goes wrong in a file into one line that names the file."""

from collections.abc import Iterator
from contextlib import contextmanager

from feedback_engine.errors import InputError


@contextmanager
def naming(place: object) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


@contextmanager
def refusing_damaged(kind: str) -> Iterator[None]:
    """On a damaged file, format libraries raise errors of almost any type."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"the {kind} is damaged or cut short. Save it again.") from error
