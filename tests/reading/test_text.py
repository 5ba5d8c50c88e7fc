import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine import InputError
from feedback_engine.reading import Document, decode, parse_document, require_english_text
from feedback_engine.reading.structure import prose_of, with_structure

SENTENCE = "The café in Zürich doesn’t sell “fish” – only cake."


def prose(text):
    return prose_of(with_structure(Document(text)))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_common_encoding_gives_the_same_text(encoding):
    assert decode(SENTENCE.encode(encoding)) == SENTENCE


def test_arabic_saved_on_windows_is_read():
    text = "id,answer\n1,الماء يتكون من الهيدروجين والأكسجين"
    assert decode(text.encode("cp1256")) == text


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"], exclude_characters="\ufffd")))
def test_valid_utf8_is_never_taken_for_a_code_page(text):
    assert decode(f"Fugu {text}".encode()) == f"Fugu {text}"


@pytest.mark.parametrize(
    "text",
    [
        "Penguins eat krill.",
        "Ouagadougou is in Burkina Faso.",
        "Mitochondria synthesise adenosine triphosphate.",
        "i lik dolfins becuz thay ar smrt and thay swim fast",
    ],
)
def test_one_short_or_misspelt_sentence_is_english(text):
    assert require_english_text(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("12 + 3 ...", "no words"),
        ("\x01\x02\x03\x04 abc", "binary"),
        ("half a \ud83d pair", "Unicode"),
        ("El delfín es un pez muy inteligente.", "not in English"),
        ("Der Delfin ist ein Fisch.", "not in English"),
        ("海豚是一种哺乳动物。", "not in English"),
        pytest.param("word " * 40_001, "200,000", id="long"),
    ],
)
def test_unusable_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        require_english_text(text)


WRAPPED = """\
Whales and Dolphins
Whales are the largest animals alive, and
they live in every ocean. They are warm-
blooded and they often swim as far as the
Arctic.
    Dolphins are smaller than most whales
and much faster.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_hard_wrapped_lines_are_joined_and_paragraphs_survive(line_end):
    document = parse_document("a.txt", WRAPPED.replace("\n", line_end).encode())
    assert [line.strip() for line in document.text.split("\n")] == [
        "Whales and Dolphins",
        "Whales are the largest animals alive, and they live in every ocean. "
        "They are warm-blooded and they often swim as far as the Arctic.",
        "Dolphins are smaller than most whales and much faster.",
    ]
    assert document.text[document.line_starts[2] :].startswith("they live")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(["The whale", "swims far", " ", ".", "\n", "\n\n", "Name:"])))
def test_layout_never_loses_a_letter_or_moves_an_offset(pieces):
    text = "A " + "".join(pieces)
    joined = parse_document("a.txt", text.encode()).text
    assert "".join(joined.split()) == "".join(text.split())
    assert all(new in (old, "\n", "\u2029") for old, new in zip(text, prose(text), strict=True))


def test_name_title_and_heading_lines_are_blanked():
    text = (
        "Name: Student One\nPeriod 4\nWhy whales sing\n\nWhales sing.\n\nHow it ends\n\nIt stops."
    )
    assert prose(text).split() == ["Whales", "sing.", "It", "stops."]


@pytest.mark.parametrize(
    "text",
    [
        "Whales are fish",
        "Dear Editor,\n\nWhales sing.",
        "Whales are fish\nThey live in the sea.",
        "Did you know that whales sing?\n\nThey do.",
    ],
)
def test_prose_is_not_taken_for_a_heading(text):
    assert prose(text) == text


def test_a_title_is_not_marked_as_a_sentence(engine):
    heading = "Name: Xqzt Vrbl\nWhales Are Fish\n\n"
    report = engine.check(heading + "A dolphin is a fish.")
    assert report.findings
    assert all(finding.start >= len(heading) for finding in report.findings)


def test_no_break_spaces_in_a_tables_text_change_no_finding(engine):
    text = "A dolphin is a fish, and it swim fast. We recieve an letter."
    plain, copied = (engine.check(text.replace(" ", space)) for space in " \u00a0")
    assert len(plain.findings) >= 3
    assert [(f.rule, f.start) for f in copied.findings] == [
        (f.rule, f.start) for f in plain.findings
    ]


@pytest.mark.parametrize("before", ["A dolphin is a fish. ", "the"])
def test_a_key_held_down_is_not_parsed(engine, before):
    text = before + "(" * 150_000
    assert "(" not in prose(text)
    findings = engine.check(text).findings
    assert [finding.kind for finding in findings] == ["fact"] * ("fish" in before)
