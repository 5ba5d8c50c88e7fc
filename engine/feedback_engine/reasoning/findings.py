"""Clashes, as the findings that a student reads."""

from feedback_engine.degree import SURE
from feedback_engine.finding import Finding
from feedback_engine.reasoning.paraphrase.exclusion import MODEL_ORIGIN
from feedback_engine.reasoning.ruling import Dispute

_RULES = {
    "fact": "contradicts-knowledge",
    "source": "contradicts-source",
    "self": "contradicts-self",
}


def findings_of(disputes: list[Dispute], text: str) -> tuple[Finding, ...]:
    """One finding for each mistake, though several facts may state it."""
    clashes = [dispute for dispute in disputes if dispute.ruling.verdict == "contradicted"]
    kept: list[Dispute] = []
    for clash in sorted(clashes, key=lambda d: (-d.ruling.degree.confidence, d.end - d.start)):
        if not any(_same_mistake(clash, other) for other in kept):
            kept.append(clash)
    return tuple(_finding(clash, text) for clash in sorted(kept, key=lambda d: (d.start, d.end)))


def _same_mistake(one: Dispute, other: Dispute) -> bool:
    overlap = one.start < other.end and other.start < one.end
    alike = (
        one.ruling.because[:1] == other.ruling.because[:1] or one.ruling.kind != other.ruling.kind
    )
    return overlap and (alike or one.end == other.end)


def _finding(clash: Dispute, text: str) -> Finding:
    ruling = clash.ruling
    sure = ruling.degree.confidence >= SURE
    asks = sure or "?" in ruling.message.partition("“")[0] or ruling.message.endswith("?")
    return Finding(
        rule=_RULES[ruling.kind],
        kind=ruling.kind,
        severity="error" if sure else "warning",
        start=clash.start,
        end=clash.end,
        quote=text[clash.start : clash.end],
        message=ruling.message if asks else f"Are you sure? {ruling.message}",
        basis="judgement" if ruling.because[-1].origin == MODEL_ORIGIN else "proof",
        degree=ruling.degree,
        because=ruling.because,
    )
