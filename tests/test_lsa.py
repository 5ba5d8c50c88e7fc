import numpy as np
import pytest

from feedback_engine.arrays import cosines
from feedback_engine.lsa import LsaSpace, TfIdf

DOCUMENTS = [["car", "engine"], ["automobile", "engine"], ["rose", "petal"], ["tulip", "petal"]]


def test_a_weight_is_a_share_times_a_smoothed_idf():
    weights = TfIdf.fit(DOCUMENTS).weigh([["car", "engine", "engine", "unseen"]])
    assert weights[0, :2] == pytest.approx([(np.log(5 / 2) + 1) / 4, (np.log(5 / 3) + 1) / 2])
    assert not weights[0, 2:].any()


def test_words_used_alike_meet_in_the_space():
    tfidf = TfIdf.fit(DOCUMENTS)
    space = LsaSpace.fit(tfidf.weigh(DOCUMENTS), 2)
    car, *others = space.project(tfidf.weigh([["car"], ["automobile"], ["rose"], []]))
    assert cosines(car[None], np.array(others))[0] == pytest.approx([1, 0, 0], abs=1e-9)
