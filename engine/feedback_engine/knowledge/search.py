"""The one search: which sentences are most like a claim, in meaning and in spelling.

Sentence vectors find a paraphrase, and character n-grams find a name, a term or a misspelling.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from feedback_engine.degree import PROBABLE
from feedback_engine.knowledge.keys import function_words, name_key, roots
from feedback_engine.knowledge.passage import Passage
from feedback_engine.language.embedding import Vectors, embed

BROAD = 3_000
"""In sentences. Knowledge as large as this, like the packs, is mostly on other subjects."""

_SIZES = (4, 5)
_RERANKED = 8
"""Of an index without vectors, this many sentences are embedded for each query."""
_RUNNERS_UP = 0.7
_SMOOTHING = 20
"""Added to the number of sentences, so that a short source does not discount its own topic."""

Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Query:
    text: str
    embedding: Callable[[], Vectors]
    """Called only if some sentence is spelt alike, or its index has vectors already."""

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(text, lambda: embed([text])[0])

    @cached_property
    def vector(self) -> Vectors:
        return self.embedding()

    @cached_property
    def grams(self) -> NDArray[np.uint32]:
        return _grams(self.text)


class Index:
    """TF-IDF (Spärck Jones) over character n-grams, with a vector for each sentence.

    Without `vectors`, a sentence is embedded when a query first comes near it, so that a large
    ontology costs nothing until it is used.
    """

    def __init__(self, sentences: Sequence[str], vectors: Vectors | None = None) -> None:
        self.sentences = sentences
        self.vectors = vectors
        self._embedded: dict[int, Vectors] = {}
        by_sentence = [_grams(sentence) for sentence in sentences]
        grams = np.concatenate([np.empty(0, np.uint32), *by_sentence])
        numbers = np.arange(len(sentences), dtype=np.min_scalar_type(len(sentences)))
        rows = np.repeat(numbers, [*map(len, by_sentence)])
        self._rows = rows[np.argsort(grams, kind="stable")]
        self._grams, counts = np.unique(grams, return_counts=True)
        self._starts = np.concatenate([[0], np.cumsum(counts)])
        squares = np.repeat(self._rarity(counts) ** 2, counts)
        self._norms = np.sqrt(np.bincount(self._rows, squares, len(sentences))).clip(min=1)

    def search(
        self, query: Query, most: int, least_spelling: float = 0, least_shared: int = 0
    ) -> list[tuple[int, float]]:
        """Rows with their similarity, the mean of the two cosines, the best first.

        There are none unless some sentence has `least_spelling`. Each has `least_shared` of the
        query's content words.
        """
        spelling = self.spelling(query)
        if spelling.max(initial=-1) < least_spelling:
            return []
        rows: Rows = np.flatnonzero(spelling >= least_spelling * _RUNNERS_UP)
        if self.vectors is None:
            rows = rows[np.argsort(-spelling[rows], kind="stable")[:_RERANKED]]
        if least_shared:
            shared = (roots(query.text) & roots(self.sentences[row]) for row in rows)
            rows = rows[[len(words) >= least_shared for words in shared]]
        if not len(rows):
            return []
        similarity = (spelling[rows] + self._meaning(rows, query.vector)) / 2
        best = np.argsort(-similarity, kind="stable")[:most]
        return list(zip(rows[best].tolist(), similarity[best].tolist(), strict=True))

    def spelling(self, query: Query) -> NDArray[np.float64]:
        """The cosine of the query's n-grams with each sentence's."""
        starts = self._starts[np.searchsorted(self._grams, query.grams, "left")]
        ends = self._starts[np.searchsorted(self._grams, query.grams, "right")]
        squares = self._rarity(ends - starts) ** 2
        rows = np.concatenate(
            [self._rows[:0], *(self._rows[a:b] for a, b in zip(starts, ends, strict=True))]
        )
        shared = np.bincount(rows, np.repeat(squares, ends - starts), len(self.sentences))
        return np.asarray(shared / self._norms / max(np.sqrt(squares.sum()), 1))

    def _meaning(self, rows: Rows, vector: Vectors) -> Vectors:
        if self.vectors is not None:
            return np.asarray((self.vectors @ vector)[rows])
        for row in rows.tolist():
            if row not in self._embedded:
                self._embedded[row] = embed([self.sentences[row]])[0].astype(np.float16)
        return np.asarray(np.array([self._embedded[row] for row in rows.tolist()]) @ vector)

    def _rarity(self, counts: NDArray[np.int64]) -> NDArray[np.float64]:
        return np.asarray(np.log((len(self.sentences) + _SMOOTHING) / (counts + 1)))


class Collection:
    """Passages of knowledge, ready to be searched."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        usable = (passage for passage in passages if passage.degree.confidence >= PROBABLE)
        self.passages = list({passage.wording: passage for passage in usable}.values())
        self.index = Index([passage.wording for passage in self.passages])
        self.is_broad = len(self.passages) > BROAD

    def search(self, query: Query, most: int) -> list[tuple[Passage, float]]:
        """Broad knowledge has a sentence on every word, so one word in common means nothing."""
        least_spelling, least_shared = (0.4, 2) if self.is_broad else (0.15, 0)
        found = self.index.search(query, most, least_spelling, least_shared)
        return [(self.passages[row], similarity) for row, similarity in found]


def _grams(text: str) -> NDArray[np.uint32]:
    grams = {gram for word in re.findall(r"\w+", text.lower()) for gram in _grams_of(word)}
    return np.fromiter(grams, np.uint32, len(grams))


@lru_cache(20_000)
def _grams_of(word: str) -> tuple[int, ...]:
    if word in function_words():
        return ()
    padded = f" {name_key(word)} ".ljust(_SIZES[0]).encode()
    pieces = (padded[at : at + size] for size in _SIZES for at in range(len(padded) - size + 1))
    return tuple(map(zlib.crc32, pieces))
