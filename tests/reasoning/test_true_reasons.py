"""The right words are blamed, on the right grounds, and a teacher has the last word."""

import pytest
from fpdf import FPDF

from feedback_engine import Engine
from feedback_engine.assignment.knowledge_sheet import add_rows, rows_for
from feedback_engine.authoring.asking import ask

MILL = (
    "The mill at Harrow Beck was built in 1790. Its wheel is made of oak. "
    "The mill ground wheat for nine villages. Today the mill is a library."
)


@pytest.mark.parametrize(
    "text",
    [
        "Savannah is in Georgia, and so is Atlanta.",
        "Kutaisi is a city in Georgia.",
        "Buckingham Palace is in Westminster.",
        "The Statue of Liberty is in Manhattan.",
        "The Dead Sea is not a sea but a lake.",
        "Spiders have four pairs of legs.",
        "The nucleus holds the DNA and the membrain controls what gets in.",
        "A mouse is a device.",
        "Mount Everest is 8.8 x 10^3 m high.",
        "CH4 is a compound.",
        "Two myths about the sea:\n- Dolphins are fish\n- Crabs are insects",
    ],
)
def test_a_true_sentence_is_left_alone(engine, text):
    assert engine.check_facts(text).findings == ()


@pytest.mark.parametrize(
    "text",
    [
        "CH4 is an element.",
        "Water is an element.",
        "Mount Everest is 8.8 × 10² m high.",
        "A dolphin is not a mammal but a fish.",
        "Buckingham Palace is in Manchester.",
        "What I learnt:\n- Dolphins are fish\n- They are clever",
    ],
)
def test_notation_and_layout_hide_no_error(engine, text):
    assert any(finding.is_flag for finding in engine.check_facts(text).findings)


def test_the_clause_that_is_wrong_is_the_one_marked(engine):
    text = "In 79 AD the town of Pompeii was buried when Mount Etna erupted."
    (finding,) = engine.check_facts(text).findings
    assert "Etna" in finding.quote
    assert "buried" not in finding.quote


@pytest.mark.parametrize(
    ("text", "basis"),
    [
        ("The gecko is a bird.", "proof"),
        ("Luckily we have antibiotics to kill off viruses.", "proof"),
        ("The wheel of the mill is made of iron.", "judgement"),
    ],
)
def test_check_explain_and_ask_give_one_verdict(text, basis):
    with Engine(source=MILL) as engine:
        semantics = engine.check_facts(text)
        explained = [(each.verdict, each.degree) for _, each in engine.explain(text)]
        asked = [(each.verdict, each.degree) for each in ask(engine, text)]
    assert [(fact.verdict, fact.degree) for fact in semantics.facts] == explained == asked
    assert [finding.basis for finding in semantics.findings] == [basis]


@pytest.mark.parametrize(
    ("marked", "reworded"),
    [
        ("Whales are fish.", "The whale is a kind of fish."),
        ("Bats are blind.", "All bats are completely blind."),
        ("The wheel of the mill is made of iron.", "The mill has an iron wheel."),
    ],
)
def test_what_a_teacher_holds_true_is_silent_in_every_wording(tmp_path, marked, reworded):
    sheet = tmp_path / "class.csv"
    with Engine(source=MILL) as engine:
        assert engine.check_facts(reworded).findings
        (finding,) = engine.check_facts(marked).findings
        add_rows(sheet, rows_for(finding, marked, engine))
    with Engine([sheet], source=MILL) as engine:
        assert engine.check_facts(marked).findings == engine.check_facts(reworded).findings == ()
        assert engine.check_facts("The gecko is a bird.").findings


def test_a_finding_names_the_file_and_the_page_or_heading(tmp_path):
    book, notes = tmp_path / "mills.pdf", tmp_path / "ferries.md"
    pdf = FPDF()
    pdf.set_font("helvetica")
    for page in ("Many valleys once had a mill of their own, and a few still stand. " * 3, MILL):
        pdf.add_page()
        pdf.multi_cell(0, text=page)
    pdf.output(book)
    notes.write_text("# Crossings\n\nThe ferry at Dunmow has a red funnel.\n", encoding="utf-8")
    with Engine(source=[book, notes]) as engine:
        text = "The mill's wheel is made of iron. The ferry at Dunmow has a blue funnel."
        findings = engine.check_facts(text).findings
    cited = [(finding.because[0].file, finding.because[0].place) for finding in findings]
    assert cited == [("mills.pdf", "page 2"), ("ferries.md", "Crossings")]
    assert "mills.pdf, page 2" in findings[0].message


@pytest.mark.parametrize(
    "text",
    [
        "Each gene sits at its own place on a chromosome.",
        "Seeds grow inside the ovary.",
        "The light is reflected from a mirror.",
        "One cell moves to the top of the sac. This cell moves to the bottom of the sac.",
    ],
)
def test_an_explanation_is_not_read_with_its_roles_exchanged(engine, text):
    assert engine.check_facts(text).findings == ()
