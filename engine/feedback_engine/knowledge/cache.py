"""Indexes that take a while to build, kept between runs."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from feedback_engine.errors import InputError
from feedback_engine.storage import private_cache, write_atomically

Built = TypeVar("Built")


def cached(folder: str, inputs: Iterable[bytes], build: Callable[[], Built], kept: int) -> Built:
    """What `build` gives, which `inputs` determine. The folder holds the `kept` last used.

    Several jobs wait for the first one to build it. A damaged file is built again, and a full or
    read-only cache only costs time.
    """
    key = hashlib.sha256(b"\0".join(inputs)).hexdigest()[:24]
    path = private_cache(folder) / f"{key}.pickle"
    with ExitStack() as held:
        with suppress(OSError):
            if not path.exists():
                held.enter_context(FileLock(path.parent / "building.lock"))
            content = memoryview(path.read_bytes())
            if hashlib.sha256(content[32:]).digest() == content[:32]:
                with suppress(OSError):
                    path.touch()
                found: Built = pickle.loads(content[32:])
                return found
        built = build()
        _save(path, pickle.dumps(built), kept)
    return built


def _save(path: Path, content: bytes, kept: int) -> None:
    with suppress(InputError, OSError):
        write_atomically(path, [hashlib.sha256(content).digest(), content], private=True)
        for stale in sorted(path.parent.glob("*.pickle"), key=os.path.getmtime)[:-kept]:
            stale.unlink()
