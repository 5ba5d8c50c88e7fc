"""How a sentence is read, linked and judged."""

from msgspec import Struct

from feedback_engine.degree import Degree
from feedback_engine.engine import Engine
from feedback_engine.finding import Basis, Reason, Severity
from feedback_engine.reasoning.verdict import Verdict


class ExplainedFact(Struct, frozen=True, kw_only=True):
    """One fact, with the degree and the verdict that a report gives it."""

    subject: str
    relation: str
    object: str
    negated: bool
    terms: tuple[str, ...]
    degree: Degree
    verdict: Verdict
    severity: Severity | None
    """That of the finding that a pupil would get."""
    basis: Basis | None
    message: str
    because: tuple[Reason, ...]


def ask(engine: Engine, sentence: str) -> list[ExplainedFact]:
    return [
        ExplainedFact(
            subject=fact.subject.meaning,
            relation=fact.relation,
            object=fact.object.meaning,
            negated=fact.negated,
            terms=assessment.inference.terms,
            degree=assessment.degree,
            verdict=assessment.verdict,
            severity=assessment.severity,
            basis=assessment.inference.basis if assessment.because else None,
            message=assessment.message,
            because=assessment.because,
        )
        for fact, assessment in engine.explain(sentence)
    ]
