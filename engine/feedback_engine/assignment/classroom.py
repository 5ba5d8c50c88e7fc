"""What a whole class's reports add up to. It keeps a summary of each, not the report."""

import re
from collections import Counter, defaultdict

from msgspec import Struct

from feedback_engine.assignment.grouping import grounds
from feedback_engine.assignment.marked import Marked
from feedback_engine.assignment.overlaps import Overlap, find_overlaps
from feedback_engine.finding import SEMANTIC_KINDS, Finding, Reason
from feedback_engine.reading import Submission

_SENTENCE_BREAK = re.compile(r"""[.!?]["'”’)]*\s+|\n""")
_CONTEXT = 200


class Entry(Struct, frozen=True):
    """One line of the class's table. `rank` orders marks, letters too."""

    submission: Submission
    position: int
    mark: str | None = None
    rank: float | None = None
    remark: str = ""
    counts: dict[str, int] = {}
    coherence: float | None = None


class Instance(Struct, frozen=True):
    """A student's sentence, cut before and after the words that were marked."""

    entry: Entry
    before: str
    quote: str
    after: str


class Misconception(Struct, frozen=True):
    message: str
    because: tuple[Reason, ...]
    instances: tuple[Instance, ...]

    @property
    def students(self) -> int:
        return len({instance.entry.position for instance in self.instances})


class Classroom:
    def __init__(self, given: tuple[str, ...] = ()) -> None:
        """`given` are the texts that the whole class had, and may quote: source and prompt."""
        self.entries: list[Entry] = []
        self.notes: dict[str, None] = {}
        self._given = given
        self._levels: dict[str, float] = {}
        self._mistakes: dict[object, list[tuple[Finding, Instance]]] = defaultdict(list)

    def add(self, marked: Marked) -> None:
        report, mark = marked.report, marked.final_mark or marked.suggested_mark
        findings = report.findings if report else ()
        if report:
            self._learn_scale(marked)
        entry = Entry(
            marked.submission,
            len(self.entries),
            mark,
            None if mark is None else self._levels.get(mark, _number(mark)),
            _remark(marked),
            count_findings(marked),
            report.coherence.score if report else None,
        )
        self.entries.append(entry)
        for finding in findings:
            if finding.kind in ("fact", "source"):
                instance = Instance(entry, *_in_sentence(marked.submission.text, finding))
                self._mistakes[_belief(finding)].append((finding, instance))

    def spread(self) -> dict[str, int]:
        """How many essays got each mark, lowest first. A short scale shows its unused marks too."""
        marked = [entry for entry in self.entries if entry.mark]
        counts = Counter(entry.mark for entry in marked)
        ranks = {entry.mark: entry.rank or 0 for entry in marked if entry.mark}
        if ranks and len(self._levels) <= 13 and ranks.keys() & self._levels.keys():
            ranks |= self._levels
        return {mark: counts[mark] for mark in sorted(ranks, key=lambda mark: (ranks[mark], mark))}

    def misconceptions(self) -> list[Misconception]:
        """The mistakes of fact that two or more students make, the most widespread first."""
        found = [
            Misconception(
                Counter(finding.message for finding, _ in cases).most_common(1)[0][0],
                grounds(cases[0][0]),
                tuple(instance for _, instance in cases),
            )
            for cases in self._mistakes.values()
        ]
        return sorted((one for one in found if one.students > 1), key=lambda one: -one.students)

    def overlaps(self) -> list[Overlap]:
        submissions = [entry.submission for entry in self.entries]
        sources = {submission.source for submission in submissions if submission.source}
        texts = ["" if submission.problem else submission.text for submission in submissions]
        return find_overlaps(texts, (*self._given, *sources))

    def _learn_scale(self, marked: Marked) -> None:
        assert marked.report
        grade, scale = marked.report.grade, marked.report.grade.scale
        if grade.note and not marked.mark:
            self.notes[grade.note] = None
        if not self._levels and scale.level(scale.high) <= 100:
            scores = (scale.low + n * scale.step for n in range(scale.level(scale.high) + 1))
            self._levels = {scale.label(score): score for score in scores}


def count_findings(marked: Marked) -> dict[str, int]:
    """Findings by kind, the semantic ones as sure `meaning` errors and as `doubts`."""
    if marked.report is None:
        return {}
    counts = Counter(
        ("meaning" if f.is_flag else "doubts") if f.kind in SEMANTIC_KINDS else f.kind
        for f in marked.report.findings
    )
    return {kind: counts[kind] for kind in ("meaning", "doubts", "spelling", "grammar", "style")}


def _remark(marked: Marked) -> str:
    if marked.mark:
        return "Your mark."
    if marked.suggested_mark:
        return "Suggested; not in the gradebook."
    return (marked.report.grade.withheld or "") if marked.report else marked.submission.problem


def _belief(finding: Finding) -> object:
    """Students word one mistake in many ways, but it runs into the same statements."""
    return frozenset(reason.statement for reason in grounds(finding)) or finding.message


def _in_sentence(text: str, finding: Finding) -> tuple[str, str, str]:
    before = _SENTENCE_BREAK.split(text[max(0, finding.start - _CONTEXT) : finding.start])[-1]
    after = text[finding.end : finding.end + _CONTEXT]
    if finding.quote.endswith((".", "!", "?")):
        after = ""
    elif end := _SENTENCE_BREAK.search(after):
        after = after[: end.end()].rstrip()
    return before, finding.quote, after


def _number(mark: str) -> float | None:
    try:
        return float(mark)
    except ValueError:
        return None
