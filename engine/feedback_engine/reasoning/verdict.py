"""From the inferences about a claim to its degree and its verdict."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from feedback_engine.degree import PROBABLE, SURE, Degree, Logic
from feedback_engine.finding import Reason, Severity
from feedback_engine.reasoning.inference import Inference, unknown

Verdict = Literal["supported", "contradicted", "unknown", "not_asserted"]

_CONFLICT = "The knowledge both supports this and rules it out, so nobody is blamed."


class JudgedFact(Struct, frozen=True, kw_only=True):
    """A fact in the writer's words.

    Its truth is the strongest support, its falsity the strongest refutation, and its indeterminacy
    the doubt that the writer asserts it as it was read.
    """

    subject: str
    relation: str
    object: str
    negated: bool
    start: int
    end: int
    degree: Degree
    verdict: Verdict


class Assessment(Struct, frozen=True):
    """`inference` is the one that decided, or else the one that best says why none did."""

    verdict: Verdict
    degree: Degree
    inference: Inference
    error: Degree | None = None
    """The degree of "this is an error", if that is enough to tell the writer."""

    @property
    def message(self) -> str:
        return self.inference.message if self.verdict != "supported" else ""

    @property
    def because(self) -> tuple[Reason, ...]:
        return self.inference.because

    @property
    def severity(self) -> Severity | None:
        if self.error is None:
            return None
        return "error" if self.error.confidence >= SURE else "warning"


def assess(inferences: Sequence[Inference], assertion: Degree, logic: Logic) -> Assessment:
    """`assertion` is how firmly the writer makes the claim, and how surely it was read."""
    support, refutation = (_strongest(inferences, one) for one in ("supported", "contradicted"))
    if support and support.against and refutation and refutation.basis != "proof":
        support = None  # the water of the ancients is an element, but the model saw which is meant
    truth = support.degree.confidence if support else 0.0
    falsity, doubt = support.against if support else 0.0, round(1 - assertion.confidence, 6)
    if refutation:
        falsity = max(falsity, min(refutation.degree.truth, 1 - refutation.degree.falsity))
    prevails = bool(support and truth >= PROBABLE and _outranks(support, refutation))
    if refutation and not prevails:
        doubt = max(doubt, refutation.degree.indeterminacy)
    degree = Degree(truth, doubt, round(falsity, 6))
    if support and prevails and assertion.confidence >= PROBABLE:
        return Assessment("supported", degree, support)
    error = degree.negated.under(logic)
    if refutation and not prevails and error.confidence >= PROBABLE:
        verdict: Verdict = "contradicted" if error.confidence >= SURE else "unknown"
        return Assessment(verdict, degree, refutation, error)
    if min(truth, falsity) > 1 - PROBABLE:
        return Assessment("unknown", degree, unknown(_CONFLICT))
    undecided = (each for each in reversed(inferences) if each.verdict == "unknown")
    why = max(undecided, key=lambda each: (each.timed_out, len(each.terms)), default=unknown())
    return Assessment("unknown", degree, why)


def _strongest(inferences: Sequence[Inference], verdict: str) -> Inference | None:
    """Of those that are sure, a proof is the better reason, and then the higher layer."""

    def strength(each: Inference) -> tuple[float, bool, int, float]:
        confidence = each.degree.confidence
        return min(confidence, SURE), each.basis == "proof", each.layer, confidence

    return max((each for each in inferences if each.verdict == verdict), key=strength, default=None)


def _outranks(support: Inference, refutation: Inference | None) -> bool:
    """A teacher outranks a source, a source the packs, and within a layer a proof a judgement."""
    if refutation is None or refutation.degree.confidence < PROBABLE:
        return True
    ours, theirs = ((each.layer, each.basis == "proof") for each in (support, refutation))
    return ours > theirs
