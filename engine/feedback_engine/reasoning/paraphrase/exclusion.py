"""From the model's judgement that one claim excludes another, HermiT draws the conclusion."""

from msgspec import Struct

from feedback_engine.degree import PROBABLE, Degree
from feedback_engine.finding import Kind, Reason
from feedback_engine.ontology import Hermit
from feedback_engine.ontology.syntax import NAMESPACE
from feedback_engine.reasoning.paraphrase.assertions import Assertion
from feedback_engine.reasoning.ruling import Dispute, Ruling

MODEL_ORIGIN = "entailment model's judgement"
ASK = Degree(indeterminacy=0.3)
"""Enough doubt to turn a flag into a question."""

_WORLD = ("NamedIndividual", f"{NAMESPACE}paraphrase:world")
_KNOWN_HOLDS = ("Class", f"{NAMESPACE}paraphrase:known")
_CLAIM_HOLDS = ("Class", f"{NAMESPACE}paraphrase:claim")


class Link(Struct, frozen=True, kw_only=True):
    """A graded axiom: what is `known` excludes the claim or, if it `supports`, implies it."""

    known: Reason
    claim: Assertion
    degree: Degree
    kind: Kind
    message: str = ""
    supports: bool = False


def conclude(link: Link, hermit: Hermit) -> Dispute | None:
    """The ruling on the claim, or None if the axiom is too weak to reach the reasoner.

    Each statement is the class of the situations in which it holds.
    """
    if link.degree.confidence < PROBABLE:
        return None
    claim = link.claim
    axiom, step = ("SubClassOf", "implies") if link.supports else ("DisjointClasses", "rules out")
    reasons = {
        ("ClassAssertion", _KNOWN_HOLDS, _WORLD): link.known,
        (axiom, _KNOWN_HOLDS, _CLAIM_HOLDS): Reason(
            f"That {step} “{claim.text.removesuffix('.')}”.", MODEL_ORIGIN
        ),
    }
    judgement = hermit.judge(list(reasons), ("ObjectOneOf", _WORLD), _CLAIM_HOLDS, prove=True)
    if judgement.outcome != "contradicted" and judgement.outcome != "supported":
        timed_out = judgement.outcome == "timeout"
        return Dispute(claim.start, claim.end, (), Ruling(verdict="unknown", timed_out=timed_out))
    ruling = Ruling(
        verdict=judgement.outcome,
        message=link.message,
        because=tuple(reasons[axiom] for axiom in judgement.justification),
        degree=link.degree,
        kind=link.kind,
    )
    return Dispute(claim.start, claim.end, claim.facts, ruling)
