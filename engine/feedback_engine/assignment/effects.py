"""What the teacher's decisions make of a report."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from feedback_engine.assignment.decisions import (
    Action,
    CommentEdit,
    Correction,
    Decision,
    Mark,
    Ruling,
)
from feedback_engine.assignment.marked import Comment, Marked
from feedback_engine.assignment.mistakes import Mistake
from feedback_engine.finding import SEMANTIC_KINDS, Finding
from feedback_engine.reading import Submission

if TYPE_CHECKING:
    from feedback_engine.grading import Grader
    from feedback_engine.report import Report

_SAME_SPAN = 0.6  # the least share of two spans' union that they have in common


class Standing(NamedTuple):
    """How a finding stands after all the rulings on it."""

    action: Action | None = None
    wording: str = ""
    whole_class: bool = False

    @property
    def is_dropped(self) -> bool:
        return self.action in ("dismiss", "true")


def standings(report: Report, decisions: Sequence[Decision]) -> list[Standing]:
    """One for each finding. A ruling for one student outranks any for the class."""
    rulings = [decision for decision in decisions if isinstance(decision, Ruling)]
    mistakes = [Mistake.of(finding, report.facts) for finding in report.findings] if rulings else []
    result = [Standing()] * len(report.findings)
    for ruling in sorted(rulings, key=lambda ruling: not ruling.whole_class):
        for at in _ruled(ruling, report, mistakes):
            wording = ruling.value if ruling.action == "reword" else result[at].wording
            result[at] = Standing(ruling.action, wording, ruling.whole_class)
    return result


def decided(
    submission: Submission,
    report: Report | None,
    decisions: Sequence[Decision],
    grader: Grader | None = None,
) -> Marked:
    """`decisions` are in the order made: the draft's own, and the rulings for the whole class.

    `grader` is the one that graded the report, unless that was the generic one.
    """
    mark = [Mark(), *(one for one in decisions if isinstance(one, Mark))][-1]
    said = {one.key: one for one in decisions if isinstance(one, CommentEdit)}
    comments = [
        # Words that a new reading no longer has are still quoted beside the comment.
        Comment(*(one.place.find(submission.text) or (0, 0)), one.place.quote, one.text, one.key)
        for one in said.values()
        if one.place and one.text
    ]
    return Marked(
        submission,
        report and _revised(report, decisions, grader),
        mark.value or None,
        said.get("", CommentEdit()).text,
        tuple(sorted(comments, key=lambda comment: comment.start)),
        mark.accepted,
    )


def _ruled(ruling: Ruling, report: Report, mistakes: list[Mistake]) -> list[int]:
    """The findings that a ruling is about. At a place, that is the one that fits it best."""
    if ruling.place is None:
        return [at for at, mistake in enumerate(mistakes) if ruling.mistake.covers(mistake)]
    if not (span := ruling.place.find(report.text)):
        return []
    fits = []
    for at, (finding, mistake) in enumerate(zip(report.findings, mistakes, strict=True)):
        starts, ends = (span[0], finding.start), (span[1], finding.end)
        shared = (min(ends) - max(starts) + 1) / (max(ends) - min(starts) + 1)
        is_same = ruling.mistake.covers(mistake)
        is_alike = mistake.family == ruling.mistake.family and (
            shared >= _SAME_SPAN or (not ruling.mistake.claim and span[0] == finding.start)
        )
        if shared > 0 and (is_same or is_alike):
            fits.append((is_same + shared, at))
    return [max(fits)[1]] if fits else []


def _revised(report: Report, decisions: Sequence[Decision], grader: Grader | None) -> Report:
    from feedback_engine.grading import Grader

    kept, dropped = [], []
    for finding, standing in zip(report.findings, standings(report, decisions), strict=True):
        if standing.is_dropped:
            dropped.append(finding)
        else:
            kept.append(_confirmed(finding, standing.wording) if standing.action else finding)
    # A claim whose finding was dismissed must not still be counted as contradicted.
    facts = tuple(
        replace(fact, verdict="unknown")
        if fact.verdict == "contradicted"
        and _accuses(dropped, fact.start, fact.end)
        and not _accuses(kept, fact.start, fact.end)
        else fact
        for fact in report.facts
    )
    corrected = {one.point: one.status for one in decisions if isinstance(one, Correction)}
    points = tuple(
        replace(point, status=status, evidence=() if status == "missing" else point.evidence)
        if (status := corrected.get(point.text))
        else point
        for point in report.points
    )
    revised = replace(report, findings=tuple(kept), facts=facts, points=points)
    if revised == report:
        return report
    return revised.regraded(report, grader or Grader.default()).with_fresh_advice()


def _confirmed(finding: Finding, wording: str) -> Finding:
    """What a teacher stands behind is no longer a mere doubt, and their words stand alone."""
    if finding.kind in SEMANTIC_KINDS:
        finding = replace(finding, severity="error")
    return replace(finding, message=wording, suggestions=()) if wording else finding


def _accuses(findings: list[Finding], start: int, end: int) -> bool:
    return any(f.kind in SEMANTIC_KINDS and f.start < end and start < f.end for f in findings)
