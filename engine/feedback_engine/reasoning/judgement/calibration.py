"""From the signs of a comparison to one probability. scripts/calibrate_judgement.py fits it."""

from msgspec import Struct

from feedback_engine import logistic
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


def probability(comparison: Comparison, task: Task, least: float = 0.0) -> float:
    """A cascade (Viola and Jones): most claims are let go before the large model is needed.

    With `least`, every stage must find it at least so probable.
    """
    cascade = logistic.load_weights(WEIGHTS, dict[Task, tuple[Stage, ...]])[task]
    floors = [floor for stage in cascade for floor in stage.floors.items()]
    signs: Signs = {}
    for stage, more in zip(cascade, comparison.signs(task), strict=True):
        signs |= more
        found = logistic.probability(logistic.log_odds(stage.weights, signs))
        is_under_a_floor = any(signs.get(name, floor) < floor for name, floor in floors)
        if is_under_a_floor or found <= max(stage.least, least):
            return 0.0
        if found > stage.enough and not signs["added"]:  # the screen overlooks a new word
            return max(found, PROBABLE)
    return round(found, 4)
