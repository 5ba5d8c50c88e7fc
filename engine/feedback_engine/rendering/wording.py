"""The sentences that the terminal and the web pages share."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from feedback_engine.finding import SEMANTIC_KINDS, Finding

if TYPE_CHECKING:
    from feedback_engine.grading import Grade
    from feedback_engine.report import Report

UNKNOWN_CLAIMS = "An unknown claim could not be checked: it may be right or wrong."
NO_NEXT_STEP = "Nothing was found to fix. The checks do not see everything, so read it once more."
STATUSES = {
    "covered": "✓ Made",
    "partial": "? Perhaps",
    "missing": "– Not found",
    "contradicted": "✗ Opposite",
}

_SMALLEST_EFFECT = 0.01  # of the scale's range
_LABELS = {
    "fact": "Fact",
    "source": "Against the source",
    "self": "Against your own words",
    "coherence": "Flow",
    "copied-text": "Copied",
    "misquotation": "Quotation",
    "no-quotation": "Evidence",
}
"""By rule, or else by kind."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def label(finding: Finding) -> str:
    name = _LABELS.get(finding.rule) or _LABELS.get(finding.kind, finding.kind.capitalize())
    return f"{name}?" if finding.kind in SEMANTIC_KINDS and not finding.is_flag else name


def claims(report: Report) -> str:
    """Always the counts: having found nothing wrong is not having found everything right."""
    counts = (f"{count} {verdict.replace('_', ' ')}" for verdict, count in report.verdicts.items())
    return ", ".join(counts)


def fixes(finding: Finding) -> str:
    """The suggestions, unless the message already makes the best one."""
    choices = [choice.strip() for choice in finding.suggestions[:3]]
    if choices and any(f"{a}{choices[0]}{b}" in finding.message for a, b in ('""', "“”")):
        return ""
    return " or ".join(f"“{choice}”" if choice else "leaving it out" for choice in choices)


def revision(report: Report) -> list[tuple[str, list[str]]]:
    """What changed since the last draft, under headings. Meaning is quoted; slips are counted."""

    def listed(findings: tuple[Finding, ...]) -> list[str]:
        quotes = [f"“{one.quote}”" for one in findings if one.kind in SEMANTIC_KINDS]
        kinds = Counter(label(one).lower() for one in findings if one.kind not in SEMANTIC_KINDS)
        slips = ", ".join(counted(count, f"{kind} note") for kind, count in kinds.items())
        return [*dict.fromkeys(quotes), *filter(None, [slips])]

    if not (changes := report.revision):
        return []
    parts = [
        ("Fixed", listed(changes.fixed)),
        ("Gained", [point.text for point in changes.gained]),
        ("Still there", listed(changes.remaining)),
        ("New", listed(changes.new)),
        ("No longer made", [point.text for point in changes.lost]),
    ]
    return [part for part in parts if part[1]] or [("No change", ["in what the checks see"])]


def out_of(grade: Grade) -> str:
    scale = grade.scale
    return f"on a scale of {scale.label(scale.low)} to {scale.label(scale.high)}"


def interval(grade: Grade) -> str:
    if grade.low is None or grade.high is None:
        return ""
    low, high = grade.scale.label(grade.low), grade.scale.label(grade.high)
    return f"a teacher would likely give {low}" + ("" if low == high else f" to {high}")


def contributions(grade: Grade, sign: int) -> list[tuple[str, float]]:
    """The three aspects that most raised (1) or lowered (-1) the grade, with their points."""
    least = _SMALLEST_EFFECT * (grade.scale.high - grade.scale.low)
    found = [item for item in grade.contributions.items() if sign * item[1] >= least]
    return sorted(found, key=lambda item: -abs(item[1]))[:3]
