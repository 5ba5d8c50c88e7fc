"""What noun phrases say or take for granted, with no verb to say it."""

from collections.abc import Iterator

from msgspec.structs import replace
from spacy.tokens import Span, Token

from feedback_engine.facts.fact import BE, HAVE, Fact, TaggedWord, Words
from feedback_engine.facts.phrases import (
    CLAUSES,
    apposed_to,
    conjuncts,
    is_set_off,
    quantifier_of,
    tokens_of,
)
from feedback_engine.facts.sentence import ReadSentence
from feedback_engine.language import lexicon

UNSURE = 0.5
"""The doubt in a reading that is too weak even for a question."""
_LIKELY = 0.3
"""Enough to ask, not to accuse: "Olivier's Hamlet" is a film, and "Denmark's Greenland" far off."""
_IS_BY = (*BE, TaggedWord("by", "IN"))
_IS_IN = (*BE, TaggedWord("in", "IN"))
_NOUNS = {"NOUN", "PROPN"}


def nominal_facts(sentence: ReadSentence) -> Iterator[Fact]:
    nouns = [word for word in sentence.span if word.pos_ in _NOUNS]
    for noun in nouns:
        yield from _apposition(sentence, noun)
    for word in sentence.span:
        if word.tag_ == "NNS" or word.lower_ == "fish":
            yield from _examples(sentence, word)
    for noun in nouns:
        if noun.dep_ == "poss":
            yield from _possession(sentence, noun)
        elif noun.pos_ == "PROPN" and noun.doc[noun.i + 1 : noun.i + 3].text == ", in":
            yield from _whereabouts(sentence, noun)


def _apposition(sentence: ReadSentence, word: Token) -> Iterator[Fact]:
    """ "Saturn, the largest planet" and "the capital, Rio" say that one is the other."""
    anchor = apposed_to(word)
    if anchor is None or anchor.pos_ not in _NOUNS:
        return
    if any(link.lower_ == "or" and link.i < word.i for link in anchor.rights):
        return  # "the Sun (or, at night, a star)" offers another thing
    name, description = (word, anchor) if _names(word, anchor) else (anchor, word)
    if description.pos_ == "PROPN" and description.left_edge.pos_ != "DET":
        return  # "Paris, Texas"
    described = description.left_edge.tag_ in {"DT", "PRP$"} or _is_owned(description)
    doubt = sentence.phrases.doubt(name, description) if described else UNSURE
    if name.dep_ == "pobj" and name == anchor and name.head.head.pos_ != "VERB":
        doubt = UNSURE  # "a moon of Jupiter, the largest": either noun may be meant
    if len(conjuncts(anchor)) + len(conjuncts(word)) > 2 or anchor.dep_ in {"conj", "appos"}:
        doubt = UNSURE
    subject, object_ = sentence.phrases.phrase(name), sentence.phrases.phrase(description)
    fact = sentence.fact(word, subject, BE, object_, doubt)
    denied = any(child.dep_ == "neg" for child in word.lefts)
    yield replace(fact, negated=denied, past=name.pos_ == "PROPN" and _is_history(word.sent))


def _examples(sentence: ReadSentence, kind: Token) -> Iterator[Fact]:
    """ "Fish such as sharks" and "sharks and other fish" say that sharks are fish (Hearst)."""
    members, doubt = [], 0.0
    if kind.dep_ == "conj" and kind.left_edge.lower_ == "other":
        members = [kind.head]  # only the nearest: "cars, dogs and other pets"
        doubt = 0.0 if _are_of_one_realm(kind, kind.head) else UNSURE
    if kind.head.lower_ == "like" and kind.left_edge.lower_ in {"all", "other", "most"}:
        members = [word for word in kind.head.head.lefts if word.dep_.startswith("nsubj")]
    for link in (word for word in kind.rights if word.dep_ == "prep"):
        compares = link.lower_ == "like" and is_set_off(link)  # "birds, like mammals, are"
        lists = link.lower_ in {"including", "like"} or link.left_edge.lower_ == "such"
        if lists and not compares and not kind.conjuncts:
            members = [m for w in link.rights if w.dep_ == "pobj" for m in conjuncts(w)]
            doubt = _LIKELY if link.lower_ == "like" or kind.head.lower_ == "of" else 0.0
    phrases = sentence.phrases
    for member in members:
        if member.pos_ in _NOUNS and member.left_edge.lower_ != "other":
            shown = [word for word in tokens_of(kind) if word.i <= kind.i]
            described = replace(phrases.phrase(kind, shown), words=phrases.words(shown))
            yield sentence.fact(kind, phrases.phrase(member), BE, described, doubt)


def _possession(sentence: ReadSentence, owner: Token) -> Iterator[Fact]:
    """ "The whale's lungs", "Shakespeare's Hamlet", "Egypt's Nile"."""
    thing = owner.head
    holder = [word for word in tokens_of(owner) if word.tag_ != "POS"]
    held = list(thing.doc[owner.right_edge.i + 1 : thing.i + 1])
    if not (holder and held):
        return
    if thing.pos_ == "NOUN":
        yield _presupposed(sentence, owner, holder, HAVE, held, _LIKELY)
    elif thing.pos_ == owner.pos_ == "PROPN":
        verb = _IS_IN if owner.ent_type_ in {"GPE", "LOC"} else _IS_BY
        yield _presupposed(sentence, owner, held, verb, holder, _LIKELY)


def _whereabouts(sentence: ReadSentence, name: Token) -> Iterator[Fact]:
    """ "Everest, in the Himalayas, is". Only after a subject must the place be its own."""
    for place in name.nbor(2).rights:
        if place.dep_ == "pobj" and place.pos_ == "PROPN" and place.ent_type_ != "DATE":
            doubt = 0.0 if name.dep_.startswith("nsubj") else _LIKELY
            own = [word for word in tokens_of(name) if word.i <= name.i]
            yield _presupposed(sentence, name, own, _IS_IN, tokens_of(place, CLAUSES), doubt)


def _presupposed(
    sentence: ReadSentence,
    noun: Token,
    before: list[Token],
    verb: Words,
    after: list[Token],
    doubt: float,
) -> Fact:
    subject = sentence.phrases.as_written(before)
    if noun in before:
        subject = replace(subject, quantifier=quantifier_of(noun))
    fact = sentence.fact(noun, subject, verb, sentence.phrases.as_written(after), doubt)
    return replace(fact, past=_is_history(noun.sent))


def _is_history(sentence: Span) -> bool:
    """ "He reached Rio, the capital" speaks of its time; "we visited Rio, the capital" of ours."""
    is_ours = any(word.lower_ in {"i", "we"} for word in sentence)
    return sentence.root.tag_ in {"VBD", "VBN"} and not is_ours


def _names(word: Token, anchor: Token) -> bool:
    return word.pos_ == "PROPN" and anchor.pos_ != "PROPN"


def _is_owned(noun: Token) -> bool:
    return any(child.dep_ == "poss" for child in noun.lefts)


def _are_of_one_realm(*nouns: Token) -> bool:
    """Not "heat and other forces", nor "the water and other fish"."""
    fields = {sense.field for noun in nouns for sense in lexicon.senses(noun.lemma_)[:1]}
    return fields <= {"animal", "plant", "food", "Tops"} or fields in ({"object"}, {"substance"})
