import subprocess
import sys

import numpy as np
import pytest

from feedback_engine import InputError
from feedback_engine.grading import MEASURED_FEATURES, Evidence, Vector
from feedback_engine.grading.training import train_essay_grader


def essay(seed, edit=0):
    """Random features and wording. Each edit of an essay changes a tenth of its terms."""
    chance, editor = np.random.default_rng(seed), np.random.default_rng([seed, edit])
    terms = np.zeros(2**16)
    terms[chance.choice(2**16, 450)] = terms[editor.choice(2**16, 50)] = 1
    features = dict(zip(MEASURED_FEATURES, chance.uniform(0, 1, 999).tolist(), strict=False))
    return Evidence(features | {"words": 200}, {"wording_prediction": Vector.pack(terms)})


def test_copies_and_near_copies_count_once_so_random_marks_show_no_agreement():
    marks = np.random.default_rng(0).integers(1, 7, 25)
    rows = [essay(seed, edit) for edit in (0, 0, 1, 2) for seed in range(25)]
    agreement = train_essay_grader(rows, {"score": np.tile(marks, 4)}).agreement["score"]
    assert agreement.count == 25
    assert agreement.qwk < 0.4


def test_copies_do_not_make_up_the_number_that_training_needs():
    with pytest.raises(InputError, match="only 3 differ"):
        train_essay_grader([essay(row % 3) for row in range(12)], {"score": [1, 2, 3] * 4})


def test_the_order_of_the_rows_changes_nothing():
    rows, marks = [essay(seed % 20) for seed in range(24)], [seed % 6 for seed in range(24)]
    forward = train_essay_grader(rows, {"score": marks})
    assert train_essay_grader(rows[::-1], {"score": marks[::-1]}) == forward


def test_drafts_with_different_marks_are_all_learnt_from_but_held_out_together():
    marks = np.random.default_rng(0).integers(1, 10, 25)
    rows = [essay(seed, edit) for edit in range(3) for seed in range(25)]
    grader = train_essay_grader(rows, {"score": np.concatenate([marks, marks + 1, marks + 2])})
    assert "only 25 essays" in grader.note
    assert grader.agreement["score"].count == 75
    assert grader.agreement["score"].qwk < 0.4


def test_the_usual_training_does_not_wait_for_scikit_learn():
    script = """
import sys
from feedback_engine.grading import MEASURED_FEATURES, Evidence
from feedback_engine.grading.training import train_essay_grader
essays = [Evidence(dict.fromkeys(MEASURED_FEATURES, n / 10)) for n in range(1, 9)]
train_essay_grader(essays, {"score": [1, 2, 1, 3, 2, 4, 3, 4]})
print("sklearn" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
