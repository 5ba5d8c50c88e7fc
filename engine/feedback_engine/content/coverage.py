"""The teacher's points in one essay: which it makes, and which misconceptions it holds."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from feedback_engine.content.ideas import Idea, Search, Sentences, ideas_of
from feedback_engine.content.points import KeyPoint
from feedback_engine.content.values import PointCoverage
from feedback_engine.degree import SURE, Degree
from feedback_engine.facts.clauses import clauses_of
from feedback_engine.facts.stance import StanceReader
from feedback_engine.finding import Finding, Reason
from feedback_engine.language.parsing import ParsedText

MISCONCEPTION = "listed-misconception"

_CREDIT = {"covered": 1.0, "partial": 0.5}
_DISOWNING = {"question", "reported-belief", "attribution", "rejected", "rejected-next"}


def cover_points(
    parsed: ParsedText, points: Sequence[KeyPoint], prompt: str = ""
) -> tuple[tuple[PointCoverage, ...], tuple[Finding, ...]]:
    """How the essay treats each expected point, and a finding wherever it holds a misconception."""
    if not points:
        return (), ()
    sentences = Sentences.of(parsed)
    covered, findings = [], list[Finding]()
    for point, idea in zip(points, _ideas(tuple(points), prompt), strict=True):
        if point.kind == "expected":
            seen = idea.find(sentences)
            covered.append(
                PointCoverage(point.text, seen.status, seen.evidence, point.weight, point.note)
            )
        elif sentences.texts:
            findings += _misconception(parsed, point, Search(idea, sentences))
    return tuple(covered), tuple(findings)


def share_covered(points: Sequence[PointCoverage]) -> float:
    """By weight, with a partial point as a half. It is 0 if there are none."""
    earned = sum(point.weight * _CREDIT.get(point.status, 0) for point in points)
    return earned / (sum(point.weight for point in points) or 1)


@lru_cache(16)
def _ideas(points: tuple[KeyPoint, ...], prompt: str) -> list[Idea]:
    return ideas_of([point.text for point in points], prompt)


def _misconception(parsed: ParsedText, point: KeyPoint, search: Search) -> Iterator[Finding]:
    for row, says in search.statements():
        if _is_disowned(parsed, row):
            continue
        sentence, is_sure = parsed.sentences[row], says.truth >= SURE
        idea = point.text.rstrip(".")
        message = (
            f"This says “{idea}”, and that is not right."
            if is_sure
            else f"Do you mean “{idea}”? That is not right."
        )
        yield Finding(
            rule=MISCONCEPTION,
            kind="fact",
            severity="error" if is_sure else "warning",
            start=sentence.start_char,
            end=sentence.end_char,
            quote=sentence.text,
            message=f"{message} {point.note}".strip(),
            basis="judgement",
            degree=Degree(0.0, round(says.indeterminacy, 3), round(says.truth, 3)),
            because=(Reason(point.text, "a misconception that your teacher listed"),),
        )


def _is_disowned(parsed: ParsedText, row: int) -> bool:
    """Whether the sentence only asks, reports or rejects something."""
    reader = StanceReader(parsed)
    stances = (reader.of_clause(clause, row) for clause in clauses_of(parsed.sentences[row]))
    return any(_DISOWNING.intersection(stance.cues) for stance in stances)
