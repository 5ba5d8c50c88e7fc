"""The readings that a fact may have in an ontology's terms."""

import math
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.facts.fact import Fact, TaggedWord, Words
from feedback_engine.facts.quantities import parse_quantity
from feedback_engine.language import lexicon
from feedback_engine.ontology.names import names_of
from feedback_engine.ontology.ontology import Ontology
from feedback_engine.ontology.syntax import THING, Entity, Expression, members
from feedback_engine.reasoning.proof.ontology_properties import Properties, key_of
from feedback_engine.reasoning.proof.ontology_terms import UNSURE, TermLink, Terms, bare, texts
from feedback_engine.reasoning.proof.ontology_values import data_range

_HAVING = {("have",), ("contain",), ("include",), ("come", "with"), ("make", "with")}
_PARTS = ("part", "component", "ingredient")
_LARGEST_COUNT = 12
"""HermiT makes an individual for each thing counted, and soon runs away."""


class OntologyReading(Struct, frozen=True):
    """That the subject is the predicate, before any negation.

    If `narrower`, the fact says more than the predicate does. If `guessed`, the verb did not name
    the property, so a clash with the property's domain or range shows only that the guess is wrong.
    """

    subject: Entity
    predicate: Expression
    narrower: bool = False
    doubt: float = 0.0
    guessed: bool = False


class FactReader:
    def __init__(self, ontology: Ontology) -> None:
        self._labels = ontology.labels
        self.terms = Terms(ontology)
        self._properties = Properties(ontology)

    def readings(self, fact: Fact) -> list[OntologyReading]:
        subject, object_ = fact.subject.words, fact.object.words
        if not object_:
            return []
        is_copula = key_of(texts(fact.verb)) == ("be",)
        found = [
            replace(reading, doubt=max(reading.doubt, link.doubt))
            for link in self._subjects(fact, is_copula)
            for reading in (
                self._being(link.term, object_) if is_copula else self._related(link.term, fact)
            )
            if not (reading.guessed and self.terms.is_everyday_word(subject, link.term))
        ]
        if is_copula and not found:
            found = list(self._owned(subject, object_))
        return list(dict.fromkeys(found))

    def obstacle(self, fact: Fact) -> str:
        """Why a fact gives no reading."""
        if not self.terms.link(fact.subject.words):
            return f'has no term "{fact.subject.meaning}"'
        verb = texts(fact.verb)
        if not (key_of(verb) in {("be",), *_HAVING} or self._properties.link(verb)):
            return f'has no property "{" ".join(verb)}"'
        if not fact.object.words:
            return f'cannot judge "{" ".join(verb)}" without an object'
        if self.terms.link(fact.object.words):
            return f'has no property for "{" ".join(verb)} {fact.object.meaning}"'
        return f'has no term or value "{fact.object.meaning}"'

    def _subjects(self, fact: Fact, is_copula: bool) -> list[TermLink]:
        """The rest of the sentence may finish the name: "Merlot is a grape" means Merlot grape."""
        words, is_role = fact.subject.words, len(fact.verb) > 2 and fact.verb[-1].text == "of"
        noun = fact.object.words[-1:] if is_copula else fact.verb[-2:-1] if is_role else ()
        finished = (
            [TermLink(term) for term in self.terms.named(texts(bare(words) + noun))] if noun else []
        )
        said = (link.term for link in self.terms.link(fact.object.words)) if finished else ()
        circular = {kind for term in said for kind in self.terms.ancestors(term)}
        return self.terms.link(words) + [link for link in finished if link.term not in circular]

    def _being(self, subject: Entity, words: Words) -> Iterator[OntologyReading]:
        completed = self.terms.completed(words, subject)
        is_quality = words[0].tag != "DT" and (
            words[-1].tag in ("JJ", "VBN")
            or (words[-1].text.islower() and lexicon.knows(words[-1].text, "a"))
        )
        for link in completed or self.terms.link(words):
            # "The pizza is hot" gives it a spiciness; it does not make it one.
            roles = self._ranging(link.term) if is_quality and not completed else []
            if roles and not set(roles) & set(self._ranging(subject)):
                for role in roles:
                    yield OntologyReading(
                        subject, related_to(role, link.term), link.narrower, link.doubt, True
                    )
            elif link.term[0] == "Class" or words[-1].tag.startswith("NNP"):
                is_unrelated = is_quality and not {*self.terms.ancestors(link.term)} & {
                    *self.terms.ancestors(subject)
                }
                yield OntologyReading(
                    subject,
                    members(link.term),
                    link.narrower,
                    max(link.doubt, UNSURE * is_unrelated),
                )

    def _ranging(self, value: Entity) -> list[Entity]:
        """The "has" properties whose range holds a term."""
        kinds, ranges = set(self.terms.ancestors(value)), self._properties.ranges
        roles = (role for named in self._properties.roles.values() for role in named)
        return [role for role in roles if kinds.intersection(ranges.get(role, ()))]

    def _owned(self, subject: Words, value: Words) -> Iterator[OntologyReading]:
        """ "The husband of Mary is John": Mary has the husband John."""
        words = texts(bare(subject))
        for place in (n for n, word in enumerate(words) if word == "of"):
            for owner in self.terms.link(bare(subject)[place + 1 :]):
                for role in self._properties.with_role(words[:place]):
                    for reading in self._valued(owner.term, role, value, words[:place]):
                        yield replace(reading, doubt=max(reading.doubt, owner.doubt))

    def _related(self, subject: Entity, fact: Fact) -> list[OntologyReading]:
        verb, words = texts(fact.verb), fact.object.words
        roles = self._properties.link(verb)
        found = [reading for role in roles for reading in self._valued(subject, role, words)]
        if not found and key_of(verb) in _HAVING:
            found = list(self._had(subject, words)) or list(self._guessed(subject, words))
        if not found and key_of(verb[:1]) == ("have",) and verb[-1] == "as":
            noun = texts(bare(words))
            for role in self._properties.with_role(noun):
                found += self._valued(subject, role, fact.verb[1:-1], noun)
        return [_closed(reading) for reading in found] if fact.only and not fact.negated else found

    def _had(self, subject: Entity, phrase: Words) -> Iterator[OntologyReading]:
        """The object names the property: "has a ham topping", "has the colour red", "has ham"."""
        words = bare(phrase)
        for size in range(1, min(len(words), 4) + 1):
            front, back = words[:size], words[-size:]
            for role in self._properties.with_role(texts(back)):
                yield from self._valued(subject, role, words[:-size], texts(back))
            rest = words[size + 1 :] if texts(words[size : size + 1]) == ["of"] else words[size:]
            for role in self._properties.with_role(texts(front)) if rest else ():
                yield from self._valued(subject, role, rest, texts(front))
        for noun, roles in self._properties.roles.items():
            for term in self.terms.named([*texts(words), noun]):
                yield from (
                    OntologyReading(subject, related_to(role, term), guessed=True)
                    for role in roles
                    if role[0] == "ObjectProperty"
                )

    def _guessed(self, subject: Entity, words: Words) -> Iterator[OntologyReading]:
        """A bare "has" may be any property for parts, or any whose range holds the object."""
        for link in self.terms.link(words):
            parts = [role for noun in _PARTS for role in self._properties.roles.get(noun, ())]
            for role in self._ranging(link.term) or parts:
                if role[0] == "ObjectProperty":
                    yield OntologyReading(
                        subject, related_to(role, link.term), link.narrower, UNSURE, True
                    )

    def _valued(
        self, subject: Entity, role: Expression, words: Words, noun: list[str] | None = None
    ) -> Iterator[OntologyReading]:
        """`noun` is the property's own, if the writer used it: "topping" in "a ham topping"."""
        if role[0] == "DataProperty":
            yield from self._measured(subject, role, words)
            return
        count, words = _counted(words)
        if noun is None and role[0] == "ObjectProperty":
            noun = names_of(role, self._labels)[0].split()[-1:]
            links = self.terms.link(words) or self._with_noun(words, noun)
        elif noun and not words:
            links = [TermLink(THING)]
        else:
            links = self._with_noun(words, noun or []) or self.terms.link(words)
        for link in links:
            if count is None:
                yield OntologyReading(
                    subject, related_to(role, link.term), link.narrower, link.doubt
                )
            elif count and link.term[0] == "Class" and not link.narrower:
                bounds = [(kind, number, role, link.term) for kind, number in count]
                yield OntologyReading(
                    subject, ("ObjectIntersectionOf", *bounds) if bounds[1:] else bounds[0]
                )

    def _with_noun(self, words: Words, noun: list[str]) -> list[TermLink]:
        links = self.terms.link((*words, *(TaggedWord(word, "NN") for word in noun)))
        # "Red colour" is the individual Red before it is some colour or other.
        return [] if any(link.narrower for link in links) and self.terms.link(words) else links

    def _measured(self, subject: Entity, role: Entity, words: Words) -> Iterator[OntologyReading]:
        if meant := data_range(" ".join(texts(bare(words))), self._properties.data.get(role, ())):
            values, quantity = meant
            unit = key_of(quantity.unit.split()) if quantity else ()
            named = key_of(" ".join(names_of(role, self._labels)).split())
            doubt = 0.0 if set(unit) <= {*named, "year", "old"} else UNSURE
            yield OntologyReading(subject, ("DataSomeValuesFrom", role, values), doubt=doubt)


def related_to(role: Expression, term: Entity) -> Expression:
    return "ObjectSomeValuesFrom" if term[0] == "Class" else "ObjectHasValue", role, term


def _closed(reading: OntologyReading) -> OntologyReading:
    """With "only", the value is the sole one."""
    match reading.predicate:
        case ("ObjectSomeValuesFrom" | "ObjectHasValue", role, term):
            sole = ("ObjectAllValuesFrom", role, members(term))
            both = ("ObjectIntersectionOf", reading.predicate, sole)
            return reading if reading.guessed else replace(reading, predicate=both)
    return reading


def _counted(words: Words) -> tuple[list[tuple[str, int]] | None, Words]:
    """The bounds that a leading number sets (none if it is too large), and the other words."""
    end = max((n + 1 for n, word in enumerate(words[:4]) if word.tag == "CD"), default=0)
    quantity = parse_quantity(" ".join(texts(words[:end]))) if end else None
    if quantity is None or quantity.unit or quantity.low >= 1000:
        return None, words
    low, high = max(quantity.low, 0), quantity.high
    if quantity.approximate or low > _LARGEST_COUNT or _LARGEST_COUNT < high < math.inf or high < 0:
        return [], words[end:]
    if low == high:
        return [("ObjectExactCardinality", int(low))], words[end:]
    bounds = [("ObjectMinCardinality", math.ceil(low))] if low else []
    bounds += [("ObjectMaxCardinality", math.floor(high))] if high < math.inf else []
    return bounds, words[end:]
