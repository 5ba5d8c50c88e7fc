"""The versioned JSON files that a review keeps."""

from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from feedback_engine.errors import InputError
from feedback_engine.reading import decode, naming
from feedback_engine.reading.limits import MAX_ARCHIVE_BYTES, read_file
from feedback_engine.storage import write_atomically

Stored = TypeVar("Stored", bound=Struct)


class _Header(Struct):
    version: int


def load(path: Path, shape: type[Stored], version: int, kind: str) -> Stored:
    with naming(path):
        saved = read_file(path, MAX_ARCHIVE_BYTES)  # as much as the essays that it may hold
    try:
        content = decode(saved)
        found = msgspec.json.decode(content, type=_Header).version
        if found <= version:
            return msgspec.json.decode(content, type=shape)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path}: this is not {kind}, or it is damaged ({error}). Mend it or move it away."
        ) from error
    raise InputError(
        f"{path}: it is of version {found}, and this feedback-engine reads up to version "
        f"{version}. Upgrade feedback-engine."
    )


def save(path: Path, value: Struct) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")
