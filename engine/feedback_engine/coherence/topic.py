"""Whether an essay answers its prompt, and where it strays."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from feedback_engine.coherence.relevance import (
    best_matches,
    brevity,
    new_words,
    share_in_source,
    topic_odds,
)
from feedback_engine.finding import Finding
from feedback_engine.knowledge.sources import Sources
from feedback_engine.language.parsing import ParsedText
from feedback_engine.logistic import probability
from feedback_engine.places import finding_at

OFF_TOPIC, DOUBTFUL_TOPIC, STRAY = "off-topic", "doubtful-topic", "stray-sentence"

_LEAST_WORDS_TO_JUDGE = 12
_LEAST_SENTENCES_TO_STRAY = 4
_LEAST_NEW_WORDS = 3
_STRAY_BELOW = 0.2
_ODDS_SCALE = 8.0
_DOUBTFUL_ODDS = 2.0


class Topic(Struct, frozen=True):
    findings: tuple[Finding, ...]
    features: dict[str, float]


def check_topic(parsed: ParsedText, prompt: ParsedText | None, source: Sources | None) -> Topic:
    """`relevance` runs from 0 to 1, and is below 0.5 if off topic. Without a prompt it is 0."""
    findings: list[Finding] = []
    features = {"relevance": 0.0, "off_topic": 0.0}
    source = source if source and source.passages else None
    features["unsourced_share"] = 1 - share_in_source(parsed, source) if source else 0.0
    if prompt and parsed.sentences and (odds := topic_odds(parsed, prompt, source)) is not None:
        features["relevance"] = probability(odds / _ODDS_SCALE)
        vagueness = 0 if source else brevity(prompt)
        if odds >= _DOUBTFUL_ODDS * vagueness:
            findings += _strays(parsed, prompt, source)
        elif len(parsed.text.split()) >= _LEAST_WORDS_TO_JUDGE:
            # An error withholds the grade, and a bare title is never enough for that.
            is_sure = odds < 0 and vagueness < 1
            features["off_topic"] = float(is_sure)
            findings.append(_off_topic(parsed, is_sure=is_sure))
    return Topic(tuple(findings), features)


def _off_topic(parsed: ParsedText, *, is_sure: bool) -> Finding:
    opening = parsed.sentence_places[0]
    if is_sure:
        message = "This essay does not seem to be about what the prompt asks."
        return finding_at(parsed.text, opening, OFF_TOPIC, "topic", "error", message)
    message = "Is this essay about what the prompt asks? Make the link to it clear."
    return finding_at(parsed.text, opening, DOUBTFUL_TOPIC, "topic", "warning", message)


def _strays(parsed: ParsedText, prompt: ParsedText, source: Sources | None) -> Iterator[Finding]:
    """Sentences far from what was given, and from the essay's main line."""
    vectors = parsed.vectors
    if len(vectors) < _LEAST_SENTENCES_TO_STRAY:
        return
    to_given = np.max([best_matches(vectors, each.vectors) for each in (prompt, source) if each], 0)
    rest = vectors.sum(axis=0) - vectors
    to_rest = (vectors * rest).sum(axis=1) / np.linalg.norm(rest, axis=1)
    message = "How does this sentence bear on the prompt? Make the link, or leave it out."
    for at in np.flatnonzero(np.maximum(to_given, to_rest) < _STRAY_BELOW).tolist():
        if new_words(parsed.sentences[at], parsed, prompt, source) >= _LEAST_NEW_WORDS:
            place = parsed.sentence_places[at]
            yield finding_at(parsed.text, place, STRAY, "topic", "note", message)
