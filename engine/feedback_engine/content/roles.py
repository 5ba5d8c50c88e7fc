"""Each sentence's part in an argument, by a small recurrent network trained on PERSUADE.

It reads the sentence vectors, each sentence's place, signalling phrases and common words.
scripts/train_argument.py rebuilds it.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import get_args

import msgspec
import numpy as np

from feedback_engine.arrays import Numbers, unit_rows
from feedback_engine.content.values import Role
from feedback_engine.language.embedding import Vectors
from feedback_engine.language.inference import open_session
from feedback_engine.language.parsing import ParsedText
from feedback_engine.storage import RULES

NETWORK_FILE = RULES / "content" / "roles.onnx"
CUES_FILE = RULES / "content" / "role_cues.txt"
ROLES: tuple[Role | None, ...] = (*get_args(Role), None)

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?|[?!\"]|\d")
_session = cache(open_session)


def role_probabilities(parsed: ParsedText) -> Vectors:
    """A row for each sentence, and a column for each of `ROLES`."""
    spans = [(place.start, place.end) for place in parsed.sentence_places]
    inputs = {"sentences": measure(parsed.text, spans, parsed.vectors, _known_cues())}
    return np.asarray(_session(NETWORK_FILE).run(None, inputs)[0])


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'").replace("“", '"').replace("”", '"'))


def cues_of(sentence: str) -> set[str]:
    """Its words and pairs of words, with `^` before the first."""
    words = words_of(sentence)
    return {*words, *map(" ".join, zip(["^", *words], words, strict=False))}


def measure(
    text: str, spans: Sequence[tuple[int, int]], vectors: Vectors, known: dict[str, int]
) -> Vectors:
    """The network's input: a row for each sentence."""
    sentences = [text[start:end] for start, end in spans]
    signals = [[2 * bool(signal.search(one)) for signal in _signals()] for one in sentences]
    cues = np.zeros((len(spans), len(known)), np.float32)
    for row, sentence in zip(cues, sentences, strict=True):
        row[[known[cue] for cue in cues_of(sentence) if cue in known]] = 1
    return np.hstack([*_layout(text, spans, vectors), signals, 4 * vectors, cues], dtype=np.float32)


def _layout(text: str, spans: Sequence[tuple[int, int]], vectors: Vectors) -> list[Numbers]:
    """Where each sentence stands in the essay and its paragraph, and which others it echoes."""
    starts, ends = np.array(spans).T
    gaps = zip(ends, starts[1:], strict=False)
    opens = np.array([True, *("\n" in text[end:start] for end, start in gaps)])
    paragraph, order = opens.cumsum() - 1, np.arange(len(spans))
    within = order - np.flatnonzero(opens)[paragraph]
    to_last = np.bincount(paragraph)[paragraph] - 1 - within
    steps = (order, order[::-1], paragraph, paragraph[-1] - paragraph, within, to_last)
    places = [
        *(1 / (1 + step) for step in steps),
        *(step == 0 for step in steps),
        starts / ends[-1],
        np.log(ends - starts) - 4.5,
        np.full(len(spans), 1 / (1 + paragraph[-1])),
    ]
    distinctive = unit_rows(vectors - vectors.mean(axis=0))
    cosines, echoes = vectors @ vectors.T, distinctive @ distinctive.T
    np.fill_diagonal(echoes, 0)
    apart = paragraph[:, None] != paragraph
    landmarks = (opens, paragraph == 0, paragraph == paragraph[-1])
    likenesses = [
        *(part.mean(axis=1) for part in (cosines, cosines[:, :3], cosines[:, -3:])),
        np.triu(cosines, 2).max(axis=1),
        np.tril(cosines, -2).max(axis=1),
        *((echoes * (apart & landmark)).max(axis=1) for landmark in landmarks),
        echoes.mean(axis=1, where=~apart),
        *(np.pad(np.diag(m, 1), pad) for m in (cosines, echoes) for pad in ((1, 0), (0, 1))),
    ]
    return [np.column_stack(places), 2 * np.column_stack(likenesses)]


@cache
def _signals() -> list[re.Pattern[str]]:
    listed = (RULES / "content" / "argument.yaml").read_bytes()
    patterns = msgspec.yaml.decode(listed, type=dict[str, str]).values()
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]


@cache
def _known_cues() -> dict[str, int]:
    return {cue: at for at, cue in enumerate(CUES_FILE.read_text("utf-8").splitlines())}
