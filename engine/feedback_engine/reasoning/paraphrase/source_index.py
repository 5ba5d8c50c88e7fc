"""A source text, prepared once so that each claim quickly finds the sentences that it is about."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from feedback_engine.facts.fact import Fact
from feedback_engine.finding import Reason
from feedback_engine.language.embedding import Vectors
from feedback_engine.language.parsing import ParsedText
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.vocabulary import key, kindred

_SYNONYM_WORTH = 0.7
_MATCHES = 3
_SHORT_PASSAGE = 30
_RETELLING = 5
"""In sentences. A response of this length tends to follow a short passage in order."""
_OF_WORDS, _OF_A_HUB, _OF_ORDER = 0.25, 0.5, 0.4


class Match(NamedTuple):
    number: int
    likeness: float
    """From 0 to 1: how alike the claim and this sentence are in meaning and in words."""


class SourceIndex:
    def __init__(self, parsed: ParsedText, facts: Sequence[Fact]) -> None:
        self.text = Text(parsed, facts)
        self._numbers = sorted({clause.number for clause in self.text.assertions})
        self._vectors = parsed.vectors[self._numbers]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for place, number in enumerate(self._numbers):
            for word in {word for clause in self.text.within(number) for word in clause.keys}:
                self._holders[word].append(place)

    @property
    def is_long(self) -> bool:
        """An essay on a chapter picks from it, where one on a short passage retells it."""
        return len(self._numbers) > _SHORT_PASSAGE

    def matches(self, claim: Sequence[Assertion]) -> list[Match]:
        """The sentences most like some clauses of one sentence, the best first.

        A hub, which is like every sentence of the essay, says little about this one.
        """
        essay, number = claim[0].within.parsed.vectors, claim[0].number
        likeness = (1 - _OF_WORDS) * (self._vectors @ essay[number])
        likeness += _OF_WORDS * self._coverage(claim)
        scores = likeness - _OF_A_HUB * (self._vectors @ essay.mean(axis=0))
        if len(essay) >= _RETELLING and not self.is_long:
            scores -= _OF_ORDER * abs(np.linspace(0, 1, len(scores), False) - number / len(essay))
        best = np.argsort(-scores, kind="stable")[:_MATCHES]
        return [Match(self._numbers[place], float(likeness[place])) for place in best]

    def sentence(self, number: int) -> str:
        """With its pronouns resolved."""
        return self.text.within(number)[0].context

    def counterpart(self, claim: Assertion, number: int) -> Assertion:
        """The clause of a sentence that has most of the claim's words."""
        return max(self.text.within(number), key=lambda each: len(each.keys & claim.keys))

    def quotation(self, number: int) -> tuple[Reason, str]:
        """A sentence as a reason, and as a message."""
        reason = self.text.quotation(number, "source")
        return reason, f"The source says: “{reason.statement}”"

    def _coverage(self, claim: Sequence[Assertion]) -> Vectors:
        """For each sentence, the share of the claim's words that it has. Rare ones count more."""
        found, total = np.zeros(len(self._numbers), dtype=np.float32), 0.0
        synonyms = {key(word): kindred(word) for clause in claim for word in clause.content}
        for word in sorted({word for clause in claim for word in clause.keys}):
            weight = 1 / (1 + math.log(len(self._holders.get(word, ())) or 1))
            worth = np.zeros_like(found)
            for synonym in synonyms.get(word, frozenset()) & self._holders.keys():
                worth[self._holders[synonym]] = _SYNONYM_WORTH
            worth[self._holders.get(word, [])] = 1
            found += weight * worth
            total += weight
        return found / (total or 1)
