"""The content stage: all that is found about what one essay says."""

import math
from collections.abc import Sequence

from msgspec import Struct

from feedback_engine.content import argument, source_use
from feedback_engine.content.coverage import cover_points, share_covered
from feedback_engine.content.misconceptions import MISCONCEPTION
from feedback_engine.content.points import KeyPoint
from feedback_engine.content.quotations import MISQUOTATION
from feedback_engine.content.values import ArgumentPart, PointCoverage, SourceUse
from feedback_engine.finding import Finding
from feedback_engine.knowledge.sources import Sources
from feedback_engine.language.parsing import ParsedText

RULE_IDS = frozenset({MISCONCEPTION, MISQUOTATION, *source_use.RULE_IDS, *argument.RULE_IDS})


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
    sources: Sources | None,
) -> Content:
    task = prompt.text if prompt else ""
    covered, misconceptions = cover_points(parsed, points, task)
    parts, gaps, of_argument = argument.read_argument(parsed, task)
    reader = source_use.SourceReader(parsed, prompt, sources)
    findings = (*misconceptions, *reader.findings(), *gaps)
    features = {
        "key_points": len(covered),
        "points_covered": share_covered(covered),
        "points_contradicted": sum(point.status == "contradicted" for point in covered),
        "misconceptions": len({finding.because for finding in misconceptions}),
        "log_quotations": math.log1p(len({u.passage for u in reader.uses if u.how == "quoted"})),
        "misquotations": sum(one.rule == MISQUOTATION and one.is_flag for one in findings),
        "log_passages_used": math.log1p(len({u.passage for u in reader.uses if u.how != "copied"})),
        "copied_share": reader.copied_share,
        "is_argument": bool(parts),
    }
    return Content(covered, parts, reader.uses, findings, features | of_argument)
