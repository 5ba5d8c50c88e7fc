"""An essay as long vectors. N-grams are hashed, so no vector and no grader holds a word."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Token

from feedback_engine.arrays import Numbers
from feedback_engine.grading.evidence import Vector
from feedback_engine.language.parsing import ParsedText

CLUSTERS = 25
CLUSTER_FILE = Path(__file__).with_name("word_clusters.txt")

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


def essay_vectors(parsed: ParsedText) -> dict[str, Vector]:
    text, sentence_vectors = " ".join(parsed.text.split()), parsed.vectors
    characters = np.frombuffer(f" {text} ".encode(errors="replace"), np.uint8)
    tokens = [token for token in parsed.doc if not token.is_space]
    content = [token for token in tokens if token.is_alpha and not token.is_stop]
    frames = [token.lower if token.is_stop or token.is_punct else token.tag for token in tokens]
    vectors = {
        "character_prediction": _ngrams(characters, (3, 4, 5), bits=16),
        "wording_prediction": _ngrams([token.lower for token in tokens], (1, 2), bits=16),
        "structure_prediction": _ngrams(frames, (1, 2, 3), bits=15),
        "lsa_prediction": _ngrams([token.lemma for token in content], (1,), bits=14),
        "cluster_prediction": _cluster_counts(content),
        "meaning_prediction": sentence_vectors.sum(axis=0) / max(1, len(sentence_vectors)) ** 0.75,
    }
    return {name: Vector.pack(numbers) for name, numbers in vectors.items()}


def _ngrams(
    symbols: Sequence[int] | NDArray[np.uint8], sizes: Iterable[int], bits: int
) -> NDArray[np.bool_]:
    """Which n-grams occur, by Fibonacci hashing. Saying a thing twice adds nothing."""
    codes = np.asarray(symbols, dtype=np.uint64)
    present = np.zeros(2**bits, bool)
    for size in sizes:
        hashes = np.full(max(0, len(codes) - size + 1), size, dtype=np.uint64)
        for offset in range(size):
            hashes = (hashes ^ hashes >> 29 ^ codes[offset : offset + len(hashes)]) * _GOLDEN
        present[hashes >> (64 - bits)] = True
    return present


def _cluster_counts(content: Sequence[Token]) -> Numbers:
    """How many different words come from each class of related words, on a root scale."""
    cluster_of = _clusters()
    lemmas = {token.lemma_.lower() for token in content} & cluster_of.keys()
    return np.sqrt(np.bincount([cluster_of[lemma] for lemma in lemmas], minlength=CLUSTERS))


@cache
def _clusters() -> dict[str, int]:
    lines = CLUSTER_FILE.read_text(encoding="utf-8").splitlines()
    return {word: cluster for cluster, line in enumerate(lines) for word in line.split()}
