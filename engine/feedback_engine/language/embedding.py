"""Sentence vectors from MiniLM."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from feedback_engine.language.downloads import HubModel
from feedback_engine.language.inference import open_session
from feedback_engine.machine import model_threads

Vectors = NDArray[np.float32]

MODEL = HubModel(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("onnx/model_quantized.onnx", "tokenizer.json"),
)
DIMENSIONS = 384
_TRUNCATION = Truncation(128)
_SENTENCES_A_THREAD = 3
_REMEMBERED = 256
"""Sentences. The words of one are asked for soon after the whole."""


class _Encoder:
    def __init__(self) -> None:
        folder = MODEL.folder()
        self._session = open_session(folder / "onnx/model_quantized.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._states = lru_cache(_REMEMBERED)(self._run)

    def encode(self, sentence: str) -> Vectors:
        mean: Vectors = self._states(self._tokens(sentence)).mean(axis=0)
        return mean / np.linalg.norm(mean)

    def encode_words(self, sentence: str, words: Sequence[str]) -> Vectors:
        tokens, at = self._tokens(sentence), 0
        states, vectors = self._states(tokens), np.zeros((len(words), DIMENSIONS), np.float32)
        for vector, word in zip(vectors, words, strict=True):
            own = self._tokens(word)[1:-1]
            starts = (i for i in range(at, len(tokens)) if tokens[i : i + len(own)] == own)
            if own and (start := next(starts, None)) is not None:
                at = start + len(own)
                total = states[start:at].sum(axis=0)
                vector += total / np.linalg.norm(total)
        return vectors

    def _tokens(self, text: str) -> tuple[int, ...]:
        return tuple(self._tokenizer.encode(text, padding=None, truncation=_TRUNCATION).ids)

    def _run(self, tokens: tuple[int, ...]) -> Vectors:
        ids = np.array([tokens], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        return np.asarray(self._session.run(None, inputs)[0][0])


_encoder = cache(_Encoder)


def embed(sentences: Sequence[str]) -> Vectors:
    """A unit vector a sentence.

    Each is encoded alone: the quantised model scales by the whole batch, so in a batch a
    sentence's vector would depend on its neighbours. So the cores take a sentence each.
    """
    threads = min(model_threads(), len(sentences) // _SENTENCES_A_THREAD)
    if threads > 1:
        with ThreadPoolExecutor(threads) as pool:
            vectors = list(pool.map(_encoder().encode, sentences))
    else:
        vectors = [_encoder().encode(sentence) for sentence in sentences]
    return np.array(vectors, dtype=np.float32).reshape(len(sentences), DIMENSIONS)


def embed_words(sentence: str, words: Sequence[str]) -> Vectors:
    """A unit vector for each of these words of the sentence, in order, as it is meant there.

    A word past the model's reach gets zeros.
    """
    return _encoder().encode_words(sentence, words)
