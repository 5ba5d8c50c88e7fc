"""Whether an essay hangs together, and whether it keeps to its topic.

`measure` joins the `thread` of its sentences, the statistics of its `windows` and the search for
`padding`. `topic` turns its `relevance` to the prompt into findings.
"""

from feedback_engine.coherence.measure import Coherence, measure_coherence

__all__ = ["Coherence", "measure_coherence"]
