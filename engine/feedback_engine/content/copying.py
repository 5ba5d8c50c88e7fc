"""Runs of words that an essay shares with what the student was given."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from feedback_engine.knowledge.sources import Sources

WORD = re.compile(r"\w+")

_SHINGLE = 7


class Shingles:
    """Every run of seven words in some sentences, hashed, so that a textbook takes little room."""

    def __init__(self, sentences: Sequence[str]) -> None:
        words = [WORD.findall(sentence.lower()) for sentence in sentences]
        hashes = _hashes([word for sentence in words for word in sentence])
        order = np.argsort(hashes, kind="stable")
        self._hashes = hashes[order]
        self._rows = np.repeat(np.arange(len(words)), [*map(len, words)])[order + _SHINGLE // 2]

    def runs(self, words: Sequence[str]) -> Iterator[tuple[range, int]]:
        """The places of each run of these lower-case words, and the sentence that it begins in.

        A run goes on past one word that differs.
        """
        hashes = _hashes(words)
        at = np.searchsorted(self._hashes, hashes)
        found = np.flatnonzero(np.searchsorted(self._hashes, hashes, "right") > at)
        for run in np.split(found, np.flatnonzero(np.diff(found) > _SHINGLE + 1) + 1):
            if len(run):
                yield range(run[0], run[-1] + _SHINGLE), int(self._rows[at[run[0]]])


@lru_cache(8)
def shingles_of(given: Sources | str) -> Shingles:
    return Shingles([given] if isinstance(given, str) else [p.sentence for p in given.passages])


def _hashes(words: Sequence[str]) -> NDArray[np.int64]:
    shingles = zip(*(words[at:] for at in range(_SHINGLE)), strict=False)
    return np.fromiter(map(hash, shingles), np.int64)
