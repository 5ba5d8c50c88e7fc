"""A small network that gives each word of a sentence the probability of each edit.

The edits are tags, as in GECToR (Omelianchuk and others 2020). The network is a bidirectional LSTM
over MiniLM's word vectors and the trigram model's scores, trained on generated slips.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from feedback_engine.language.inference import open_session
from feedback_engine.storage import RULES
from feedback_engine.writing import ngrams

TAGGER_FILE = RULES / "writing" / "edit_tagger.onnx"
KEEP = "keep"
CUES = 5
SHAPES = ("?", "?'s", "?s", "?ed", "?ing", "?ly", "?0")
"""What stands for a word outside the vocabulary."""

_ENDING = re.compile(r"(?:'s|(?<!s)s|ed|ing|ly)$")


def encode(
    sentences: Sequence[Sequence[str]], vocabulary: Mapping[str, int]
) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """The number and the cues of every word, end to end. A contraction is one word."""
    numbers, capitals, grams, places = [], [], [ngrams.START], []
    for sentence in sentences:
        for at, word in enumerate(sentence):
            gram = word.lower()
            numbers.append(vocabulary.get(gram) or vocabulary[_shape(gram)])
            capitals.append(at > 0 and gram != word)
            if gram[-1].isalnum():
                places.append(len(grams))
                grams.append(gram)
            elif gram in ".!?;:":
                places.append(len(grams))
                grams += ngrams.END, ngrams.START
            else:
                places.append(0)
        grams.append(ngrams.START)
    alone, after_one, after_two = ngrams.running_scores(grams)
    gain = after_two - alone
    scores = np.stack([alone / 3 + 1, after_one - alone, gain, gain.clip(None, 0)], axis=1)
    scores[0] = 0
    cues = np.column_stack([capitals, scores[places]])
    return np.array(numbers, np.int32), cues.astype(np.float32)


def probabilities(sentences: Sequence[Sequence[str]]) -> list[NDArray[np.float32]]:
    """For each sentence, a row for each word, with a column for each of `edits()`."""
    if not sentences:
        return []
    words, cues = encode(sentences, _vocabulary())
    ends = np.cumsum([len(sentence) for sentence in sentences]).tolist()
    return [
        _session().run(None, {"words": words[start:end], "cues": cues[start:end]})[0]
        for start, end in zip([0, *ends], ends, strict=False)
    ]


@cache
def edits() -> list[str]:
    """The first is `KEEP`."""
    return _listed("edits")


def _shape(word: str) -> str:
    ending = _ENDING.search(word)
    return "?0" if word[0].isdigit() else f"?{ending[0] if ending else ''}"


@cache
def _vocabulary() -> dict[str, int]:
    return {word: number for number, word in enumerate(_listed("vocabulary"))}


def _listed(name: str) -> list[str]:
    return str(_session().get_modelmeta().custom_metadata_map[name]).split()


@cache
def _session() -> Any:
    return open_session(TAGGER_FILE)
