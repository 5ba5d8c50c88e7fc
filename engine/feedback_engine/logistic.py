"""The small logistic models that ship as JSON, and that scripts/fit_*.py fit."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import numpy as np

from feedback_engine.arrays import Numbers

_Model = TypeVar("_Model")
_Odds = TypeVar("_Odds", float, Numbers)


def load_weights(path: Path, shape: type[_Model]) -> _Model:
    """A model's file, which is read only once."""
    return cast(_Model, _decoded(path, cast(Any, shape)))


def log_odds(weights: Mapping[str, float], cues: Mapping[str, float]) -> float:
    """The weighted sum of the cues. One without a weight counts for nothing."""
    return sum(weights.get(name, 0) * value for name, value in cues.items())


def probability(odds: _Odds) -> _Odds:
    """1 / (1 + exp(-x)) of log odds, in a form that cannot overflow."""
    chances = (1 + np.tanh(odds / 2)) / 2
    return cast(Any, chances if np.ndim(odds) else float(chances))  # type: ignore[no-any-return]


@cache
def _decoded(path: Path, shape: Any) -> object:
    return msgspec.json.decode(path.read_bytes(), type=shape)
