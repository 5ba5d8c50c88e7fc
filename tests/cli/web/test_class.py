"""In a browser: bringing a class in, the assignment's materials, and handing work back."""

import io
import re
from zipfile import ZipFile

import pytest

from feedback_engine.assignment.state import Materials
from feedback_engine.reading import Document, Pile
from feedback_engine_cli.web.access import MAX_UPLOAD_BYTES

expect = pytest.importorskip("playwright.sync_api").expect

FISH, BAT = "A dolphin is a fish. We recieve it.", "A bat is a bird."
LONG = "We sailed out at dawn to look for whales, and we saw " + "one and then another, " * 4
MARKUP = "<img src=x onerror=\"document.title='run'\">"
ONE, TWO = (f"Student {n}_{n}_assignsubmission_file/essay.txt" for n in (11, 12))


def rows(page):
    return page.locator("#essays tbody th")


def test_a_second_table_or_file_of_one_name_replaces_nothing(page, teacher):
    for text in (FISH, BAT):
        teacher.choose({"class.csv": f"id,text\n1,{text}\n2,{text}", "Whales.txt": text})
    teacher.choose({"Whales.txt": ""})
    expect(page.locator("#status")).to_contain_text("empty")
    expect(rows(page)).to_have_count(7)
    page.locator("#questions li").last.get_by_text("Same student").click()
    expect(rows(page)).to_have_count(6)
    page.get_by_text("All are different students").click()
    expect(page.locator("#questions")).to_have_count(0)
    expect(rows(page)).to_have_text(["1", "2", "Whales.txt", "1 (2)", "2 (2)", "Whales.txt (2)"])


def test_a_second_download_adds_a_draft_and_nobody_copies_from_themself(page, teacher, client):
    teacher.choose({"all.zip": {ONE: f"{LONG}too. {FISH}", TWO: BAT}})
    teacher.choose({"all (1).zip": {ONE: f"{LONG}too. We recieve it.", TWO: BAT}})
    expect(page.locator("#status")).to_have_text("1 new draft, 1 already here.")
    teacher.wait_for_checks()
    expect(rows(page)).to_have_count(2)
    expect(page.locator("#overlaps")).to_contain_text("No two essays")
    teacher.type("n")
    expect(page.locator("#drafts a")).to_have_text(["Draft 1", "Draft 2"])
    page.get_by_text("See the student's page").click()
    expect(page.locator("#revision")).to_contain_text("Fixed“A dolphin is a fish”")
    expect(page.locator("#revision")).to_contain_text("Still there1 spelling note")


def test_a_removed_essay_can_be_gone_back_to_and_stays_away_at_a_restart(
    page, teacher, open_review
):
    teacher.begin(FISH, BAT)
    page.click("#remove")
    expect(rows(page)).to_have_text(["2.txt"])
    open_review().assignment.add(Pile([("1.txt", FISH.encode())]))
    page.go_back()
    expect(page.locator("main")).to_contain_text("This essay was removed")
    page.reload()
    page.click("#restore")
    expect(page.locator("#essay")).to_contain_text("dolphin")


def test_files_chosen_while_the_checks_run_are_added(page, teacher, gate):
    gate.clear()
    teacher.choose({"1.txt": FISH})
    with page.expect_file_chooser() as chooser:
        page.locator(".drop label").click()
    page.fill("#text", "Half an essay")
    gate.set()
    teacher.wait_for_checks()
    chooser.value.set_files({"name": "2.txt", "mimeType": "text/plain", "buffer": BAT.encode()})
    expect(rows(page)).to_have_count(2)
    expect(page.locator("#text")).to_have_value("Half an essay")


def test_a_prompt_that_is_being_typed_outlasts_the_arrival_of_the_pile(page, teacher, review):
    page.click("#prompt")
    teacher.type("Say how")
    teacher.choose({"1.txt": FISH})
    teacher.type(" whales live.")
    page.click("#start")
    expect(page.locator("#essay")).to_be_visible()
    assert review.state().materials.prompt == "Say how whales live."


def test_a_file_that_is_too_large_is_named_and_the_others_are_added(page, tmp_path):
    with (tmp_path / "film.zip").open("wb") as stream:
        stream.truncate(MAX_UPLOAD_BYTES + 1)
    (tmp_path / "a.txt").write_text(BAT)
    page.set_input_files("#files", [tmp_path / "film.zip", tmp_path / "a.txt"])
    expect(page.locator("#status")).to_contain_text("film.zip: over the limit")
    expect(rows(page)).to_have_count(1)


@pytest.mark.parametrize("name", ["Student s/o Parent", MARKUP])
def test_a_pasted_essay_keeps_its_name_stays_text_and_is_added_once(page, review, name):
    page.fill("#text", f"I wrote {MARKUP} in the sand.")
    page.fill("#name", name)
    page.get_by_role("button", name="Check").dblclick()
    expect(page.locator("#essay")).to_contain_text(MARKUP)
    expect(page.locator("h1")).to_have_text(name)
    assert (page.locator("img").count(), len(review.state().drafts)) == (0, 1)


def test_a_source_from_the_command_is_shown_and_its_findings_go_with_it(
    app, open_review, page, teacher
):
    source = Document("A glorp is a bird. It lives in the hills.")
    app.state.review = open_review(given=Materials(sources=(("glorps.txt", source),)))
    teacher.begin("A glorp is not a bird.")
    expect(page.locator(".because")).to_contain_text("A glorp is a bird.")
    teacher.type("s")
    page.fill("#source", "chapter 3.docx")
    page.get_by_text("Use this text").click()
    expect(page.locator("#status")).to_contain_text("is a file's name")
    page.locator("#sources li", has_text="glorps.txt").get_by_text("Remove").click()
    expect(page.locator("#sources li")).to_have_count(0)
    teacher.wait_for_checks()
    teacher.type("cn")
    expect(page.locator("#notes")).not_to_contain_text("bird")


def test_the_assignment_is_set_on_the_page_and_a_point_can_be_corrected(page, teacher, review):
    page.fill("#prompt", "Say how whales live.")
    page.fill("#points", "Whales breathe air.\nWhales feed their young on milk.")
    page.fill("#scale", "0-10")
    page.keyboard.press("Enter")
    teacher.choose({"whales.txt": "Whales live in the sea."}, "#source-file")
    teacher.begin("Whales breathe air.")
    teacher.type("m7/10\n")
    expect(page.locator("#mark")).to_have_value("7")
    statuses = page.locator("#point-statuses select")
    expect(statuses.first).to_have_value("covered")
    statuses.first.select_option("contradicted")
    statuses.last.select_option("covered")
    teacher.wait()
    page.click("text=Class")
    expect(page.locator("#points-made td")).to_have_text(["✗", "✓"])
    expect(page.locator("#teach-again li")).to_contain_text(["breathe air"])
    assert review.state().materials.texts == ("Say how whales live.", "Whales live in the sea.")


def test_points_drafted_from_a_source_count_only_once_the_teacher_takes_them(page, teacher, review):
    source = "Whales must come to the surface because they breathe air with lungs."
    teacher.choose({"whales.txt": source}, "#source-file")
    page.click("#draft-points")
    expect(page.locator("#drafted")).to_have_value(re.compile("\nWhales must come to the surface"))
    assert not review.state().materials.points
    page.get_by_text("Use these points").click()
    expect(page.locator("#points")).to_have_value(re.compile("^Whales must come[^#]*$"))


def test_marks_and_feedback_go_back_to_the_platform(page, teacher):
    export = "Student,ID,Section,Quiz (5),Essay (6)\nOne,101,7B,9,{}\nThree,103,7B,8,\n"
    teacher.choose({"all.zip": {"one_101_9001_a.txt": FISH, "two_102_9002_a.txt": BAT}})
    teacher.wait_for_checks()
    teacher.type("nm4\nh")
    teacher.choose({"grades.csv": export.format("")}, "#gradebook-file")
    page.select_option("#column", "Essay (6)")
    expect(page.locator("#marks .notice")).to_contain_text(["two (102)", "Three"])
    assert teacher.download("#filled").decode() == export.format("4")
    names = ZipFile(io.BytesIO(teacher.download("#upload"))).namelist()
    assert names == ["one_101_9001_feedback.html", "two_102_9002_feedback.html"]


def test_one_claim_in_many_wordings_is_one_card(page, teacher):
    claims = ["Whales have gills.", "Whales breathe through gills.", "The blue whale has gills."]
    teacher.choose({f"{number}.txt": claim for number, claim in enumerate(claims * 2)})
    teacher.wait_for_checks()
    expect(page.locator("#misconceptions summary")).to_contain_text(["6 students"])
    expect(page.locator("#misconceptions details")).to_have_count(1)


def test_the_pages_fit_a_phone_and_the_exported_ones_sort(page, teacher, address, tmp_path):
    teacher.choose({"all.zip": {"One/essay.txt": FISH, "Two/essay.txt": "It swims."}})
    teacher.wait_for_checks()
    essay = page.locator("#start").evaluate("link => link.href")
    teacher.type("h")
    ZipFile(io.BytesIO(teacher.download("#pages"))).extractall(tmp_path / "out")
    students = sorted(tmp_path.glob("out/students/*"))
    assert [path.stem for path in students] == ["one-essay-txt", "two-essay-txt"]
    page.set_viewport_size({"width": 360, "height": 740})
    ours = [address, essay, f"{address}/assignment", f"{address}/handback"]
    for link in (*ours, students[0].as_uri(), (tmp_path / "out/index.html").as_uri()):
        page.goto(link)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, link
    for counts in (["0", "1"], ["1", "0"]):
        page.get_by_role("button", name="Meaning").press("Enter")
        expect(page.locator("tbody td:nth-child(3)")).to_have_text(counts)
