"""WordNet's nouns as knowledge. It knows far more words than the packs, and is trusted less."""

from functools import lru_cache
from typing import Literal, Protocol

from feedback_engine.degree import Degree
from feedback_engine.knowledge.relations import built_in_usages
from feedback_engine.knowledge.statement import IS_A, Statement, Term
from feedback_engine.language import lexicon
from feedback_engine.language.lexicon import Synset

ORIGIN = "WordNet"
_DEGREE = Degree(0.95, 0.05)
_ANCHORED_FIELDS = {"animal", "plant", "object", "Tops"}
_REMEMBERED = 10_000


class Curated(Protocol):
    """The knowledge that WordNet's senses are fitted into."""

    anchors: dict[str, Term]

    @property
    def built_in(self) -> "Curated": ...
    def terms(self, index: Literal["name", "kind"], text: str) -> list[Term]: ...
    def lineage(self, term: Term) -> tuple[Term, ...]: ...
    def __hash__(self) -> int: ...


def senses(word: str, knowledge: Curated, *, named: bool) -> list[Term]:
    """The senses of a word that no curated term stands for or outranks, the commonest first."""
    built_in = knowledge.built_in
    curated = knowledge.terms("name" if named else "kind", word)
    outranked = {kind for term in curated for kind in knowledge.lineage(term)}
    return [
        _term_for(sense, built_in)
        for sense in lexicon.senses(word)
        if sense.is_instance == named and not _anchors_above(sense, built_in) & outranked
    ]


@lru_cache(_REMEMBERED)
def statements(term: Term, built_in: Curated) -> tuple[Statement, ...]:
    if term.synset is None:
        return ()
    synset = lexicon.synset(term.synset)
    part_of = built_in_usages()["be part of"][0].relation
    return tuple(
        Statement(
            subject=term,
            relation=relation,
            object=_term_for(other, built_in),
            degree=_DEGREE,
            binding=relation == IS_A,
            wording=relation.name,
            origin=ORIGIN,
        )
        for relation, others in ((IS_A, synset.parents), (part_of, synset.wholes))
        for other in others
    )


@lru_cache(_REMEMBERED)
def _term_for(synset: Synset, built_in: Curated) -> Term:
    """The curated term of the same name and the same place in the core, or else WordNet's own."""
    if synset.name in built_in.anchors:
        return built_in.anchors[synset.name]
    if above := _anchors_above(synset, built_in):
        for term in built_in.terms("name" if synset.is_instance else "kind", synset.words[0]):
            if term not in built_in.anchors.values() and above <= {*built_in.lineage(term)}:
                return term
    return Term(synset.words[0], synset.is_instance, synset.id)


@lru_cache(_REMEMBERED)
def _anchors_above(synset: Synset, built_in: Curated) -> frozenset[Term]:
    own = [built_in.anchors[synset.name]] if synset.name in built_in.anchors else []
    parents = synset.parents if synset.field in _ANCHORED_FIELDS else ()
    return frozenset(own).union(*(_anchors_above(parent, built_in) for parent in parents))
