from pathlib import Path

import pytest
from msgspec.structs import replace

from feedback_engine.grading import Grader

ESSAYS = Path(__file__).parents[1] / "essays"
GARDEN, FOOTBALL = ((ESSAYS / name).read_text() for name in ("garden.txt", "football.txt"))
CARELESS = GARDEN.replace("vegetables", "vegtables").replace("neighbors", "nieghbors")


def dismissing(report, unwanted):
    standing = tuple(one for one in report.findings if unwanted not in (one.kind, one.rule))
    assert len(standing) < len(report.findings)
    return replace(report, findings=standing).regraded(report, Grader.default())


def test_with_nothing_dismissed_nothing_changes(engine):
    report = engine.check(CARELESS)
    again = report.regraded(report, Grader.default())
    assert again.features == pytest.approx(report.features, rel=1e-5, abs=1e-5)
    assert again.grade == report.grade


def test_dismissed_misspellings_are_counted_as_if_they_were_well_spelt(engine):
    careless, careful = engine.check(CARELESS), engine.check(GARDEN)
    excused = dismissing(careless, "spelling")
    assert excused.grade.estimate > careless.grade.estimate
    for name in ("spelling_errors", "root_spelling_rate", "lexical_error_share", "clean_length"):
        assert excused.features[name] == pytest.approx(careful.features[name], rel=0.01)


def test_a_dismissed_error_of_fact_or_grammar_costs_nothing(engine):
    report = engine.check(f"{GARDEN} A dolphin is a fish. The gardens is good for they.")
    assert report.features["fact_errors"] and report.features["agreement_error_rate"]
    assert dismissing(report, "fact").features["fact_errors"] == 0
    excused = dismissing(report, "grammar")
    assert excused.features["agreement_error_rate"] == excused.features["grammar_errors"] == 0
    assert excused.grade.estimate > report.grade.estimate


def test_a_dismissed_digression_earns_its_length_again(engine):
    report = engine.check(f"{GARDEN} {FOOTBALL}")
    words = dismissing(report, "digression").features["words"]
    assert words == pytest.approx(len(report.text.split()), rel=0.05)


def test_an_essay_gets_its_grade_when_off_topic_is_dismissed(engine):
    prompt = "Explain how volcanoes form, why they erupt, and what lava and ash do to the land."
    report = engine.check(GARDEN, prompt=prompt)
    assert "off topic" in report.grade.withheld
    assert dismissing(report, "off-topic").grade.score == engine.check(GARDEN).grade.score
