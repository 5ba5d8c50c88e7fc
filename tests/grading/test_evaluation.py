from xml.etree import ElementTree

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from feedback_engine.grading import Grade, Scale, evaluate_grades, measure_agreement, plot_confusion

SCALE = Scale(0, 6, 1)


def graded(*marks, scale=SCALE):
    return [Grade(score=mark, low=mark, high=mark, scale=scale) for mark in marks]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=2))
def test_kappa_equals_scikit_learns(pairs):
    first, second = zip(*pairs, strict=True)
    assume(len({*first, *second}) > 1)
    theirs = cohen_kappa_score(first, second, labels=range(7), weights="quadratic")
    assert measure_agreement(first, second).qwk == pytest.approx(theirs)


def test_agreement_counts_steps_of_the_scale():
    agreement = measure_agreement([1, 2, 3, 4], [1, 2.5, 4, 4], step=0.5)
    assert (agreement.exact, agreement.adjacent) == (0.5, 0.75)
    assert agreement.rmse == pytest.approx((1.25 / 4) ** 0.5)


def test_a_withheld_grade_counts_as_the_lowest_mark():
    evaluation = evaluate_grades(graded(None, 3, 4), [5, 3, 2])
    assert (evaluation.withheld, evaluation.coverage) == (1, 0.5)
    assert evaluation.confusion.counts[5][0] == 1


def test_a_long_scale_is_shown_in_bands():
    confusion = evaluate_grades(graded(0, 60, scale=Scale(0, 60, 1)), [3, 59]).confusion
    assert (confusion.labels[0], confusion.labels[-1]) == ("0–5", "60")
    assert confusion.counts[0][0] == confusion.counts[-2][-1] == 1


def test_a_group_marked_down_is_notable_unless_it_is_tiny():
    scores = [2, 3, 4, 5] * 6 + [4, 4]
    marks = [*scores[:12], *(score - 1 for score in scores[12:])]
    groups = evaluate_grades(graded(*marks), scores, "a" * 12 + "b" * 12 + "cc").subgroups
    assert [group.notable for group in groups.values()] == [False, True, False]
    assert groups["b"].grader_mean == groups["b"].human_mean - 1


@pytest.mark.parametrize(
    ("kind", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF"), ("svg", b"<svg")]
)
def test_the_plot_is_drawn_in_each_format_and_a_label_stays_text(kind, start, tmp_path):
    scale = Scale.of_letters(["<b>&", "très bien"])
    evaluation = evaluate_grades([Grade(score=n, scale=scale) for n in (0, 1, 1)], [0, 1, 0])
    plot_confusion(evaluation, path := tmp_path / f"plot.{kind}")
    assert path.read_bytes().startswith(start)
    if kind == "svg":
        assert {"<b>&", "très bien"} < {*ElementTree.parse(path).getroot().itertext()}
