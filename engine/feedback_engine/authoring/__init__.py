"""Tools for those who write knowledge: start it, check it, try it, draft it and export it."""

from feedback_engine.authoring.asking import ExplainedFact, ask
from feedback_engine.authoring.drafting import draft_sheet
from feedback_engine.authoring.export import export
from feedback_engine.authoring.grid import save_sheet
from feedback_engine.authoring.lint import lint
from feedback_engine.authoring.problem import Problem
from feedback_engine.authoring.starter import starter_sheet
from feedback_engine.authoring.testing import SentenceTest, run_tests

__all__ = [
    "ExplainedFact",
    "Problem",
    "SentenceTest",
    "ask",
    "draft_sheet",
    "export",
    "lint",
    "run_tests",
    "save_sheet",
    "starter_sheet",
]
