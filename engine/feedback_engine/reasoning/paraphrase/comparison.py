"""A sentence, or one clause of it, set against the few sentences of a source most like it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from feedback_engine.degree import Degree
from feedback_engine.language.entailment import entailment
from feedback_engine.reasoning.paraphrase.assertions import Assertion
from feedback_engine.reasoning.paraphrase.calibration import Signs, log_odds
from feedback_engine.reasoning.paraphrase.source_index import Match, SourceIndex
from feedback_engine.reasoning.paraphrase.vocabulary import is_personal

_EXCERPT_WORDS = 75
_SUSPECT = 0.2


@dataclass(frozen=True)
class Comparison:
    """Each property runs the model only when it is first read."""

    clauses: Sequence[Assertion]
    source: SourceIndex

    @cached_property
    def said(self) -> str:
        first = self.clauses[0]
        is_whole = len(self.clauses) == len(first.within.within(first.number))
        return first.context if is_whole else first.text

    @cached_property
    def matches(self) -> list[Match]:
        """The best, and as many more as make a short excerpt."""
        found = self.source.matches(self.clauses)
        lengths = accumulate(len(self.source.sentence(each.number).split()) for each in found)
        return found[: max(1, sum(length <= _EXCERPT_WORDS for length in lengths))]

    @property
    def likeness(self) -> float:
        return max((match.likeness for match in self.matches), default=0)

    @cached_property
    def excerpt(self) -> str:
        return " ".join(self.source.sentence(match.number) for match in sorted(self.matches))

    @property
    def cost(self) -> int:
        """The words that the model reads for the `verdict`."""
        return len(f"{self.excerpt} {self.said}".split())

    @cached_property
    def verdict(self) -> Degree:
        return entailment(self.excerpt, self.said)

    @property
    def is_suspect(self) -> bool:
        return self.verdict.falsity >= _SUSPECT

    @cached_property
    def _by_sentence(self) -> dict[Match, Degree]:
        return {m: entailment(self.source.sentence(m.number), self.said) for m in self.matches}

    @cached_property
    def opponent(self) -> Match:
        """The sentence that the claim seems to get wrong."""
        return max(self.matches, key=lambda match: self._by_sentence[match].falsity)

    def _clash(self, clause: Assertion) -> float:
        said = clause.text if len(self.clauses) > 1 else self.said
        return entailment(self.source.sentence(self.opponent.number), said).falsity

    @cached_property
    def claim(self) -> Assertion:
        """The clause to point at."""
        return max(self.clauses, key=self._clash)

    @cached_property
    def known(self) -> Assertion:
        return self.source.counterpart(self.claim, self.opponent.number)

    @cached_property
    def signs(self) -> Signs:
        claim, known = self.claim, self.known
        return {
            "excerpt_excludes": log_odds(self.verdict.falsity),
            "excludes_the_clause": log_odds(self._clash(claim)),
            "is_excluded": log_odds(entailment(self.said, known.context).falsity),
            "support": log_odds(max(degree.truth for degree in self._by_sentence.values())),
            "likeness": self.opponent.likeness,
            "words": math.log(1 + len(claim.keys)),
            "personal": any(map(is_personal, claim.words)),
            "aside": any(a.clause and a.clause.verb.dep_ == "advcl" for a in (claim, known)),
        }
