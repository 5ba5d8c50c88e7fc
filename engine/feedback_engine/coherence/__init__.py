"""Whether an essay hangs together, and whether it keeps to its topic."""

from feedback_engine.coherence.measure import (
    Coherence,
    Link,
    Stretch,
    measure_coherence,
)

__all__ = ["Coherence", "Link", "Stretch", "measure_coherence"]
