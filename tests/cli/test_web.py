import io
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import httpx2
import pytest
import uvicorn
from starlette.testclient import TestClient

from feedback_engine.assignment.desk import MAX_ESSAYS, Desk
from feedback_engine.reading import limits
from feedback_engine_cli.web import create_app
from feedback_engine_cli.web.guard import MAX_UPLOAD_BYTES

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=60_000)

CLASS = sorted((Path(__file__).parents[2] / "examples" / "class").iterdir())
MARKUP = "<img src=x onerror=\"document.title='run'\">"


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with closing(Desk(tmp_path_factory.mktemp("review"))) as desk:
        yield desk


@pytest.fixture(scope="module")
def address(desk):
    server = uvicorn.Server(uvicorn.Config(create_app(desk), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def client(address):
    with httpx2.Client(base_url=address, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("Chromium is not installed")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, address, desk):
    """The home page of an empty review. It fails if a script does, or if it leaves the server."""
    while desk.decisions.decisions:
        desk.undo()
    for submission in desk.pile:
        desk.remove(submission)
    desk.set_source(None)
    faults = []
    with closing(browser.new_page()) as page:
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith((address, "file:")) or faults.append(r.url))
        page.goto(address)
        yield page
    assert not faults


def drop_in_the_class(page):
    page.set_input_files("#files", CLASS)
    expect(page.locator("tbody tr")).to_have_count(len(CLASS))
    expect(page.locator("#gradebook")).to_be_visible()


def test_eight_clients_at_once_each_get_their_own_report(client, engine):
    essays = [{"id": str(n), "text": f"A dolphin is a fish. I saw {n} today."} for n in range(16)]
    with ThreadPoolExecutor(8) as clients:
        answers = list(clients.map(lambda essay: client.post("/v1/check", json=essay), essays))
    for essay, answer in zip(essays, answers, strict=True):
        assert answer.json() == engine.check(essay["text"], id=essay["id"]).to_dict()


def test_the_api_describes_itself(client):
    assert client.get("/health").json() == {"status": "ok"}
    assert (
        "findings"
        in client.get("/openapi.json").json()["components"]["schemas"]["Report"]["properties"]
    )
    assert "POST /v1/check" in client.get("/docs").text


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{broken", 422),
        (b'{"txt": "Hi."}', 422),
        (b'{"text": " "}', 422),
        (b'{"text": "The \\ud800 end."}', 422),
        pytest.param(b" " * 5_000_001, 413, id="large"),
        pytest.param(iter([b" " * 1_000_000] * 6), 413, id="large in chunks"),
    ],
)
def test_an_unusable_request_gets_one_line(client, body, status):
    answer = client.post("/v1/check", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, list(answer.json())) == (status, ["error"])


def spaces(limit):
    """Just past the limit, and in chunks, so that the server is not told the size."""
    return [b" " * limits.MEGABYTE] * (limit // limits.MEGABYTE) + [b" "]


def zip_of(count, size):
    """Its directory gives each file that size, which spares packing a gigabyte."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for number in range(count):
            archive.writestr(f"{number}.txt", "The end.")
            archive.filelist[-1].file_size = size
    return content.getvalue()


PAST_A_LIMIT = {
    "upload": ("files?name=a.zip", spaces(MAX_UPLOAD_BYTES), 413, "200 MB"),
    "document": ("files?name=a.txt", spaces(limits.MAX_DOCUMENT_BYTES), 422, "30 MB"),
    "source": ("source?name=a.txt", spaces(limits.MAX_DOCUMENT_BYTES), 422, "30 MB"),
    "entries": ("files?name=a.zip", zip_of(5_001, 8), 422, "5,000 entries"),
    "unpacked": ("files?name=a.zip", zip_of(41, 25 * limits.MEGABYTE), 422, "1,000 MB"),
    "essays": ("files?name=a.csv", "id,text\n" + ",Hi.\n" * (MAX_ESSAYS + 1), 422, "5,000 essays"),
}


@pytest.mark.parametrize(
    ("path", "body", "status", "limit"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT
)
def test_an_upload_past_a_limit_is_refused_by_that_limit(client, desk, path, body, status, limit):
    answer = client.post(f"/review/{path}", content=body)
    assert answer.status_code == status
    assert limit in answer.json()["error"]
    assert desk.source is None
    assert all(submission.problem for submission in desk.pile)


def test_a_file_that_is_too_large_is_named_and_the_others_are_added(page, tmp_path):
    with (tmp_path / "film.zip").open("wb") as stream:
        stream.truncate(MAX_UPLOAD_BYTES + 1)
    page.set_input_files("#files", [tmp_path / "film.zip", CLASS[0]])
    expect(page.locator("#status")).to_contain_text("film.zip: The request is over the limit")
    expect(page.locator("tbody tr")).to_have_count(1)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "elsewhere.example"},
    ],
)
def test_another_web_site_can_neither_read_nor_change(client, headers):
    assert client.get("/export/gradebook.csv", headers=headers).status_code == 403
    assert client.post("/review/undo", headers=headers).status_code == 403


def test_another_machine_gets_the_api_but_not_the_review(desk):
    # The test client calls the app directly: the address is only what the app is told.
    remote = TestClient(create_app(desk), "http://localhost", client=("192.0.2.1", 1))
    assert [remote.get(path).status_code for path in ("/health", "/")] == [200, 403]


def test_a_port_in_use_is_explained(command, address):
    run = command("serve", "--port", address.rpartition(":")[2])
    assert run.status == 2
    assert "--port" in run.err


def test_a_class_is_reviewed_by_keyboard_and_the_exports_follow(page, client):
    drop_in_the_class(page)
    expect(page.locator("#misconceptions")).to_contain_text("2 students")
    expect(page.locator("#overlaps")).to_contain_text("ocean-mammals.txt")
    page.keyboard.press("n")
    first, second = page.locator("#note-1"), page.locator("#note-2")
    expect(first.locator(".because")).to_contain_text("pack")

    page.keyboard.type("da")
    expect(second).to_have_attribute("data-state", "accept")
    expect(first).to_have_attribute("data-state", "dismiss")
    page.keyboard.type("uu")
    expect(first).to_have_attribute("data-state", "")

    first.click()
    page.keyboard.press("Shift+R")
    expect(first.locator("textarea")).to_be_focused()
    page.keyboard.type("Look at how it breathes.\n")
    expect(first).to_contain_text("Reworded in this class")
    page.keyboard.press("m")
    expect(page.locator("#mark")).to_be_focused()
    page.keyboard.type("b+\n")
    expect(page.locator("#mark")).to_have_value("B+")

    assert ",B+,teacher," in client.get("/export/gradebook.csv").text
    assert "Look at how it breathes." in client.get(f"{page.url}/student").text

    page.fill("#mark", "4")
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#note-1")).to_contain_text("Look at how it breathes.")
    assert ",4,teacher," in client.get("/export/gradebook.csv").text
    expect(page.locator("h1")).to_have_text(CLASS[1].name)


def test_a_pasted_essay_stays_text_and_a_claim_can_be_made_true(page, desk):
    page.fill("#text", f"A dolphin is a fish.\n\nI wrote {MARKUP} in the sand.")
    page.fill("#name", MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator(".note.meaning")).to_have_count(1)
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    page.keyboard.press("t")
    expect(page.locator(".note.meaning")).to_have_count(0)
    assert "dolphin" in desk.sheet.read_text()
    page.keyboard.press("u")
    expect(page.locator(".note.meaning")).to_have_count(1)
    assert "dolphin" not in desk.sheet.read_text()


def test_a_source_added_on_the_page_is_shown_beside_the_flag(page, desk):
    page.fill("#source", "A glorp is a bird. It lives in the hills.")
    page.get_by_text("Use this text").click()
    expect(page.locator("#no-source")).to_be_visible()
    page.fill("#text", "A glorp is not a bird.")
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".because")).to_contain_text("A glorp is a bird.")


def test_the_exported_pages_sort_by_keyboard_and_all_pages_fit_a_phone(page, client, tmp_path):
    drop_in_the_class(page)
    review = page.locator("#start").evaluate("link => link.href")
    (tmp_path / "pages.zip").write_bytes(client.get("/export/feedback.zip").content)
    shutil.unpack_archive(tmp_path / "pages.zip", tmp_path)
    student, index = next(tmp_path.glob("students/*")), tmp_path / "index.html"
    page.set_viewport_size({"width": 360, "height": 740})
    for link in (page.url, review, student.as_uri(), index.as_uri()):
        page.goto(link)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    for descending in (False, True):
        page.get_by_role("button", name="Meaning").press("Enter")
        counts = list(map(int, page.locator("tbody td:nth-child(3)").all_inner_texts()))
        assert counts == sorted(counts, reverse=descending)
        assert len(set(counts)) > 1
