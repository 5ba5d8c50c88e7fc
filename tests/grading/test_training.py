import json

import numpy as np
import pytest
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Lasso, Ridge

from feedback_engine import InputError
from feedback_engine.grading import Evidence, Feature, Grader, Vector
from feedback_engine.grading.training import Recipe, regression, stacking, train_grader

FEATURES = {
    "length": Feature("", "Length", 1),
    "noise": Feature("", "Style"),
    "errors": Feature("", "Spelling", -1),
    "hidden": Feature("", None),
    "topic": Feature("", "Ideas", 1),
}


def work(count, seed=0, errors_cost=0.5):
    chance = np.random.default_rng(seed)
    numbers, topics = chance.normal(size=(count, 3)), chance.normal(size=(count, 6))
    merit = numbers[:, 0] - errors_cost * numbers[:, 2] + 0.7 * topics[:, 0]
    scores = np.clip(np.rint(3 + merit + chance.normal(0, 0.6, count)), 0, 6)
    evidence = [
        Evidence(dict(zip(FEATURES, [*row, score], strict=False)), {"topic": Vector.pack(topic)})
        for row, topic, score in zip(numbers.tolist(), topics, scores, strict=True)
    ]
    return evidence, scores


@pytest.fixture(scope="module")
def grader():
    evidence, scores = work(300)
    return train_grader(evidence, {"score": scores, "ideas": scores / 2}, Recipe(FEATURES))


def test_a_grader_agrees_on_new_work_as_it_said_and_its_intervals_cover(grader):
    evidence, scores = work(400, seed=1)
    grades = list(map(grader.grade, evidence))
    marks = np.array([grade.score for grade in grades])
    assert np.corrcoef(marks, scores)[0, 1] == pytest.approx(
        grader.agreement["score"].qwk, abs=0.06
    )
    assert marks.std() == pytest.approx(scores.std(), rel=0.1)
    covered = [g.low <= score <= g.high for g, score in zip(grades, scores, strict=True)]
    assert 0.85 < np.mean(covered) < 0.96
    assert np.mean([g.traits["ideas"] for g in grades]) == pytest.approx(1.5, abs=0.15)


def test_a_feature_without_an_aspect_is_never_used(grader):
    assert grader.needs == {"length", "noise", "errors", "topic"}


def test_a_feature_is_not_extrapolated(grader):
    (one,), _ = work(1)
    long, endless = (Evidence(one.features | {"length": n}, one.vectors) for n in (10, 1000))
    assert grader.grade(long) == grader.grade(endless)


@pytest.mark.parametrize("model", ["lasso", "maxent", "forest", "boosting"])
def test_every_model_is_saved_whole_explains_itself_and_never_rewards_errors(model, tmp_path):
    evidence, scores = work(60, errors_cost=-0.5)
    trained = train_grader(evidence, {"score": scores}, Recipe(FEATURES, model))
    trained.save(tmp_path / "grader.json")
    assert Grader.load(tmp_path / "grader.json") == trained
    assert trained.agreement["score"].qwk > 0.45
    for one in evidence[:5]:
        grade = trained.grade(one)
        assert grade.estimate == pytest.approx(trained.scorer.estimate([one])[0], abs=1e-3)
        assert grade.baseline + sum(grade.contributions.values()) == pytest.approx(
            grade.estimate, abs=0.01
        )
        worse = Evidence(one.features | {"errors": one.features["errors"] + 1}, one.vectors)
        assert trained.grade(worse).estimate <= grade.estimate


def test_scores_that_are_pure_chance_show_no_agreement():
    chance = np.random.default_rng(0)
    evidence = [Evidence({}, {"words": Vector.pack(chance.normal(size=500))}) for _ in range(100)]
    assert (
        train_grader(evidence, {"score": chance.integers(0, 5, 100)}).agreement["score"].qwk < 0.2
    )


def test_stored_trees_predict_as_scikit_learn_does():
    rows = np.random.default_rng(0).normal(size=(80, 5))
    scores = rows[:, 0] * rows[:, 1]
    theirs = RandomForestRegressor(min_samples_leaf=3, max_features=0.2, random_state=0)
    ours, _ = regression.fit_models("forest", rows, scores, np.zeros(5))
    assert ours.predict(rows) == pytest.approx(theirs.fit(rows, scores).predict(rows), abs=1e-5)


@pytest.mark.parametrize("groups", [None, np.arange(24) % 4])
def test_held_out_predictions_equal_those_of_a_ridge_that_never_saw_them(groups, monkeypatch):
    monkeypatch.setattr(stacking, "_PENALTIES", (1.0,))
    chance = np.random.default_rng(0)
    rows, scores = chance.integers(1, 5, (24, 40)).astype(float), chance.normal(size=(24, 1))
    _, held_out = stacking.fit_signals([*map(Vector.pack, rows)], scores, groups)
    out = np.arange(24) == 0 if groups is None else groups == 0
    ridge = Ridge(rows.var(axis=0).sum()).fit(rows[~out], scores[~out, 0])
    assert held_out[out, 0] == pytest.approx(ridge.predict(rows[out]), abs=1e-3)


def test_a_table_fitted_in_batches_still_predicts_well(monkeypatch):
    monkeypatch.setattr(stacking, "_BATCH", 50)
    rows = np.random.default_rng(0).normal(size=(150, 6))
    vectors = [*map(Vector.pack, rows)]
    (signal,), held_out = stacking.fit_signals(vectors, rows[:, :1] + 5, None)
    for predicted in (held_out[:, 0], [*map(signal.predict, vectors)]):
        assert predicted == pytest.approx(rows[:, 0] + 5, abs=0.15)


def test_wording_that_only_two_students_used_leaves_no_trace():
    rows = np.zeros((12, 8))
    rows[:2, 0] = rows[:6, 1] = 1
    (signal,), _ = stacking.fit_signals([*map(Vector.pack, rows)], rows.sum(1)[:, None], None)
    assert np.frombuffer(signal.weights, "<f2").nonzero()[0].tolist() == [1]


@pytest.mark.parametrize(
    ("count", "scores", "complaint"),
    [(4, range(4), "too few"), (12, [2] * 12, "every score is the same"), (12, [1, 2], "12 texts")],
)
def test_unusable_training_data_is_refused(count, scores, complaint):
    with pytest.raises(InputError, match=complaint):
        train_grader(work(count)[0], {"score": list(scores)})


def test_a_single_top_score_among_equals_can_be_trained_on():
    trained = train_grader(work(10)[0], {"score": [0] * 9 + [1]}, Recipe(FEATURES, "maxent"))
    assert trained.grade(work(1)[0][0]).score in (0, 1)


def test_a_grader_names_a_feature_that_it_lacks(grader):
    with pytest.raises(InputError, match='"errors"'):
        grader.grade(Evidence({"length": 1, "noise": 1}))


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda file: file.update(version=3, scorer=None), "Upgrade"),
        (lambda file: file.update(format="other"), "not a grader"),
        (lambda file: file["scorer"]["inputs"].pop(), "damaged"),
        (lambda file: file["scorer"]["scale"].update(step=0), "damaged"),
        (lambda file: file["scorer"].update(models=[]), "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_on_loading(grader, tmp_path, damage, complaint):
    grader.save(path := tmp_path / "grader.json")
    damage(content := json.loads(path.read_text()))
    path.write_text(json.dumps(content))
    with pytest.raises(InputError, match=complaint):
        Grader.load(path)


@pytest.mark.parametrize("count", [5, 40, 400])
def test_the_exact_lasso_agrees_with_coordinate_descent(count):
    chance = np.random.default_rng(count)
    rows = chance.normal(size=(count, 30))
    rows = np.hstack([rows, rows[:, :5], -rows, np.zeros((count, 1))])
    scores = 3 + rows[:, 0] - rows[:, 1] + chance.normal(size=count)
    theirs = Lasso(0.1, positive=True, tol=1e-10, max_iter=100_000).fit(rows, scores).coef_
    ours = regression.positive_lasso(rows, scores, 0.1)
    assert ours.min() >= 0
    assert rows @ ours == pytest.approx(rows @ theirs, abs=1e-4)
