from types import SimpleNamespace

import psutil
import pytest

from feedback_engine import machine
from feedback_engine.batch import Jobs


@pytest.fixture(autouse=True)
def eight_cores(monkeypatch, tmp_path):
    monkeypatch.setattr(machine, "cores", lambda: 8)
    monkeypatch.setattr(machine, "_CGROUP", tmp_path)
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)


@pytest.mark.parametrize(
    ("texts", "free", "limit", "jobs"),
    [
        (1, 64, "max", 1),
        (30, 64, "max", 5),
        (500, 64, "max", 8),
        (500, 7, "max", 3),
        (500, 64, "4500000000", 2),
        (500, 1, "max", 1),
    ],
)
def test_a_class_gets_the_jobs_that_fit(monkeypatch, tmp_path, texts, free, limit, jobs):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=free * 10**9))
    (tmp_path / "memory.max").write_text(limit)
    assert machine.jobs_for(texts) == jobs


def test_a_model_has_every_core_unless_jobs_share_them_or_the_user_says(monkeypatch):
    with Jobs(2):
        assert machine.model_threads() == 4
    assert machine.model_threads() == 8
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert machine.model_threads() == 1
