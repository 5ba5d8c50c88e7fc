"""Terms as English noun phrases: with the right article, or in the plural."""

from typing import Literal

from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import linking
from feedback_engine.knowledge.statement import ANYTHING, IS_A, Term
from feedback_engine.language import lexicon
from feedback_engine.language.lexicon import head_noun

Use = Literal["counted", "unique", "mass"]
"""As in "a whale", "the liver" and "water"."""

_OFTEN_PLURAL = 0.4
_ALWAYS_COUNTED = {"fish", "element", "compound", "mixture", "base", "acid", "metal", "alloy"}
_NEVER_COUNTED = {"life", "light", "matter", "phloem", "power", "sound", "space", "work", "xylem"}
_COLOURS = {"black", "blue", "brown", "green", "pink", "purple", "red", "white", "yellow"}
_STUFF = {"matter.n.03", "body_substance.n.01", "energy.n.01"}


def noun_phrase(term: Term, knowledge: Knowledge, article: str = "a") -> str:
    label = term.label
    if term.individual:
        words = {*label.lower().split(), *(kind.label for kind in knowledge.values(term, IS_A))}
        takes_the = label in {"Sun", "Moon"} or words & linking().named_with_the
        return f"the {label}" if takes_the and not label.startswith("The ") else label
    use = use_of(term)
    if use != "counted":
        return f"the {label}" if use == "unique" else label
    return f"{lexicon.indefinite_article(label) if article == 'a' else article} {label}"


def a_kind(term: Term, knowledge: Knowledge) -> str:
    """What follows "is": "a mammal", or "a kind of protein"."""
    return noun_phrase(term, knowledge) if use_of(term) == "counted" else f"a kind of {term.label}"


def use_of(term: Term) -> Use:
    """Told from what WordNet takes the noun for, and from how often it is written as a plural."""
    head = head_noun(term.label)
    if term.individual or term == ANYTHING or head in _NEVER_COUNTED:
        return "mass"
    if head != term.label and head in _COLOURS:
        return "mass"  # "turns litmus paper blue"
    usual = (lexicon.senses(term.label) or lexicon.senses(head))[:1]
    fields = {sense.field for sense in usual}
    if head in _ALWAYS_COUNTED or fields & {"animal", "plant", "person", "artifact"}:
        return "counted"
    if any(map(_is_stuff, usual)):
        return "counted" if is_often_plural(term) else "mass"
    if is_often_plural(term) if "body" in fields else lexicon.is_countable(head):
        return "counted"
    return "unique" if fields & {"body", "object", "location", "group"} else "mass"


def is_often_plural(term: Term) -> bool:
    return lexicon.plural_share(head_noun(term.label)) > _OFTEN_PLURAL


def _is_stuff(sense: lexicon.Synset) -> bool:
    return sense.name in _STUFF or any(map(_is_stuff, sense.parents))
