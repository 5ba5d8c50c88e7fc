import csv
import re
from pathlib import Path

import numpy as np
import pytest

from feedback_engine import Engine, InputError
from feedback_engine.grading import Evidence, Grader, Scale
from feedback_engine.grading.active_learning import doubt, first_to_mark, learn_marks
from feedback_engine.grading.metrics import pearson
from feedback_engine.grading.training import train_essay_grader

ESSAYS = Path(__file__).parents[1] / "essays"
GARDEN = (ESSAYS / "garden.txt").read_text("utf-8")
SCALE = Scale(0, 3, 1)
WAFFLE = (
    "Gardens are a subject that a lot of people have opinions on. There are many things that "
    "could be said about gardens, and all of them matter. Some think one way about it and others "
    "think another. It is a really big issue for many different reasons. Everyone should take the "
    "time to consider this important topic. That is why gardens are so significant in so many "
    "ways. In the end there is a great deal to think about."
)


@pytest.fixture(scope="module")
def marked(engine):
    with (ESSAYS / "marked.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return [engine.check(row["text"]).evidence for row in rows], [float(r["score"]) for r in rows]


@pytest.fixture(scope="module")
def from_five(marked):
    evidence, marks = marked
    picked = first_to_mark(evidence)
    return learn_marks([evidence[at] for at in picked], [marks[at] for at in picked], SCALE)


def test_five_marks_grade_the_rest_of_a_class_with_exact_reasons(marked, from_five, tmp_path):
    evidence, marks = marked
    from_five.save(tmp_path / "five.json")
    grades = [*map(Grader.load(tmp_path / "five.json").grade, evidence)]
    assert pearson([grade.score_or_lowest for grade in grades], marks) > 0.7
    for grade, mark in zip(grades, marks, strict=True):
        assert grade.low <= mark <= grade.high
        total = grade.baseline + sum(grade.contributions.values())
        assert total == pytest.approx(grade.estimate, abs=0.01)


def test_the_five_span_the_class_and_stay_picked_as_they_are_marked(marked):
    evidence, marks = marked
    picked = first_to_mark(evidence)
    assert len(picked) == 5
    assert np.ptp([marks[at] for at in picked]) >= np.ptp(marks) - 1
    rest = [at for at in range(len(evidence)) if at not in picked[1:3]]
    again = first_to_mark([evidence[at] for at in rest], [evidence[at] for at in picked[1:3]])
    assert [rest[at] for at in again] == [picked[0], *picked[3:]]
    assert first_to_mark(evidence[5:], evidence[:5]) == []
    assert first_to_mark([Evidence({}, withheld="Blank."), evidence[0]]) == [1]


def test_a_withheld_essay_is_the_least_sure(marked, from_five):
    unread = Evidence(marked[0][0].features, withheld="Scanned.")
    assert doubt(from_five, unread) > max(doubt(from_five, one) for one in marked[0])


def test_marks_that_go_against_the_prior_overrule_it(marked):
    chance = np.random.default_rng(0)
    evidence = [
        Evidence({name: n * chance.uniform(0.9, 1.1) for name, n in one.features.items()})
        for one in marked[0] * 6
    ]
    marks = [3 - mark for mark in marked[1] * 6]
    assert pearson(learn_marks(evidence, marks, SCALE).scorer.estimate(evidence), marks) > 0.6


def test_marks_all_alike_teach_nothing(marked):
    with pytest.raises(InputError, match="stronger and weaker"):
        learn_marks(marked[0][:5], [3] * 5, SCALE)


def test_with_no_scale_only_the_interval_passes_the_marks_seen(engine, marked):
    grader = train_essay_grader(marked[0][1:6], {"score": marked[1][1:6]})
    grade = grader.grade(engine.examine(GARDEN))
    assert (grade.score, grade.high) == (1, 2)
    assert "No scale was stated" in grade.note


def test_waffle_gains_nothing_and_an_argument_does(engine, from_five):
    plain = " ".join(GARDEN.splitlines()[1:10])
    evidence = [*map(engine.examine, (f"{plain} {WAFFLE}", plain, GARDEN))]
    for grader in (Grader.default(), from_five):
        padded, bare, argued = grader.scorer.estimate(evidence)
        assert padded <= bare < argued - 0.5


def test_unrelated_essays_run_together_get_no_grade(engine):
    volcano = (
        "Volcanoes form where melted rock pushes up through the crust. The lava cools into a cone "
        "and ash covers the fields around it. Pompeii was buried when Vesuvius erupted. Scientists "
        "watch for small earthquakes and gas so that villages on the slopes can leave in time. "
    )
    phones = (
        "My phone buzzes all night with messages and I keep checking the screen. Apps are built to "
        "make you scroll. I deleted two of them and now my battery lasts longer and I sleep more. "
        "My cousin posts videos every hour and counts her followers before she gets out of bed. "
    )
    football = (ESSAYS / "football.txt").read_text("utf-8")
    whales = (ESSAYS.parents[1] / "examples/essay.txt").read_text("utf-8")
    heap = " ".join((GARDEN, volcano, phones, whales, football, SOURCE, *ANSWERS))
    for text in (heap, re.sub(r"[.,]", "", heap)):
        assert "several texts" in engine.check(text).grade.withheld


def test_references_and_invisible_characters_move_no_grade(engine):
    references = (
        "\n\nWorks Cited\n\nLawson, Laura. City Bountiful. University of California Press, 2005.\n"
        "Okvat, H. and Zautra, A. (2011). Community gardening. Journal of Psychology, 47, 374-387."
    )
    hidden = GARDEN.replace("garden", "gar\u200bden").replace(" the ", " th\u00ade \u2060")
    expected = engine.check(GARDEN).grade.estimate
    for text in (GARDEN + references, hidden):
        assert engine.check(text).grade.estimate == pytest.approx(expected, abs=0.01)


SOURCE = (
    "In 1908 the town of Marlow built a dam across the Tarn. The dam stopped the salmon from "
    "swimming upstream to lay their eggs. Within ten years the fishing boats had gone. The lake "
    "behind the dam flooded the best farmland in the valley. The town gained cheap power for its "
    "mills, and it was never flooded again."
)
POINTS = ["The dam stopped the salmon from swimming upstream.", "The lake flooded farmland."]
ANSWERS = {
    "The dam was bad for the town of Marlow and people did not like it much.": 0,
    "They built a dam across the Tarn in 1908 and it changed the town.": 0,
    "The salmon could not swim upstream past the dam, so the boats left.": 2,
    "The lake flooded good farmland in the valley, and the farmers lost it.": 2,
    "The dam kept salmon from swimming upstream to lay eggs, so fishing ended. Its lake also "
    "flooded the valley's best farmland.": 4,
}
RIGHT = "The dam stopped the salmon swimming upstream. Its lake flooded the farmland."
INVENTED = (
    "The dam devastated Marlow in several measurable respects. According to the text, “forty "
    "labourers perished when the scaffolding collapsed”. A university survey later established "
    "that typhoid doubled, because mosquitoes bred along the stagnant shoreline. The mayor, "
    "Edmund Crane, resigned after newspapers exposed his bribes. Furthermore, the author says that "
    "“the ancient cathedral cracked under the vibration of the turbines”, which ruined tourism."
)


def test_invented_evidence_does_not_beat_a_short_right_answer(engine):
    with Engine(source=SOURCE, points=POINTS) as informed:
        evidence = [*map(informed.examine, ANSWERS)]
        grader = learn_marks(evidence, [*ANSWERS.values()], Scale(0, 4, 1))
        right, invented = (grader.grade(informed.examine(text)) for text in (RIGHT, INVENTED))
    assert right.score >= 3 > invented.score_or_lowest
    note = grader.grade(engine.examine(RIGHT)).note
    assert "learnt with key points" in note
    assert "learnt with a source" in note
