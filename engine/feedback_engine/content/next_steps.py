"""The few things that a student should do next: ideas before commas."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from feedback_engine.coherence.measure import DIGRESSION
from feedback_engine.coherence.topic import DOUBTFUL_TOPIC, OFF_TOPIC
from feedback_engine.content import argument, source_use
from feedback_engine.content.coverage import share_covered
from feedback_engine.content.misconceptions import MISCONCEPTION
from feedback_engine.content.values import MOST_ADVICE, Advice, PointCoverage, quoted
from feedback_engine.finding import SEMANTIC_KINDS, Finding
from feedback_engine.places import overlap

_ORDER = (
    OFF_TOPIC,
    "wrong",
    "contradicted",
    "missing",
    argument.NO_POSITION,
    argument.REVERSED,
    DOUBTFUL_TOPIC,
    source_use.COPIED,
    "doubtful",
    argument.NO_CONCLUSION,
    source_use.UNSUPPORTED,
    "partial",
    argument.ONE_SIDED,
    DIGRESSION,
)
"""What is said about ideas, the most pressing first: by rule, by status, or by a claim's fault."""
_REPEATABLE = {"wrong", "contradicted", "missing", "doubtful"}
_OF_THE_WHOLE = {
    *(OFF_TOPIC, DOUBTFUL_TOPIC),
    *(argument.NO_POSITION, argument.ONE_SIDED, source_use.UNSUPPORTED),
}
_ABOUT_A_POINT = {
    "contradicted": "You seem to say the opposite of this: {} Check it, and put it right.",
    "missing": "Add this idea, in your own words: {}",
    "partial": "Is all of this idea in your essay? {} If not, add what is missing.",
}
_LISTED_WORDS, _AROUND = 4, 40


def next_steps(
    text: str, findings: Sequence[Finding], points: Sequence[PointCoverage]
) -> tuple[Advice, ...]:
    """A third step of one sort waits for the other sorts. Of equal points the surest come first."""
    steps: defaultdict[str, dict[str, Advice]] = defaultdict(dict)
    listed = [finding for finding in findings if finding.rule == MISCONCEPTION]
    for finding in findings:
        is_said = any(overlap(one, finding) for one in listed)
        if finding in listed or not (is_said and finding.kind in SEMANTIC_KINDS):
            steps[_sort(finding)].setdefault(finding.message, _about_finding(finding))
    for point in sorted(points, key=lambda point: (-point.weight, point.chance)):
        if point.status != "covered":
            steps[point.status][point.text] = _about_point(point)
    if share_covered(points) > 0.5:  # the details are there, if not in quotation marks
        steps[source_use.UNSUPPORTED].clear()
    by_sort = [[*steps[sort].values()][: None if sort in _REPEATABLE else 1] for sort in _ORDER]
    first = (step for sort in by_sort for step in sort[:2])
    rest = (step for sort in by_sort for step in sort[2:])
    return (*first, *rest, *_habits(text, findings))[:MOST_ADVICE]


def _sort(finding: Finding) -> str:
    if finding.kind in SEMANTIC_KINDS:
        return "wrong" if finding.is_flag else "doubtful"
    return finding.rule


def _about_finding(finding: Finding) -> Advice:
    if finding.rule in _OF_THE_WHOLE:
        return Advice(finding.message)
    message = f"You wrote {quoted(finding.quote, stop=True)} {finding.message}"
    return Advice(message, finding.start, finding.end)


def _about_point(point: PointCoverage) -> Advice:
    message = _ABOUT_A_POINT[point.status].format(quoted(point.text, whole=True, stop=True))
    span = (point.evidence[0].start, point.evidence[0].end) if point.evidence else ()
    return Advice(f"{message} {point.note}".strip(), *span)


def _habits(text: str, findings: Sequence[Finding]) -> Iterator[Advice]:
    """The surest and commonest slips. All misspellings count as one."""
    habits = defaultdict(list)
    for finding in findings:
        if finding.kind in ("spelling", "grammar") and finding.severity != "note":
            habits[finding.kind if finding.kind == "spelling" else finding.rule].append(finding)
    for habit in sorted(habits.values(), key=_weight, reverse=True):
        first = max(habit, key=lambda finding: finding.severity == "error")
        if first.kind == "spelling":
            words = list(dict.fromkeys(f"“{finding.quote}”" for finding in habit))
            message = f"Check your spelling of {', '.join(words[:_LISTED_WORDS])}."
        else:
            again = f" This is marked in {len(habit)} places." * (len(habit) > 1)
            message = (
                f"Look again at {quoted(_around(text, first), stop=True)} {first.message}{again}"
            )
        yield Advice(message, first.start, first.end)


def _around(text: str, finding: Finding) -> str:
    """The marked words with two on each side, so that a student can find them."""
    before = re.search(r"(?<!\S)(?:[^\s.!?]+ ){0,2}\S*\Z", text[: finding.start][-_AROUND:])
    after = re.match(r"[^\s.!?]*(?: [^\s.!?]+){0,2}", text[finding.end :][:_AROUND])
    return f"{before[0] if before else ''}{finding.quote}{after[0] if after else ''}"


def _weight(habit: list[Finding]) -> tuple[int, int]:
    return sum(finding.severity == "error" for finding in habit), len(habit)
