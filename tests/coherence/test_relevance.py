import tracemalloc

import numpy as np

from feedback_engine.coherence.relevance import best_matches


def test_a_long_essay_is_matched_with_a_long_source_in_little_memory():
    essay, source = np.random.default_rng(0).normal(size=(2, 5000, 4)).astype(np.float32)
    tracemalloc.start()
    best = best_matches(essay, source)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < len(essay) * len(source)
    assert np.allclose(best[::50], (essay[::50] @ source.T).max(axis=1), atol=1e-5)
