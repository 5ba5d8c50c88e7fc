"""What a whole class's reports add up to. It keeps a summary of each, not the report."""

from collections import Counter, defaultdict
from typing import NamedTuple

from msgspec import Struct

from feedback_engine.assignment.anchors import sentence_around
from feedback_engine.assignment.marked import Marked
from feedback_engine.assignment.mistakes import Mistake, grounds
from feedback_engine.assignment.shared_passages import SharedPassage, find_shared_passages
from feedback_engine.content import Status
from feedback_engine.finding import SEMANTIC_KINDS, Finding, Reason
from feedback_engine.reading import Submission

_WIDELY_MISSED = 1 / 3


class ClassRow(Struct, frozen=True):
    """One line of the class's table. `rank` orders marks, letters too."""

    submission: Submission
    position: int
    mark: str | None = None
    rank: float | None = None
    is_suggested: bool = False
    remark: str = ""
    counts: dict[str, int] = {}
    coherence: float | None = None
    points: dict[str, Status] = {}


class Instance(NamedTuple):
    """A student's sentence, cut before and after the words that were marked."""

    entry: ClassRow
    finding: Finding
    mistake: Mistake
    sentence: tuple[str, str, str]


class Misconception(Struct, frozen=True):
    message: str
    because: tuple[Reason, ...]
    instances: tuple[Instance, ...]

    @property
    def students(self) -> int:
        return _students(self.instances)


class PointTally(NamedTuple):
    text: str
    statuses: Counter[Status]

    @property
    def missed_share(self) -> float:
        """Of the class, those who surely do not make it."""
        return (self.statuses["missing"] + self.statuses["contradicted"]) / self.statuses.total()

    @property
    def is_widely_missed(self) -> bool:
        return self.missed_share >= _WIDELY_MISSED


class Classroom:
    def __init__(self, given: tuple[str, ...] = ()) -> None:
        """`given` are the texts that the whole class had, and may quote: sources and prompt."""
        self.entries: list[ClassRow] = []
        self.notes: dict[str, None] = {}
        self.same_writer: set[frozenset[int]] = set()
        """Pairs of positions that may be one student, and so are not said to share passages."""
        self._given = given
        self._levels: dict[str, float] = {}
        self._mistakes: dict[frozenset[str], list[Instance]] = defaultdict(list)

    def add(self, marked: Marked) -> None:
        report, mark = marked.report, marked.final_mark or marked.suggested_mark
        if report:
            self._learn_scale(marked)
        entry = ClassRow(
            marked.submission,
            len(self.entries),
            mark,
            None if mark is None else self._levels.get(mark, _number(mark)),
            bool(marked.suggested_mark),
            _remark(marked),
            count_findings(marked),
            report.coherence.score if report else None,
            {point.text: point.status for point in report.points} if report else {},
        )
        self.entries.append(entry)
        for finding in report.findings if report else ():
            if report and finding.kind in ("fact", "source") and finding.severity != "note":
                mistake = Mistake.of(finding, report.facts)
                sentence = sentence_around(report.text, finding.start, finding.end)
                self._mistakes[mistake.claim].append(Instance(entry, finding, mistake, sentence))

    def spread(self) -> dict[str, int]:
        """How many essays got each mark, lowest first. A short scale shows its unused marks too."""
        marked = [entry for entry in self.entries if entry.mark]
        counts = Counter(entry.mark for entry in marked)
        ranks = {entry.mark: entry.rank or 0 for entry in marked if entry.mark}
        if ranks and len(self._levels) <= 13 and ranks.keys() & self._levels.keys():
            ranks |= self._levels
        return {mark: counts[mark] for mark in sorted(ranks, key=lambda mark: (ranks[mark], mark))}

    def misconceptions(self) -> list[Misconception]:
        """The false claims that two or more students make, the most widespread first.

        Each is one student's claim, with all those that say the same at greater length.
        """
        left = {claim: cases for claim, cases in self._mistakes.items() if claim}
        using = defaultdict(list)
        for claim in left:
            for term in claim:
                using[term].append(claim)

        def alike(core: frozenset[str]) -> list[Instance]:
            mistake = self._mistakes[core][0].mistake
            claims = min((using[term] for term in sorted(core)), key=len)
            cases = (case for claim in claims if core <= claim for case in left.get(claim, ()))
            return [case for case in cases if mistake.covers(case.mistake)]

        found = []
        for core in sorted(left, key=lambda core: -_students(alike(core))):
            if _students(cases := sorted(alike(core), key=lambda case: case.entry.position)) > 1:
                ((message, _),) = Counter(case.finding.message for case in cases).most_common(1)
                typical = next(case.finding for case in cases if case.finding.message == message)
                found.append(Misconception(message, grounds(typical), tuple(cases)))
                for case in cases:
                    left.pop(case.mistake.claim, None)
        return sorted(found, key=lambda one: -one.students)

    def points(self) -> list[PointTally]:
        tallies: dict[str, Counter[Status]] = defaultdict(Counter)
        for entry in self.entries:
            for text, status in entry.points.items():
                tallies[text][status] += 1
        return [PointTally(*tally) for tally in tallies.items()]

    def overlaps(self) -> list[SharedPassage]:
        submissions = [entry.submission for entry in self.entries]
        sources = sorted({submission.source for submission in submissions if submission.source})
        texts = ["" if submission.problem else submission.text for submission in submissions]
        found = find_shared_passages(texts, (*self._given, *sources))
        return [one for one in found if frozenset((one.first, one.second)) not in self.same_writer]

    def _learn_scale(self, marked: Marked) -> None:
        assert marked.report
        grade, scale = marked.report.grade, marked.report.grade.scale
        if grade.note and grade.label and not marked.mark:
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
    count = len(marked.submission.drafts)
    if marked.mark:
        remark = "Your mark."
    elif marked.suggested_mark:
        remark = "Suggested; not in the gradebook."
    else:
        remark = (
            (marked.report.grade.withheld or "") if marked.report else marked.submission.problem
        )
    return f"Draft {count}. {remark}" if count > 1 else remark


def _students(instances: list[Instance] | tuple[Instance, ...]) -> int:
    return len({instance.entry.position for instance in instances})


def _number(mark: str) -> float | None:
    try:
        return float(mark)
    except ValueError:
        return None
