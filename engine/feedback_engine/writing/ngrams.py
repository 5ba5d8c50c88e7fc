"""How likely a run of words is, by CMU's trigram model of general English, with Katz back-off.

The model is in lower case, keeps contractions whole and has no punctuation. All scores are
logarithms to base 10.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from feedback_engine.caching import cached, installation
from feedback_engine.storage import RULES

TRIGRAM_FILE = RULES / "writing" / "trigrams.npz"
START, END = "<s>", "</s>"
UNKNOWN = -8.0
STEP = 1 / 32
"""The scores of pairs and triples are stored as so many steps below zero."""

_Arrays = Mapping[str, NDArray[Any]]


class _Level:
    """A level of the trie, which runs from a word back through the words before it.

    A parent's words are stored as the gaps between them. Their running sum rises through the whole
    level, so it can be searched: a word's key is its number plus the sum before its parent's first.
    """

    def __init__(self, arrays: _Arrays, name: str) -> None:
        self._starts = arrays[f"{name}_counts"].data
        self._sums = arrays[f"{name}_gaps"].data
        self.scores = arrays[f"{name}_scores"].data

    def find(self, parent: int, word: int) -> int | None:
        start, end = self._starts[parent], self._starts[parent + 1]
        key = self._sums[start] + word
        at = bisect_left(self._sums, key, start + 1, end + 1)
        return at - 1 if at <= end and self._sums[at] == key else None

    def find_all(self, parents: NDArray[np.int64], words: NDArray[np.int64]) -> NDArray[np.int64]:
        """Here -1 stands for None, in the arguments too."""
        starts, sums = np.asarray(self._starts), np.asarray(self._sums)
        start, end = starts[parents], starts[parents + 1]
        keys = sums[start] + words
        at = np.maximum(sums.searchsorted(keys.astype(sums.dtype)), start + 1)
        return np.where((at <= end) & (sums.take(at, mode="clip") == keys), at - 1, -1)


class _Model:
    def __init__(self) -> None:
        arrays = cached("trigrams", [installation()], _unpacked, kept=1)
        words = arrays["words"].tobytes().decode().split()
        self.numbers = dict(zip(words, range(len(words)), strict=True))
        self.scores: Sequence[float] = arrays["word_scores"].astype(float).data
        self._backoffs: Sequence[float] = arrays["word_backoffs"].astype(float).data
        self._pairs, self._triples = _Level(arrays, "pair"), _Level(arrays, "triple")
        self._pair_backoffs: Sequence[int] = arrays["pair_backoffs"].data

    def score(self, first: int | None, second: int | None, word: int) -> float:
        if second is None:
            return self.scores[word]
        if (pair := self._pairs.find(word, second)) is None:
            score = self.scores[word] + self._backoffs[second]
        elif first is not None and (triple := self._triples.find(pair, first)) is not None:
            return -STEP * self._triples.scores[triple]
        else:
            score = -STEP * self._pairs.scores[pair]
        history = None if first is None else self._pairs.find(second, first)
        return score if history is None else score - STEP * self._pair_backoffs[history]

    def running_scores(self, words: NDArray[np.int64]) -> NDArray[np.float64]:
        def steps(table: Sequence[int], places: NDArray[np.int64]) -> NDArray[np.float64]:
            return np.where(places < 0, 0.0, -STEP * np.asarray(table)[places])

        seconds = np.roll(words, 1)
        pairs = self._pairs.find_all(words, seconds)
        triples = self._triples.find_all(pairs, np.roll(words, 2))
        alone = np.where(words < 0, UNKNOWN, np.asarray(self.scores)[words])
        backed_off = alone + np.asarray(self._backoffs)[seconds] * (seconds >= 0)
        after_one = np.where(pairs < 0, backed_off, steps(self._pairs.scores, pairs))
        backed_off = after_one + steps(self._pair_backoffs, np.roll(pairs, 1))
        after_two = np.where(triples < 0, backed_off, steps(self._triples.scores, triples))
        return np.stack([alone, after_one, after_two]).clip(UNKNOWN)


_model = cache(_Model)


def log_probability(words: Sequence[str], after: Sequence[str] = ()) -> float:
    """The log probability of `words` when they follow the words `after`."""
    model = _model()
    number = model.numbers.get
    *_, first, second = None, None, *map(number, after[-2:])
    total = 0.0
    for word in map(number, words):
        total += UNKNOWN if word is None else max(model.score(first, second, word), UNKNOWN)
        first, second = second, word
    return total


def running_scores(words: Sequence[str]) -> NDArray[np.float64]:
    """Three rows: each word's log probability alone, after one word and after two.

    Each sentence in `words` must open with `START`.
    """
    number = _model().numbers.get
    return _model().running_scores(np.array([number(word, -1) for word in words], np.int64))


def frequency(word: str) -> float:
    model = _model()
    number = model.numbers.get(word)
    return UNKNOWN if number is None else max(model.scores[number], UNKNOWN)


def knows(word: str) -> bool:
    return frequency(word) > UNKNOWN


def _unpacked() -> _Arrays:
    with np.load(TRIGRAM_FILE) as stored:
        return {
            name: _running_sums(array) if name.endswith(("_counts", "_gaps")) else array
            for name, array in stored.items()
        }


def _running_sums(planes: NDArray[np.uint8]) -> NDArray[np.uint32]:
    """From zero. Numbers are stored a byte at a time, the lowest first, which compresses best."""
    sums = np.zeros(planes.shape[1] + 1, np.uint32)
    for plane in planes[::-1]:
        sums <<= 8
        sums[1:] += plane
    return sums.cumsum(out=sums)
