"""Fit a regressor, and keep only its numbers.

scikit-learn takes far longer to import than a class's grader takes to fit, so the lasso of essays
does without it.
"""

import warnings
from typing import Any

import numpy as np
from scipy.optimize import nnls

from feedback_engine.arrays import Numbers
from feedback_engine.grading.regressors import (
    Additive,
    Linear,
    MaximumEntropy,
    Model,
    ModelName,
    Tree,
    Trees,
)

_MOST_CLASSES = 12
_PROOF, _WARINESS = 0.7, 6.0
_SHAPES = np.array([(1, 1, 1), (1, 1, 0), (1, 0, 0), (0, 1, 1)])
"""Slopes on the three segments: straight, levelling off, below average only, above it only."""


def fit_models(
    name: ModelName, rows: Numbers, scores: Numbers, signs: Numbers, is_residual: bool = False
) -> list[Model]:
    """Models whose sum predicts the scores, and never rises with a column of negative sign.

    Only the lasso can promise that, so the other models never see those columns: a lasso on
    what they leave unexplained takes the points off. If the scores are what a prior leaves
    unexplained, the lasso asks for more proof before it departs from that prior.
    """
    if np.ptp(scores) == 0 or not rows.size:
        return [Linear(float(scores.mean()), (0.0,) * len(signs))]
    if name == "lasso":
        return [_lasso(rows, scores, signs, is_residual)]
    fit = {"maxent": _maximum_entropy, "forest": _forest, "boosting": _boosting}[name]
    model = fit(rows * (signs >= 0), scores)
    return [model, _lasso(rows * (signs < 0), scores - model.predict(rows), signs)]


def _lasso(rows: Numbers, scores: Numbers, signs: Numbers, is_residual: bool = False) -> Additive:
    """Each feature enters in several rising shapes, with weights that may not be negative.

    A feature that may lower the score enters negated, and one that may do either enters both ways.
    """
    identity = np.eye(len(signs))
    directions = np.hstack([identity[:, signs >= 0], -identity[:, signs <= 0]])
    shapes = np.kron(_SHAPES.T, directions)
    columns = Additive.segments(rows) @ shapes
    # Below about 1 / sqrt(n) a penalty lets noise in, and cross-validation is too noisy to tell.
    least = scores.std() / np.sqrt(len(rows))
    if is_residual:
        weights = positive_lasso(columns, scores, least * (_PROOF + _WARINESS / np.sqrt(len(rows))))
    else:
        weights = _best_lasso(columns, scores, 0.6 * np.geomspace(scores.std(), least, 12) + 1e-9)
    intercept = scores.mean() - columns.mean(axis=0) @ weights
    return Additive(float(intercept), tuple((shapes @ weights).round(8).tolist()))


def positive_lasso(columns: Numbers, scores: Numbers, penalty: float) -> Numbers:
    """The w >= 0 with the least |y - Xw|^2 / 2n + penalty * sum(w), for centred X and y.

    Its dual is a least-distance problem, which Lawson and Hanson (1974) solve exactly by
    non-negative least squares.
    """
    x, y = columns - columns.mean(axis=0), scores - scores.mean()
    size = np.linalg.norm(y) or 1
    bounds = (x.T @ y - len(y) * penalty) / size
    duals = nnls(np.vstack([x, bounds]), np.append(np.zeros(len(y)), 1))[0]
    weights: Numbers = size * duals / (1 - bounds @ duals)
    return weights


def _best_lasso(columns: Numbers, scores: Numbers, penalties: Numbers) -> Numbers:
    """The weights at the penalty that does best in cross-validation."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LassoCV
    from sklearn.model_selection import KFold

    folds = KFold(min(5, len(scores)), shuffle=True, random_state=0)
    lasso = LassoCV(alphas=penalties, cv=folds, positive=True, tol=1e-3)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return np.asarray(lasso.fit(columns, scores).coef_)


def _maximum_entropy(rows: Numbers, scores: Numbers) -> Model:
    from sklearn.linear_model import LogisticRegression

    classes = np.unique(scores, return_inverse=True)[1]
    if classes.max() >= _MOST_CLASSES:
        edges = np.linspace(scores.min(), scores.max(), _MOST_CLASSES + 1)[1:-1]
        classes = np.digitize(scores, edges)
    fitted = LogisticRegression(C=3 / rows.shape[1], max_iter=1000).fit(rows, classes)
    logits = list(map(_linear, fitted.intercept_, fitted.coef_))
    if len(logits) == 1:
        logits.insert(0, _linear(0, np.zeros(rows.shape[1])))
    means = (float(scores[classes == level].mean()) for level in fitted.classes_)
    return MaximumEntropy(tuple(means), tuple(logits))


def _forest(rows: Numbers, scores: Numbers) -> Model:
    from sklearn.ensemble import RandomForestRegressor

    smallest_leaf = max(3, len(rows) // 200)
    forest = RandomForestRegressor(min_samples_leaf=smallest_leaf, max_features=0.2, random_state=0)
    trees = forest.fit(rows, scores).estimators_
    return Trees(0.0, tuple(_tree(tree.tree_, 1 / len(trees)) for tree in trees))


def _boosting(rows: Numbers, scores: Numbers) -> Model:
    from sklearn.ensemble import GradientBoostingRegressor

    rate = 0.04
    boosting = GradientBoostingRegressor(
        learning_rate=rate, n_estimators=150, subsample=0.6, max_features=0.2, random_state=0
    )
    trees = boosting.fit(rows, scores).estimators_[:, 0]
    return Trees(float(scores.mean()), tuple(_tree(tree.tree_, rate) for tree in trees))


def _linear(intercept: float, weights: Numbers) -> Linear:
    return Linear(float(intercept), tuple(weights.round(8).tolist()))


def _tree(fitted: Any, weight: float) -> Tree:
    is_leaf = fitted.children_right < 0
    number = np.where(is_leaf, weight * fitted.value[:, 0, 0], fitted.threshold).round(8)
    columns = fitted.feature.clip(0)
    return Tree(*(tuple(array.tolist()) for array in (columns, number, fitted.children_right)))
