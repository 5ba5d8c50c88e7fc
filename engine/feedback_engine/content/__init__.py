"""What an essay says, and what to do next. `check` runs the three parts.

- Key points: `coverage` seeks the teacher's `points` by the search in `ideas`, which rests on
  `likeness`, and that on `wording` and `words`.
- The source: `source_use`, with `quotations` and `copying`.
- The argument: `argument`, with `genre` and `roles`.

`strengths` and `next_steps` sum up a whole report for the student.
"""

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
