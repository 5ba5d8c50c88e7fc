import json
import shutil
from pathlib import Path

import pytest

from feedback_engine import storage

TABLE = Path(__file__).parents[1] / "essays/marked.csv"


@pytest.fixture(autouse=True)
def marked(workplace, monkeypatch, tmp_path_factory):
    monkeypatch.setattr(storage, "cache_folder", tmp_path_factory.getbasetemp)
    return Path(shutil.copy(TABLE, "marked.csv"))


def test_a_teacher_trains_on_letters_and_a_trait_then_checks_an_essay(command):
    columns = ["--score-column", "Letter", "--score-column", "ideas"]
    trained = command("train", "marked.csv", "-o", "mine.json", *columns)
    assert trained.status == 0
    assert "scale D, C, B, A" in trained.out
    assert "only 16 essays, so check its marks" in trained.out
    assert "garden" not in Path("mine.json").read_text()
    checked = command(
        "check", TABLE.with_name("garden.txt"), "--grader", "mine.json", "-f", "jsonl"
    )
    grade = json.loads(checked.out)["grade"]
    assert (grade["score"], grade["label"]) == (3, "A")
    assert grade["traits"]["ideas"] > 4


def test_evaluate_reports_raters_groups_and_a_plot(command):
    command("train", "marked.csv", "-o", "mine.json")
    result = command("evaluate", "marked.csv", "--grader", "mine.json", "--plot", "plot.svg")
    assert result.status == 0
    assert all(part in result.out for part in ("two human raters", "93.8%", "east", "Pearson r"))
    assert "<svg" in Path("plot.svg").read_text()
    figures = json.loads(
        command("evaluate", "marked.csv", "--grader", "mine.json", "-f", "json").out
    )
    assert figures["agreement"]["qwk"] > 0.8
    assert sum(map(sum, figures["confusion"]["counts"])) == 16


def test_evaluate_names_scores_off_the_graders_scale_and_goes_on(command):
    result = command("evaluate", "marked.csv")
    assert result.status == 2
    assert 'row 2, column "score": "0" is not on the scale 1 to 6' in result.err
    assert result.out.startswith("12 essays")


def test_an_empty_essay_is_named_and_the_rest_are_trained_on(command, marked):
    marked.write_text(marked.read_text() + "17,0,D,1,0,east,\n")
    result = command("train", "marked.csv", "-o", "mine.json")
    assert result.status == 2
    assert 'row 18, column "text"' in result.err
    assert "on 16 essays" in result.out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["train", "marked.csv", "-o", "x", "--score-column", "mark"], 'no column "mark"'),
        (["train", "marked.csv", "-o", "x", "--scale", "0-2"], 'row 14, column "score"'),
        (["train", "marked.csv", "-o", "marked.csv"], "also an input"),
        (["evaluate", "marked.csv", "--grader", "marked.csv"], "not a grader"),
        (["evaluate", "marked.csv", "--plot", "plot.txt"], ".png"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, complaint):
    result = command(*arguments)
    assert (result.status, result.out, len(result.err.splitlines())) == (2, "", 1)
    assert complaint in result.err
    assert not Path("x").exists()
