"""From the signs of a comparison to one probability. scripts/calibrate_judgement.py fits it."""

import math
from functools import cache

import msgspec
from msgspec import Struct

from feedback_engine.degree import PROBABLE
from feedback_engine.reasoning.judgement.comparison import Comparison, Task
from feedback_engine.reasoning.judgement.wording import Signs
from feedback_engine.storage import RULES

WEIGHTS = RULES / "judgement" / "weights.json"


class Stage(Struct, frozen=True, omit_defaults=True):
    """A logistic model over the signs so far. Only between its bounds is the next stage run.

    Under one of its `floors` it is not asked at all: it was fitted above them.
    """

    weights: dict[str, float]
    floors: dict[str, float]
    least: float = 0.0
    enough: float = 1.0

    def probability(self, signs: Signs) -> float:
        if any(signs[name] < floor for name, floor in self.floors.items()):
            return 0.0
        log_odds = sum(weight * signs[name] for name, weight in self.weights.items())
        return 1 / (1 + math.exp(-log_odds))


@cache
def cascades() -> dict[Task, tuple[Stage, ...]]:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[Task, tuple[Stage, ...]])


def probability(comparison: Comparison, task: Task) -> float:
    """A cascade (Viola and Jones): most claims are let go before the large model is needed."""
    signs: Signs = {}
    for stage, more in zip(cascades()[task], comparison.signs(task), strict=True):
        signs |= more
        if (found := stage.probability(signs)) <= stage.least:
            return 0.0
        if found > stage.enough and not signs["added"]:  # the screen overlooks a new word
            return max(found, PROBABLE)
    return round(found, 4)
