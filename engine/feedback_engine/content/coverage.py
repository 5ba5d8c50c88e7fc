"""The teacher's points in one essay: which it makes, and which misconceptions it holds."""

from collections.abc import Sequence
from functools import lru_cache

from feedback_engine.content.ideas import find_ideas
from feedback_engine.content.likeness import Ideas, Likeness, Sentences
from feedback_engine.content.misconceptions import find_misconceptions
from feedback_engine.content.points import KeyPoint
from feedback_engine.content.values import PointCoverage
from feedback_engine.finding import Finding
from feedback_engine.language.parsing import ParsedText

_CREDIT = {"covered": 1.0, "partial": 0.5}


def cover_points(
    parsed: ParsedText, points: Sequence[KeyPoint], prompt: str = ""
) -> tuple[tuple[PointCoverage, ...], tuple[Finding, ...]]:
    """How the essay treats each expected point, and a finding wherever it holds a misconception."""
    if not points:
        return (), ()
    sentences = Sentences.of(parsed)
    expected = [point for point in points if point.kind == "expected"]
    listed = [point for point in points if point.kind == "misconception"]
    sightings = find_ideas(_ideas(tuple(expected), prompt), sentences)
    covered = (
        PointCoverage(point.text, seen.status, seen.evidence, point.weight, point.note, seen.chance)
        for point, seen in zip(expected, sightings, strict=True)
    )
    if not (listed and sentences.texts):
        return tuple(covered), ()
    likeness = Likeness(_ideas(tuple(listed), prompt), sentences)
    return tuple(covered), tuple(find_misconceptions(parsed, listed, likeness))


def share_covered(points: Sequence[PointCoverage]) -> float:
    """By weight, with a partial point as a half. It is 0 if there are none."""
    earned = sum(point.weight * _CREDIT.get(point.status, 0) for point in points)
    return earned / (sum(point.weight for point in points) or 1)


@lru_cache(16)
def _ideas(points: tuple[KeyPoint, ...], prompt: str) -> Ideas:
    return Ideas([point.text for point in points], prompt)
