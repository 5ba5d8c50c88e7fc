"""The content stage: all that is found about what one essay says."""

from collections.abc import Sequence

from msgspec import Struct

from feedback_engine.content.coverage import cover_point
from feedback_engine.content.points import KeyPoint
from feedback_engine.content.values import ArgumentPart, PointCoverage, SourceUse
from feedback_engine.finding import Finding
from feedback_engine.knowledge.sources import Sources
from feedback_engine.language.parsing import ParsedText


class Content(Struct, frozen=True):
    points: tuple[PointCoverage, ...]
    argument: tuple[ArgumentPart, ...]
    source_use: tuple[SourceUse, ...]
    findings: tuple[Finding, ...]
    features: dict[str, float]


def check_content(
    parsed: ParsedText,
    points: Sequence[KeyPoint],
    prompt: ParsedText | None,
    source: Sources | None,
) -> Content:
    covered = tuple(cover_point(parsed, point) for point in points if point.kind == "expected")
    return Content(covered, (), (), (), {})
