"""What an essay says: its key points, its use of the source, its argument, and what to do next."""

from feedback_engine.content.points import MAX_POINTS, KeyPoint, key_points, parse_points
from feedback_engine.content.values import (
    Advice,
    ArgumentPart,
    PointCoverage,
    SourceUse,
    Status,
)
from feedback_engine.places import Place

__all__ = [
    "MAX_POINTS",
    "Advice",
    "ArgumentPart",
    "KeyPoint",
    "Place",
    "PointCoverage",
    "SourceUse",
    "Status",
    "key_points",
    "parse_points",
]
