"""Pairs of essays that share long passages, found in time linear in the size of the class."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

SHORTEST_PASSAGE = 20
"""Words in a row. Students who answer one question often share a dozen by chance."""

_SHINGLE = 8
_CROWD = 12  # where more essays than this share a passage, each is paired with the first only
_WORD = re.compile(r"\w+(?:['’]\w+)*")


class SharedPassage(Struct, frozen=True):
    """Two essays, by position; how many words they share; and the longest such passage."""

    first: int
    second: int
    words: int
    share: float
    passage: str


def find_shared_passages(texts: Iterable[str], given: Iterable[str] = ()) -> list[SharedPassage]:
    """The largest first. Words that stand in a `given` text, such as the source, do not count."""
    return list(_find(tuple(texts), tuple(given)))


@lru_cache(1)  # a review asks again at every change
def _find(texts: tuple[str, ...], given: tuple[str, ...]) -> list[SharedPassage]:
    quoted = _quoted(given)
    overlaps = (_compare(texts, *pair, quoted) for pair in sorted(_suspects(texts, quoted)))
    return sorted(filter(None, overlaps), key=lambda overlap: -overlap.words)


@lru_cache(1)  # a source may be a whole textbook
def _quoted(given: tuple[str, ...]) -> set[int]:
    return {shingle for text in given for shingle in _shingles.__wrapped__(text)}


@lru_cache(256)
def _shingles(text: str) -> list[int]:
    words = [word.casefold().replace("’", "'") for word in _WORD.findall(text)]
    runs = (" ".join(words[at : at + _SHINGLE]) for at in range(len(words) - _SHINGLE + 1))
    return [zlib.crc32(run.encode()) for run in runs]


def _suspects(texts: Sequence[str], quoted: set[int]) -> set[tuple[int, int]]:
    """Winnowing (Schleimer, Wilkerson and Aiken): index each passage by its least hash."""
    holders = defaultdict(list)
    window = SHORTEST_PASSAGE - _SHINGLE + 1
    for position, text in enumerate(texts):
        shingles = _shingles(text)
        least = {min(shingles[at : at + window]) for at in range(len(shingles) - window + 1)}
        for shingle in least - quoted:
            holders[shingle].append(position)
    return {
        pair
        for group in holders.values()
        for pair in (
            combinations(group, 2) if len(group) <= _CROWD else ((group[0], n) for n in group[1:])
        )
    }


def _compare(
    texts: Sequence[str], first: int, second: int, quoted: set[int]
) -> SharedPassage | None:
    mine, theirs = _shingles(texts[first]), _shingles(texts[second])
    shared = set(theirs) - quoted
    marks = "".join("x" if shingle in shared else " " for shingle in mine)
    runs = [
        range(run.start(), run.end() + _SHINGLE - 1)
        for run in re.finditer(f"x{{{SHORTEST_PASSAGE - _SHINGLE + 1},}}", marks)
    ]
    if not runs:
        return None
    count = len({word for run in runs for word in run})
    longest, words = max(runs, key=len), list(_WORD.finditer(texts[first]))
    passage = texts[first][words[longest[0]].start() : words[longest[-1]].end()]
    shorter = min(len(mine), len(theirs)) + _SHINGLE - 1
    return SharedPassage(first, second, count, min(1.0, round(count / shorter, 2)), passage)
