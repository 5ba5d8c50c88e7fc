"""The engine in a network of its own, with only loopback, and every system call watched."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from feedback_engine.storage import cache_folder

ESSAY = Path(__file__).parents[1] / "examples/essay.txt"
ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && "$@"', "sh"]
WATCHED = ["strace", "--follow-forks", "--seccomp-bpf", "-e", "trace=%network,%file", "-o"]
WRITING = re.compile(r'(?:mkdir|creat|rename)\w*\([^"]*"(/[^"]+)"|"(/[^"]+)", O_(?:WR|RDWR)')
LIBRARY = f"""
import time
from feedback_engine import Engine
print(Engine().check(open({str(ESSAY)!r}, encoding="utf-8").read(), source="Whales sing.").findings)
time.sleep(2)  # telemetry is sent from a thread, a moment later
"""


def can_isolate():
    tools = all(map(shutil.which, ("unshare", "ip", "strace")))
    return tools and subprocess.run([*ISOLATED, "true"], capture_output=True).returncode == 0


@pytest.mark.skipif(not can_isolate(), reason="needs Linux's network namespaces, ip and strace")
@pytest.mark.parametrize(
    "arguments",
    [["-c", LIBRARY], ["-m", "feedback_engine_cli", "check", ESSAY, "--format", "jsonl"]],
    ids=["library", "command"],
)
def test_a_check_looks_nothing_up_connects_nowhere_and_writes_only_to_the_cache(
    engine, arguments, tmp_path
):
    engine.check(ESSAY.read_text("utf-8"), source="Whales sing.")  # so that the models are there
    settings = {"PATH": os.environ["PATH"], "HOME": tmp_path, "PYTHONDONTWRITEBYTECODE": "1"}
    settings["FEEDBACK_ENGINE_CACHE"] = cache = str(cache_folder())
    command = [*ISOLATED, *WATCHED, log := tmp_path / "calls", sys.executable, *arguments]
    ended = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=600)
    assert "dolphin" in ended.stdout, ended.stderr
    calls = log.read_text()
    assert not re.findall(r".*(?:connect|send).*sa_family=AF_INET.*|.*resolv\.conf.*", calls)
    written = {made or opened for made, opened in WRITING.findall(calls)}
    assert not {path for path in written if not path.startswith((cache, "/dev/", "/proc/"))}
