from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.knowledge.passage import Layer
from feedback_engine.reasoning.inference import Inference
from feedback_engine.reasoning.verdict import assess

SHARES = st.integers(0, 20).map(lambda twentieths: twentieths / 20)
INFERENCES = st.builds(
    Inference,
    verdict=st.sampled_from(["supported", "contradicted", "unknown"]),
    degree=st.builds(Degree, SHARES, SHARES),
    basis=st.sampled_from(["proof", "judgement"]),
    layer=st.sampled_from(Layer),
)


def test_conflicting_knowledge_makes_truth_and_falsity_high_and_blames_nobody():
    both = [Inference(verdict="supported"), Inference(verdict="contradicted", layer=Layer.SOURCE)]
    assessment = assess(both, CERTAIN, "neutrosophic")
    assert (assessment.verdict, assessment.degree) == ("unknown", Degree(1, 0, 1))
    assert assessment.severity is None
    assert assess(both, CERTAIN, "fuzzy").severity == "error"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(INFERENCES, max_size=4), SHARES)
def test_sure_support_is_never_accused_and_praise_needs_support(inferences, doubt):
    assessment = assess(inferences, Degree(indeterminacy=doubt), "neutrosophic")
    if any(each.surely("supported", 0.6) for each in inferences):
        assert assessment.severity is None
    else:
        assert assessment.verdict != "supported"
    assert (assessment.verdict == "contradicted") == (assessment.severity == "error")
