"""A sweeping remark about the writer's own life, against the later sentences most like it.

"I have never left Kansas" and "when we went to Mexico" share no subject or verb, so only the model
can see the clash. It is asked only where the first has a word such as "never", "only" or a number.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from spacy.tokens import Token

from feedback_engine.degree import CERTAIN, PROBABLE, SURE, Degree
from feedback_engine.language.entailment import entailment
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.calibration import Signs, calibration, log_odds
from feedback_engine.reasoning.paraphrase.exclusion import ASK, Link
from feedback_engine.reasoning.paraphrase.own_words import is_another_occasion, self_contradiction
from feedback_engine.reasoning.paraphrase.vocabulary import is_personal, key, listed

_LEAST_LIKENESS = 0.2
_CLOSEST = 4
_LONGEST = 40
_WORTH_READING = 0.02
_SUSPECT = 0.5


@dataclass(frozen=True)
class Echo:
    """A sweeping clause, and the number of a later sentence."""

    remark: Assertion
    number: int
    likeness: float
    rank: int

    @property
    def _later(self) -> list[Assertion]:
        return self.remark.within.within(self.number)

    @cached_property
    def hints(self) -> Signs:
        remark, sentence = self.remark, self._later[0].sentence
        said = {word.lower_ for word in remark.words}
        keys = frozenset().union(*(clause.keys for clause in self._later))
        counted = [
            {key(w.head): w.lower_ for w in words if w.dep_ == "nummod"}
            for words in (remark.words, sentence)
        ]
        return {
            "likeness": self.likeness,
            "closest": self.rank == 0,
            "absolute": bool(said & listed("absolutes")),
            "total": bool(said & listed("totals")),
            "denied": remark.is_denied,
            "other_count": any(counted[1].get(noun, n) != n for noun, n in counted[0].items()),
            "shared": len(remark.keys & keys) / max(1, len(remark.keys)),
            "both_personal": any(map(is_personal, sentence)),
            "both_denied": any(clause.is_denied for clause in self._later),
            "next": self.number == remark.number + 1,
            "another_occasion": is_another_occasion(remark, self._later[0]),
            "perfect": remark.clause is not None
            and any(word.lemma_ == "have" for word in remark.clause.auxiliaries),
            "past": remark.clause is not None and remark.clause.past,
            "length": (len(remark.sentence) + len(sentence)) / _LONGEST,
            "asserted": any(clause.stance().confidence >= PROBABLE for clause in self._later),
        }

    @property
    def suspicion(self) -> float:
        return calibration("echo").probability(self.hints)

    @cached_property
    def clash(self) -> float:
        return entailment(self.remark.context, self._later[0].context).falsity

    @property
    def is_suspect(self) -> bool:
        return self.clash >= _SUSPECT

    @cached_property
    def claim(self) -> Assertion:
        return max(self._later, key=lambda each: entailment(self.remark.context, each.text).falsity)

    @property
    def signs(self) -> Signs:
        return {
            "suspicion": log_odds(self.suspicion),
            "excludes_the_sentence": log_odds(self.clash),
            "excludes_the_clause": log_odds(entailment(self.remark.text, self.claim.text).falsity),
            "is_excluded": log_odds(entailment(self.claim.context, self.remark.context).falsity),
        }


def against_sweeping_remarks(essay: Text) -> Iterator[Link]:
    for echo in echoes(essay):
        if worth_reading(echo) and echo.is_suspect:
            likelihood = calibration("self").probability(echo.signs)
            if likelihood >= SURE:  # in real essays the weaker ones were all wrong
                degree = Degree(likelihood) & echo.remark.stance() & echo.claim.stance()
                yield self_contradiction(echo.remark, echo.claim, degree & _caution(echo))


def _caution(echo: Echo) -> Degree:
    """With no word such as "never", another number may be another wait or another day's work."""
    is_absolute = echo.hints["absolute"] or echo.hints["total"]
    counted = (word.head for word in echo.claim.words if word.dep_ == "nummod")
    points_back = any(word.dep_ in {"det", "poss"} for noun in counted for word in noun.lefts)
    return CERTAIN if is_absolute or points_back else ASK


def worth_reading(echo: Echo) -> bool:
    return echo.suspicion >= _WORTH_READING


def echoes(essay: Text) -> Iterator[Echo]:
    sentences = essay.parsed.sentences
    remarks = {each.number: each for each in reversed(essay.assertions) if _is_sweeping(each)}
    for number, remark in sorted(remarks.items()):
        likeness = essay.parsed.vectors[number + 1 :] @ essay.parsed.vectors[number]
        for rank, place in enumerate(np.argsort(-likeness, kind="stable")[:_CLOSEST].tolist()):
            later = number + 1 + place
            is_readable = len(sentences[later]) <= _LONGEST and essay.within(later)
            if likeness[place] >= _LEAST_LIKENESS and is_readable:
                yield Echo(remark, later, float(likeness[place]), rank)


def _is_sweeping(clause: Assertion) -> bool:
    """A denial in the past tense is not, by itself: "I had never played" ends when I play."""
    if clause.clause is None or clause.words[-1].lower_ == "so":  # "I don't think so"
        return False
    if clause.clause.past and any(word.lower_ == "never" for word in clause.words):
        return False
    denies = clause.is_denied and not clause.clause.past
    return (
        len(clause.sentence) <= _LONGEST
        and any(map(is_personal, clause.sentence))
        and (denies or any(map(_leaves_no_exception, clause.words)))
        and not any(word.lower_ in {"still", "yet"} for word in clause.words)
        and clause.stance().confidence >= PROBABLE
    )


def _leaves_no_exception(word: Token) -> bool:
    """ "All week" does, but not "we all laughed" or "at all"."""
    if word.lower_ == "all":
        counts = word.head.pos_ == "NOUN" and word.i < word.head.i
        return counts or any(each.lower_ == "of" for each in word.rights)
    return word.like_num or word.lower_ in listed("absolutes") | listed("totals")
