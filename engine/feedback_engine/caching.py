"""Files that only save time. A damaged one counts as missing, and a full disk is passed over."""

import hashlib
import os
import pickle
import shutil
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from feedback_engine.errors import InputError
from feedback_engine.storage import ONTOLOGIES, RULES, private_cache, write_atomically

Built = TypeVar("Built")

_DAY = 24 * 3600


def key_of(*parts: object) -> str:
    """A name for what the parts determine. A path among them stands for what it holds."""
    key = hashlib.sha256()
    for part in parts:
        content = _content(part) if isinstance(part, Path) else part
        key.update(content if isinstance(content, bytes) else ascii(content).encode())
        key.update(b"\0")
    return key.hexdigest()[:32]


@cache
def installation(apart_from: Path | None = None) -> str:
    """A key that changes with the engine's code, rules and knowledge."""
    places = (Path(__file__).parent, RULES, ONTOLOGIES)
    files = (path for place in places for path in _files(place) if path != apart_from)
    states = {path: path.stat() for path in files if path.suffix != ".pyc"}
    return key_of([(path, state.st_size, state.st_mtime_ns) for path, state in states.items()])


def keep(path: Path, content: bytes) -> None:
    """Sealed with a checksum, and for its owner alone, since it may come from an essay."""
    with suppress(InputError):
        write_atomically(path, [_seal(content), content], private=True)


def recall(path: Path) -> memoryview | None:
    with suppress(OSError):
        sealed = memoryview(path.read_bytes())
        if sealed[:4] == _seal(sealed[4:]):
            return sealed[4:]
    return None


def cached(folder: str, inputs: Iterable[object], build: Callable[[], Built], kept: int) -> Built:
    """What `build` gives, which `inputs` determine. The folder holds the `kept` last used.

    Several jobs wait for the first one to build it.
    """
    path = private_cache(folder) / f"{key_of(*inputs)}.pickle"
    with ExitStack() as held:
        if not path.exists():
            from filelock import FileLock

            with suppress(OSError):
                held.enter_context(FileLock(path.with_name("building.lock")))
        if content := recall(path):
            with suppress(OSError):
                path.touch()
            found: Built = pickle.loads(content)
            return found
        built = build()
        keep(path, pickle.dumps(built))
        with suppress(OSError):
            for stale in sorted(path.parent.glob("*.pickle"), key=os.path.getmtime)[:-kept]:
                stale.unlink()
    return built


def expiring_folder(part: str, key: str, days: int) -> Path:
    """A folder for students' work. Its siblings are deleted once idle for so many days."""
    folder = private_cache(part) / key
    with suppress(OSError):
        for other in folder.parent.iterdir():
            if other != folder and other.stat().st_mtime < time.time() - days * _DAY:
                shutil.rmtree(other)
    return folder


def _seal(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def _content(path: Path) -> object:
    with suppress(OSError):
        if not path.is_dir():
            return path.read_bytes()
        return [(file.name, key_of(file)) for file in _files(path)]
    return str(path)


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*")))
