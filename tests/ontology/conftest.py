import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from feedback_engine import caching
from feedback_engine.ontology import Hermit, load_ontology


@pytest.fixture(scope="package")
def hermit():
    with Hermit() as hermit:
        yield hermit


@pytest.fixture
def load(hermit, tmp_path, monkeypatch):
    """Save a text under a name and load it."""

    monkeypatch.setattr(caching, "private_cache", (tmp_path / "cache").joinpath)

    def save_and_load(text, name="zoo.owl", encoding="utf-8"):
        path = tmp_path / name
        path.write_text(text, encoding=encoding)
        return load_ontology(path, hermit)

    return save_and_load


@pytest.fixture
def server():
    """A web server on loopback that only records what it is asked for."""

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as mock:
        mock.requests, mock.address = [], f"http://127.0.0.1:{mock.server_port}"
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        yield mock
        mock.shutdown()
