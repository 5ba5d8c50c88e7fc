"""Whether an essay hangs together, and whether it keeps to its topic."""

from feedback_engine.coherence.measure import Coherence, measure_coherence

__all__ = ["Coherence", "measure_coherence"]
