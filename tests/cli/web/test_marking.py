"""In a browser: decisions, comments and marks, by a quick typist and in several tabs."""

import httpx2
import pytest

expect = pytest.importorskip("playwright.sync_api").expect

FISH, ALSO_FISH = "A dolphin is a fish. We recieve it.", "Dolphins are fish. We recieve one."


def marks(review):
    return [one.mark for one in review.results(review.state())]


def messages(review):
    return [[f.message for f in one.report.findings] for one in review.results(review.state())]


def test_a_class_is_reviewed_by_keyboard_and_the_exports_follow(page, teacher, client):
    teacher.begin(FISH, ALSO_FISH)
    first, second = page.locator("#note-1"), page.locator("#note-2")
    teacher.type("da")
    expect(first).to_have_attribute("data-state", "dismiss")
    expect(second).to_have_attribute("data-state", "accept")
    teacher.type("uuk")
    expect(first).to_have_attribute("data-state", "")
    page.keyboard.press("Shift+R")
    teacher.type("Look at how it breathes.\nmb+\n")
    expect(first).to_contain_text("Reworded in this class")
    page.fill("#mark", "4")
    page.click("#next")
    expect(page.locator("h1")).to_have_text("2.txt")
    expect(first).to_contain_text("Look at how it breathes.")
    assert ",4,teacher," in client.get("/export/gradebook.csv").text


def test_undo_belongs_to_its_tab_names_what_it_undid_and_covers_removal(
    page, teacher, open_tab, review
):
    teacher.begin(FISH, ALSO_FISH)
    teacher.type("m3\n")
    other = open_tab(page.url)
    expect(other.locator("#undo")).to_be_disabled()
    other.keyboard.type("m4\nnm5\n")
    expect(other.locator("#undo")).to_contain_text("Gave 2.txt the mark 5")
    expect(page.locator("#mark")).to_have_value("4")
    page.click("#remove")
    expect(page.locator("#undo")).to_contain_text("Removed 1.txt")
    page.reload()
    expect(page.locator("#undo")).to_be_enabled()
    teacher.type("u")
    expect(page.locator("#status")).to_have_text("Undone: Removed 1.txt.")
    teacher.type("u")
    expect(page.locator("#status")).to_have_text("Undone: Gave 1.txt the mark 3.")
    assert marks(review) == ["4", "5"]


def test_a_second_server_exports_the_marks_of_the_first(teacher, second_server, open_tab):
    other = open_tab(f"{second_server}/handback")
    teacher.begin(FISH)
    teacher.type("m3\n")
    expect(other.locator("#gradebook")).to_be_visible()
    assert (
        ",3,teacher," in httpx2.get(f"{second_server}/export/gradebook.csv", trust_env=False).text
    )


def test_a_rewording_outlasts_accept_and_the_class_and_stands_alone(page, teacher, review):
    teacher.begin(FISH, ALSO_FISH)
    teacher.type("jrCheck the vowels.\nanj")
    page.keyboard.press("Shift+D")
    teacher.type("p")
    assert [found[1:] for found in messages(review)] == [["Check the vowels."], []]
    page.get_by_text("See the student's page").click()
    expect(page.locator(".note .message").last).to_have_text("Check the vowels.")


def test_escape_forgets_that_a_rewording_was_for_the_class(page, teacher, review):
    teacher.begin(FISH, ALSO_FISH)
    page.keyboard.press("Shift+R")
    page.keyboard.press("Escape")
    teacher.type("rFor you alone.\n")
    assert [found[0] == "For you alone." for found in messages(review)] == [True, False]


def test_next_saves_a_rewording_and_waits_for_a_refused_mark(page, teacher, review):
    teacher.begin(FISH, ALSO_FISH)
    teacher.type("rNot yet saved.")
    page.click("#next")
    expect(page.locator("h1")).to_have_text("2.txt")
    assert messages(review)[0][0] == "Not yet saved."
    teacher.type("m7/10")
    for _ in range(2):
        page.click("#previous")
        teacher.wait()
        expect(page.locator("#status")).to_contain_text("is not a mark")
        expect(page.locator("#mark")).to_have_value("7/10")
    expect(page.locator("h1")).to_have_text("2.txt")


def test_keys_typed_during_a_step_reach_the_box_that_they_were_meant_for(page, teacher, review):
    teacher.begin(FISH, ALSO_FISH)
    held = []
    page.route("**/decision", lambda route: route.continue_() if held else held.append(route))
    page.keyboard.type("drand undo that\nnm5\n")
    held[0].continue_()
    teacher.wait()
    assert (messages(review)[0], marks(review)) == (["and undo that"], [None, "5"])


def test_a_double_click_acts_once(page, teacher, review):
    teacher.begin(FISH, ALSO_FISH, "It swims.")
    page.locator(".current").get_by_text("Dismiss").dblclick(delay=100)
    page.dblclick("#next", delay=100)
    teacher.wait()
    expect(page.locator("h1")).to_have_text("2.txt")
    assert len(messages(review)[0]) == 1


def test_a_claim_is_made_true_in_the_teachers_sheet_until_undone(page, teacher, review):
    before = "Subject;Relation;Object\r\nglorp;is a kind of;bird\r\n"
    review.sheet.parent.mkdir()
    review.sheet.write_bytes(before.encode())
    teacher.begin("A dolphin is a fish.")
    teacher.type("t")
    expect(page.locator(".note.meaning")).to_have_count(0)
    assert "dolphin;" in review.sheet.read_text()
    teacher.type("u")
    expect(page.locator(".note.meaning")).to_have_count(1)
    assert review.sheet.read_bytes().decode() == before


def test_a_comment_on_any_words_is_carried_to_the_sentences_that_are_ticked(page, teacher, review):
    idea = "Whales sing because they are lonely."
    others = [
        "It was cold. Whales sing because they feel lonely.",
        idea,
        "Ships are made of steel.",
    ]
    teacher.begin(f"I like the sea 🐋 a lot.\n\nSo 🐋 do you. {idea}", *others)
    teacher.select(idea)
    teacher.type("wHow would we know?\noA good start.")
    page.locator(".note.teacher").click()
    page.get_by_text("Find this in the rest of the class").click()
    expect(page.locator("#found b")).to_have_text(["2.txt", "3.txt"])
    page.get_by_label("2.txt").check()
    page.get_by_label("3.txt").uncheck()
    page.get_by_text("Comment on those ticked").click()
    expect(page.locator("dialog")).to_be_hidden()
    quotes = [[c.quote for c in one.comments] for one in review.results(review.state())]
    assert quotes == [[idea], ["Whales sing because they feel lonely."], [], []]
    page.get_by_text("See the student's page").click()
    expect(page.locator(".overall")).to_contain_text("A good start.")
    expect(page.locator("mark.teacher")).to_have_text(idea)
    expect(page.locator(".note.teacher")).to_contain_text("How would we know?")
