"""Tell a student what is wrong in an essay, and why."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from feedback_engine.errors import FeedbackError, InputError, SetupError

if TYPE_CHECKING:
    from feedback_engine.degree import Degree
    from feedback_engine.engine import Engine
    from feedback_engine.finding import Finding, Reason
    from feedback_engine.report import Report

__all__ = [
    "Degree",
    "Engine",
    "FeedbackError",
    "Finding",
    "InputError",
    "Reason",
    "Report",
    "SetupError",
]

# Each library reads its switch once, when it is imported, and our child processes inherit them.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

_HOMES = {
    "Degree": "degree",
    "Engine": "engine",
    "Finding": "finding",
    "Reason": "finding",
    "Report": "report",
}


def __getattr__(name: str) -> object:
    """Import libraries only for callers who need them; `--help` and the reasoner do not."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
