import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import CancelledError
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from feedback_engine import InputError, SetupError
from feedback_engine.batch import Jobs, Journal, run_batch
from feedback_engine.batch.child import ChildJob
from feedback_engine.batch.task import CRASHED
from feedback_engine.reading import Submission
from feedback_engine.report import Failure

ESSAYS = [
    Submission(str(n), f"A dolphin is a fish. I have seen {n + 2} of them.") for n in range(6)
]


def workers():
    return [p for p in psutil.Process().children() if "batch.child" in " ".join(p.cmdline())]


def test_two_jobs_give_what_one_gives_even_if_a_worker_is_killed(engine):
    pile = [*ESSAYS, Submission("blank", " "), Submission("scan", problem="it is a scan.")]
    alone = list(run_batch(engine.check, pile))
    with Jobs(2) as jobs:
        workers()[0].kill()
        assert [result for _, result in jobs.map(engine.check, pile)] == alone
    assert [result.id for result in alone] == [submission.id for submission in pile]
    assert alone[-2:] == [Failure("blank", "the text is empty."), Failure("scan", "it is a scan.")]
    assert not workers()


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from feedback_engine.batch import run_batch\n"
        "from feedback_engine.reading import Submission\n"
        "print(*run_batch(str.upper, [Submission(c, c) for c in 'abc'], jobs=2))\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (run.stdout, run.stderr) == ("A B C\n", "")


def test_results_stream_before_the_rest_is_read():
    pile = iter(ESSAYS)
    assert next(run_batch(len, pile)) == len(ESSAYS[0].text)
    assert next(pile) == ESSAYS[1]


def test_a_fault_in_one_check_does_not_stop_the_rest():
    first, second = run_batch(int, [Submission("a", "x"), Submission("b", "2")])
    assert "ValueError" in first.error
    assert second == 2


def test_an_essay_that_waits_for_its_turn_is_not_begun_once_the_jobs_are_closed(tmp_path):
    pile, closed = [Submission(name, str(tmp_path / name)) for name in "abc"], threading.Event()

    def hold_all_but_the_first(submission):
        if submission.id != "a":
            closed.wait(60)

    with Jobs(2) as jobs:
        results = jobs.map(os.mkdir, pile, SimpleNamespace(get=hold_all_but_the_first))
        next(results)
    closed.set()
    with pytest.raises(CancelledError):
        next(results)
    assert [path.name for path in tmp_path.iterdir()] == ["a"]


def test_no_jobs_is_refused():
    with pytest.raises(InputError, match="jobs"):
        Jobs(0)


def test_a_rerun_redoes_only_what_is_missing_damaged_or_changed(engine, tmp_path):
    sheet, checked = tmp_path / "sheet.csv", []
    sheet.write_text("before")

    def run(pile):
        def check(text):
            checked.append(text)
            return engine.check(text)

        checked.clear()
        return list(Jobs().map(check, pile, Journal(tmp_path / "run", [sheet])))

    first = run(ESSAYS[:2])
    assert run(ESSAYS[:3])[:2] == first
    assert checked == [ESSAYS[2].text]
    next((tmp_path / "run").iterdir()).write_text("{cut")
    run(ESSAYS[:3])
    assert len(checked) == 1
    sheet.write_text("after")
    run(ESSAYS[:3])
    assert len(checked) == 3


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        memory_limit=0,
        silence_logs=50,
    ) as cluster:
        yield cluster


def test_a_cluster_gives_the_same_reports_though_a_worker_is_killed_at_work(engine, cluster):
    (nanny,) = cluster.workers.values()
    victim, done = psutil.Process(nanny.pid), threading.Event()

    def kill_once_busy():
        while not done.wait(0.02):
            if any(task.state == "processing" and task.dependencies for task in tasks()):
                return victim.kill()
        return None

    def tasks():
        return list(cluster.scheduler.tasks.values())

    threading.Thread(target=kill_once_busy).start()
    try:
        reports = list(run_batch(engine.check, ESSAYS, scheduler=cluster.scheduler_address))
    finally:
        done.set()
    assert not victim.is_running()
    assert reports == list(run_batch(engine.check, ESSAYS))


def test_an_address_that_is_no_scheduler_is_explained():
    pytest.importorskip("distributed")
    with pytest.raises(SetupError, match="No Dask scheduler"):
        Jobs(scheduler="nonsense://")


def test_a_job_that_was_killed_between_two_texts_is_given_its_task_again():
    job, task = ChildJob(), pickle.dumps(str.upper)
    with closing(job):
        assert job.run(task, "a", None) == "A"
        workers()[0].kill()
        assert job.run(task, "b", None) == "B"
        assert job.run(pickle.dumps(exec), "import os; os._exit(1)", None) == CRASHED
