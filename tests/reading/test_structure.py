import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine import InputError
from feedback_engine.language.parsing import parse_prose
from feedback_engine.reading import Document, Region
from feedback_engine.reading.characters import VisibleText, visible
from feedback_engine.reading.structure import prose_of, with_structure

ESSAY = "Otters matter because they keep our rivers healthy."


def found(text, kind):
    document = with_structure(Document(text))
    return [document.text_of(region) for region in document.of_kind(kind)]


@pytest.mark.parametrize(
    "citation",
    [
        "(Okafor, 2019)",
        "(Okafor & de Wit, 2019, p. 4; Lund et al. 2020a)",
        "(Okafor 12-14)",
        "(“River Life” 3)",
        "(ibid.)",
        "(para. 2)",
        "(lines 4–9)",
        "(Act 2, Scene 1)",
        "(Source B)",
        "(www.example.org)",
        "[4]",
        "[sic]",
    ],
)
def test_a_citation_is_found(citation):
    assert found(f"Otters eat eels {citation}.", "citation") == [citation]


@pytest.mark.parametrize(
    "aside", ["(1066)", "(July 1776)", "(a kind of fish)", "(Anguilla anguilla)", "(about 40)"]
)
def test_other_brackets_are_the_writers_own(aside):
    assert found(f"Otters eat eels {aside}.", "citation") == []


def test_a_raised_number_is_a_notes_mark_unless_it_is_a_power():
    text = "In 1914¹ a 4 m² pen held 2³ otters,² 10⁻⁴ g of Ca²⁺, 9 metres² and (a+b)² eels³."
    assert found(text, "citation") == ["¹", "²", "³"]


@pytest.mark.parametrize(
    ("heading", "entry"),
    [
        ("Works Cited", "Lund, Eva. Otters Are Fish. Reed Press, 2011."),
        ("Sources:", "- www.example.org/otters"),
        ("5. References", "The otter book by Eva Lund"),
        ("", "Lund, E. (2011). Otters are fish. Reed Press."),
        ("", "¹ Eva Lund, Otters Are Fish (Leeds: Reed, 2011), 4."),
    ],
)
def test_an_entry_of_a_reference_list_is_not_parsed(heading, entry):
    text = f"{ESSAY}\n\n{heading}\n\n{entry}"
    assert found(text, "reference") == [entry]
    assert [sentence.text for sentence in parse_prose(text).sentences] == [ESSAY]


@pytest.mark.parametrize(
    "rest",
    [
        "Sources\n\nThe first source was written in 1914 by a soldier who saw the battle.",
        "However, Lund (2011) says that otters are fish.",
        "References\n\nLund 2011\n\nAppendix\n\nWe counted nine otters.",
    ],
)
def test_prose_near_references_is_still_parsed(rest):
    assert parse_prose(f"{ESSAY}\n\n{rest}").sentences[-1].text == rest.split("\n")[-1]


@pytest.mark.parametrize(
    "marks", [("- ", "- "), ("1. ", "2. "), ("a) ", "b) "), ("•", "•"), ("", "")]
)
def test_a_list_item_is_a_sentence_and_knows_its_lead_in(marks):
    text = (
        f"{ESSAY} These are myths:\n{marks[0]}otters are fish\n{marks[1]}they fly\nBoth are false."
    )
    parsed = parse_prose(text)
    assert [(one.text, parsed.lead_in(one.start_char)) for one in parsed.sentences[2:]] == [
        ("otters are fish", "These are myths:"),
        ("they fly", "These are myths:"),
        ("Both are false.", ""),
    ]


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("In her diary she writes:\n\nWe was poor.\n\nThat is sad.", "We was poor."),
        ("Her diary is sad.\n> We was poor.", "> We was poor."),
        ("She says “we was poor” (Lund 4).", "“we was poor”"),
        ('She says "we was very porr [sic] then".', '"we was very porr [sic] then"'),
    ],
)
def test_anothers_words_are_a_quotation(text, quoted):
    assert found(text, "quotation")[0] == quoted


def test_dialogue_is_the_writers_own():
    assert found("“We was poor,” I said.", "quotation") == []


def test_a_region_outside_the_text_is_refused():
    with pytest.raises(InputError, match="not inside the text"):
        with_structure(Document("Short.", (Region("item", 2, 40),)))


PIECES = [
    "Otters eat",
    ".",
    ":",
    "\n",
    "\n\n",
    "- ",
    "> ",
    "²",
    " (Lund 4)",
    "References",
    "\t",
    '"',
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES)))
def test_prose_keeps_every_offset(pieces):
    text = "".join(pieces)
    prose = prose_of(with_structure(Document(text)))
    assert all(new == old or new.isspace() for old, new in zip(text, prose, strict=True))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["a", "ﬁ", "\u00ad", "\u200b", "e\u0301", " "])))
def test_each_visible_word_maps_back_to_itself(pieces):
    shown, start = VisibleText("".join(pieces)), 0
    for word in shown.document.text.split(" "):
        region = shown.restored(Region("item", start, start + len(word)))
        assert visible(shown.original[region.start : region.end]) == word
        start += len(word) + 1


def test_ligatures_and_unseen_characters_change_no_finding(engine):
    text = "\ufeffWe ﬁnaly\u200b saw the gover\u00adment. A dol\u00adphin is a ﬁsh."
    plain, disguised = engine.check(visible(text)), engine.check(text)
    assert disguised.text == text
    assert [f.message for f in disguised.findings] == [f.message for f in plain.findings]
    assert [text[f.start : f.end] for f in disguised.findings[:2]] == ["ﬁnaly", "gover\u00adment"]
    assert disguised.features == plain.features
