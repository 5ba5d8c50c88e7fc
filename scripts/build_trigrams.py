"""Rebuild rules/writing/trigrams.npz from `en-us.lm.bin`, the model in CMU's pocketsphinx 5.1.

That file is a bit-packed trie. Every n-gram is kept, and its scores are rounded to one byte.

Usage: python scripts/build_trigrams.py
"""

import io
import math
from pathlib import Path

import numpy as np
from pocketsphinx import get_model_path

from feedback_engine.writing.ngrams import STEP, TRIGRAM_FILE

HEADER = b"Trie Language Model\x03"
TO_LOG10 = math.log10(1.0001)
UNIGRAM = np.dtype([("score", "<f4"), ("backoff", "<f4"), ("next", "<u4")])


def read_array(stream, dtype, count):
    return np.frombuffer(stream.read(np.dtype(dtype).itemsize * count), dtype)


def read_fields(stream, count, widths):
    """The columns of `count` records and a sentinel, whose fields have so many bits each."""
    size = (count + 1) * sum(widths)
    packed = read_array(stream, np.uint8, (size + 7) // 8 + 8)
    bits = np.unpackbits(packed, bitorder="little")[:size].reshape(count + 1, -1)
    columns = np.split(bits, np.cumsum(widths)[:-1], axis=1)
    return [column @ (1 << np.arange(column.shape[1], dtype=np.int32)) for column in columns]


def rounded(scores, dtype):
    limits = np.iinfo(dtype)
    return np.round(-scores * TO_LOG10 / STEP).clip(limits.min, limits.max).astype(dtype)


def packed_level(starts, words, rank, parent_order):
    """One level of the trie, with the words renumbered: each parent's count, and the new order."""
    counts = np.diff(starts)
    parents = np.repeat(np.argsort(parent_order), counts)
    order = np.lexsort((rank[words[: len(parents)]], parents))
    gaps = np.diff(rank[words[order]], prepend=0)
    counts = counts[parent_order]
    firsts = (np.cumsum(counts) - counts)[counts > 0]
    gaps[firsts] = rank[words[order]][firsts]
    assert gaps.sum() < 2**32, "the engine adds the gaps up in 32 bits"
    return byte_planes(counts), byte_planes(gaps), order


def byte_planes(numbers):
    return np.array([numbers >> shift & 255 for shift in (0, 8, 16)], np.uint8)


def main() -> None:
    stream = io.BytesIO(Path(get_model_path("en-us/en-us.lm.bin")).read_bytes())
    assert stream.read(len(HEADER)) == HEADER
    size, pairs, triples, _ = read_array(stream, "<u4", 4).tolist()
    pair_scores, pair_backoffs, triple_scores = read_array(stream, "<f4", 3 << 16).reshape(3, -1)
    unigrams = read_array(stream, UNIGRAM, size + 1)
    word_bits = size.bit_length()
    second, backoff, score, onward = read_fields(
        stream, pairs, [word_bits, 16, 16, triples.bit_length()]
    )
    third, last_score = read_fields(stream, triples, [word_bits, 16])
    words = np.array(stream.read()[4:].decode().split("\0")[:size])

    # With the commonest words first, the gaps between neighbours are small and compress well.
    by_frequency = np.argsort(-unigrams["score"][:size], kind="stable")
    rank = np.argsort(by_frequency)
    starts = unigrams["next"].astype(np.int64)
    pair_counts, pair_gaps, pair_order = packed_level(starts, second, rank, by_frequency)
    triple_counts, triple_gaps, triple_order = packed_level(
        onward[: starts[-1] + 1], third, rank, pair_order
    )
    np.savez_compressed(
        TRIGRAM_FILE,
        words=np.frombuffer(" ".join(words[by_frequency]).encode(), np.uint8),
        word_scores=(unigrams["score"][by_frequency] * TO_LOG10).astype(np.float32),
        word_backoffs=(unigrams["backoff"][by_frequency] * TO_LOG10).astype(np.float32),
        pair_counts=pair_counts,
        pair_gaps=pair_gaps,
        pair_scores=rounded(pair_scores[score[pair_order]], np.uint8),
        pair_backoffs=rounded(pair_backoffs[backoff[pair_order]], np.int8),
        triple_counts=triple_counts,
        triple_gaps=triple_gaps,
        triple_scores=rounded(triple_scores[last_score[triple_order]], np.uint8),
    )


if __name__ == "__main__":
    main()
