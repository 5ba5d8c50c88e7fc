"""How much of this computer the engine takes: jobs for a class, and threads for a model."""

import atexit
import gc
import os
from contextlib import suppress
from pathlib import Path

JOB_BYTES = 2_000_000_000
"""The most that a job needs, with every model loaded and its reasoner."""

ONE_BLAS_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""Our matrices are small, so NumPy's threads would only spin while the models need the cores."""

_TEXTS_A_JOB = 6  # fewer are checked in the time that a job takes to start
_CGROUP = Path("/sys/fs/cgroup")

_jobs = 1


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def jobs_for(texts: int) -> int:
    """As many as the cores, the free memory and the number of texts make worthwhile."""
    wanted = min(cores(), texts // _TEXTS_A_JOB)
    return max(1, min(wanted, _free_bytes() // JOB_BYTES)) if wanted > 1 else 1


def share_cores(jobs: int) -> None:
    """Models that load from now on leave their share to this many jobs."""
    global _jobs
    _jobs = jobs


def model_threads() -> int:
    """This job's share of the cores, unless `OMP_NUM_THREADS` says how many."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, int(asked) if asked.isdecimal() else cores() // _jobs)


def collect_seldom() -> None:
    """For a process of our own. Loading makes a million lasting objects, not worth inspecting."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def _free_bytes() -> int:
    import psutil

    free: int = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # a container's limit, which psutil does not see
        free = min(free, int((_CGROUP / "memory.max").read_text()))
    return free
