"""Run one task over many submissions: on several cores or a cluster, and in order."""

from feedback_engine.batch.jobs import Jobs, run_batch
from feedback_engine.batch.journal import Journal

__all__ = ["Jobs", "Journal", "run_batch"]
