"""In a browser: a scale, five marks, and suggestions for the rest of the class."""

import csv
import re
import threading
from pathlib import Path

import pytest

from feedback_engine.assignment import suggestions
from feedback_engine.grading import Grader

expect = pytest.importorskip("playwright.sync_api").expect

TABLE = (Path(__file__).parents[2] / "essays/marked.csv").read_text("utf-8")
ROWS = {row["id"]: row for row in csv.DictReader(TABLE.splitlines())}


@pytest.fixture
def mark_five(page, teacher):
    def mark_five(scale="0-3", column="score"):
        teacher.choose({"class.csv": TABLE})
        teacher.wait_for_checks()
        page.fill("#scale", scale)
        page.keyboard.press("Enter")
        expect(page.locator("#queue li")).to_have_count(5)
        picked = page.locator("#queue a").all_inner_texts()
        for name in picked:
            teacher.type("l")
            expect(page.locator("h1")).to_have_text(name)
            expect(page.locator(".suggested")).to_have_count(0)
            teacher.type(f"m{ROWS[name][column]}\n")
        teacher.type("c")
        expect(page.locator("#marking")).to_contain_text("Suggested from your 5 marks")
        return picked

    return mark_five


def scores(client):
    rows = csv.DictReader(client.get("/export/gradebook.csv").text.splitlines())
    return {row["id"]: row["score"] for row in rows if row["score"]}


def test_a_suggestion_counts_only_once_accepted_singly_or_all_together(
    page, teacher, client, review, mark_five
):
    picked = mark_five()
    assert {ROWS[name]["score"] for name in picked} == {"0", "1", "2", "3"}
    assert [*scores(client)] == picked
    first = page.locator("#queue li", has=page.locator(".suggested")).first
    expect(first.locator(".suggested")).to_have_text(re.compile(r"\d\?"))
    expect(first.locator(".suggested")).to_have_css("border-style", "dashed")
    name, mark = first.locator("a").inner_text(), first.locator(".suggested").inner_text()[:-1]
    first.locator("a").click()
    teacher.wait()
    expect(page.locator("#mark")).to_have_value("")
    assert 'class="mark"' not in client.get(f"{page.url}/student").text
    teacher.type("g")
    expect(page.locator("#mark")).to_have_value(mark)
    assert scores(client)[name] == mark
    teacher.type("c")
    offered = page.locator("#queue .suggested").count()
    page.click("#accept-all")
    expect(page.locator("#queue .suggested")).to_have_count(0)
    given = scores(client)
    assert len(given) == 6 + offered > 12
    assert all(abs(int(mark) - int(ROWS[name]["score"])) <= 1 for name, mark in given.items())
    assert len(review.suggestions(review.state()).examples) == 5
    teacher.type("u")
    assert len(scores(client)) == 6


def test_the_least_sure_come_first_beside_the_nearest_marked_essays(
    page, teacher, review, mark_five, tmp_path
):
    picked = mark_five("D, C, B, A", "letter")
    (tmp_path / "grader.json").write_bytes(teacher.download("#grader"))
    saved = Grader.load(tmp_path / "grader.json")
    reports = {one.submission.name: one.report for one in review.results(review.state())}
    queue = page.locator("#queue a").all_inner_texts()
    doubts = [suggestions.doubt(saved, reports[name].evidence) for name in queue]
    assert (len(queue), doubts) == (11, sorted(doubts, reverse=True))
    name = next(name for name in queue if ROWS[name]["letter"] == "B")
    page.locator("#queue").get_by_role("link", name=name, exact=True).click()
    teacher.wait()
    grade = saved.grade(reports[name].evidence)
    expect(page.locator(".suggested")).to_have_text(f"{grade.label}?")
    for side, level in (("below", int(grade.estimate)), ("above", int(grade.estimate) + 1)):
        page.click(f"#{side} summary")
        expect(page.locator(f"#{side} summary")).to_contain_text(f"{'DCBA'[level]}, ")
        texts = [ROWS[name]["text"] for name in picked if ROWS[name]["score"] == str(level)]
        assert page.locator(f"#{side} p").inner_text() in texts
    page.set_viewport_size({"width": 360, "height": 740})
    for keys in ("", "c"):
        teacher.type(keys)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_grader_is_fitted_again_behind_a_new_mark(
    page, teacher, review, mark_five, monkeypatch
):
    mark_five("0-9")
    before, go_on = page.locator("#queue .suggested").all_inner_texts(), threading.Event()
    learn = suggestions.learn_marks
    monkeypatch.setattr(suggestions, "learn_marks", lambda *data: go_on.wait(60) and learn(*data))
    teacher.type("lm9\nlm9\nc")
    expect(page.locator("#queue li")).to_have_count(9)
    go_on.set()
    highest = re.compile(f"[{int(max(before)[0]) + 1}-9]")
    expect(page.locator("#queue .suggested", has_text=highest).first).to_be_visible()


def test_accepting_all_leaves_a_mark_from_another_tab(page, client, review, mark_five):
    mark_five("0-9")
    shown = page.locator("#accept-all").get_attribute("data-values")
    key = page.locator("#queue li", has=page.locator(".suggested")).first.get_attribute("data-id")
    client.post(f"/essays/{key}/mark", json={"mark": "9"})
    client.post("/review/suggestions", content=shown, headers={"Content-Type": "application/json"})
    assert scores(client)[review.state().drafts[key].submission.id] == "9"
