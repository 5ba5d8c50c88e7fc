import pytest

from feedback_engine.coherence.topic import check_topic
from feedback_engine.knowledge.sources import Sources, read_sources
from feedback_engine.language.parsing import parse

PROMPT = "Should schools ban mobile phones in class? Give reasons for your opinion."
PHONES = (
    "Phones distract students during lessons. Many of us check messages when we should listen. "
    "Teachers lose time asking the class to put devices away. "
    "Schools should therefore keep phones in lockers until the last bell."
)
DOLPHINS = (
    "Dolphins live in warm seas all over the world. They hunt fish together in groups. "
    "A dolphin finds its prey by making clicks. I love how dolphins leap out of the waves."
)
SOURCE = (
    "The lighthouse stood on a bare rock three miles from the shore, and its keeper rowed out "
    "every evening. In winter the storms often kept him there for weeks."
)


def topic(text, prompt=None, source=None):
    return check_topic(
        parse(text), prompt and parse(prompt), source and Sources(read_sources(source))
    )


def rules(result):
    return [finding.rule for finding in result.findings]


def test_an_essay_on_the_prompt_is_relevant():
    result = topic(PHONES, PROMPT)
    assert rules(result) == []
    assert result.features["relevance"] > 0.5


def test_an_essay_on_something_else_is_an_error():
    result = topic(DOLPHINS, PROMPT)
    assert [(f.kind, f.severity) for f in result.findings] == [("topic", "error")]
    assert result.features["off_topic"] == 1
    assert result.features["relevance"] < 0.5


@pytest.mark.parametrize(
    "prompt",
    ["Describe your favourite animal.", "Write about any topic that you like.", "Write an essay."],
)
def test_an_open_prompt_admits_an_essay_that_never_uses_its_words(prompt):
    assert rules(topic(DOLPHINS, prompt)) == []


@pytest.mark.parametrize("length", [2, 12])
def test_a_bare_title_gives_only_a_warning_and_keeps_the_grade(length):
    essay = " ".join([DOLPHINS] * length)
    result = topic(essay, "Tax law")
    assert [(f.rule, f.severity) for f in result.findings] == [("doubtful-topic", "warning")]
    assert result.features["off_topic"] == 0
    assert rules(topic(essay, PROMPT)) == ["off-topic"]


@pytest.mark.parametrize("title", ["Distractions", "A rule that I would change", "Being busy"])
def test_an_essay_that_takes_a_title_its_own_way_is_not_off_topic(title):
    assert topic(PHONES, title).features["off_topic"] == 0


def test_a_source_shows_what_a_vague_prompt_is_about():
    prompt, answer = (
        "Describe the mood.",
        "The keeper is lonely on his rock when the winter storms come to the lighthouse.",
    )
    assert rules(topic(answer, prompt, SOURCE)) == []
    assert rules(topic(PHONES, prompt, SOURCE)) == ["off-topic"]


def test_a_few_words_are_not_called_off_topic():
    assert rules(topic("Dolphins swim.", PROMPT)) == []


def test_a_sentence_that_strays_is_noted():
    stray = "Basalt forms when lava cools quickly at the surface of a volcano."
    (finding,) = topic(f"{PHONES} {stray}", PROMPT).findings
    assert (finding.rule, finding.quote) == ("stray-sentence", stray)


@pytest.mark.parametrize("text", [PHONES, "", "?!"])
def test_the_features_are_there_without_a_prompt(text):
    assert topic(text).features == {"relevance": 0, "off_topic": 0, "unsourced_share": 0}
