"""Fetch each pinned model once. With the files on disk, nothing here touches the network."""

import asyncio
import shutil
import tempfile
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from msgspec import Struct

from feedback_engine.errors import SetupError
from feedback_engine.storage import cache_folder

_PARSER_PACKAGE = "noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
_PARSER_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
_PARSER_DATA = "en_core_web_sm-3.8.0"
_SILENT_SECONDS = 30.0

Result = TypeVar("Result")


class HubModel(Struct, frozen=True):
    """Files of one revision of a repository on Hugging Face."""

    repository: str
    revision: str
    files: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.repository.rpartition('/')[2]}-{self.revision[:8]}"

    @property
    def is_downloaded(self) -> bool:
        return _is_whole(_place_of(self.name))

    def folder(self) -> Path:
        """The folder that holds real copies of the files, downloaded if need be."""
        return _cached(self.name, self._download)

    def _download(self, draft: Path) -> Path:
        from huggingface_hub import hf_hub_download

        for name in self.files:
            hf_hub_download(self.repository, name, revision=self.revision, local_dir=draft)
        shutil.rmtree(draft / ".cache", ignore_errors=True)
        return draft


def parser_folder() -> Path:
    """The folder of spaCy's small English pipeline: an installed copy, or else our own."""
    installed = find_spec("en_core_web_sm")
    if installed and installed.origin:
        folder = Path(installed.origin).parent / _PARSER_DATA
        if folder.is_dir():
            return folder
    return _cached(_PARSER_DATA, _download_parser)


def _download_parser(draft: Path) -> Path:
    from concurrent.futures import ThreadPoolExecutor

    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract
    from tqdm import tqdm

    url = Channel("conda-forge").base_url + _PARSER_PACKAGE
    download = download_and_extract(Client(), url, draft, bytes.fromhex(_PARSER_SHA256))
    # A thread of its own, because a notebook or a server already runs an event loop on this one.
    with tqdm(desc=_PARSER_DATA, total=1, unit="model") as bar, ThreadPoolExecutor(1) as thread:
        checksum, _ = thread.submit(asyncio.run, _unless_stalled(download, draft)).result()
        bar.update()
    if checksum.hex() != _PARSER_SHA256:
        raise ValueError("its checksum is wrong")
    return draft / "site-packages" / "en_core_web_sm" / _PARSER_DATA


async def _unless_stalled(download: Awaitable[Result], draft: Path) -> Result:
    """A limit on the whole download would fail a slow line, so this watches the files grow."""
    task, arrived = asyncio.ensure_future(download), _stamp(draft)
    while not (await asyncio.wait([task], timeout=_SILENT_SECONDS))[0]:
        if arrived == (arrived := _stamp(draft)):
            raise TimeoutError(f"nothing arrived for {_SILENT_SECONDS:g} seconds")
    return task.result()


def _place_of(name: str) -> Path:
    return cache_folder() / "models" / name


def _cached(name: str, download: Callable[[Path], Path]) -> Path:
    """A model's folder appears whole or not at all, and one process at a time may fill it."""
    folder = _place_of(name)
    if _is_whole(folder):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / f"{name}.lock"):
            if not _is_whole(folder):
                for leftover in folder.parent.glob(f"{name}*/"):
                    shutil.rmtree(leftover)
                with tempfile.TemporaryDirectory(prefix=name, dir=folder.parent) as draft:
                    model = download(Path(draft) / "download")
                    (model / ".seal").write_bytes(_seal(model))
                    (model / ".stamp").write_bytes(_stamp(model))
                    model.rename(folder)
    except Exception as error:  # each download library has error types of its own
        cause = (str(error).splitlines() or [type(error).__name__])[0]
        raise SetupError(
            f"The model {name} could not be downloaded ({cause}). "
            "Check the network, any proxy and the disk space, then run `feedback-engine setup`."
        ) from error
    return folder


def _is_whole(folder: Path) -> bool:
    """The files are read through only if they were touched since they last matched the seal."""
    try:
        seal, stamp = (folder / ".seal").read_bytes(), _stamp(folder)
        with suppress(OSError):
            if (folder / ".stamp").read_bytes() == stamp:
                return True
        if seal != _seal(folder):
            return False
    except OSError:
        return False
    with suppress(OSError):  # a read-only cache is read through each time
        (folder / ".stamp").write_bytes(stamp)
    return True


def _seal(folder: Path) -> bytes:
    """A checksum of what the files hold."""
    checksum = 0
    for path in _files(folder):
        with path.open("rb") as stream:
            while block := stream.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
    return b"%08x" % checksum


def _stamp(folder: Path) -> bytes:
    """A checksum of the files' names, sizes and times."""
    states = {path.relative_to(folder).as_posix(): path.stat() for path in _files(folder)}
    listing = [(name, state.st_size, state.st_mtime_ns) for name, state in states.items()]
    return b"%08x" % zlib.crc32(ascii(listing).encode())


def _files(folder: Path) -> list[Path]:
    """In the same order on every system: Windows would sort the paths regardless of case."""
    return sorted(filter(Path.is_file, folder.rglob("[!.]*")), key=lambda path: path.parts)
