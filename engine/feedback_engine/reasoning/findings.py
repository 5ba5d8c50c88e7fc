"""Refutations, as the findings that a student reads."""

from collections.abc import Iterable
from typing import NamedTuple

from feedback_engine.finding import Finding, Kind
from feedback_engine.knowledge.passage import Layer
from feedback_engine.reasoning.verdict import Assessment

_KINDS: dict[Layer, tuple[Kind, str]] = {
    Layer.ESSAY: ("self", "contradicts-self"),
    Layer.BUILT_IN: ("fact", "contradicts-knowledge"),
    Layer.SOURCE: ("source", "contradicts-source"),
    Layer.TEACHER: ("fact", "contradicts-knowledge"),
}


class Objection(NamedTuple):
    """The words to mark, the claim as it was read, and what is wrong with it."""

    start: int
    end: int
    claim: str
    assessment: Assessment


def findings_of(objections: Iterable[Objection], text: str) -> tuple[Finding, ...]:
    """One finding for each mistake: the surest, then a proof, then the shortest."""
    kept: list[Finding] = []
    found = filter(None, (_finding(objection, text) for objection in objections))
    for finding in sorted(found, key=lambda f: (not f.is_flag, f.basis != "proof", len(f.quote))):
        if not any(_same_mistake(finding, other) for other in kept):
            kept.append(finding)
    return tuple(sorted(kept, key=lambda finding: (finding.start, finding.end)))


def _same_mistake(one: Finding, other: Finding) -> bool:
    """Only two proofs can tell two mistakes apart in the same words."""
    overlap = one.start < other.end and other.start < one.end
    are_two = one.basis == other.basis == "proof" and one.kind == other.kind
    return overlap and (not are_two or one.because[:1] == other.because[:1] or one.end == other.end)


def _finding(objection: Objection, text: str) -> Finding | None:
    start, end, claim, assessment = objection
    if assessment.severity is None:
        return None
    inference = assessment.inference
    kind, rule = _KINDS[inference.layer]
    asks = assessment.severity == "warning"
    return Finding(
        rule=rule,
        kind=kind,
        severity=assessment.severity,
        start=start,
        end=end,
        quote=text[start:end],
        message=f"Are you sure? {inference.message}" if asks else inference.message,
        basis=inference.basis,
        claim=claim,
        degree=assessment.error,
        because=inference.because,
    )
