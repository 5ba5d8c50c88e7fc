"""Whether one sentence follows from another, by DeBERTa models as their authors published them."""

import threading
from functools import cache, lru_cache
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from feedback_engine.degree import Degree
from feedback_engine.language.entailment_weights import PUBLISHED, EntailmentModel
from feedback_engine.language.inference import open_session
from feedback_engine.machine import model_threads

_FILES = (PUBLISHED, "tokenizer.json")
SMALL = EntailmentModel(
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    _FILES,
    "xsmall",
    outputs=(1, 2, 0),
)
BASE = EntailmentModel(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    _FILES,
    "base",
)
LARGE = EntailmentModel(
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    _FILES,
    "large",
)
MODELS = (SMALL, BASE, LARGE)

_LONGEST = 192
"""The tokens read of each side of a pair."""
_START, _END = 1, 2
_BUCKETS, _POSITIONS = 256, 512


class _Classifier:
    _tokenizer: ClassVar[Any] = None
    """The models have the same one, and it takes longer to load than the small network."""

    def __init__(self, model: EntailmentModel) -> None:
        folder = model.folder()
        self._outputs = list(model.outputs)
        self._session = open_session(model.graph, folder, model_threads())
        if _Classifier._tokenizer is None:
            _Classifier._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def classify(self, premise: str, hypothesis: str) -> Degree:
        tokens = np.array([_START, *self._read(premise), *self._read(hypothesis)], dtype=np.int64)
        inputs = {"tokens": tokens, "distances": _distances(len(tokens))}
        return Degree(*self._session.run(None, inputs)[0][0, self._outputs].tolist())

    def _read(self, text: str) -> list[int]:
        encoded = self._tokenizer.encode(text, add_special_tokens=False, padding=None)
        return [*encoded.ids[:_LONGEST], _END]


_loaded = cache(_Classifier)
_loading = {model: threading.Lock() for model in MODELS}


def _classifier(model: EntailmentModel) -> _Classifier:
    with _loading[model]:
        return _loaded(model)


def load_ahead() -> None:
    """On a spare core, while the parser loads: the model that most essays need, if on disk."""
    if model_threads() > 1 and SMALL.is_downloaded:
        threading.Thread(target=_classifier, args=(SMALL,)).start()


@lru_cache(4096)
def entailment(premise: str, hypothesis: str, model: EntailmentModel = BASE) -> Degree:
    """The degree of the hypothesis, given the premise: it follows, is left open, or is ruled out.

    A model loads at its first call. Each pair is run alone, so nothing else affects its result.
    """
    return _classifier(model).classify(premise, hypothesis)


def _distances(length: int) -> NDArray[np.int64]:
    """The row of the position table for each two tokens: exact nearby, logarithmic further off."""
    offsets = np.arange(1 - length, length)
    near = _BUCKETS // 2
    beyond = np.log(np.maximum(abs(offsets), near) / near) / np.log((_POSITIONS - 1) / near)
    far = np.sign(offsets) * (np.ceil(beyond * (near - 1)) + near)
    rows = np.where(abs(offsets) <= near, offsets, far).astype(np.int64) + _BUCKETS
    places = np.arange(length)
    table: NDArray[np.int64] = rows[places[:, None] - places + length - 1]
    return table
