"""The teacher's decisions: one versioned file, and its effect on a report."""

from __future__ import annotations

import hashlib
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.assignment.grouping import Kinship
from feedback_engine.assignment.marked import Marked
from feedback_engine.assignment.stored import load
from feedback_engine.finding import SEMANTIC_KINDS, Finding
from feedback_engine.reading import Submission

if TYPE_CHECKING:
    from feedback_engine.report import Report

VERSION = 1

Action = Literal["accept", "dismiss", "reword", "true", "mark"]


class Essay(Struct, frozen=True):
    """Names one student's text, so that a decision never lands on a rewritten essay."""

    who: str
    digest: str

    @classmethod
    def of(cls, submission: Submission) -> Essay:
        who = submission.student.id if submission.student else submission.id.replace("\\", "/")
        return cls(who, hashlib.sha256(submission.text.encode(errors="replace")).hexdigest()[:16])

    def is_same(self, other: Essay) -> bool:
        """A dropped file has a shorter path than the same file named on the command line."""
        if self.digest != other.digest:
            return False
        mine, theirs = (reversed(PurePosixPath(essay.who).parts) for essay in (self, other))
        return all(part == same for part, same in zip(mine, theirs, strict=False))


class Decision(Struct, frozen=True, omit_defaults=True):
    """On the finding at `start` in `essay` or, with no essay, on its kin in the whole class.

    `value` is the new wording, the mark, or what was added to the knowledge sheet.
    """

    action: Action
    essay: Essay | None = None
    finding: Kinship | None = None
    start: int | None = None
    value: str = ""


class Decisions(Struct, frozen=True, kw_only=True):
    """Decisions in the order made. A later one overrides an earlier one."""

    version: int = VERSION
    decisions: tuple[Decision, ...]

    @staticmethod
    def none() -> Decisions:
        return Decisions(decisions=())

    @staticmethod
    def load(path: Path) -> Decisions:
        return load(path, Decisions, VERSION, "a file of decisions")

    def rulings(self, submission: Submission, report: Report) -> list[Decision | None]:
        """The decision that stands on each of the report's findings."""
        essay = Essay.of(submission)
        latest = {
            (decision.finding, decision.start): (rank, decision)
            for rank, decision in enumerate(self.decisions)
            if decision.essay is None or decision.essay.is_same(essay)
        }

        def standing(finding: Finding) -> Decision | None:
            kinship = Kinship.of(finding)
            return max(latest.get((kinship, at), (-1, None)) for at in (finding.start, None))[1]

        return [standing(finding) for finding in report.findings]

    def apply(self, submission: Submission, report: Report | None) -> Marked:
        essay = Essay.of(submission)
        marks = [
            decision.value
            for decision in self.decisions
            if decision.action == "mark" and decision.essay and decision.essay.is_same(essay)
        ]
        if report and self.decisions:
            report = _revised(report, self.rulings(submission, report))
        return Marked(submission, report, (marks[-1] or None) if marks else None)


def _revised(report: Report, rulings: list[Decision | None]) -> Report:
    kept, dropped = [], []
    for finding, ruling in zip(report.findings, rulings, strict=True):
        if ruling and ruling.action in ("dismiss", "true"):
            dropped.append(finding)
        else:
            kept.append(_confirmed(finding, ruling) if ruling else finding)
    # A claim whose finding was dismissed must not still be counted as contradicted.
    facts = tuple(
        replace(fact, verdict="unknown")
        if fact.verdict == "contradicted"
        and _accuses(dropped, fact.start, fact.end)
        and not _accuses(kept, fact.start, fact.end)
        else fact
        for fact in report.facts
    )
    return replace(report, findings=tuple(kept), facts=facts)


def _confirmed(finding: Finding, ruling: Decision) -> Finding:
    """What a teacher stands behind is no longer a mere doubt."""
    if finding.kind in SEMANTIC_KINDS:
        finding = replace(finding, severity="error")
    return replace(finding, message=ruling.value) if ruling.action == "reword" else finding


def _accuses(findings: list[Finding], start: int, end: int) -> bool:
    return any(f.kind in SEMANTIC_KINDS and f.start < end and start < f.end for f in findings)
