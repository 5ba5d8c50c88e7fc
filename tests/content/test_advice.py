from pathlib import Path

import pytest

from feedback_engine.content import PointCoverage
from feedback_engine.content.next_steps import next_steps

VASA = Path(__file__).parents[2] / "examples" / "vasa"
SOURCE, ESSAY = ((VASA / name).read_text("utf-8") for name in ("source.txt", "essay.txt"))


@pytest.fixture(scope="module")
def check(engine):
    return lambda text: engine.check(text, source=SOURCE, points=VASA / "points.txt")


def test_ideas_come_before_spelling_and_one_mistake_is_one_step(check):
    report = check(ESSAY)
    quotation, storm, king = (step.message for step in report.next_steps)
    assert any(finding.kind == "spelling" for finding in report.findings)
    assert "the builders forgot" in quotation
    assert "The Vasa sank in a storm" in storm
    assert king.startswith("Add this idea") and "king" in king


def test_what_is_wrong_is_not_praised(check):
    report = check(ESSAY)
    flags = [finding for finding in report.findings if finding.is_flag]
    assert len(report.strengths) >= 2
    assert not any(s.start < f.end and f.start < s.end for s in report.strengths for f in flags)


def test_invented_evidence_earns_no_praise(check):
    report = check('The text says, "the cook dropped a lantern on the powder barrels."')
    assert report.strengths == ()
    assert "not in the source" in report.next_steps[0].message


def test_a_title_is_no_evidence(check):
    report = check('In "the ship that sailed for twenty minutes" we read about a warship.')
    assert not any(use.how == "quoted" for use in report.source_use)


def test_a_slip_is_shown_among_its_neighbours(engine):
    (step,) = engine.check("Last week my sister and i went to the lake together.").next_steps
    assert "“sister and i went to”" in step.message


def test_the_weightiest_and_surest_gaps_come_first_with_the_teachers_note():
    points = [
        PointCoverage("Unsure.", "missing", chance=0.08),
        PointCoverage("Sure.", "missing", chance=0.01),
        PointCoverage("Weighty.", "missing", weight=2, note="See page 2.", chance=0.08),
        PointCoverage("Perhaps.", "partial"),
    ]
    weighty, sure, perhaps = (step.message for step in next_steps("", [], points))
    assert weighty.endswith("“Weighty.” See page 2.")
    assert "Sure." in sure
    assert "Perhaps." in perhaps and "?" in perhaps
