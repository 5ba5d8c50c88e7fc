"""What an essay says: its key points, its use of the source, its argument, and what to do next."""

from feedback_engine.content.points import MAX_POINTS, KeyPoint, key_points, parse_points
from feedback_engine.content.values import (
    ArgumentPart,
    PointCoverage,
    Remark,
    SourceUse,
    Status,
)
from feedback_engine.places import Place

__all__ = [
    "MAX_POINTS",
    "ArgumentPart",
    "KeyPoint",
    "Place",
    "PointCoverage",
    "Remark",
    "SourceUse",
    "Status",
    "key_points",
    "parse_points",
]
