"""What an essay says: its key points, its use of the source, its argument, and what to do next."""

from feedback_engine.content.points import MAX_POINTS, KeyPoint, key_points, parse_points
from feedback_engine.content.values import (
    ArgumentPart,
    Place,
    PointCoverage,
    Remark,
    SourceUse,
    Status,
)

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
