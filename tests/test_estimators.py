import csv
import pickle
import runpy
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import KFold, cross_val_score

from feedback_engine import InputError, evidence_cache, storage
from feedback_engine.estimators import EssayFeatures, EssayRegressor

TABLE = Path(__file__).parent / "essays/marked.csv"
ROWS = list(csv.DictReader(TABLE.read_text().splitlines()))
TEXTS, SCORES = [row["text"] for row in ROWS], [int(row["score"]) for row in ROWS]


@pytest.fixture(autouse=True)
def starts(engine, monkeypatch, tmp_path_factory):
    """The settings of each engine asked for. All are the shared one, with a cache of their own."""
    asked = []
    monkeypatch.setattr(storage, "cache_folder", tmp_path_factory.getbasetemp)
    monkeypatch.setattr(
        evidence_cache, "Engine", lambda *given, points: asked.append(given) or nullcontext(engine)
    )
    return asked


def test_the_transformer_gives_the_reports_features_by_name(engine):
    transformer = pickle.loads(pickle.dumps(clone(EssayFeatures())))
    (row,) = transformer.fit_transform([[TEXTS[5]]])
    named = dict(zip(transformer.get_feature_names_out(), row, strict=True))
    assert named == engine.check(TEXTS[5]).features


def test_the_regressor_cross_validates_and_pickles():
    folds = KFold(3, shuffle=True, random_state=0)
    assert cross_val_score(EssayRegressor(), TEXTS, SCORES, cv=folds).mean() > 0.5
    fitted = pickle.loads(pickle.dumps(EssayRegressor().fit(TEXTS, SCORES)))
    assert fitted.predict([TEXTS[-1], "It is good."]).tolist() == [3, 0]
    assert "too short" in fitted.grade(["It is good."])[0].withheld


def test_an_unfitted_regressor_says_so():
    with pytest.raises(NotFittedError):
        EssayRegressor().predict(TEXTS)


@pytest.mark.parametrize(
    ("texts", "complaint"),
    [("One text.", "list of texts"), ([TEXTS[0], 3], r"X\[1\]")],
)
def test_what_is_not_a_list_of_texts_is_refused(texts, complaint):
    with pytest.raises(InputError, match=complaint):
        EssayFeatures().transform(texts)


def test_a_blank_or_foreign_text_is_withheld_and_the_batch_goes_on():
    odd = [" ", None, float("nan"), "Это сочинение написано не по-английски, а по-русски."]
    with pytest.warns(UserWarning, match=r"4 of \d+ texts are withheld. X\[0\]"):
        fitted = EssayRegressor().fit(odd + TEXTS, [3] * 4 + SCORES)
        grades = fitted.grade(odd + TEXTS[-1:])
        rows = EssayFeatures().transform(odd + TEXTS[-1:])
    assert fitted.grader_ == EssayRegressor().fit(TEXTS, SCORES).grader_
    assert [grade.score for grade in grades] == [None] * 4 + [3]
    assert rows.any(axis=1).tolist() == [False] * 4 + [True]


def test_each_row_may_have_its_own_source():
    text, column = TEXTS[-1], [*EssayFeatures().get_feature_names_out()].index("copied_share")
    copied, own = EssayFeatures().transform([(text, text), (text, None)])[:, column]
    assert copied > 0.9 and own == 0


def test_a_text_is_measured_again_only_under_new_settings_or_a_damaged_cache(starts):
    texts = ["The garden needs water every day."]
    first = EssayFeatures().transform(texts)
    assert (EssayFeatures().transform(texts) == first).all()
    assert len(starts) == 1
    EssayFeatures(prompt="Write about a garden.").transform(texts)
    assert len(starts) == 2
    max(storage.cache_folder().glob("features/*/*"), key=lambda p: p.stat().st_mtime).write_text("")
    EssayFeatures(prompt="Write about a garden.").transform(texts)
    assert len(starts) == 3
    EssayFeatures(points=["Gardens need water."]).transform(texts)
    assert len(starts) == 4


def test_the_example_improves_another_scorer(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["add_features.py", str(TABLE)])
    runpy.run_path(str(TABLE.parents[2] / "examples/add_features.py"))
    alone, joined = (float(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert joined < alone
