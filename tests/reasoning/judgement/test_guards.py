import pytest

from feedback_engine.facts.claims import extract_claims
from feedback_engine.facts.coreference import resolve
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.passage import Layer
from feedback_engine.knowledge.sources import Sources, read_sources
from feedback_engine.language.parsing import parse, parse_with_spacy
from feedback_engine.reasoning.evidence import EvidenceSearch, SourceSearch
from feedback_engine.reasoning.judgement.guards import BEFORE_ACCUSING, BEFORE_READING
from feedback_engine.reasoning.judgement.judge import comparisons


def comparison_of(source, text):
    parsed = parse(text)
    claims = extract_claims(parsed, resolve(parsed), {}).claims
    reader = SourceSearch(Sources(read_sources(source)), parse_with_spacy) if source else None
    packs = [(Layer.BUILT_IN, built_in_knowledge().collection)]
    search = EvidenceSearch(parsed, claims, packs, reader)
    search.let_stand(claims[0])
    claim = next(claim for claim in claims if claim.sentence == claims[-1].sentence)
    layer = Layer.SOURCE if source else Layer.ESSAY if claim.sentence else Layer.BUILT_IN
    return comparisons(claim, search.hits(claim)[layer])[0]


@pytest.mark.parametrize("guard", [*BEFORE_READING, *BEFORE_ACCUSING], ids=lambda guard: guard.name)
def test_a_guard_matches_and_spares_its_own_examples(guard):
    assert guard.applies(comparison_of(*guard.matches))
    assert not guard.applies(comparison_of(*guard.spares))
