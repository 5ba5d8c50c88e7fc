"""Where the engine keeps files, and how it writes them."""

import os
import uuid
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from importlib.resources import files
from pathlib import Path

from platformdirs import user_cache_path

from feedback_engine.errors import InputError

ONTOLOGIES = Path(str(files("feedback_engine_ontologies")))
RULES = Path(str(files("feedback_engine_rules")))


def cache_folder() -> Path:
    """The folder for models and for anything else that can be fetched or computed again."""
    return Path(os.environ.get("FEEDBACK_ENGINE_CACHE") or user_cache_path("feedback-engine"))


def private_cache(name: str) -> Path:
    """A part of the cache for what comes from students' work, which only its owner may enter."""
    folder = cache_folder() / name
    with suppress(OSError):  # a cache that cannot be written costs only time
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
    return folder


def write_atomically(
    path: Path, content: bytes | Iterable[bytes], *, private: bool = False
) -> None:
    """Replace the file whole or leave it as it was, whatever interrupts the writing.

    A `private` file is readable by its owner alone. Any other keeps the permissions that it had.
    """
    opener = partial(os.open, mode=0o600 if private else 0o666)
    draft = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(draft, "xb", opener=opener) as stream:
                if path.exists() and not private:
                    draft.chmod(path.stat().st_mode)
                stream.writelines([content] if isinstance(content, bytes) else content)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error
