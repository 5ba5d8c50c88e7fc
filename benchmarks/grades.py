"""Agreement with human raters. A withheld or refused essay counts as the lowest mark.

asap_aes  The published five folds within each prompt, with no prompt or source given; QWK is the
          mean over folds. Prompts 1, 3, 7 and 8 were used in development, and 2, 4, 5 and 6 never.
          The ablation adds the feature groups one by one. Coverage is measured on fold 0.
asap2     The shipped grader's recipe, leaving out one prompt at a time. Even rows were used in
          development.
ellipse   Six traits, unrounded as in a report, by 5-fold cross-validation. ESSAYS takes only
          that many, from the top of the training part; its first 1,600 were seen in development.
models    The four models on fold 0 of each ASAP-AES prompt.

Usage: python benchmarks/grades.py DATA asap_aes|asap2|models
       python benchmarks/grades.py DATA ellipse [ESSAYS]
"""

import sys
from itertools import compress
from typing import get_args

import numpy as np
from essay_sets import examined, rows_of, training_set
from msgspec.structs import replace

from feedback_engine.grading import ModelName, Scale, evaluate_grades
from feedback_engine.grading.features import table as features
from feedback_engine.grading.metrics import quadratic_weighted_kappa as qwk
from feedback_engine.grading.metrics import rmse
from feedback_engine.grading.training import Recipe, fit_scorers, train_essay_grader

FULL = Recipe(features.FEATURES, from_prior=True)
WITH_COHERENCE = features.LANGUAGE_FEATURES | features.COHERENCE_FEATURES
ABLATION = {
    "length only": Recipe({name: features.FEATURES[name] for name in ("words", "log_words")}),
    "language": Recipe(features.LANGUAGE_FEATURES),
    "+ coherence": Recipe(WITH_COHERENCE),
    "+ consistency": Recipe(WITH_COHERENCE | features.CONSISTENCY_FEATURES),
    "+ stacked": Recipe(WITH_COHERENCE | features.CONSISTENCY_FEATURES | features.STACKED_FEATURES),
    "+ prior (all)": FULL,
}
TRAITS = ("cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions")


def split(essays, column, value):
    seen = [essay for essay in essays if essay[0][column] != value]
    return seen, [essay for essay in essays if essay[0][column] == value]


def refitted(grader, essays, recipe, by_prompt=False):
    """What `train` would give, without the cross-validation that only sets the interval."""
    evidence, scores = training_set(essays)
    prompts = [row["prompt"] for row, found in essays if found]
    groups = np.unique(prompts, return_inverse=True)[1] if by_prompt else None
    table, scales = np.array([scores["score"]]).T, {"score": grader.scorer.scale}
    return replace(grader, scorer=fit_scorers(evidence, table, scales, recipe, groups)[0])


def marks(grader, essays):
    lowest = grader.scorer.scale.low
    return [grader.grade(found).score_or_lowest if found else lowest for _, found in essays]


def human(essays, column="score"):
    return [float(row[column]) for row, _ in essays]


def prompts_of(data):
    rows = rows_of(data, "asap_aes")
    for prompt in "12345678":
        yield examined([row for row in rows if row["prompt"] == prompt])


def show(table, heads):
    print(f"{'':18}", *(f"{head:>6}" for head in (*heads, "mean")))
    for name, figures in table.items():
        print(f"{name:18}", *(f"{figure:6.3f}" for figure in (*figures, np.mean(figures))))


def asap_aes(data):
    table = {name: [] for name in (*ABLATION, "two humans", "coverage", "withheld")}
    for essays in prompts_of(data):
        folds = [split(essays, "fold", fold) for fold in "01234"]
        grader = train_essay_grader(*training_set(folds[0][0]))
        for name, recipe in ABLATION.items():
            kappas = [
                qwk(human(test), marks(refitted(grader, seen, recipe), test))
                for seen, test in folds
            ]
            table[name].append(np.mean(kappas))
        evidence, scores = training_set(folds[0][1])
        evaluation = evaluate_grades([*map(grader.grade, evidence)], scores["score"])
        withheld = [not found or bool(grader.grade(found).withheld) for _, found in essays]
        table["two humans"].append(qwk(human(essays, "rater1"), human(essays, "rater2")))
        table["coverage"].append(evaluation.coverage)
        table["withheld"].append(np.mean(withheld))
        print(*(f"{figures[-1]:.3f}" for figures in table.values()), file=sys.stderr)
    show(table, "12345678")


def models(data):
    table = {model: [] for model in get_args(ModelName)}
    for essays in prompts_of(data):
        seen, test = split(essays, "fold", "0")
        grader = train_essay_grader(*training_set(seen[::10]))
        for model, kappas in table.items():
            fitted = refitted(grader, seen, Recipe(features.FEATURES, model, from_prior=True))
            kappas.append(qwk(human(test), marks(fitted, test)))
    show(table, "12345678")


def asap2(data):
    essays = examined(rows_of(data, "asap2"))
    prompts = np.array([row["prompt"] for row, _ in essays])
    grader = train_essay_grader(*training_set(essays[::10]))
    scores = np.array(human(essays))
    for name in ("length only", "+ prior (all)"):
        given = np.zeros(len(essays))
        for prompt in np.unique(prompts):
            seen, test = split(essays, "prompt", prompt)
            given[prompts == prompt] = marks(refitted(grader, seen, ABLATION[name], True), test)
        each = [qwk(scores[prompts == one], given[prompts == one]) for one in np.unique(prompts)]
        print(
            f"{name}: QWK {qwk(scores, given):.3f} on {len(essays)} essays, "
            f"{qwk(scores[1::2], given[1::2]):.3f} on odd rows; mean of prompts {np.mean(each):.3f}"
        )


def ellipse(data, size=None):
    rows = sorted(rows_of(data, "ellipse"), key=lambda row: row["part"] != "train")
    evidence, scores = training_set(examined(rows[: size and int(size)]), ("trait_mean", *TRAITS))
    table, fold = np.array([*scores.values()]).T, np.arange(len(evidence)) % 5
    scales = {name: Scale.of_numbers(column) for name, column in scores.items()}
    given = np.zeros_like(table)
    for test in (fold == number for number in range(5)):
        scorers = fit_scorers([*compress(evidence, ~test)], table[~test], scales, FULL)
        given[test] = np.transpose([one.estimate([*compress(evidence, test)]) for one in scorers])
    withheld = np.array([bool(one.withheld) for one in evidence])
    given[withheld] = 1
    print(f"RMSE on {len(evidence)} essays, {sum(withheld)} withheld")
    pairs = list(zip(table.T[1:], given.clip(1, 5).T[1:], strict=True))
    figures = {
        "grader": [rmse(human, estimates) for human, estimates in pairs],
        "the graded alone": [rmse(human[~withheld], given[~withheld]) for human, given in pairs],
        "column means": [human.std() for human, _ in pairs],
    }
    show(figures, [name[:6] for name in TRAITS])


if __name__ == "__main__":
    data, name, *sizes = sys.argv[1:]
    {run.__name__: run for run in (asap_aes, asap2, ellipse, models)}[name](data, *sizes)
