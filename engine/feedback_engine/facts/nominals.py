"""What a noun phrase takes for granted, with no verb to say it."""

from collections.abc import Iterator
from typing import NamedTuple

from spacy.tokens import Token

from feedback_engine.facts.fact import TaggedWord, Words
from feedback_engine.facts.phrases import tokens_of

_HAS = (TaggedWord("has", "VBZ"),)
_IS_BY = (TaggedWord("is", "VBZ"), TaggedWord("by", "IN"))
_IS_IN = (TaggedWord("is", "VBZ"), TaggedWord("in", "IN"))
_LIKELY = 0.3
"""Enough to ask, not to accuse: "Olivier's Hamlet" is a film, and "Denmark's Greenland" far off."""


class Presupposition(NamedTuple):
    """Each side is the words of a phrase."""

    subject: list[Token]
    verb: Words
    object: list[Token]
    doubt: float


def presuppositions(noun: Token) -> Iterator[Presupposition]:
    if noun.dep_ == "poss" and noun.pos_ in {"NOUN", "PROPN"}:
        yield from _possession(noun)
    elif noun.pos_ == "PROPN" and noun.doc[noun.i + 1 : noun.i + 3].text == ", in":
        yield from _whereabouts(noun)


def _possession(owner: Token) -> Iterator[Presupposition]:
    """ "The whale's lungs", "Shakespeare's Hamlet", "Egypt's Nile"."""
    thing = owner.head
    holder = [word for word in tokens_of(owner) if word.tag_ != "POS"]
    held = list(thing.doc[owner.right_edge.i + 1 : thing.i + 1])
    if not (holder and held):
        return
    if thing.pos_ == "NOUN":
        yield Presupposition(holder, _HAS, held, _LIKELY)
    elif thing.pos_ == owner.pos_ == "PROPN":
        verb = _IS_IN if owner.ent_type_ in {"GPE", "LOC"} else _IS_BY
        yield Presupposition(held, verb, holder, _LIKELY)


def _whereabouts(name: Token) -> Iterator[Presupposition]:
    """ "Everest, in the Himalayas, is". Only after a subject must the place be the name's own."""
    for place in name.nbor(2).rights:
        if place.dep_ == "pobj" and place.pos_ == "PROPN" and place.ent_type_ != "DATE":
            doubt = 0.0 if name.dep_.startswith("nsubj") else _LIKELY
            own = [word for word in tokens_of(name) if word.i <= name.i]
            yield Presupposition(own, _IS_IN, tokens_of(place, {"relcl", "acl"}), doubt)
