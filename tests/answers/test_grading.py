import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine import InputError
from feedback_engine.answers import Answer, Preparation, grade_answers
from feedback_engine.grading import Scale

PLANTS = {
    "question": "What do plants need for photosynthesis?",
    "reference": "Plants need sunlight, water and carbon dioxide.",
}
ICE = {"question": "Why does ice float?", "reference": "Ice is less dense than liquid water."}
SOIL = {"question": "ما أسباب انجراف التربة؟", "reference": "نقص المياه، الرعي الجائر، قطع الأشجار"}
METHODS = ["combined", "lsa", "tf-pos"]


def results(task, *texts, graded=(), **options):
    taught = [Answer(**task, answer=text, score=score) for text, score in graded]
    return grade_answers([Answer(**task, answer=text) for text in texts], taught, **options)


def scores(task, *texts, **options):
    return [result.score for result in results(task, *texts, **options)]


def statuses(task, text):
    return {point.text: point.status for point in results(task, text)[0].points}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("task", "part", "unrelated"),
    [
        (PLANTS, "They need water.", "Rome had an army."),
        (SOIL, "الرعي الجائر", "القاهرة عاصمة مصر"),
    ],
)
def test_more_of_the_model_answer_scores_higher(task, part, unrelated, method):
    whole, some, none, blank = scores(task, task["reference"], part, unrelated, " ", method=method)
    assert 1 == whole > some > none
    assert none < 0.2
    assert blank == 0


def test_a_paraphrase_beats_an_answer_on_the_topic():
    right, wrong = scores(ICE, "Its density is lower than the liquid's.", "Ice is cold and hard.")
    assert right > wrong + 0.2


def test_restating_the_question_earns_nothing_and_padding_it_little():
    restated, padded = scores(PLANTS, PLANTS["question"], "Plants need things for photosynthesis.")
    assert restated == 0
    assert padded <= 0.25


def test_picking_an_option_from_the_question_is_an_answer():
    task = {"question": "Is vinegar an acid or a base?", "reference": "An acid."}
    right, wrong = scores(task, "acid", "base")
    assert right == 1
    assert wrong < 0.3


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        ("Paris", "It is Paris", "London"),
        ("4", "four", "5"),
        ("No", "no", "yes"),
        ("++", "++", "--"),
    ],
)
def test_a_one_word_answer_is_right_or_wrong(reference, right, wrong):
    high, low = scores({"question": "Which is it?", "reference": reference}, right, wrong)
    assert high >= 0.9
    assert low <= 0.3


def test_a_slip_of_the_pen_earns_credit_but_a_similar_word_does_not():
    task = {"question": "How do skin cells divide?", "reference": "By mitosis."}
    assert statuses(task, "by mitossis") == {"By mitosis": "covered"}
    assert statuses(task, "by meiosis") == {"By mitosis": "missing"}


def test_feedback_names_the_missing_point():
    (result,) = results(PLANTS, "Sunlight and water.")
    assert result.feedback == ("Not found in your answer: “carbon dioxide”",)
    assert all(result.reference[each.start : each.end] == each.text for each in result.points)


@pytest.mark.parametrize(
    ("task", "text"),
    [
        (ICE, "Ice is more dense than liquid water."),
        ({"question": "What is a whale?", "reference": "It is a mammal."}, "It is not a mammal."),
        ({"question": "Count its chambers.", "reference": "It has four."}, "It has three."),
        ({"question": "ما الجريمة؟", "reference": "سلوك غير قانوني"}, "هي سلوك قانوني"),
    ],
)
def test_a_denied_point_is_named_and_earns_nothing(task, text):
    (result,) = results(task, text)
    assert [point.status for point in result.points] == ["contradicted"]
    assert result.score == 0


DIFFUSION = {
    "question": "What is facilitated diffusion?",
    "reference": "Molecules move from high to low concentration through a channel protein.",
}


@pytest.mark.parametrize(
    "text",
    [
        "Molecules move from low to high concentration through a channel protein.",
        "It moves substances from an area of lower concentration to one of higher concentration.",
    ],
)
def test_the_right_words_in_the_wrong_direction_earn_nothing(text):
    right = "Molecules go to low concentration from high concentration, through a protein."
    assert scores(DIFFUSION, text, right) == [0, pytest.approx(1, abs=0.2)]


@pytest.mark.parametrize("subject", ["Active transport moves", "Pumps move", "It does not move"])
def test_another_process_may_go_the_other_way(subject):
    task = {"reference": "Passive transport moves substances from high to low concentration."}
    text = f"{subject} substances from low to high concentration."
    assert "contradicted" not in statuses(task, text).values()


def test_each_line_of_a_rubric_is_a_point_and_needs_its_own_words():
    lines = [f"You need to know {x}" for x in ("how much vinegar", "what type of vinegar")]
    lines += ["You need to know how long to rinse the samples"]
    task = {"question": "What is missing?", "reference": "\n".join(lines) + "\nOther good answers."}
    one, two = "I need to know the amount of vinegar.", "How much vinegar, and how long to rinse."
    found = statuses(task, one)
    assert [*found] == lines
    assert [status == "covered" for status in found.values()] == [True, False, False]
    lower, higher = scores(task, one, two)
    assert lower < higher


@pytest.mark.parametrize(
    "text", ["Every size must be given but the first.", "It does not need the first size."]
)
def test_a_clause_is_not_denied_by_what_its_sentence_says_too(text):
    task = {"question": "Which sizes?", "reference": "It needs all the sizes, except the first."}
    assert "contradicted" not in statuses(task, text).values()


def test_a_negation_that_agrees_is_no_contradiction():
    assert "contradicted" not in statuses(ICE, "Ice is not as dense as liquid water.").values()


def test_arabic_scores_the_same_with_or_without_diacritics():
    vowelled = "نَقْصُ المِيَـــاهِ وَقَطْعُ الأَشْجَارِ"
    plain, marked = results(SOIL, "نقص المياه وقطع الاشجار", vowelled)
    assert (plain.score, plain.feedback) == (marked.score, marked.feedback)
    assert plain.feedback == ("لم نجد في إجابتك: «الرعي الجائر»",)


@pytest.mark.parametrize(
    ("step", "reference", "text"),
    [("normalise", "Café", "cafe"), ("stem", "floating", "floats"), ("wordnet", "car", "auto")],
)
def test_each_step_of_preparation_can_be_switched_off(step, reference, text):
    task, without = {"reference": reference}, Preparation(**{step: False})
    assert scores(task, text, method="lsa") == [1]
    assert scores(task, text, method="lsa", preparation=without) == [0]


@pytest.mark.parametrize("group", [("carbon dioxide", "CO2"), ("حاسوب", "كمبيوتر")])
def test_a_teachers_synonyms_work_both_ways(group):
    for reference, text in (group, group[::-1]):
        assert scores({"reference": reference}, text)[0] < 0.6
        assert scores(
            {"reference": reference}, text, preparation=Preparation(synonyms=[group])
        ) == [1]


def test_tf_pos_compares_words_only_within_their_class():
    task = {"reference": "They fish."}
    assert scores(task, "We eat the fish.", method="tf-pos") == [0]
    assert scores(task, "We eat the fish.", method="lsa")[0] > 0.5


GRADED = [
    ("Hydrogen bonds hold the molecules apart.", 10),
    ("Hydrogen bonds spread the molecules out.", 10),
    ("It is less dense.", 10),
    ("Liquid water is cold.", 2),
    ("It is frozen.", 2),
]


def test_training_teaches_an_answer_that_the_model_answer_left_out():
    text = "The hydrogen bonds keep its molecules apart."
    assert scores(ICE, text)[0] < 0.5
    taught, blank = results(ICE, text, "", graded=GRADED)
    assert 8 < taught.score <= 10
    assert (taught.scale, blank.score) == (Scale(2, 10, 1), 0)


def test_many_graded_answers_refit_the_weights_for_other_questions_too():
    marks = {"sunlight": 1, "sunlight, water": 2, "sunlight, water, carbon dioxide": 4, "soil": 0}
    graded = [Answer(**PLANTS, answer=text, score=mark) for text, mark in marks.items()] * 25
    answers = [Answer(**ICE, answer=text) for text in ("It is less dense than water.", "Magic.")]
    right, wrong = grade_answers(answers, graded)
    assert right.score > 2 > wrong.score


def test_a_class_that_agrees_on_a_wrong_answer_does_not_make_it_right():
    assert max(scores(ICE, *["I do not know."] * 30)) < 0.15


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"reference": " "}, "model answer is empty"),
        ({"reference": "x", "answer": "word " * 2000}, "5,000 characters"),
        ({"reference": "Потому что лёд легче воды"}, "neither English nor Arabic"),
    ],
)
def test_an_unusable_answer_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        Answer(**{"answer": "x", **fields})


def test_training_needs_scores_that_differ():
    with pytest.raises(InputError, match="Every score is the same"):
        results(ICE, "x", graded=[("a", 1), ("b", 1)])
    with pytest.raises(InputError, match="has no score"):
        results(ICE, "x", graded=[("a", None)])


TEXTS = st.lists(
    st.sampled_from(
        [*["ice", "dense", "not", "the", "4", "?", "ماء", "لا", "ـ", "ً", "💧", "’"], "\n"]
    ),
    max_size=6,
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(TEXTS.map(" ".join).filter(str.strip), st.lists(TEXTS.map(" ".join), max_size=4))
def test_scores_lie_on_the_scale_and_ignore_the_order_of_rows(reference, texts):
    task = {"question": "ice?", "reference": reference}
    forward = scores(task, *texts)
    assert all(0 <= score <= 1 for score in forward)
    assert scores(task, *texts[::-1])[::-1] == pytest.approx(forward, abs=0.002)
