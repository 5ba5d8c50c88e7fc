import io
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from starlette.testclient import TestClient

from feedback_engine.assignment.assignment import MAX_ESSAYS
from feedback_engine.reading import limits
from feedback_engine_cli.web import create_app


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
        (b'{"text": "Hi.", "points": "points.txt"}', 422),
        (b'{"text": "Hi.", "points": [{"text": "It is.", "weight": 0}]}', 422),
        (b'{"text": "The \\ud800 end."}', 422),
        pytest.param(b" " * 5_000_001, 413, id="large"),
        pytest.param(iter([b" " * 1_000_000] * 6), 413, id="large in chunks"),
    ],
)
def test_an_unusable_request_gets_one_line(client, body, status):
    answer = client.post("/v1/check", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, list(answer.json())) == (status, ["error"])


def zip_of(count, size):
    """Its directory gives each file that size, which spares packing a gigabyte."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for number in range(count):
            archive.writestr(f"{number}.txt", "The end.")
            archive.filelist[-1].file_size = size
    return content.getvalue()


PAST_A_LIMIT = {
    "document": ("a.txt", lambda: b" " * (limits.MAX_DOCUMENT_BYTES + 1), "30 MB"),
    "entries": ("a.zip", lambda: zip_of(5_001, 8), "5,000 entries"),
    "unpacked": ("a.zip", lambda: zip_of(41, 25 * limits.MEGABYTE), "1,000 MB"),
    "essays": ("a.csv", lambda: b"id,text\n" + b",Hi.\n" * (MAX_ESSAYS + 1), "5,000 essays"),
}


@pytest.mark.parametrize(("name", "content", "limit"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_an_upload_past_a_limit_is_refused_by_that_limit(client, review, name, content, limit):
    assert limit in client.post("/review/files", files={"files": (name, content())}).text
    assert all(draft.submission.problem for draft in review.state().drafts.values())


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


def test_another_machine_gets_the_api_but_not_the_review(review):
    # The test client calls the app directly: the address is only what the app is told.
    remote = TestClient(create_app(review), "http://localhost", client=("192.0.2.1", 1))
    assert [remote.get(path).status_code for path in ("/health", "/")] == [200, 403]


def test_a_port_in_use_is_explained(command, address):
    run = command("serve", "--port", address.rpartition(":")[2])
    assert run.status == 2
    assert "--port" in run.err


def test_a_request_brings_its_own_prompt_and_points_and_the_pages_do_not_reach_it(client, engine):
    client.post("/review/points", json={"text": "Seals eat fish."}).raise_for_status()
    text, prompt, point = "Whales breathe air.", "How do whales breathe?", "Whales breathe air."
    for points in ([point], [{"text": point}]):
        answer = client.post("/v1/check", json={"text": text, "prompt": prompt, "points": points})
        assert answer.json() == engine.check(text, prompt=prompt, points=[point]).to_dict()
    assert client.post("/v1/check", json={"text": text}).json()["points"] == []
