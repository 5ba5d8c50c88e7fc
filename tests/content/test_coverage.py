import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine import InputError
from feedback_engine.content import KeyPoint

PROMPT = "Explain why the lighthouse was hard to build."
POINTS = [
    "Storms destroyed the foundations.",
    "The stone had to be brought by boat.",
    "The crew could land only at low tide.",
]
MISTAKE = KeyPoint("The lighthouse was built of wood.", "misconception", note="Reread paragraph 1.")


def test_each_point_has_its_status_and_the_words_that_make_it(content):
    made = "They had to ship all the stone over in a little boat."
    text = f"The lighthouse was hard to build. {made} The crew could not land at low tide."
    storms, boat, tide = content(text, points=POINTS, prompt=PROMPT).points
    assert (storms.status, storms.evidence) == ("missing", ())
    assert boat.status == "covered"
    assert [text[place.start : place.end] for place in boat.evidence] == [made]
    assert tide.status == "contradicted"
    assert text[tide.evidence[0].start :].startswith("The crew could not")


@pytest.mark.parametrize(
    "text",
    [
        "Storms never destroyed the foundations.",
        "The foundations survived all the storms.",
        "The weather was bad, with many storms.",
        PROMPT,
    ],
)
def test_a_points_words_alone_do_not_make_it(content, text):
    assert content(text, points=POINTS[:1], prompt=PROMPT).points[0].status != "covered"


def test_a_point_may_be_a_single_word(content):
    points = content("Bad storms hit the rock.", points=["storm", "tide"]).points
    assert [point.status for point in points] == ["covered", "missing"]


def test_weights_count_in_the_share_covered(content):
    points = [KeyPoint(POINTS[0], weight=3), POINTS[1]]
    assert content(POINTS[0], points=points).features["points_covered"] == 0.75


def test_a_misconception_in_other_words_is_a_finding_and_no_point(content):
    wrong = "They made the whole lighthouse out of timber."
    result = content(f"It took years. {wrong}", points=[MISTAKE])
    (finding,) = result.findings
    assert (finding.rule, finding.quote, finding.basis) == (
        "listed-misconception",
        wrong,
        "judgement",
    )
    assert finding.message.endswith(MISTAKE.note)
    assert result.points == ()


@pytest.mark.parametrize(
    "text",
    [
        "The lighthouse was not built of wood.",
        "The lighthouse was built of granite, and the boat of wood.",
        "Some people think that the lighthouse was built of wood.",
        'The sign read "the lighthouse was built of wood" in red.',
        "Was the lighthouse built of wood?",
        "The lighthouse was built of wood. That is simply wrong.",
    ],
)
def test_a_misconception_that_the_writer_does_not_hold_is_spared(content, text):
    assert content(text, points=[MISTAKE]).findings == ()


def test_a_misconception_is_read_with_what_its_pronoun_points_back_to(content):
    text = "The lighthouse took six years. The work was hard. They made it out of wood."
    (finding,) = content(text, points=[MISTAKE]).findings
    assert finding.quote == "They made it out of wood."


def test_one_sentence_may_list_several_points(content):
    text = "Storms wrecked the foundations, the stone came by boat, and they landed at low tide."
    assert {p.status for p in content(text, points=POINTS, prompt=PROMPT).points} == {"covered"}


@pytest.mark.parametrize(
    ("height", "status"),
    [("2,000 metres", "covered"), ("about 2 km", "covered"), ("5 km", "contradicted")],
)
def test_a_points_number_is_compared_by_arithmetic(content, height, status):
    found = content(f"The rock lies {height} from land.", points=["The rock is 2 km from land."])
    assert found.points[0].status == status


def test_what_explains_a_point_is_not_sought(content):
    point = "Storms destroyed the foundations (see paragraph 2). This cost the town a fortune."
    assert content("A storm wrecked the foundations.", points=[point]).points[0].status == "covered"


def test_one_idea_can_be_sought_alone(engine):
    assert engine.find(POINTS[0], "A storm wrecked the foundations.").status == "covered"
    with pytest.raises(InputError, match="blank"):
        engine.find(" ", "A storm wrecked the foundations.")


@settings(derandomize=True, deadline=None, max_examples=25)
@given(
    st.lists(st.sampled_from([*POINTS, "No.", "(", '"', "and, but", "\n\n", "2 km"]), max_size=5)
)
def test_evidence_lies_in_the_text_and_only_a_missing_point_has_none(content, pieces):
    text = " ".join(pieces)
    for point in content(text, points=[*POINTS, MISTAKE]).points:
        assert bool(point.evidence) == (point.status != "missing")
        assert all(text[place.start : place.end].strip() for place in point.evidence)
