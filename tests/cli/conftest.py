import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from feedback_engine.ontology import hermit
from feedback_engine.storage import cache_folder
from feedback_engine_cli.main import main

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    """A cache of the test's own, which borrows the user's models and indexed knowledge."""
    folder = tmp_path_factory.mktemp("cache")
    for name in ("models", "knowledge"):
        (cache_folder() / name).mkdir(parents=True, exist_ok=True)
        (folder / name).symlink_to(cache_folder() / name)
    monkeypatch.setenv("FEEDBACK_ENGINE_CACHE", str(folder))
    return folder


@pytest.fixture(scope="session")
def lasting_reasoner():
    with hermit.Hermit() as reasoner:
        yield SimpleNamespace(call=reasoner.worker.call, close=lambda: None)


@pytest.fixture(autouse=True)
def one_reasoner(lasting_reasoner, monkeypatch):
    """HermiT keeps nothing between questions, so no engine need wait for Java to start again."""
    monkeypatch.setattr(hermit, "Worker", lambda: lasting_reasoner)


@pytest.fixture
def workplace(tmp_path, monkeypatch):
    """An empty working folder, but for a copy of the examples."""
    shutil.copytree(REPOSITORY / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def command(monkeypatch, capfd):
    """Runs `feedback-engine` in this process, which spares loading the models again."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["feedback-engine", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capfd.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run
