"""What changed from one draft's report to the next one's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from feedback_engine.assignment.anchors import sentence_around
from feedback_engine.assignment.marked import Marked
from feedback_engine.assignment.mistakes import Mistake
from feedback_engine.finding import Finding

if TYPE_CHECKING:
    from feedback_engine.report import Report


def with_revision(marked: Marked, earlier: Report | None) -> Marked:
    if not (marked.report and earlier):
        return marked
    return replace(marked, report=_compared(marked.report, earlier))


def _compared(report: Report, earlier: Report) -> Report:
    """A mistake counts as fixed only if its sentence has changed."""
    from feedback_engine.report import Revision

    before = [(one, Mistake.of(one, earlier.facts)) for one in earlier.findings]
    after = [(one, Mistake.of(one, report.facts)) for one in report.findings]
    pairs = sorted(
        (_sentence(earlier, old) != _sentence(report, new), was, now)
        for was, (old, was_about) in enumerate(before)
        for now, (new, is_about) in enumerate(after)
        if was_about.covers(is_about)
    )
    matches: dict[int, int] = {}
    for _, was, now in pairs:
        if was not in matches and now not in matches.values():
            matches[was] = now
    remaining = set(matches.values())
    made = {point.text for point in earlier.points if point.status == "covered"}
    asked = {point.text for point in earlier.points}
    points = [
        point for point in report.points if point.text in asked and earlier.text != report.text
    ]
    revision = Revision(
        fixed=tuple(
            old
            for was, (old, _) in enumerate(before)
            if was not in matches and _sentence(earlier, old) not in report.text
        ),
        remaining=tuple(new for now, (new, _) in enumerate(after) if now in remaining),
        new=tuple(new for now, (new, _) in enumerate(after) if now not in remaining),
        gained=tuple(one for one in points if one.status == "covered" and one.text not in made),
        lost=tuple(one for one in points if one.status != "covered" and one.text in made),
    )
    return replace(report, revision=revision)


def _sentence(report: Report, finding: Finding) -> str:
    return "".join(sentence_around(report.text, finding.start, finding.end))
