"""Which classes and individuals of an ontology a noun phrase names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from feedback_engine.facts.fact import TaggedWord, Words
from feedback_engine.knowledge.linking import appositions, generalisations, text_of
from feedback_engine.knowledge.nouns import use_of
from feedback_engine.knowledge.statement import Term
from feedback_engine.language import lexicon
from feedback_engine.language.lexicon import singular
from feedback_engine.ontology.hierarchy import Hierarchy
from feedback_engine.ontology.names import names_of
from feedback_engine.ontology.ontology import Ontology
from feedback_engine.ontology.syntax import Axiom, Entity, Expression

UNSURE = 0.25
"""The doubt of a reading that is likely but not sure: a clash under it is only a warning."""

_OF_AN_ADJECTIVE = 0.1
_OPENERS = {"DT", "PDT", "PRP$"}
_QUANTIFIERS = {"only", "just", "not", "neither", "many", "most", "several", "also"}
_SORTS = {"kind", "type", "sort", "species", "variety", "form", "example"}
_COUNTED_FIELDS = {"animal", "plant", "person", "artifact", "object"}


class TermLink(Struct, frozen=True):
    """`narrower` says that the phrase means only some of the term: "a smart fish"."""

    term: Entity
    narrower: bool = False
    doubt: float = 0.0


class Terms:
    def __init__(self, ontology: Ontology) -> None:
        self._labels = ontology.labels
        self._named: dict[str, list[Entity]] = defaultdict(list)
        self.words: set[str] = set()
        for entity in ontology.entities:
            names = names_of(entity, ontology.labels)
            self.words.update(" ".join(names).lower().split())
            if entity[0] in ("Class", "NamedIndividual"):
                for key in set(map(_key, names)):
                    self._named[key].append(entity)
        hierarchy = Hierarchy([link for axiom in ontology.axioms for link in _told(axiom)])
        self.ancestors, self.descendants = hierarchy.ancestors, hierarchy.descendants
        self._with_name = lru_cache(10_000)(self._look_up)

    def named(self, words: Sequence[str]) -> list[Entity]:
        """The terms with exactly this name, in the singular or the plural."""
        return self._with_name(tuple(words)) if words else []

    def _look_up(self, words: Sequence[str]) -> list[Entity]:
        head = words.index("of") - 1 if "of" in words[1:] else len(words) - 1
        noun = words[head].lower()
        for form in (noun, *lexicon.base_forms(noun, "n"), *_regular_forms(noun)):
            if found := self._named.get(_key(" ".join([*words[:head], form, *words[head + 1 :]]))):
                return found
        return []

    def link(self, phrase: Words) -> list[TermLink]:
        """The terms that the phrase names, or else those that it is a special case of."""
        words = bare(phrase)
        if (links := self._exactly(phrase)) or any(word.tag == "POS" for word in words):
            return links
        for general in generalisations(words):
            if links := self._exactly(general) if general != words else []:
                if general[-1] is words[-1]:
                    return [TermLink(x.term, True, max(x.doubt, _OF_AN_ADJECTIVE)) for x in links]
                return [TermLink(x.term, True, UNSURE) for x in links if x.term[0] == "Class"]
            if lexicon.knows(f"{text_of(general[:-1])} {singular(general[-1].text)}"):
                break  # a red panda is no panda
        return []

    def _exactly(self, phrase: Words) -> list[TermLink]:
        words = bare(phrase)
        if found := self.named(texts(phrase)) or self.named(texts(words)):
            wanted = "NamedIndividual" if is_name(phrase) else "Class"
            found = [term for term in found if term[0] == wanted] or found
            return [TermLink(term, doubt=_doubt_of_case(phrase, term)) for term in found]
        if len(words) > 2 and words[1].text == "of" and words[0].text.rstrip("s") in _SORTS:
            return self.link(words[2:])
        return [  # "margherita pizza", "the river Nile"
            TermLink(term)
            for name, kind, kind_first in appositions(words)
            for term in self.named(texts(name))
            if (term[0] == "NamedIndividual" or not kind_first)
            and {*self.named(texts(kind))} & {*self.ancestors(term)[1:]}
        ]

    def completed(self, words: Words, beside: Entity) -> list[TermLink]:
        """Said of a pizza, "vegetarian" names the class "vegetarian pizza"."""
        for ancestor in self.ancestors(beside):
            noun = names_of(ancestor, self._labels)[0]
            if ancestor[0] == "Class" and (found := self.named([*texts(bare(words)), noun])):
                return [TermLink(term) for term in found]
        return []

    def is_everyday_word(self, phrase: Words, term: Entity) -> bool:
        """Whether WordNet has the phrase, but as nothing like the term: "American", the pizza."""
        senses = list(lexicon.senses(singular(" ".join(texts(bare(phrase))).lower())))
        kinds = self.ancestors(term)[1:3]
        if term[0] != "Class" or not (senses and kinds):
            return False
        for sense in senses:
            senses += sense.parents
        heads = {names_of(kind, self._labels)[0].split()[-1] for kind in kinds}
        return not any(heads.intersection(sense.words) for sense in senses)


def bare(words: Words) -> Words:
    """A noun phrase without its determiners."""
    while len(words) > 1 and (words[0].tag in _OPENERS or words[0].text.lower() in _QUANTIFIERS):
        words = words[1:]
    return words


def texts(words: Iterable[TaggedWord]) -> list[str]:
    return [word.text for word in words]


def is_name(words: Words) -> bool:
    return bool(words) and words[-1].tag.startswith("NNP") and not words[-1].text.islower()


def _doubt_of_case(phrase: Words, term: Entity) -> float:
    """ "Rose" and "Tiger" are as often a person's name as a class; "bill" is seldom Bill."""
    word = phrase[-1].text
    senses = lexicon.senses(word) if len(bare(phrase)) == 1 else ()
    is_common = bool(senses) and word.lower() in senses[0].words
    if not is_common:
        return 0.0
    if term[0] != "Class":
        return UNSURE * (word.islower() and phrase[0].tag in _OPENERS)
    is_plural = singular(word.lower()) != word.lower() or phrase[0].tag in ("NNS", "NNPS")
    is_counted = senses[0].field in _COUNTED_FIELDS and use_of(Term(word.lower())) == "counted"
    return UNSURE * (len(phrase) == 1 and word.istitle() and is_counted and not is_plural)


def _regular_forms(noun: str) -> list[str]:
    """For nouns that WordNet lacks, and for thesauri, whose labels are plural."""
    return [noun.removesuffix("s"), noun.removesuffix("es"), lexicon.with_s(noun)]


def _key(name: str) -> str:
    return re.sub(r"['’]s\b|[\s_'’.-]+", "", name.casefold())


def _told(axiom: Axiom) -> Iterator[tuple[Entity, Entity]]:
    def classes(expression: Expression) -> list[Entity]:
        parts = expression[1:] if expression[0] == "ObjectIntersectionOf" else (expression,)
        return [part for part in parts if part[0] == "Class"]

    match axiom:
        case ("SubClassOf", ("Class", _) as term, parent) | ("ClassAssertion", parent, term):
            yield from ((term, named) for named in classes(parent))
        case ("EquivalentClasses", *members):
            terms = [member for member in members if member[0] == "Class"]
            parents = [named for member in members for named in classes(member)]
            yield from ((term, parent) for term in terms for parent in parents if parent != term)
        case ("DisjointUnion", parent, *members):
            yield from ((member, parent) for member in members if member[0] == "Class")
