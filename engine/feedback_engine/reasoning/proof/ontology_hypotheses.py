"""The statements that an ontology rules out about a thing which a claim mentions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial

from feedback_engine.facts.claims import Claim
from feedback_engine.facts.fact import Words
from feedback_engine.knowledge.keys import roots
from feedback_engine.knowledge.passage import Layer, Passage
from feedback_engine.knowledge.search import Collection, Index, Query
from feedback_engine.language.embedding import embed
from feedback_engine.ontology import THING, RefusedError
from feedback_engine.ontology.names import names_of
from feedback_engine.ontology.syntax import (
    Axiom,
    Entity,
    Expression,
    is_built_in,
    members,
    signature,
)
from feedback_engine.reasoning.evidence import Hit
from feedback_engine.reasoning.proof.hypotheses import Hypothesis, TermMention, mentions_in
from feedback_engine.reasoning.proof.ontology_prover import OntologyProver
from feedback_engine.reasoning.proof.ontology_readings import OntologyReading, related_to
from feedback_engine.reasoning.proof.ontology_terms import TermLink, texts

_Mention = TermMention[Entity]
_ABOUT_TERMS = {"SubClassOf", "EquivalentClasses", "ClassAssertion", "ObjectPropertyAssertion"}
_MOST_UNNAMED, _MOST_ROLES, _MOST_OFFERED = 3, 12, 8


class OntologyHypotheses:
    def __init__(self, prover: OntologyProver) -> None:
        self._prover = prover
        self._false_of = lru_cache(2_000)(self._false_predicates)

    @cached_property
    def collection(self) -> Collection:
        return Collection(self._axioms)

    @cached_property
    def _axioms(self) -> dict[Passage, Axiom]:
        """Those about classes and individuals, by their English."""
        origin, english = self._prover.origin, self._prover.phrasebook.sentence
        return {
            Passage(english(axiom), origin, Layer.TEACHER, degree): axiom
            for axiom, degree in self._prover.ontology.axioms.items()
            if axiom[0] in _ABOUT_TERMS
        }

    @property
    def is_on_topic(self) -> bool:
        """A small ontology is about the assignment, so a synonym may find its terms."""
        return not self.collection.is_broad

    def offer(self, claim: Claim, hits: Sequence[Hit]) -> Iterator[Hypothesis]:
        """Those most like the claim come first.

        A broad ontology has a term for every noun, so there the topic must be in one of the `hits`.
        """
        near = signature(*filter(None, (self._axioms.get(hit.passage) for hit in hits)))
        mentions = mentions_in(claim, self._link) if near or self.is_on_topic else []
        offered = {
            hypothesis.sentence: hypothesis
            for mention in mentions
            for link in self._prover.terms.link(mention.phrase.words)
            if (self.is_on_topic or link.term in near) and self._is_the_topic(mention, link)
            for hypothesis in self._about(link, mention, mentions, claim)
        }
        if offered:
            ranked = Index([*offered]).search(Query.of(claim.text), _MOST_OFFERED)
            yield from ([*offered.values()][row] for row, _ in ranked)

    def _is_the_topic(self, mention: _Mention, link: TermLink) -> bool:
        phrase, term = mention.phrase, link.term
        return (
            mention.is_the_topic(named=term[0] != "Class" or phrase.text.istitle())
            and not link.narrower
            and term in mention.senses
            and not self._prover.terms.is_everyday_word(phrase.words, term)
        )

    def _about(
        self, link: TermLink, topic: _Mention, mentions: list[_Mention], claim: Claim
    ) -> Iterator[Hypothesis]:
        """What is false of the topic and another term, which the claim names or only suggests."""
        others = [sense for mention in mentions if mention != topic for sense in mention.senses]
        rest = Query.of(" ".join(w.text for _, w in claim.words if w not in topic.phrase.words))
        suggested = self._names.search(rest, _MOST_UNNAMED) if self.is_on_topic else []
        past = bool(claim.clause and claim.clause.past)
        for other in dict.fromkeys(others + [self._terms[row] for row, _ in suggested]):
            for predicate in self._false_of(link.term, other):
                if predicate[0] == "ObjectComplementOf" and other not in others:
                    continue  # to the model, nearly anything lacks what it does not mention
                reading = OntologyReading(link.term, predicate, doubt=link.doubt)
                refute = partial(self._prover.refute, reading, past)
                yield Hypothesis(self._sentence(link.term, predicate), refute)

    def _sentence(self, subject: Entity, predicate: Expression) -> str:
        return self._prover.phrasebook.sentence(("SubClassOf", members(subject), predicate))

    def _link(self, words: Words) -> list[Entity]:
        """A mushroom is the topping, though a pizza bears that very name."""
        short = self._short_names.get(roots(" ".join(texts(words))), []) if len(words) < 3 else []
        terms = self._prover.terms
        named = terms.named(texts(words))
        return [*(t for t in named if not (short and terms.is_everyday_word(words, t))), *short]

    @cached_property
    def _short_names(self) -> dict[frozenset[str], list[Entity]]:
        """People say "ham" for a ham topping, which has its last word from its parent."""
        found = defaultdict(list)
        for term in self._terms:
            *front, last = self._name(term).lower().split()
            kinds = (self._name(kind).lower() for kind in self._prover.terms.ancestors(term)[1:])
            is_long = front and any(kind.endswith(last) for kind in kinds)
            if is_long and (key := roots(" ".join(front))):
                found[key].append(term)
        return dict(found)

    @cached_property
    def _terms(self) -> list[Entity]:
        """The classes and individuals of which some axiom speaks."""
        ontology = self._prover.ontology
        used = {entity for entity in signature(*ontology.axioms) if not is_built_in(entity)}
        return [e for e in ontology.entities if e in used and e[0] in ("Class", "NamedIndividual")]

    @cached_property
    def _names(self) -> Index:
        names = [*map(self._name, self._terms)]
        return Index(names, embed(names))

    def _name(self, term: Entity) -> str:
        return names_of(term, self._prover.ontology.labels)[0]

    def _false_predicates(self, subject: Entity, other: Entity) -> list[Expression]:
        """What the subject cannot be or lack, by each property that can join the two at all."""
        theory = self._prover.theory
        if theory is None or subject == other:
            return []
        premises = [*theory.premises([subject, other])]
        about_terms = (axiom for axiom in premises if axiom[0] in _ABOUT_TERMS)
        roles = [e for e in signature(*about_terms) if e[0] == "ObjectProperty"]
        predicates = [related_to(role, other) for role in roles[:_MOST_ROLES]]
        predicates += [other] if other[0] == "Class" else []
        if not predicates:
            return []
        tests = [test for predicate in predicates for test in _tests(members(subject), predicate)]
        with suppress(TimeoutError, RefusedError):
            answers = iter(theory.hermit.satisfiable(premises, tests))
            return [
                predicate if can_lack else ("ObjectComplementOf", predicate)
                for predicate, (applies, exists, can_be, can_lack) in zip(
                    predicates, zip(*[answers] * 4, strict=True), strict=True
                )
                if applies and exists and can_be != can_lack
            ]
        return []


def _tests(subject: Expression, predicate: Expression) -> Iterator[Expression]:
    """The property applies to the subject, and to the value; the subject can be it, and lack it."""
    any_value = THING if predicate[0] == "Class" else related_to(predicate[1], THING)
    cases = (any_value, predicate, ("ObjectComplementOf", predicate))
    applies, can_be, can_lack = (("ObjectIntersectionOf", subject, case) for case in cases)
    yield from (applies, predicate, can_be, can_lack)
