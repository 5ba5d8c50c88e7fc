import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.writing import FEATURES

PIECES = ["the", "a", "Dog", "dogs", "is", "of", "dont", "n't", "’s", "thier", "İ", "ß", "😀", "I"]
GAPS = [" ", " ", " ", "", ", ", ". ", "\n", "\n\n", "-", "\t", "\u00a0", '"']
TEXTS = st.lists(st.tuples(st.sampled_from(PIECES) | st.text(max_size=4), st.sampled_from(GAPS)))


@pytest.mark.parametrize(
    "text",
    [
        "This poster and that poster match.",
        "That is a rights issue.",
        "What were the main causes?",
        "We are checking in to the hostel.",
    ],
)
def test_correct_sentences_raise_nothing(proofread, text):
    assert proofread(text).findings == ()


@pytest.mark.parametrize(
    ("text", "quote", "suggestion"),
    [
        ("The result are surprising.", "are", "is"),
        ("She could of won.", "of", "have"),
        ("He lives in an village.", "an", "a"),
        ("I do not no the answer.", "no", "know"),
        ("I believe that author ended the story well.", "author", "the author"),
        ("The answer depends of the weather.", "of", "on"),
    ],
)
def test_a_slip_gets_its_exact_span_and_its_fix(proofread, text, quote, suggestion):
    findings = proofread(text).findings
    assert (quote, suggestion) in [(text[f.start : f.end], f.suggestions[0]) for f in findings]


def test_one_slip_is_told_once(proofread):
    assert len(proofread("We must solve these problem.").findings) == 1
    assert len(proofread("The students is happy.").findings) == 1
    assert len(proofread("Another obstacles was the wind.").findings) == 1
    assert len(proofread("Many student use phones.").findings) == 1


def test_a_break_near_the_root_costs_more_than_one_near_the_leaves(proofread):
    def lost(text):
        return proofread(text).features["syntax_marks_lost"]

    assert lost("The result is surprising.") == lost("then i left.") == 0
    assert 0.5 <= lost("The result are surprising.") <= 1
    assert 0.1 <= lost("He lives in a house near an village.") <= 0.4


@settings(derandomize=True, max_examples=80, deadline=None)
@given(TEXTS)
def test_any_text_gives_true_spans_and_every_feature(proofread, pieces):
    text = "".join(word + gap for word, gap in pieces)
    writing = proofread(text)
    assert all(text[f.start : f.end] == f.quote != "" for f in writing.findings)
    assert writing.features.keys() == FEATURES.keys()
    assert all(map(math.isfinite, writing.features.values()))
