"""A report in a terminal: what works and what to do next, then each finding, then the figures."""

from __future__ import annotations

import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from feedback_engine.assignment import Marked, group_repeats
from feedback_engine.assignment.anchors import sentence_around
from feedback_engine.content.values import PointCoverage, quoted
from feedback_engine.finding import Finding
from feedback_engine.reading.escaping import printable
from feedback_engine.rendering import wording

if TYPE_CHECKING:
    from feedback_engine.report import Report

_STYLES = {"error": "1;31", "warning": "1;33", "note": "1;36", "strong": "1", "faint": "2"}
_QUOTED_LINES = 3
_LISTED_REPEATS = 12


def terminal_text(
    results: Iterable[Marked], *, width: int = 88, colour: bool = False
) -> Iterator[str]:
    """A block of text for each result."""
    for position, marked in enumerate(results):
        lines = _View(marked, max(width, 40), colour).lines()
        yield ("\n" if position else "") + "\n".join(lines) + "\n"


class _View:
    def __init__(self, marked: Marked, width: int, colour: bool) -> None:
        self._marked, self._width, self._colour = marked, width, colour
        self._id, self._text = printable(marked.submission.id), marked.submission.text
        breaks = (match.end() for match in re.finditer("\n", self._text))
        self._line_starts = marked.submission.line_starts or (0, *breaks)

    def lines(self) -> Iterator[str]:
        submission, report = self._marked.submission, self._marked.report
        if report is None:
            yield printable(submission.complaint)
            return
        student = f"  ({printable(submission.student.name)})" if submission.student else ""
        yield self._styled(self._id + student, "strong")
        yield from self._advice(report)
        yield ""
        for group in group_repeats(report.findings):
            yield from self._finding(group[0], group[1:])
            yield ""
        for heading, text in self._summary(report):
            yield from self._wrapped(text, f"  {heading:<12}")

    def _advice(self, report: Report) -> Iterator[str]:
        steps = [(f"{n}. ", step.message) for n, step in enumerate(report.next_steps, 1)]
        lists = {
            "What works": [("- ", remark.message) for remark in report.strengths],
            "Next": steps or [("", wording.NO_NEXT_STEP)],
            "Key points": [row for point in report.points for row in self._point(point)],
        }
        for heading, rows in lists.items():
            for at, (sign, text) in enumerate(rows):
                yield from self._wrapped(text, f"  {'' if at else heading:<12}{sign}")

    def _point(self, point: PointCoverage) -> Iterator[tuple[str, str]]:
        yield f"{wording.STATUSES[point.status]:<13}", point.text
        for place in point.evidence:
            yield " " * 13, quoted(self._text[place.start : place.end])

    def _finding(self, finding: Finding, repeats: tuple[Finding, ...]) -> Iterator[str]:
        kind = finding.kind if finding.severity == "error" else f"{finding.kind} {finding.severity}"
        yield "  ".join(
            (
                self._styled(f"{self._id}:{self._place(finding)}", "strong"),
                self._styled(kind, finding.severity),
                self._styled(f"[{printable(finding.rule)}]", "faint"),
            )
        )
        yield from self._excerpt(finding)
        yield from self._wrapped(finding.message, "  ")
        for reason in finding.because:
            yield from self._wrapped(f"{reason.statement}   ({reason.origin})", "    - ")
        if fixes := wording.fixes(finding):
            yield from self._wrapped(f"Try {fixes}.", "  ")
        if repeats:
            places = ", ".join(map(self._place, repeats[:_LISTED_REPEATS]))
            rest = len(repeats) - _LISTED_REPEATS
            yield from self._wrapped(
                f"Also at {places}{f' and {rest} more' if rest > 0 else ''}.", "  "
            )

    def _excerpt(self, finding: Finding) -> Iterator[str]:
        """The marked words with as much of their sentence as fits, and carets beneath them."""
        from rich.cells import cell_len

        room = self._width - 4
        quote = printable(self._text[finding.start : finding.end][: room * _QUOTED_LINES + 1])
        before, _, after = sentence_around(self._text, finding.start, finding.end)
        spare = max(0, room - len(quote))
        before = _shortened(before[::-1], max(spare // 2, spare - len(after)))[::-1]
        after = _shortened(after.rstrip(), spare - len(before))
        pieces = [quote]
        if len(quote) > room:
            pieces = textwrap.wrap(quote, room, max_lines=_QUOTED_LINES, placeholder=" …")
            before = after = ""
        for piece in pieces:
            yield f"  {printable(before)}{piece}{printable(after)}"
            carets = self._styled("^" * max(1, cell_len(piece)), finding.severity)
            yield f"  {' ' * cell_len(printable(before))}{carets}"

    def _summary(self, report: Report) -> Iterator[tuple[str, str]]:
        kinds = [group[0].kind for group in group_repeats(report.findings) for _ in group]
        found = ", ".join(f"{kinds.count(kind)} {kind}" for kind in dict.fromkeys(kinds))
        yield "Findings", found or "none"
        yield "Claims", wording.claims(report)
        if report.verdicts["unknown"]:
            yield "", wording.UNKNOWN_CLAIMS
        if report.coherence.score is not None:
            yield "Coherence", f"{report.coherence.score:.2f} on a scale of 0 to 1"
        yield from self._grade(report)
        for warning in report.warnings:
            yield "Warning", warning

    def _grade(self, report: Report) -> Iterator[tuple[str, str]]:
        grade = report.grade
        if self._marked.mark:
            yield "Grade", f"{self._marked.mark}, from your teacher"
        elif grade.withheld:
            yield "Grade", f"withheld. {grade.withheld}"
        else:
            yield "Grade", f"{grade.label} {wording.out_of(grade)}; {wording.interval(grade)}"
            for heading, sign in (("Raised by", 1), ("Lowered by", -1)):
                if effects := wording.contributions(grade, sign):
                    yield heading, ", ".join(f"{name} ({points:+.2f})" for name, points in effects)
            if grade.traits:
                yield "Traits", ", ".join(f"{name} {n:.1f}" for name, n in grade.traits.items())
            if grade.note:
                yield "Note", grade.note

    def _place(self, finding: Finding) -> str:
        line = bisect_right(self._line_starts, finding.start)
        return f"{line}:{finding.start - self._line_starts[line - 1] + 1}"

    def _wrapped(self, text: str, lead: str) -> list[str]:
        return textwrap.wrap(
            printable(text),
            self._width,
            initial_indent=lead,
            subsequent_indent=" " * len(lead),
            break_on_hyphens=False,
        )

    def _styled(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._colour else text


def _shortened(text: str, room: int) -> str:
    return text if len(text) <= room else text[:room].rpartition(" ")[0] + " …"
