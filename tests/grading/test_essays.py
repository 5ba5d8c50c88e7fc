import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from feedback_engine import Report
from feedback_engine.grading import FEATURES, MEASURED_FEATURES
from feedback_engine.grading.withholding import reason_to_withhold

ROOT = Path(__file__).parents[2]
GARDEN, FOOTBALL = (
    " ".join((ROOT / "tests/essays" / name).read_text().splitlines())
    for name in ("garden.txt", "football.txt")
)


@pytest.fixture(scope="module")
def honest(engine):
    return engine.check(GARDEN)


def test_the_shipped_grader_gives_a_generic_grade_with_its_reasons(honest):
    grade = honest.grade
    assert 1 <= grade.low <= grade.score <= grade.high <= 6
    assert grade.generic
    assert "generic" in grade.note
    assert grade.contributions["Length and development"] < 0


def test_the_features_of_a_report_are_those_of_the_table(honest):
    assert honest.features.keys() == set(MEASURED_FEATURES)


def test_lexical_richness_follows_the_papers_equations(engine):
    features = engine.examine("The dogs and the dog chased a beutiful cat.").features
    assert features["lexical_variation"] == pytest.approx(4 / 5)
    assert features["lexical_variation_without_errors"] == pytest.approx(3 / 5)
    assert features["lexical_error_share"] == pytest.approx(1 / 5)
    assert features["lexical_density"] == pytest.approx(5 / 9, abs=1e-5)


def test_misspellings_lower_the_grade(engine, honest):
    careless = GARDEN.replace("garden", "gardin").replace("vegetables", "vegtables")
    grade = engine.check(careless.replace("neighbors", "nieghbors")).grade
    assert grade.estimate < honest.grade.estimate


@pytest.mark.parametrize("padding", [FOOTBALL, ". ".join(GARDEN.split(". ")[1:4]) + "."])
def test_unrelated_or_repeated_padding_earns_nothing(engine, honest, padding):
    report = engine.check(f"{GARDEN} {padding}")
    assert report.features["words"] == honest.features["words"]
    assert report.grade.estimate <= honest.grade.estimate + 0.01


def test_scattered_padding_earns_nothing(engine, honest):
    mixed = GARDEN.split(". ")
    for place, sentence in zip((2, 6, 9, 13, 16), FOOTBALL[:-1].split(". "), strict=True):
        mixed.insert(place, sentence)
    report = engine.check(". ".join(mixed))
    assert report.features["digression_share"] > 0.2
    assert "no credit" in report.warnings[0]
    assert report.features["words"] <= honest.features["words"]
    assert report.grade.score <= honest.grade.score


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Gardens are good for a town.", "too short"),
        ("Gardens are good for a town. " * 30, "repeated"),
        (f"{GARDEN} {GARDEN}", "repeated"),
        (" ".join(random.Random(0).sample(GARDEN.split(), 150)), "English sentences"),
    ],
    ids=["short", "one sentence over and over", "doubled", "shuffled"],
)
def test_a_grade_is_withheld_with_its_reason(engine, text, reason):
    grade = engine.check(text).grade
    assert reason in grade.withheld
    assert (grade.score, grade.low, grade.contributions) == (None, None, {})


def test_the_generic_grader_says_how_to_get_a_grade_for_another_kind_of_work(engine):
    story = " ".join(
        f"Then {who} {did} near the {place} before the rain came."
        for who, did, place in zip(
            ["I", "we", "she", "he"] * 5,
            ["waited", "stood", "played", "ate", "sang"] * 4,
            GARDEN.split()[::10],
            strict=False,
        )
    )
    answer = " ".join(GARDEN.split()[:110])
    for text, reason in ((story, "reads as a story"), (answer, "too short")):
        grade = engine.check(text).grade
        assert grade.score is None
        assert reason in grade.withheld and "feedback-engine train" in grade.withheld


def test_a_copy_of_the_source_is_not_graded(engine):
    assert "copied" in engine.check(GARDEN, source=GARDEN).grade.withheld


def test_an_off_topic_essay_is_not_graded(honest):
    assert "off topic" in reason_to_withhold(honest.features | {"off_topic": 1})


def test_grading_imports_no_training_library():
    script = (
        "import sys; from feedback_engine.grading import Grader; Grader.default();"
        "print({'sklearn', 'scipy.stats', 'PIL'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_the_published_schema_and_feature_table_are_current():
    advice = "run scripts/build_reference.py"
    schema = json.loads((ROOT / "docs/report.schema.json").read_text("utf-8"))
    assert schema == json.loads(json.dumps(Report.json_schema())), advice
    page = (ROOT / "docs/features.md").read_text("utf-8")
    assert all(f"| `{name}` | {one.description} |" in page for name, one in FEATURES.items()), (
        advice
    )
