"""Finds the faults of a sheet or an ontology before a pupil meets them."""

from pathlib import Path

from feedback_engine.authoring.ontology_lint import lint_ontology
from feedback_engine.authoring.problem import Problem
from feedback_engine.authoring.sheet_lint import lint_sheet
from feedback_engine.knowledge.sheets import is_sheet
from feedback_engine.ontology import Hermit

_SECONDS = 30
"""For one question, which here may be about many classes at once."""


def lint(path: Path) -> list[Problem]:
    """InputError if the file cannot be read at all."""
    with Hermit(_SECONDS) as hermit:
        return list((lint_sheet if is_sheet(path) else lint_ontology)(path, hermit))
