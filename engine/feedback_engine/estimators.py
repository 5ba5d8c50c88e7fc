"""The engine as scikit-learn estimators, whose X holds texts, or texts and their sources."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, RegressorMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from feedback_engine.arrays import Numbers
from feedback_engine.engine import Points
from feedback_engine.errors import InputError
from feedback_engine.evidence_cache import EvidenceCache
from feedback_engine.grading import MEASURED_FEATURES, Evidence, Grade, ModelName
from feedback_engine.grading.scale import parse_scale
from feedback_engine.grading.training import train_essay_grader
from feedback_engine.knowledge.sources import GivenSources
from feedback_engine.reading import Submission
from feedback_engine.report import Failure

Texts = Iterable[Any]
_COLUMNS = ("text", "source")


@dataclass(eq=False, repr=False, kw_only=True)
class _ReadsEssays(BaseEstimator):  # type: ignore[misc]
    ontologies: Sequence[Path] = ()
    source: GivenSources | None = None
    prompt: str | Path | None = None
    points: Points | None = None
    jobs: int = 1
    cache: bool = True

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags

    def _examine(self, texts: Texts) -> list[Evidence | Failure]:
        features = EvidenceCache(
            self.ontologies, self.source, self.prompt, self.jobs, self.cache, self.points
        )
        results = list(features.gather(_submissions(texts)))
        if failures := [f"{one.id}: {one.error}" for one in results if isinstance(one, Failure)]:
            summary = f"{len(failures)} of {len(results)} texts are withheld."
            warnings.warn(" ".join([summary, *failures[:5]]), stacklevel=3)
        return results


class EssayFeatures(TransformerMixin, _ReadsEssays):  # type: ignore[misc]
    """Texts to the named features. It learns nothing, so it cannot leak between folds."""

    def fit(self, X: Texts, y: object = None) -> Self:  # noqa: N803
        return self

    def transform(self, X: Texts) -> Numbers:  # noqa: N803
        """An unusable text gets a row of zeros: NaN would fail the batch at the next step."""
        tables = (one.features if isinstance(one, Evidence) else {} for one in self._examine(X))
        rows = [[table.get(name, 0) for name in MEASURED_FEATURES] for table in tables]
        return np.array(rows, dtype=float).reshape(-1, len(MEASURED_FEATURES))

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        return np.array(MEASURED_FEATURES, dtype=object)

    def __sklearn_is_fitted__(self) -> bool:
        return True


@dataclass(eq=False, repr=False)
class EssayRegressor(RegressorMixin, _ReadsEssays):  # type: ignore[misc]
    """Texts to marks. Once it is fitted, `grader_` can be saved or given to an `Engine`.

    `scale` is as for `train --scale`. State it if the marks are too few to reach both its ends.
    """

    model: ModelName = "lasso"
    _: KW_ONLY
    scale: str | None = None

    def fit(self, X: Texts, y: ArrayLike) -> Self:  # noqa: N803
        """Unusable texts are left out."""
        results, marks = self._examine(X), np.asarray(y, dtype=float).ravel()
        if len(results) != len(marks):
            raise InputError(f"There are {len(results)} texts but {len(marks)} scores.")
        usable = {row: one for row, one in enumerate(results) if isinstance(one, Evidence)}
        scales = {"score": parse_scale(self.scale)} if self.scale else None
        self.grader_ = train_essay_grader(
            [*usable.values()], {"score": marks[[*usable]]}, self.model, scales=scales
        )
        return self

    def predict(self, X: Texts) -> Numbers:  # noqa: N803
        """A withheld grade becomes the lowest mark; `grade` tells the two apart."""
        return np.array([grade.score_or_lowest for grade in self.grade(X)])

    def grade(self, X: Texts) -> list[Grade]:  # noqa: N803
        check_is_fitted(self)
        return [
            self.grader_.grade(one)
            if isinstance(one, Evidence)
            else self.grader_.withhold(one.error)
            for one in self._examine(X)
        ]


def _submissions(texts: Texts) -> list[Submission]:
    named: Any = texts
    if {*_COLUMNS} == {*getattr(texts, "columns", ())}:
        texts = named[[*_COLUMNS]]
    table = np.asarray(texts if hasattr(texts, "__len__") else list(texts), dtype=object)
    if table.ndim == 0 or table.shape[1:] not in ((), (1,), (2,)):
        raise InputError("X must be a list of texts, or a table of texts and their sources.")
    submissions = []
    for row, cells in enumerate(table if table.ndim == 2 else table[:, None]):
        text, *source = (_text(cell, row) for cell in cells)
        submissions.append(Submission(f"X[{row}]", text, "".join(source) or None))
    return submissions


def _text(cell: object, row: int) -> str:
    """An empty cell of a table comes as None, NaN or pandas's NA."""
    if isinstance(cell, str):
        return str(cell)
    if str(cell) in ("None", "nan", "<NA>"):
        return ""
    raise InputError(f"X[{row}]: this is a {type(cell).__name__}, not a text.")
