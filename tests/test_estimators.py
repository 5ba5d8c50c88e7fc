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

from feedback_engine import InputError, examiner, storage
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
        examiner, "Engine", lambda *given: asked.append(given) or nullcontext(engine)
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
    [("One text.", "list of texts"), ([TEXTS[0], None], r"X\[1\]"), ([TEXTS[0], " "], r"X\[1\]")],
)
def test_unusable_texts_are_named(texts, complaint):
    with pytest.raises(InputError, match=complaint):
        EssayFeatures().transform(texts)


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


def test_the_example_improves_another_scorer(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["add_features.py", str(TABLE)])
    runpy.run_path(str(TABLE.parents[2] / "examples/add_features.py"))
    alone, joined = (float(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert joined < alone
