import threading
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.language.entailment import entailment, load_ahead

PREMISE = "The ferry left the harbour at dawn."


def test_the_three_outputs_are_truth_indeterminacy_and_falsity():
    follows, is_open, clashes = (
        entailment(PREMISE, hypothesis)
        for hypothesis in ("A boat left.", "The ferry was full.", "The ferry never left.")
    )
    assert follows.truth > 0.9
    assert is_open.indeterminacy > 0.9
    assert clashes.falsity > 0.9


def test_words_far_apart_are_still_related():
    premise = "The door is red. " + "People walk along the quiet street every day. " * 18
    assert entailment(premise, "The door is not red.").falsity > 0.9


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.text(max_size=40), st.text(max_size=40), st.sampled_from([1, 200]))
def test_any_two_texts_get_probabilities(premise, hypothesis, repeats):
    degree = entailment(premise * repeats, hypothesis)
    assert degree.truth + degree.indeterminacy + degree.falsity == pytest.approx(1, abs=1e-4)


def test_loading_ahead_downloads_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("FEEDBACK_ENGINE_CACHE", str(tmp_path))
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    monkeypatch.setattr("feedback_engine.language.entailment._classifier", load := Mock())
    before = set(threading.enumerate())
    load_ahead()
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert not load.called
