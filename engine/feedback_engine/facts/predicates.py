"""What a clause says of its subject: one predicate for each object and each preposition."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from spacy.tokens import Token

from feedback_engine.facts.clauses import Clause
from feedback_engine.facts.negation import negations_of_object
from feedback_engine.facts.phrases import (
    CLAUSES,
    begins_another_thought,
    conjuncts,
    is_a_stray_name,
    is_relative,
    is_set_off,
    tokens_of,
)

_OBJECTS = {"dobj", "attr", "acomp", "oprd"}
_PREPOSITIONS = {"prep", "agent", "dative"}
_CIRCUMSTANCES = {"prep", "advcl", "npadvmod", "advmod", "xcomp", "ccomp", "dative", "oprd"}
_REASONS = {"because", "so", "since", "although", "while", "unlike", "like"}
_DIRECTIONS = {"north", "south", "east", "west", "northward", "southward", "eastward", "westward"}
_EMPTY_ADVERBS = {
    *("also", "actually", "really", "never", "always", "still", "even", "ever", "so", "then"),
    *("however", "therefore", "thus", "all", "both", "only", "definitely", "certainly", "now"),
    *("too", "either", "first", "finally", "secondly", "lastly", "next", "today", "indeed"),
}
_EMPTY_PHRASES = {
    "fact",
    "example",
    "instance",
    "addition",
    "conclusion",
    "course",
    "opinion",
    "all",
}


@dataclass(frozen=True)
class Predicate:
    written: list[Token]
    """The relation as the writer put it."""
    core: list[Token]
    """The same without auxiliaries, negation and adverbs."""
    object: Token | None = None
    shown: list[Token] | None = None
    """The part of the object's phrase to report, if not all of it."""
    negated: bool = False
    only: bool = False
    restricted: bool = False
    garbled: bool = False
    """The parse leaves a negation unaccounted for, or may have put the object in the wrong list."""
    joined_by: str = ""
    """The conjunction, if the object is one of a list."""


def predicates_of(clause: Clause) -> Iterator[Predicate]:
    return _Predicates(clause).all()


class _Predicates:
    def __init__(self, clause: Clause) -> None:
        self._clause = clause
        verb = clause.verb
        self._core = [verb, *(word for word in verb.rights if _completes_the_verb(word))]
        self._governor = verb
        self._trimmings = [*clause.auxiliaries, *clause.negations]
        infinitive = next((word for word in verb.rights if _is_infinitive(word)), None)
        if infinitive is not None and not any(word.dep_ in _OBJECTS for word in verb.rights):
            self._core += [*(word for word in infinitive.lefts if word.tag_ == "TO"), infinitive]
            self._governor = infinitive
        self._dependents = [word for each in {verb, self._governor} for word in each.children]

    def all(self) -> Iterator[Predicate]:
        found = list(self._with_objects())
        yield from found or [self._predicate([], None, used=[])]

    def _with_objects(self) -> Iterator[Predicate]:
        objects = [word for word in self._governor.rights if _is_object(word)]
        for object_ in objects[:1]:
            yield from self._listed([], object_, used=[object_])
            for noun in conjuncts(object_):
                yield from self._through_noun(noun, used=[object_])
        between = tokens_of(objects[0], without=CLAUSES) if objects else []
        if len(objects) > 1:
            yield from self._listed(between, objects[1], used=objects)
        for adverb in self._governor.rights:  # "carries blood away from the heart"
            if adverb.dep_ == "advmod" and not _is_object(adverb):
                for preposition in (word for word in adverb.rights if word.dep_ == "prep"):
                    yield from self._through([*between, adverb], preposition, [*objects, adverb])
        for first in self._governor.children:
            if first.dep_ in _PREPOSITIONS and not _is_empty(first):
                for preposition in conjuncts(first):
                    yield from self._through(between, preposition, used=[*objects[:1], first])

    def _through_noun(self, noun: Token, used: list[Token]) -> Iterator[Predicate]:
        """ "Is the capital of France" also relates the subject to France."""
        if noun.dep_ == "conj" and self._denies([], noun):
            return  # "changes the rate but not the yield of a reaction"
        for preposition in noun.rights:
            if preposition.dep_ == "prep" and not is_set_off(preposition):
                between = [word for word in tokens_of(noun) if word.i < preposition.left_edge.i]
                yield from self._through(between, preposition, used)

    def _through(
        self, between: list[Token], preposition: Token, used: list[Token]
    ) -> Iterator[Predicate]:
        link = [preposition]
        while inner := [word for word in link[-1].rights if word.dep_ == "prep"]:
            if inner[0].i > link[-1].i + 1:
                break
            link.append(inner[0])  # "out of"
        for object_ in link[-1].rights:
            if object_.dep_ == "pobj" and not is_relative(object_):
                yield from self._listed([*between, *link], object_, used)

    def _listed(self, link: list[Token], first: Token, used: list[Token]) -> Iterator[Predicate]:
        members = conjuncts(first)
        joins = [word.lower_ for member in members for word in member.rights if word.dep_ == "cc"]
        if link and link[-1].lower_ == "between":
            members = [first]
        for member in members:
            if member.pos_ not in {"VERB", "ADP"} or member == first:
                yield self._predicate(link, member, used, joins[-1] if joins else "")

    def _predicate(
        self, link: list[Token], object_: Token | None, used: list[Token], joined_by: str = ""
    ) -> Predicate:
        taken = {word.i for word in (*used, *self._core)}
        others = [word for word in self._dependents if word.i not in taken]
        nearby = [*others, *(w for top in (object_, *link[-1:]) if top for w in top.lefts)]
        is_just_now = self._clause.negated and self._clause.verb.tag_ == "VBG"  # "isn't flying"
        return Predicate(
            written=[*sorted([*self._trimmings, *self._core], key=lambda word: word.i), *link],
            core=[*self._core, *link],
            object=object_,
            shown=tokens_of(object_, without={"prep", "relcl", "acl"}) if object_ in used else None,
            negated=self._denies(link, object_) or self._corrects(object_),
            only=not joined_by and any(word.lower_ == "only" for word in nearby),
            restricted=is_just_now or any(_restricts(word) for word in others),
            garbled=object_ is not None and self._is_doubtful(object_, joined_by),
            joined_by=joined_by,
        )

    def _corrects(self, object_: Token | None) -> bool:
        """In "is not a sea but a lake" the denial stops at "but"."""
        if object_ is None or object_.dep_ != "conj" or not self._clause.negated:
            return False
        return any(w.lower_ == "but" and w.i < object_.i for w in object_.head.rights)

    def _is_doubtful(self, object_: Token, joined_by: str) -> bool:
        """What is denied before "but" is often only a poorer word for the thing."""
        is_corrected = joined_by == "but" and self._clause.negated and object_.dep_ != "conj"
        is_gapped = self._is_gapped(object_) and not self._corrects(object_)
        return is_corrected or is_gapped or _is_garbled(object_)

    def _is_gapped(self, object_: Token) -> bool:
        """In "the Thames runs through London and the Seine through Paris", a verb is left out."""
        if object_.dep_ == "conj" and self._clause.verb.lemma_ == "be":
            if any(word.pos_ == "ADJ" for word in object_.doc[object_.i + 1 : object_.i + 2]):
                return True  # "protons are positive and neutrons neutral"
            members = (object_, *takewhile(lambda w: w != self._clause.verb, object_.ancestors))
            return len({(m.left_edge.pos_ == "DET", m.pos_ == "ADJ") for m in members}) > 1
        return any(map(begins_another_thought, object_.doc[self._clause.verb.i : object_.i]))

    def _denies(self, link: list[Token], object_: Token | None) -> bool:
        """Whether the object has a negation of its own, besides the verb's."""
        negations = negations_of_object(object_, link) if object_ is not None else []
        return any(word not in self._clause.negations for word in negations)


def _is_garbled(object_: Token) -> bool:
    before = object_.doc[object_.left_edge.i : object_.i]
    if any(word.lower_ in {"not", "n't", "than", "but"} for word in before[1:]):
        return not any(word.like_num for word in before)
    earlier = takewhile(lambda word: word.pos_ not in {"VERB", "AUX"}, object_.ancestors)
    between = (w for member in earlier for w in member.rights if w.i < object_.i)
    return object_.dep_ == "conj" and any(
        word.dep_ in {"prep", "acl", "relcl"} and not word.is_ancestor(object_) for word in between
    )


def _is_object(word: Token) -> bool:
    direction = word.dep_ in {"advmod", "npadvmod"} and word.lower_ in _DIRECTIONS
    compared = word.dep_ == "advmod" and any(child.lower_ == "than" for child in word.rights)
    return word.dep_ in _OBJECTS or direction or compared


def _completes_the_verb(word: Token) -> bool:
    """ "Gives off", "travels fastest", "is mostly"."""
    plain = not word.lower_.endswith("ly") or word.lower_ in {"mostly", "mainly"}
    adverb = word.dep_ == "advmod" and plain and word.lower_ not in _EMPTY_ADVERBS
    stands_alone = not word.n_lefts and not word.n_rights and word.i == word.head.i + 1
    return word.dep_ == "prt" or (adverb and stands_alone and not _is_object(word))


def _is_infinitive(word: Token) -> bool:
    return word.dep_ == "xcomp" and word.pos_ in {"VERB", "AUX"}


def _is_empty(preposition: Token) -> bool:
    return any(word.lower_ in _EMPTY_PHRASES for word in preposition.rights)


def _restricts(word: Token) -> bool:
    if is_a_stray_name(word):
        return False
    if word.lower_ in _REASONS or any(w.lower_ in _REASONS for w in word.lefts if w.dep_ == "mark"):
        return False
    if word.dep_ == "ccomp" and word.i < word.head.i:
        return False  # the first half of a run-on
    return word.dep_ in _CIRCUMSTANCES and word.lower_ not in _EMPTY_ADVERBS and not _is_empty(word)
