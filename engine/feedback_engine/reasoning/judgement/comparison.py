"""A claim beside the sentences most like it, read with as little work as will settle it."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Literal

from feedback_engine.degree import Degree
from feedback_engine.facts.claims import Claim
from feedback_engine.knowledge.passage import Layer, Passage
from feedback_engine.language.entailment import LARGE, SMALL, entailment
from feedback_engine.language.entailment_weights import EntailmentModel
from feedback_engine.reasoning.evidence import Hit
from feedback_engine.reasoning.judgement.numbers import Reconciled, reconcile
from feedback_engine.reasoning.judgement.wording import Signs, wording_signs

Task = Literal["support", "source", "reference", "figures", "knowledge", "misconception", "essay"]
"""Whether the passages support the claim, or else what kind of passage is to refute it.

A reference is a source of a sentence or two, such as a model answer. Where figures differ, the
question is only whether they are figures of the same thing.
"""

_MOST = {Layer.TEACHER: 2, Layer.SOURCE: 4, Layer.BUILT_IN: 2, Layer.ESSAY: 1}
_NEARLY_AS_LIKE = 0.75
"""A sentence less like the claim than this share of the best one mostly distracts the model."""
_LONGEST_PREMISE = 800
"""In characters. The model's time grows with it."""
_LONGEST_REFERENCE, _LONGEST_SHORT = 3, 25
_SCREENED = 2
_EVEN, _SURE = 0.5, 0.97


class Comparison:
    """`hits` are of one layer, the best first: true sentences, or else one misconception."""

    def __init__(self, claim: Claim, hits: Sequence[Hit]) -> None:
        self.claim = claim
        self.best = hits[0]
        self.layer = self.best.passage.layer
        self.misconception = self.best.passage.misconception
        self.hits = [self.best]
        for hit in hits[1 : _MOST[self.layer]]:
            length = sum(len(each.passage.sentence) for each in (*self.hits, hit))
            if (
                hit.similarity >= _NEARLY_AS_LIKE * self.best.similarity
                and length <= _LONGEST_PREMISE
            ):
                self.hits.append(hit)

    @property
    def task(self) -> Task:
        if self.misconception:
            return "misconception"
        if self.numbers.differing:
            return "figures"
        if self.layer == Layer.SOURCE:
            return "source" if self.best.pool > _LONGEST_REFERENCE else "reference"
        return "essay" if self.layer == Layer.ESSAY else "knowledge"

    @property
    def remarks(self) -> tuple[Claim, ...]:
        """The claim, and the earlier one of the essay that it is compared with."""
        return self.claim, *self.best.claims()

    @cached_property
    def passages(self) -> list[Passage]:
        """Those that the model reads, a text's in their own order."""
        passages = [hit.passage for hit in self.hits]
        room = _LONGEST_PREMISE - sum(len(passage.sentence) for passage in passages)
        if self.best.before and len(self.best.before.sentence) <= room:
            passages.append(self.best.before)
        return sorted(dict.fromkeys(passages), key=lambda each: (each.file, each.span or (0, 0)))

    @cached_property
    def premise(self) -> str:
        if self.layer == Layer.ESSAY:
            return self.best.claims()[0].text
        return " ".join(passage.wording for passage in self.passages)

    @cached_property
    def numbers(self) -> Reconciled:
        return reconcile(*self._pair(self.premise, self.claim.text))

    def signs(self, task: Task) -> Iterator[Signs]:
        """What each stage adds: the wording, the small model, the large one, and a second look."""
        yield self._wording
        alone = [self._read(self._alone(hit), SMALL) for hit in self.hits[:_SCREENED]]
        yield {
            "screen_follows": _log_odds(max(each.truth for each in alone)),
            "screen_clashes": _log_odds(max(each.falsity for each in alone)),
        }
        whole = self._read(self.premise, LARGE)
        clashes = [whole.falsity]
        if task == "source" and whole.truth < _SURE:  # among other sentences, one can be overlooked
            suspects = (
                hit for hit, read in zip(self.hits, alone, strict=False) if read.falsity > _EVEN
            )
            clashes += (self._read(self._alone(hit), LARGE).falsity for hit in islice(suspects, 1))
        yield {
            "follows": _log_odds(whole.truth),
            "clashes": _log_odds(whole.falsity),
            "any_clashes": _log_odds(max(clashes)),
        }
        if task != "support":
            yield self._second_look

    @property
    def decisive(self) -> Hit:
        """The one sentence that best rules the claim out."""
        return self._decisive[0]

    def blamed(self) -> Claim:
        """The clause of a refuted claim that is wrong by itself, or else all of it."""
        for part in self.claim.parts:
            degree = self._read(self.premise, LARGE, part)
            if (degree.truth if self.misconception else degree.falsity) > _EVEN:
                return part
        return self.claim

    @cached_property
    def _wording(self) -> Signs:
        signs = wording_signs(self.claim, self._alone(self.best), self.premise)
        # In a short source even a faint likeness picks out the sentence that is meant.
        is_short = self.layer == Layer.SOURCE and self.best.pool <= _LONGEST_SHORT
        signs |= {"similarity": self.best.similarity, "short_source": is_short}
        return {**signs, "relevance": _relevance(self.best, signs)}

    @cached_property
    def _second_look(self) -> Signs:
        """The model also says "ruled out" of two unrelated scenes.

        But a real contradiction holds both ways round, and the claim's denial follows. It also
        holds of the sentence as written, which a wrongly cut clause does not.
        """
        if self.task == "figures":
            as_written = entailment(self.premise, self.claim.text, LARGE)
            return {"confirmed": _log_odds(as_written.falsity)}
        hit, falsity = self._decisive
        known = reconcile(self._alone(hit), self.claim.text).premise
        if self.misconception:
            return {"confirmed": _log_odds(falsity)}
        written = reconcile(self.premise, self.claim.written).premise
        return {
            "confirmed": _log_odds(falsity),
            "sentence_clashes": _log_odds(entailment(written, self.claim.written, LARGE).falsity),
            "reversed": _log_odds(entailment(self.claim.text, known, LARGE).falsity),
            "denial_follows": _log_odds(entailment(known, self.claim.denial, LARGE).truth),
            "decisive_similarity": hit.similarity,
            "relevance": _relevance(hit, self._wording),
        }

    @cached_property
    def _decisive(self) -> tuple[Hit, float]:
        """A misconception's correction must rule the claim out too, unless a teacher wrote it."""
        if self.misconception:
            falsity = entailment(self.best.passage.sentence, self.claim.text, LARGE).falsity
            return self.best, max(falsity, _EVEN * (self.layer == Layer.TEACHER))
        if len(self.hits) == 1:
            return self.best, self._read(self.premise, LARGE).falsity
        found = []
        for hit in self.hits:
            found.append((hit, self._read(self._alone(hit), LARGE).falsity))
            if found[-1][1] > _EVEN:
                break
        return max(found, key=lambda pair: pair[1])

    def _alone(self, hit: Hit) -> str:
        return self.premise if self.layer == Layer.ESSAY else hit.passage.wording

    def _read(self, known: str, model: EntailmentModel, claim: Claim | None = None) -> Degree:
        premise, hypothesis = self._pair(known, (claim or self.claim).text)
        return entailment(reconcile(premise, hypothesis).premise, hypothesis, model)

    def _pair(self, known: str, claim: str) -> tuple[str, str]:
        """Of a misconception the question is whether the claim says it."""
        return (claim, known) if self.misconception else (known, claim)


def _relevance(hit: Hit, wording: Signs) -> float:
    """No sentence has more than the best one, so its floor can be tested before any is read."""
    return hit.similarity + 0.2 * wording["covered"] + 0.15 * wording["short_source"]


def _log_odds(probability: float) -> float:
    clipped = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(clipped / (1 - clipped))
