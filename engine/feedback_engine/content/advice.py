"""What works in an essay and what to do next, in words for the student."""

from collections.abc import Sequence
from dataclasses import dataclass

from feedback_engine.content.values import ArgumentPart, PointCoverage, Remark, SourceUse
from feedback_engine.finding import Finding

_MOST = 3


@dataclass(frozen=True)
class Advice:
    text: str
    findings: Sequence[Finding]
    points: Sequence[PointCoverage]
    argument: Sequence[ArgumentPart]
    source_use: Sequence[SourceUse]

    def strengths(self) -> tuple[Remark, ...]:
        made = (point for point in self.points if point.status == "covered")
        return tuple(Remark(f"You make this point: “{point.text}”") for point in made)[:_MOST]

    def next_steps(self) -> tuple[Remark, ...]:
        flags = [Remark(one.message, one.start, one.end) for one in self.findings if one.is_flag]
        missed = (point for point in self.points if point.status == "missing")
        return (*flags, *(Remark(f"Add this idea: “{point.text}”") for point in missed))[:_MOST]
