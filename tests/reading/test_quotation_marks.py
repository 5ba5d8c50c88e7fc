from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.reading.quotation_marks import find_quotations


def quoted(text):
    return [(text[one.start : one.end], one.lone_mark is None) for one in find_quotations(text)]


@pytest.mark.parametrize("marks", ['""', "“”", "””", "““", "‘’", "''", ("''", "''"), "«»"])
def test_marks_are_paired_whatever_their_shape(marks):
    first, second = (f"{marks[0]}{words}{marks[1]}" for words in ("it didn't rain", "no wind blew"))
    assert quoted(f"She says {first} and then {second}.") == [(first, True), (second, True)]


def test_an_unclosed_mark_leaves_later_quotations_as_they_are():
    text = 'It says, "The wind rose. Later it says, "the mast fell" and "all ran".'
    assert quoted(text) == [
        ('"The wind rose.', False),
        ('"the mast fell"', True),
        ('"all ran"', True),
    ]


def test_a_quotation_may_hold_another():
    text = 'He says "I learned what "family" means." That is all.'
    assert quoted(text) == [('"I learned what "family" means."', True)]


def test_a_quotation_may_run_on_into_the_next_paragraph():
    assert all(closed for _, closed in quoted('"The wind rose.\n\n"The mast fell," he said.'))


def test_inches_and_apostrophes_are_no_quotations():
    assert quoted("The boys' kite had a 12\" tail, and the girls' didn't.") == []


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*"\"“”' .\n1", "said", "some more words"]), max_size=14))
def test_quotations_lie_in_the_text_in_order(pieces):
    text = "".join(pieces)
    found = find_quotations(text)
    assert all(0 <= one.start < one.end <= len(text) for one in found)
    assert all(one.start < other.start and one.end < other.end for one, other in pairwise(found))
