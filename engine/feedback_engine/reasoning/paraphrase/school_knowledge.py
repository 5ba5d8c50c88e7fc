"""Each sentence against the packs' lessons and statements, in words that no relation covers.

The wording picks the suspects, and the model reads those: does the true sentence rule the claim
out, and does the claim say the misconception?
"""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import and_

from feedback_engine.degree import PROBABLE, SURE, Degree
from feedback_engine.finding import Reason
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.lessons import Lesson
from feedback_engine.language.entailment import entailment
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.calibration import Signs, calibration, log_odds
from feedback_engine.reasoning.paraphrase.exclusion import Link
from feedback_engine.reasoning.paraphrase.likeness import Likeness, Sentence, sentences_of
from feedback_engine.reasoning.paraphrase.reservations import reservations
from feedback_engine.reasoning.paraphrase.vocabulary import is_personal
from feedback_engine.reasoning.wording import reason_for

_WORTH_READING = 0.05
_MOST_READ = 2
_SUSPECT = 0.3
_LONGEST = 45
"""In words. Of a longer sentence the model reads one clause."""


def against_the_packs(essay: Text, flagged: Set[int], knowledge: Knowledge) -> Iterator[Link]:
    """`flagged` are the indices of the facts that the reasoner has already found wrong."""
    for sentence in sentences_of(essay, knowledge):
        links: list[Link] = []
        for trial in trials(sentence):
            is_settled = any(link.degree.confidence >= SURE for link in links)
            if not is_settled and flagged.isdisjoint(trial.facts) and trial.is_suspect:
                links.append(trial.link())
        yield from sorted(links, key=lambda link: link.degree.confidence)[-1:]


def trials(sentence: Sentence) -> list["Trial"]:
    found: dict[str, Trial] = {}
    for like in sorted(sentence.likenesses, key=lambda like: -like.suspicion):
        if len(found) < _MOST_READ and like.suspicion >= _WORTH_READING:
            trial = Trial(like)
            if trial.trust.confidence >= PROBABLE:
                found.setdefault(trial.known.statement, trial)
    return list(found.values())


@dataclass(frozen=True)
class Trial:
    like: Likeness

    @cached_property
    def known(self) -> Reason:
        return _reason(self.like)

    @property
    def facts(self) -> list[int]:
        return [index for clause in self.like.clauses for index in clause.facts]

    @cached_property
    def trust(self) -> Degree:
        """How far a clash could be held against the writer, whatever the model says."""
        return reduce(and_, map(_stance, self.like.clauses)) & reservations(self.like)

    @cached_property
    def _whole(self) -> str:
        main = self.like.clauses[0]
        return main.context if len(main.sentence) <= _LONGEST else main.text

    @cached_property
    def _said(self) -> str:
        main, *others = self.like.clauses
        return self._whole if others else main.text

    @property
    def is_suspect(self) -> bool:
        if self.like.misconception:
            return entailment(self._said, self.like.misconception).truth >= _SUSPECT
        return entailment(self.known.statement, self._said).falsity >= _SUSPECT

    @cached_property
    def support(self) -> float:
        """How surely the true entry that is most like the claim, this one aside, implies it."""
        others = (each for each in self.like.sentence.likenesses if not each.misconception)
        rivals = [each for each in others if _reason(each).statement != self.known.statement]
        closest = max(rivals, key=lambda each: each.agreement, default=None)
        return entailment(_reason(closest).statement, self._said).truth if closest else 0.0

    @property
    def _overruled(self) -> float:
        """How surely a teacher's entry takes the student's side against a built-in one."""
        above = (each for each in self.like.sentence.likenesses if each.depth < self.like.depth)
        truths = (_reason(each).statement for each in above if not each.misconception)
        return max((entailment(truth, self._said).truth for truth in truths), default=0)

    @cached_property
    def signs(self) -> Signs:
        truth, wrong = self.known.statement, self.like.misconception
        says_it = entailment(self._said, wrong).truth if wrong else 0.5
        return {
            **{name: self.like.signs[name] for name in ("misconception", "statement", "clauses")},
            "suspicion": log_odds(self.like.suspicion),
            "excludes_the_sentence": log_odds(entailment(truth, self._whole).falsity),
            "says_the_misconception": log_odds(says_it),
            "support": log_odds(self.support),
        }

    def link(self) -> Link:
        holds = self.like.entry.holds
        note = "" if isinstance(holds, Lesson) else holds.note
        if self.like.is_word_for_word:
            likelihood = entailment(self._whole, self.like.misconception).truth
        elif self.like.is_flatly_denied:
            likelihood = entailment(self.known.statement, self._whole).falsity
        else:
            likelihood = calibration("packs").probability(self.signs)
        degree = Degree(likelihood, falsity=self._overruled) & self.trust
        message = f"{self.known.statement} {note}".strip()
        claim = self.like.clauses[0]
        return Link(known=self.known, claim=claim, degree=degree, kind="fact", message=message)


def _stance(claim: Assertion) -> Degree:
    """ "Like poles will attract" states a law, where "we will see tigers" is only a plan."""
    auxiliaries = {word.lower_ for word in claim.clause.auxiliaries} if claim.clause else set()
    states_a_law = "will" in auxiliaries and not any(map(is_personal, claim.words))
    return claim.stance(frozenset({"modal"} if states_a_law else ()))


def _reason(like: Likeness) -> Reason:
    holds = like.entry.holds
    if isinstance(holds, Lesson):
        return Reason(holds.truth, holds.origin)
    return reason_for([holds], like.sentence.knowledge)
