"""In a browser: what the pages put on paper, and which way their text runs."""

import pypdfium2
import pytest
from msgspec.structs import replace

from feedback_engine.assignment import Marked
from feedback_engine.reading import Submission
from feedback_engine.rendering.pages import page_files

expect = pytest.importorskip("playwright.sync_api").expect


def printed(page):
    return [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf())]


def test_the_class_page_prints_closed_cards_and_headings_on_every_sheet(page, checked, tmp_path):
    reports = [checked("A dolphin is a fish."), checked("Paris is in Spain.")] * 2
    reports += [replace(reports[0], findings=())] * 60
    results = [Marked(Submission(f"essay {n}", one.text), one) for n, one in enumerate(reports)]
    (tmp_path / "index.html").write_bytes(page_files(results)["index.html"])
    page.goto((tmp_path / "index.html").as_uri())
    sheets = printed(page)
    assert "Paris is in Spain" in sheets[0]
    assert len(sheets) > 1
    assert all("Spelling" in sheet for sheet in sheets if "essay 5" in sheet)


def test_each_slide_report_starts_a_sheet_under_a_name_of_its_own(page, command, workplace):
    from pptx import Presentation

    deck = Presentation()
    deck.slides.add_slide(deck.slide_layouts[0]).shapes.title.text = "Whales"
    for folder in ("One", "Two"):
        (workplace / folder).mkdir()
        deck.save(workplace / folder / "talk.pptx")
    command("slides", "One", "Two", "--no-facts", "--output", "talks.html")
    page.goto((workplace / "talks.html").as_uri())
    assert [sheet.split()[0] for sheet in printed(page)] == ["One/talk.pptx", "Two/talk.pptx"]


def test_an_answer_takes_its_direction_from_itself(page, command, workplace):
    rows = [
        "1,What is water?,Water is a liquid.,It is a liquid.",
        "2,What is water?,Water is a liquid.,الماء سائل.",
    ]
    (workplace / "a.csv").write_text("\n".join(["id,question,reference,answer", *rows]), "utf-8")
    command("answers", "a.csv", "--output", "a.html")
    page.goto((workplace / "a.html").as_uri())
    expect(page.locator(".said").first).to_have_css("direction", "ltr")
    expect(page.locator(".said").last).to_have_css("direction", "rtl")
