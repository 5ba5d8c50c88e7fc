"""Train a grader on scored evidence of any kind of work, and measure it on held-out folds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import get_args

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from feedback_engine.arrays import Numbers
from feedback_engine.errors import InputError
from feedback_engine.grading.evidence import Evidence, Feature
from feedback_engine.grading.grader import COVERAGE, Grader
from feedback_engine.grading.metrics import measure_agreement, rmse
from feedback_engine.grading.prior import Start, start_from_prior
from feedback_engine.grading.regressors import ModelName
from feedback_engine.grading.scale import Scale
from feedback_engine.grading.scorer import Input, Scorer, Signal, standardise
from feedback_engine.grading.training.regression import fit_models
from feedback_engine.grading.training.stacking import Groups, fit_signals

FOLDS = 5
FEWEST_EXAMPLES = 5
_FEWEST_GROUPS = 3
_ENOUGH_HELD_OUT, _ENOUGH_FOR_A_TAIL = 2000, 30
_MOST_STRETCH = 1.5


@dataclass(frozen=True)
class Recipe:
    """How to fit. Without `features`, every feature of the evidence is used, with either sign.

    With `match_spread`, grades vary as widely as the human scores. That raises kappa and gives
    the best and worst work its due, at some cost in squared error; traits are never stretched.
    With `from_prior`, the model learns only what the prior for essays leaves unexplained.
    """

    features: Mapping[str, Feature] | None = None
    model: ModelName = "lasso"
    match_spread: bool = True
    from_prior: bool = False

    def __post_init__(self) -> None:
        if self.model not in (names := get_args(ModelName)):
            raise InputError(f'"{self.model}" is not a model. Choose from {", ".join(names)}.')


def train_grader(
    evidence: Sequence[Evidence],
    scores: Mapping[str, ArrayLike],
    recipe: Recipe = Recipe(),
    *,
    scales: Mapping[str, Scale] | None = None,
    groups: Sequence[str] | None = None,
    originals: Sequence[int] | None = None,
) -> Grader:
    """The first of `scores` is the grade, and the others are traits.

    `groups`, such as each essay's prompt, are held out whole if there are three or more: the
    grader learns only what carries over to a new group, and is measured on new groups. Rows with
    the same number in `originals` are versions of one piece of work, and are held out together.
    """
    table = score_table(evidence, scores)
    scale_of = {name: (scales or {}).get(name) or Scale.of_numbers(scores[name]) for name in scores}
    codes = None
    if groups is not None and len({*groups}) >= _FEWEST_GROUPS:
        codes = np.unique(groups, return_inverse=True)[1]
    folds = _folds(table[:, 0], codes, originals)
    humans, estimates = _cross_validate(evidence, table, scale_of, recipe, codes, folds)
    scorer, *traits = fit_scorers(evidence, table, scale_of, recipe, codes)
    return Grader(
        model=recipe.model,
        agreement={
            name: measure_agreement(human, scale.nearest(estimated), scale.step)
            for (name, scale), human, estimated in zip(
                scale_of.items(), humans.T, estimates.T, strict=True
            )
        },
        margin=_margin(humans[:, 0], estimates[:, 0], scorer.scale),
        scorer=scorer,
        traits=tuple(traits),
    )


def fit_scorers(
    evidence: Sequence[Evidence],
    table: Numbers,
    scales: Mapping[str, Scale],
    recipe: Recipe,
    groups: Groups | None = None,
) -> list[Scorer]:
    """One fit, with no cross-validation: a scorer for each column of `table` and each scale."""
    first = evidence[0]
    known = recipe.features or {
        name: Feature(name, name, int(name in first.vectors))
        for name in (*first.features, *first.vectors)
    }
    graded = {name: one for name, one in known.items() if one.aspect and one.suits(evidence)}
    measured = {
        name: np.array([one.features[name] for one in evidence])
        for name in graded
        if name in first.features
    }
    stacked = {
        name: fit_signals(
            [one.vectors[name] for one in evidence], table, groups, graded[name].lsa_dimensions
        )
        for name in graded
        if name in first.vectors
    }
    scorers = []
    for at, (name, scale) in enumerate(scales.items()):
        columns = measured | {key: held_out[:, at] for key, (_, held_out) in stacked.items()}
        signals = {key: fitted[at] for key, (fitted, _) in stacked.items()}
        own = replace(recipe, features=graded, match_spread=recipe.match_spread and at == 0)
        start = start_from_prior(evidence, table[:, at]) if recipe.from_prior else Start()
        scorers.append(_fit_scorer(name, scale, table[:, at], columns, signals, own, start))
    return scorers


def _cross_validate(
    evidence: Sequence[Evidence],
    table: Numbers,
    scales: Mapping[str, Scale],
    recipe: Recipe,
    groups: Groups | None,
    folds: Groups,
) -> tuple[Numbers, Numbers]:
    """Held-out rows of scores, and their estimates. A large table needs only some of its folds."""
    estimates, tested = np.zeros_like(table), np.zeros(len(table), dtype=bool)
    for test in (folds == number for number in np.unique(folds)):
        within = None if groups is None else groups[~test]
        scorers = fit_scorers([*compress(evidence, ~test)], table[~test], scales, recipe, within)
        unseen = [*compress(evidence, test)]
        estimates[test] = np.column_stack([scorer.estimate(unseen) for scorer in scorers])
        tested |= test
        if groups is None and tested.sum() >= _ENOUGH_HELD_OUT:
            break
    return table[tested], estimates[tested]


def _fit_scorer(
    name: str,
    scale: Scale,
    scores: Numbers,
    columns: Mapping[str, Numbers],
    signals: Mapping[str, Signal],
    recipe: Recipe,
    start: Start,
) -> Scorer:
    features = recipe.features or {}
    inputs = tuple(
        _input(key, features[key].aspect or key, values)
        for key, values in columns.items()
        if np.ptp(values) > 1e-9
    )
    values = np.array([columns[one.name] for one in inputs]).reshape(-1, len(scores)).T
    rows = standardise(values, inputs)
    signs = np.array([features[one.name].sign for one in inputs], float)
    models = fit_models(recipe.model, rows, scores - start.points, signs, recipe.from_prior)
    spread = (np.sum([model.predict(rows) for model in models], axis=0) + start.points).std()
    stretch = min(scores.std() / spread, _MOST_STRETCH) if recipe.match_spread and spread else 1
    return Scorer(
        name=name,
        scale=scale,
        inputs=inputs,
        signals={one.name: signals[one.name] for one in inputs if one.name in signals},
        models=tuple(models),
        centre=float(scores.mean()),
        stretch=float(stretch),
        prior=start.terms,
    )


def _input(name: str, aspect: str, values: Numbers) -> Input:
    summary = (values.min(), values.max(), values.mean(), values.std())
    return Input(name, aspect, *(float(f"{number:.6g}") for number in summary))


def _folds(scores: Numbers, groups: Groups | None, originals: Sequence[int] | None) -> Groups:
    """Each row's fold. Dealing the originals out by rank gives each fold every score."""
    if groups is not None:
        return groups % 10
    if originals is None or len({*originals}) == 1:
        originals = range(len(scores))
    _, first, original = np.unique(originals, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(scores[first], kind="stable"))[original] % FOLDS


def _margin(scores: Numbers, estimates: Numbers, scale: Scale) -> float:
    """The least margin whose rounded interval holds the human score often enough.

    This is split conformal prediction (Lei et al. 2018) on the held-out errors. A handful of them
    cannot show a tail, so there the margin is at least that of Student's t.
    """
    errors = np.sort(np.abs(scores - estimates.clip(scale.low, scale.high)) - scale.step / 2)
    rank = min(len(errors), int(np.ceil((len(errors) + 1) * COVERAGE)))
    margin = float(errors[rank - 1])
    if len(errors) < _ENOUGH_FOR_A_TAIL:
        deviations = stdtrit(len(errors) - 2, (1 + COVERAGE) / 2)
        margin = max(margin, float(deviations * rmse(scores, estimates)) - scale.step / 2)
    return max(0.0, margin)


def score_table(evidence: Sequence[Evidence], scores: Mapping[str, ArrayLike]) -> Numbers:
    """A column for each kind of score, if there is enough to learn from."""
    table = np.column_stack([np.asarray(column, float) for column in scores.values()])
    if len(evidence) != len(table):
        raise InputError(f"There are {len(evidence)} texts but {len(table)} scores.")
    if len(table) < FEWEST_EXAMPLES:
        raise InputError(
            f"{len(table)} graded texts are too few to train on. "
            f"Give at least {FEWEST_EXAMPLES}, and preferably 20 or more."
        )
    for name, column in zip(scores, table.T, strict=True):
        if not np.isfinite(column).all():
            raise InputError(f'Column "{name}": a score is missing or is not a number.')
        if np.ptp(column) == 0:
            raise InputError(
                f'Column "{name}": every score is the same, so there is nothing to learn. '
                "Include both stronger and weaker work."
            )
    return table
