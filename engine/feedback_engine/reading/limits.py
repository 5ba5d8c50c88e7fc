"""How much input is accepted. Anything larger is refused before it is read in full."""

from pathlib import Path
from typing import IO

from feedback_engine.errors import InputError

MEGABYTE = 1_000_000

MAX_CHARACTERS = 200_000
MAX_SOURCE_CHARACTERS = 5_000_000
MAX_DOCUMENT_BYTES = 30 * MEGABYTE
MAX_SOURCE_BYTES = 500 * MEGABYTE
MAX_TABLE_BYTES = 100 * MEGABYTE
MAX_ARCHIVE_BYTES = 1_000 * MEGABYTE
MAX_ARCHIVE_ENTRIES = 5_000
CHARACTERS_A_PAGE = 1_000
"""A PDF may have as many pages as its limit of characters would fill at this rate."""


def require_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"it holds more than {limit // MEGABYTE:,} MB, the limit. Split it up.")


def require_length(characters: int, limit: int = MAX_CHARACTERS) -> None:
    if characters > limit:
        raise InputError(f"the text has more than {limit:,} characters, the limit. Split it up.")


def read_stream(stream: IO[bytes], limit: int) -> bytes:
    """Count what really arrives, since a pipe or a compressed file does not tell its size."""
    blocks, size = [], 0
    while block := stream.read(MEGABYTE):
        size += len(block)
        require_size(size, limit)
        blocks.append(block)
    return b"".join(blocks)


def read_file(path: Path, limit: int) -> bytes:
    try:
        require_size(path.stat().st_size, limit)
        with path.open("rb") as stream:
            return read_stream(stream, limit)
    except FileNotFoundError as error:
        raise InputError("there is no such file. Check its name and folder.") from error
    except OSError as error:
        raise InputError(f"the file cannot be read ({error.strerror}).") from error
