"""A fact, read in the vocabulary of the knowledge. One fact may have several readings."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from feedback_engine.facts.fact import Fact, Quantifier, TaggedWord, Words
from feedback_engine.facts.quantities import Quantity, parse_quantity
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import kind_key, name_key, relation_key
from feedback_engine.knowledge.linking import Linker, text_of
from feedback_engine.knowledge.relations import Usage, other_voice
from feedback_engine.knowledge.statement import ANYTHING, IS, IS_A, TITLE_OF, Relation, Term
from feedback_engine.language import lexicon

_BE = TaggedWord("is", "VBZ")
_LONGEST_RELATION = 8


class Reading(Struct, frozen=True, kw_only=True):
    """Each side lists the senses that its phrase may have, the usual one first."""

    subjects: tuple[Term, ...]
    relation: Relation
    objects: tuple[Term, ...] | tuple[Quantity]
    negated: bool
    universal: bool = False
    exact: bool = True
    """If not, the fact says more, so support for this reading does not settle it."""


class _Sentence(Struct, frozen=True):
    """A fact laid out as a subject and the words that follow it."""

    subject: Words
    predicate: Words
    quantifier: Quantifier
    exact: bool = True
    entire: bool = False
    """It holds every word of the clause, so nothing restricts a reading that uses them all."""


def readings_of(fact: Fact, knowledge: Knowledge) -> list[Reading]:
    reader = _FactReader(fact, knowledge)
    return list(
        dict.fromkeys(c for sentence in reader.layouts() for c in reader.readings(sentence))
    )


class _FactReader:
    def __init__(self, fact: Fact, knowledge: Knowledge) -> None:
        self._fact = fact
        self._knowledge = knowledge
        self._linker = Linker(knowledge)

    def layouts(self) -> Iterator[_Sentence]:
        """The fact as written, and whatever else it says when turned around or shortened."""
        subject, verb, object_ = self._fact.subject, self._fact.verb, self._fact.object
        yield _Sentence(subject.words, verb + object_.words, subject.quantifier)
        if self._fact.whole and len(self._fact.whole) != len(verb + object_.words):
            yield _Sentence(subject.words, self._fact.whole, subject.quantifier, entire=True)
        key = relation_key(text_of(verb))
        if (
            key == "be"
            and _is_a_noun_phrase(object_.words)
            and _is_definite(subject.words, object_.words)
        ):
            yield _Sentence(object_.words, verb + subject.words, object_.quantifier)
        if self._fact.negated or len(verb) < 3:
            return
        between, link = verb[1:-1], verb[-1:]
        if key.startswith("be "):  # "is a city in France"
            named = [term for term in self._linker.exactly(subject.words) if term.individual]
            if link[0].text != "of" and any(self._linker.is_a(term, between) for term in named):
                yield _Sentence(subject.words, (_BE, *link, *object_.words), "one", exact=False)
        elif between[0].text not in {"a", "an"} and parse_quantity(object_.meaning):
            passive = (_BE, verb[0], *link, *object_.words)  # "invented the telephone in 1876"
            yield _Sentence(between, passive, "generic", exact=False)

    def readings(self, sentence: _Sentence) -> Iterator[Reading]:
        if not _meant(self._linker.exactly(sentence.subject), sentence.quantifier):
            return
        for cut in range(1, min(len(sentence.predicate), _LONGEST_RELATION) + 1):
            if sentence.predicate[cut - 1].text.lower() in {"a", "an", "the"}:
                continue
            for usage in self._usages(_key_of(sentence.predicate[:cut])):
                rest = _without_tail(sentence.predicate[cut:], usage.tail)
                if rest is not None:
                    yield from self._read(sentence, usage, rest)

    def _usages(self, key: str) -> Iterator[Usage]:
        yield from self._knowledge.usages(key)
        for usage in self._knowledge.usages(other_voice(key) or ""):
            if not usage.tail:
                yield Usage(usage.relation, not usage.inverted)

    def _read(self, sentence: _Sentence, usage: Usage, rest: Words) -> Iterator[Reading]:
        fact, relation = self._fact, usage.relation
        if relation == IS_A and len(sentence.predicate) == len(rest) + 1 and not _is_counted(rest):
            return
        left, right = (rest, sentence.subject) if usage.inverted else (sentence.subject, rest)
        if relation == TITLE_OF:
            subjects = self._knowledge.terms("title", text_of(left)) if _is_the(left) else []
        else:
            subjects = self._linker.exactly(left)
        if not subjects:
            return
        if not usage.inverted:
            subjects = _meant(subjects, sentence.quantifier)
        for objects, exact in self._objects(right, usage, sentence.quantifier):
            narrow = fact.negated or relation == TITLE_OF or _is_a_measure(objects, relation)
            if relation == IS_A:
                objects = tuple(o for o in objects if isinstance(o, Term) and not o.individual)
            restricted = fact.restricted and not sentence.entire
            partial = not exact and (fact.negated or sentence.entire)
            overstated = partial or (narrow and restricted)
            if subjects and objects and not overstated:
                yield Reading(
                    subjects=tuple(subjects),
                    relation=relation,
                    objects=objects,
                    negated=fact.negated,
                    universal=sentence.quantifier == "all" and not usage.inverted,
                    exact=exact and sentence.exact and not restricted,
                )

    def _objects(
        self, words: Words, usage: Usage, quantifier: Quantifier
    ) -> Iterator[tuple[tuple[Term, ...] | tuple[Quantity], bool]]:
        relation = usage.relation
        if relation not in {IS_A, IS, TITLE_OF}:
            if quantity := parse_quantity(text_of(words)):
                yield (quantity,), True
            if not usage.inverted and not relation.name.startswith(("be", "is", "has")):
                yield (ANYTHING,), not words
        if usage.inverted:
            yield tuple(_meant(self._linker.exactly(words), quantifier)), True
        elif relation == IS_A and self._fact.negated and _is_the(words):
            return  # "Mars is not the planet for us"
        elif senses := self._linker.exactly(words, denied=self._fact.negated):
            yield tuple(senses), True
        elif relation == IS:
            intensified = len(words) == 2 and words[0].text in {"very", "really", "extremely"}
            yield tuple(self._linker.exactly(words[1:]) if intensified else ()), False
        else:
            yield tuple(self._linker.broadly(words)), False


def _key_of(words: Words) -> str:
    """ "Is a good example of" says no more than "is an example of"."""
    if len(words) > 3 and kind_key(words[-2].text) in {"example", "kind", "type"}:
        words = tuple(word for word in words if word.tag != "JJ")
    return relation_key(text_of(words))


def _meant(senses: list[Term], quantifier: Quantifier) -> list[Term]:
    """What is true of a kind need not be true of some, or of one: my dog may have three legs."""
    if quantifier in {"all", "generic"}:
        return senses
    return [sense for sense in senses if quantifier == "one" and not sense.label.islower()]


def _is_counted(words: Words) -> bool:
    """ "Is a metal" and "are metals" name a kind; "is copper" and "is 78% nitrogen" a material."""
    if not words or any(word.text == "%" for word in words):
        return False
    head = next(
        (w for w, after in pairwise(words) if after.tag in {"IN", "POS", "WDT", "WP"}), words[-1]
    )
    plural = head.text.endswith("fish") or kind_key(head.text) != name_key(head.text)
    return words[0].tag in {"DT", "PRP$"} or plural or any(word.tag == "POS" for word in words)


def _is_a_noun_phrase(words: Words) -> bool:
    """The tagger is no guide here: it has called "mammal" an adjective and "blue" a noun."""
    if len(words) != 1:
        return any(word.tag.startswith(("NN", "DT")) for word in words)
    return words[0].tag == "NNP" or not lexicon.knows(words[0].text, "a")


def _is_definite(subject: Words, complement: Words) -> bool:
    """Whether "A is B" says which thing A is, and so may be read as "B is A"."""
    return complement[0].text.lower() not in {"a", "an"} and (
        _is_the(subject) or subject[0].tag in {"PRP$", "CD"} or subject[0].text.lower() == "another"
    )


def _is_the(words: Words) -> bool:
    owned = any(word.tag == "POS" for word in words)
    return bool(words) and (words[0].text.lower() in {"the", "our", "your"} or owned)


def _is_a_measure(objects: tuple[Term, ...] | tuple[Quantity], relation: Relation) -> bool:
    """Measures depend on circumstances ("boils at 70 °C on Everest"); years do not."""
    return any(isinstance(o, Quantity) and (o.unit or not relation.timeless) for o in objects)


def _without_tail(words: Words, tail: str) -> Words | None:
    if not tail:
        return words
    cuts = range(len(words) - 1, 0, -1)
    return next((words[:cut] for cut in cuts if kind_key(text_of(words[cut:])) == tail), None)
