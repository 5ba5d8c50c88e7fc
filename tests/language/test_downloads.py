"""The cache of models, against a hub of our own on loopback."""

import os
import socket
import subprocess
import sys
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import Mock

import pytest

from feedback_engine.language import downloads

REVISION = "a" * 40
WEIGHTS = b"weights" * 1000
FETCH = f"""
from feedback_engine import SetupError
from feedback_engine.language.downloads import HubModel
try:
    folder = HubModel("school/tiny", "{REVISION}", ("model.bin",)).folder()
    print((folder / "model.bin").stat().st_size)
except SetupError as error:
    print(error)
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(404 if self.server.refusing else 200)
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("ETag", '"1"')
        self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        self.server.downloads += "model.bin" in self.path
        self.do_HEAD()
        self.wfile.write(WEIGHTS)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.refusing, server.downloads = False, 0
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(hub, tmp_path):
    settings = {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(tmp_path / "hub"),
        "FEEDBACK_ENGINE_CACHE": str(tmp_path),
    }

    def fetch(runs=1):
        command, environment = [sys.executable, "-c", FETCH], os.environ | settings
        started = [
            subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
            for _ in range(runs)
        ]
        return [process.communicate(timeout=120)[0].strip() for process in started]

    return fetch


def test_runs_that_start_together_download_once_and_later_ones_never(hub, fetch):
    assert fetch(runs=2) + fetch() == [str(len(WEIGHTS))] * 3
    assert hub.downloads == 1


def test_a_damaged_or_interrupted_download_is_replaced(fetch, tmp_path):
    fetch()
    next(tmp_path.glob("models/*/model.bin")).write_bytes(WEIGHTS[:-1] + b"!")
    (leftover := tmp_path / "models" / "tiny-aaaaaaaa_draft").mkdir()
    assert fetch() == [str(len(WEIGHTS))]
    assert next(tmp_path.glob("models/*/model.bin")).read_bytes() == WEIGHTS
    assert not leftover.exists()


def test_an_unreachable_model_is_one_line_with_the_next_step(hub, fetch):
    hub.refusing = True
    (message,) = fetch()
    assert message.endswith("run `feedback-engine setup`.")
    assert "\n" not in message


@pytest.fixture
def sealed(tmp_path):
    """A model as the first release left it on Linux, where capitals sort first."""
    (tmp_path / "LICENSE").write_bytes(b"first")
    (tmp_path / "config").write_bytes(b"second")
    (tmp_path / ".seal").write_text(f"{zlib.crc32(b'firstsecond'):08x}")
    return tmp_path


def test_a_seal_holds_where_paths_sort_regardless_of_case(sealed, monkeypatch):
    monkeypatch.setattr(type(sealed), "__lt__", lambda a, b: str(a).lower() < str(b).lower())
    assert downloads._is_whole(sealed)


def test_a_model_is_read_through_only_after_its_files_were_touched(sealed, monkeypatch):
    monkeypatch.setattr(downloads, "_seal", seal := Mock(wraps=downloads._seal))
    assert downloads._is_whole(sealed) and downloads._is_whole(sealed)
    assert seal.call_count == 1
    os.utime(sealed / "config", (0, 0))
    assert downloads._is_whole(sealed) and downloads._is_whole(sealed)
    assert seal.call_count == 2
    (sealed / "config").unlink()
    assert not downloads._is_whole(sealed)


def test_the_parsers_download_gives_up_behind_a_silent_proxy(tmp_path):
    program = (
        "from feedback_engine.language import downloads; downloads._SILENT_SECONDS = 0.5;"
        "downloads._cached('parser', downloads._download_parser)"
    )
    with socket.create_server(("127.0.0.1", 0)) as silent:
        proxy = f"http://127.0.0.1:{silent.getsockname()[1]}"
        settings = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        settings |= {"HTTPS_PROXY": proxy, "FEEDBACK_ENGINE_CACHE": str(tmp_path)}
        ended = subprocess.run(
            [sys.executable, "-c", program], env=settings, capture_output=True, timeout=120
        )
    assert b"could not be downloaded (nothing arrived" in ended.stderr
