"""Which classes and individuals of an ontology a noun phrase names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from feedback_engine.facts.fact import TaggedWord, Words
from feedback_engine.knowledge.keys import linking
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

_OPENERS = {"DT", "PDT", "PRP$"}
_QUANTIFIERS = {"only", "just", "not", "neither", "many", "most", "several", "also"}
_SORTS = {"kind", "type", "sort", "species", "variety", "form", "example"}
_QUALIFIERS = {"JJ", "JJR", "JJS", "RB", "RBS", ",", "CC"}
_TAILS = {"WDT", "WP", "IN", "VBN", "VBG"}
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

    def named(self, words: Sequence[str]) -> list[Entity]:
        """The terms with exactly this name, in the singular or the plural."""
        if not words:
            return []
        head = words.index("of") - 1 if "of" in words[1:] else len(words) - 1
        noun = words[head].lower()
        for form in (noun, *lexicon.base_forms(noun, "n"), *_regular_forms(noun)):
            if found := self._named.get(_key(" ".join([*words[:head], form, *words[head + 1 :]]))):
                return found
        return []

    def link(self, phrase: Words) -> list[TermLink]:
        words = bare(phrase)
        if found := self.named(texts(phrase)) or self.named(texts(words)):
            wanted = "NamedIndividual" if is_name(phrase) else "Class"
            found = [term for term in found if term[0] == wanted] or found
            return [TermLink(term, doubt=_doubt_of_case(phrase, term)) for term in found]
        if len(words) > 2 and texts(words)[1] == "of" and words[0].text.rstrip("s") in _SORTS:
            return self.link(words[2:])
        return list(self._apposed(texts(words))) or self._qualified(words)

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

    def _apposed(self, words: list[str]) -> Iterator[TermLink]:
        """A name beside its own class: "margherita pizza", "the river Nile"."""
        for cut in range(1, min(len(words), 6)):
            front, back = self.named(words[:cut]), self.named(words[cut:])
            pairs = [(one, other) for one in front for other in back]
            pairs += [(other, one) for one, other in pairs if other[0] == "NamedIndividual"]
            yield from (TermLink(term) for term, kind in pairs if kind in self.ancestors(term)[1:])

    def _qualified(self, words: Words) -> list[TermLink]:
        """Adjectives and trailing clauses narrow a noun; "sea lion" and "toy lion" do not."""
        tail = next(
            (
                n
                for n in range(1, len(words))
                if words[n].tag in _TAILS and words[n - 1].tag[0] == "N"
            ),
            len(words),
        )
        if tail < len(words):
            links = (
                [] if words[tail].text.lower() in ("of", "out", "like") else self.link(words[:tail])
            )
            return [TermLink(link.term, True, UNSURE) for link in links if link.term[0] == "Class"]
        if len(words) < 2 or words[0].tag not in _QUALIFIERS:
            return []
        compound = " ".join([*texts(words[:-1]), singular(words[-1].text)])
        if words[0].text.lower() in linking().falsifying_adjectives or lexicon.knows(compound):
            return []
        return [TermLink(link.term, True, max(link.doubt, 0.1)) for link in self.link(words[1:])]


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
    if term[0] == "Class":
        is_bare_name = (
            len(phrase) == 1
            and word.istitle()
            and is_common
            and singular(word.lower()) == word.lower()
        )
        is_bare_name = is_bare_name and phrase[0].tag not in ("NNS", "NNPS")
        return (
            UNSURE
            if is_bare_name
            and senses[0].field in _COUNTED_FIELDS
            and use_of(Term(word.lower())) == "counted"
            else 0.0
        )
    return UNSURE if is_common and word.islower() and phrase[0].tag in _OPENERS else 0.0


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
