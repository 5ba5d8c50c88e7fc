"""Results go to standard output or a file; messages and progress go to standard error."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar, get_args

from feedback_engine import InputError
from feedback_engine.reading.escaping import printable
from feedback_engine.storage import write_atomically

Item = TypeVar("Item")
Format = Literal["text", "json", "jsonl", "csv", "html"]

FOUND, UNUSABLE = 1, 2
"""Exit statuses: a finding reached --fail-on; some input could not be used."""

_PIPE_CLOSED = 141
_LOGGED_FROM = 20


def say(message: str) -> None:
    _write(printable(message) + "\n", to_error=True)


def progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """A bar on a terminal. In a log, a line at each tenth of a long run."""
    if total > 1 and sys.stderr.isatty():
        from tqdm import tqdm

        yield from tqdm(items, desc=label, total=total, unit="", leave=False, dynamic_ncols=True)
        return
    for done, item in enumerate(items, 1):
        yield item
        if total >= _LOGGED_FROM and 10 * done // total > 10 * (done - 1) // total:
            say(f"{label}: {done}/{total}")


def write_output(chunks: Iterable[str], path: Path | None) -> None:
    """Stream to standard output, or replace the file once all is there."""
    if path is None or str(path) == "-":
        for chunk in chunks:
            _write(chunk)
    elif path.exists() and not path.is_file() and not path.is_dir():  # a pipe or a device
        with path.open("wb") as stream:
            stream.writelines(chunk.encode() for chunk in chunks)
    else:
        require_writable(path)
        write_atomically(path, (chunk.encode() for chunk in chunks))


def show(lines: Iterable[str]) -> None:
    write_output((printable(line) + "\n" for line in lines), None)


def format_of(output: Path | None) -> Format:
    suffix = output.suffix[1:].lower() if output else ""
    return next((name for name in get_args(Format) if name == suffix), "text")


def require_apart(output: Path | None, inputs: Iterable[Path | str | None]) -> None:
    """By the files themselves, since a link or another letter case may name the same one."""
    for given in inputs:
        with suppress(OSError):
            if output and given and os.path.samestat(output.stat(), _stat(given)):
                raise InputError(f"{output}: this is also an input. Write to another place.")


def _stat(given: Path | str) -> os.stat_result:
    """Standard input may be a file. If it is a device, writing to that harms nothing."""
    is_piped = str(given) == "-" and stat.S_ISREG(os.fstat(0).st_mode)
    return os.fstat(0) if is_piped else Path(given).stat()


def require_writable(path: Path, *, folder: bool = False) -> None:
    """Refuse before the work is done rather than after it."""
    nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
    if nearest == path and path.is_dir() != folder:
        kind, wanted = ("file", "folder") if folder else ("folder", "file")
        raise InputError(f"{path}: this is a {kind}. Name a {wanted} to write to.")
    if (nearest != path and not nearest.is_dir()) or not os.access(nearest, os.W_OK):
        raise InputError(f"{path}: cannot be written. Choose another place.")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def _write(text: str, *, to_error: bool = False) -> None:
    stream = sys.stderr if to_error else sys.stdout
    try:
        if "tqdm" in sys.modules:  # a bar may be showing, and has to step aside
            sys.modules["tqdm"].tqdm.write(text, file=stream, end="")
        else:
            stream.write(text)
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python complains at exit
        if isinstance(error, BrokenPipeError):  # a reader such as `head` has seen enough
            raise SystemExit(_PIPE_CLOSED) from error
        raise InputError(f"The output cannot be written: {error.strerror}.") from error
