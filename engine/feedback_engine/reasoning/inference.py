"""What one piece of evidence makes of a claim, by proof or by judgement."""

from typing import Literal

from msgspec import Struct

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.finding import Basis, Reason
from feedback_engine.knowledge.passage import Layer
from feedback_engine.ontology import Axiom, Expression

MODEL_ORIGIN = "entailment model's judgement"


class Proof(Struct, frozen=True):
    """The axioms rule out, or demand, that the subject is the predicate."""

    subject: Expression
    predicate: Expression
    axioms: tuple[tuple[Axiom, Degree], ...]


class Inference(Struct, frozen=True, kw_only=True):
    verdict: Literal["supported", "contradicted", "unknown"]
    message: str = ""
    """What is the case instead, as plain sentences; or, if unknown, exactly why."""
    because: tuple[Reason, ...] = ()
    degree: Degree = CERTAIN
    """How far the inference itself can be trusted."""
    basis: Basis = "proof"
    layer: Layer = Layer.BUILT_IN
    proof: Proof | None = None
    against: float = 0.0
    """Of support: how surely the claim is false if a word is taken in another sense."""
    terms: tuple[str, ...] = ()
    """The terms that the claim was linked to."""
    row: tuple[str, str, str] | None = None
    """The claim as a row of a knowledge sheet, for a teacher who holds it to be true."""
    at_issue: frozenset[str] = frozenset()
    """Of a whole claim's refutation: the roots of the words that are wrong."""
    timed_out: bool = False

    def surely(self, verdict: str, least: float) -> bool:
        return self.verdict == verdict and self.degree.confidence >= least


def unknown(why: str = "") -> Inference:
    return Inference(verdict="unknown", message=why)
