"""The shortest names that tell the submissions of a pile apart."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path

from feedback_engine.reading.submissions import Entry, Submission, path_parts


def told_apart(entries: Sequence[Entry]) -> list[Entry]:
    """Where labels are alike, each takes in more of its path; a row's, its table's name."""

    def longer(entry: Entry) -> Entry:
        parts = path_parts(entry.id)
        if entry.is_row:
            return entry._replace(label=f"{entry.label} ({parts[-1]})", id=entry.label)
        return entry._replace(label="/".join(parts[-len(path_parts(entry.label)) - 1 :]))

    entries = list(entries)
    while True:
        places = Counter(label for label, _ in {(entry.label, entry.id) for entry in entries})
        before = entries
        entries = [longer(entry) if places[entry.label] > 1 else entry for entry in entries]
        if entries == before:
            return entries


def labelled(entries: list[Entry], folder: Path | str | None = None) -> list[Entry]:
    """Each file by its path below the folder that was named, or below all that the files share."""
    folders = [path_parts(entry.id)[:-1] for entry in entries if not entry.is_row]
    common = takewhile(lambda level: len(set(level)) == 1, zip(*folders, strict=False))
    shared = len(path_parts(str(Path(folder, "*")))[:-1] if folder else list(common))
    return [
        entry if entry.is_row else entry._replace(label="/".join(path_parts(entry.id)[shared:]))
        for entry in entries
    ]


def file_labels(paths: Iterable[str]) -> list[str]:
    """Each file's name, with as many of its folders as tell it from the others."""
    files = [Entry(path, partial(Submission, path), label=path_parts(path)[-1]) for path in paths]
    return [file.label for file in told_apart(files)]
