"""A folder of pages on disk: what a run may replace in it, and what it must clear away."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from feedback_engine.errors import InputError
from feedback_engine.storage import write_atomically

CLASS_PAGE, GRADEBOOK, STUDENTS = "index.html", "gradebook.csv", "students"

_SIGNATURES = re.compile(
    rb"""\A<!doctype html>.{0,300}content="default-src 'none'; style-src 'unsafe-inline'; img"""
    rb"|\A(\xef\xbb\xbf)?id,student,student_id,score,marked_by,"
    rb'|^\{"schema_version":\d+,"id":|^\{"id":"[^\n]*","error":"'
    rb"|^ +Claims +\d+ supported, ",
    re.DOTALL | re.MULTILINE,
)
_SAMPLE = 1_000_000


def is_earlier_output(path: Path) -> bool:
    """Whether the engine wrote this file, in any of its formats. Its content shows it."""
    with suppress(OSError), path.open("rb") as stream:
        return bool(_SIGNATURES.search(stream.read(_SAMPLE)))
    return False


def require_replaceable(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.is_file() and not is_earlier_output(path):
            raise InputError(
                f"{path}: this would be replaced, and feedback-engine did not write it. "
                "Move it, or write to another place."
            )


def fill_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files, and delete the pages that an earlier run made for other students."""
    require_replaceable(folder / name for name in files)
    for page in (folder / STUDENTS).glob("*.html"):
        if f"{STUDENTS}/{page.name}" not in files and is_earlier_output(page):
            page.unlink()
    for name, content in files.items():
        write_atomically(folder / name, content, private=True)
