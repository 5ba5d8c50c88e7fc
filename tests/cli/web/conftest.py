"""One server and one browser for all these tests, and a new review for each."""

import io
import shutil
import socket
import threading
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from types import SimpleNamespace
from zipfile import ZipFile

import httpx2
import pytest
import uvicorn

from feedback_engine import Engine, machine
from feedback_engine.assignment.review import Review
from feedback_engine_cli.web import create_app


@contextmanager
def _serving(app):
    server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def app():
    return create_app(None)


@pytest.fixture(scope="session")
def address(app):
    with _serving(app) as address:
        yield address


@pytest.fixture(scope="session")
def checked(engine):
    return cache(engine.check)


@pytest.fixture
def gate():
    """While it is cleared, the checks in the background wait."""
    gate = threading.Event()
    gate.set()
    return gate


@pytest.fixture
def open_review(engine, checked, gate, tmp_path, monkeypatch):
    """It borrows the suite's engine for as long as nothing has been added to what that knows."""
    monkeypatch.setattr(machine, "jobs_for", lambda texts: 1)  # what is borrowed does not pickle

    def check(text, **given):
        gate.wait()
        return engine.check(text, **given) if given else checked(text)

    def make_engine(materials, sheets):
        if sheets or materials.texts or materials.points:
            prompt = materials.prompt or None
            return Engine(sheets, materials.sources, prompt, points=materials.points)
        return SimpleNamespace(
            check=check, explain=engine.explain, find=engine.find, close=gate.set
        )

    with ExitStack() as reviews:
        yield lambda **more: reviews.enter_context(
            closing(Review(tmp_path / "review", make_engine, **more))
        )
        gate.set()


@pytest.fixture(autouse=True)
def review(app, open_review):
    app.state.review = open_review()
    return app.state.review


@pytest.fixture
def second_server(open_review):
    with _serving(create_app(open_review())) as address:
        yield address


@pytest.fixture(scope="session")
def client(address):
    with httpx2.Client(base_url=address, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture(scope="package")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=60_000)
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("Chromium is not installed")
    with playwright.sync_playwright() as driver:
        context = driver.chromium.launch(executable_path=chromium).new_context()
        context.set_default_timeout(60_000)
        yield context


@pytest.fixture
def open_tab(browser, address, review):
    """A tab fails the test if a script does, or if it asks anything of another machine."""
    faults, ours = [], ("http://127.0.0.1:", "file:")
    with ExitStack() as tabs:

        def open_tab(url=address):
            tab = tabs.enter_context(closing(browser.new_page()))
            tab.on("pageerror", faults.append)
            tab.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
            tab.goto(url)
            return tab

        yield open_tab
    assert not faults


@pytest.fixture
def page(open_tab):
    return open_tab()


@pytest.fixture
def teacher(page):
    return Teacher(page)


class Teacher:
    """What many tests do on the page."""

    def __init__(self, page):
        self.page = page

    def choose(self, files, chooser="#files"):
        """A dictionary among the contents is a zip."""
        chosen = [
            {"name": name, "mimeType": "text/plain", "buffer": _content(content)}
            for name, content in files.items()
        ]
        self.page.set_input_files(chooser, chosen)
        self.wait()

    def wait(self):
        self.page.wait_for_function("() => !uploading && !queued")

    def wait_for_checks(self):
        self.wait()
        self.page.wait_for_function("() => one('nav').dataset.stamp.includes('False')")

    def begin(self, *texts):
        self.choose({f"{number}.txt": text for number, text in enumerate(texts, 1)})
        self.wait_for_checks()
        self.type("n")

    def type(self, keys):
        self.page.keyboard.type(keys)
        self.wait()

    def select(self, words):
        script = """words => {
            const texts = document.createTreeWalker(one('#essay'), NodeFilter.SHOW_TEXT);
            while (!texts.nextNode().data.includes(words));
            const [node, at] = [texts.currentNode, texts.currentNode.data.indexOf(words)];
            getSelection().setBaseAndExtent(node, at, node, at + words.length);
        }"""
        self.page.evaluate(script, words)
        self.page.wait_for_function("() => selected")

    def download(self, button):
        with self.page.expect_download() as download:
            self.page.click(button)
        return download.value.path().read_bytes()


def _content(content):
    if not isinstance(content, dict):
        return content.encode()
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in content.items():
            archive.writestr(name, text)
    return packed.getvalue()
