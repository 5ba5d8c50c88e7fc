"""Places where a writer chose an article, a number or a preposition, as a classifier sees them.

No cue reveals the choice that was made, so any well-edited text is training data.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from feedback_engine.writing import dictionary, ngrams
from feedback_engine.writing.sounds import starts_with_vowel_sound
from feedback_engine.writing.words import Word, fits

PREPOSITIONS = ("of", "in", "to", "for", "on", "with", "at", "by", "from", "about", "into", "as")
BARE, INDEFINITE, DEFINITE, BARE_PLURAL, DEFINITE_PLURAL = range(5)

_ARTICLES = ("a", "an", "the")
_MODIFIERS = ("amod", "compound", "advmod", "npadvmod")
_ROLES = ("nsubj", "nsubjpass", "dobj", "pobj", "attr", "conj")
_LOWEST_FIT = -6.0


@dataclass(frozen=True, slots=True)
class Slot:
    """`wordings[chosen]` stands from `first` to `last`; `measures` are the numeric cues."""

    word: Word
    first: Word
    last: Word
    wordings: list[list[str]]
    chosen: int
    cues: list[str]
    measures: list[float]


def article_slot(noun: Word) -> Slot | None:
    """A common noun with an article or with no determiner at all."""
    if noun.tag not in ("NN", "NNS") or noun.dep not in _ROLES or noun.clitic:
        return None
    singular = dictionary.base_form(noun.lower, noun.tag)
    phrase = _phrase(noun)
    if not singular or not phrase or not ngrams.knows(singular):
        return None
    article = phrase[0].lower if phrase[0].lower in _ARTICLES else ""
    modifiers = [word.gram for word in phrase[bool(article) : -1] if word.gram]
    plural = noun.lower if noun.tag == "NNS" else dictionary.inflect(singular, "NNS")
    if plural == singular or (noun.tag == "NNS" and article in ("a", "an")):
        return None
    plural = plural or singular + "s"
    one, many = [*modifiers, singular], [*modifiers, plural]
    indefinite = "an" if starts_with_vowel_sound(one[0]) else "a"
    wordings = [one, [indefinite, *one], ["the", *one], many, ["the", *many]]
    chosen = {"": BARE, "the": DEFINITE}.get(article, INDEFINITE)
    if noun.tag == "NNS":
        chosen = DEFINITE_PLURAL if article else BARE_PLURAL
    before, after, head = _lower(phrase[0].previous), _lower(noun.next), _lemma(noun.head)
    shape = f"{noun.dep} {phrase[-2].tag if modifiers else ''} {_tag(noun.next)}"
    cues = [
        f"noun {singular}",
        f"noun, modified {singular} {bool(modifiers)}",
        f"noun, of {singular} {after == 'of'}",
        f"before {before}",
        f"after {after}",
        f"before, noun {before} {singular}",
        f"noun, after {singular} {after}",
        f"head {head} {noun.dep}",
        f"head, noun {head} {singular}",
        f"heads {_lemma(noun.head and noun.head.head)} {head}",
        f"first modifier {modifiers[:1]}",
        f"phrase {modifiers[-1:]} {singular}",
        f"shape {shape}",
        f"partner {noun.dep == 'conj'} {_partner(noun)}",
        f"ending {singular[-3:]} {bool(modifiers)}",
        f"two before {_lower(phrase[0].previous and phrase[0].previous.previous)} {before}",
        f"two after {after} {_tag(noun.next and noun.next.next)}",
        *(f"modifier {word.tag}" for word in phrase[bool(article) : -1]),
        f"role {noun.dep} {_tag(noun.head)} {_tag(phrase[0].previous)}",
        *(f"child {child.dep} {child.tag}" for child in noun.children if child.index > noun.index),
    ]
    measures = _relative(fits(phrase[0], noun, wordings)) + _habits(singular, plural)
    return Slot(noun, phrase[0], noun, wordings, chosen, cues, measures)


def preposition_slot(word: Word) -> Slot | None:
    if word.lower not in PREPOSITIONS or word.dep not in ("prep", "agent", "dative"):
        return None
    target, governor, previous = word.child("pobj", "pcomp"), word.head, word.previous
    if not target or not governor or target.is_misspelt or governor.is_misspelt:
        return None
    before, after, head = _lower(previous), _lower(word.next), governor.lemma
    wordings = [[preposition] for preposition in PREPOSITIONS]
    cues = [
        f"head {head} {governor.pos}",
        f"head, adjacent {head} {governor is previous} {governor.tag}",
        f"target {target.lemma}",
        f"head, target {head} {target.lemma}",
        f"head, target tag {head} {target.tag}",
        f"before {before}",
        f"two before {_lower(previous and previous.previous)} {before}",
        f"after {after}",
        f"after, target {after} {target.lemma}",
        f"around {before} {after}",
        f"target, next {target.lemma} {_lower(target.next)}",
        f"tags {governor.tag} {_tag(previous)} {_tag(word.next)} {target.tag}",
        f"verb, head {_lemma(governor.head)} {head}",
    ]
    measures = _relative(fits(word, word, wordings))
    return Slot(word, word, word, wordings, PREPOSITIONS.index(word.lower), cues, measures)


SLOT_FINDERS: dict[str, Callable[[Word], Slot | None]] = {
    "article": article_slot,
    "preposition": preposition_slot,
}


def _phrase(noun: Word) -> list[Word]:
    """The noun with what stands before it, if that is only plain modifiers and an article."""
    first = noun
    while first.children and first.children[0].index < first.index:
        first = first.children[0]
    phrase = [first, *takewhile(lambda word: word.index <= noun.index, first.later())]
    modifiers = phrase[first.lower in _ARTICLES : -1]
    if not all(word.dep in _MODIFIERS or word.tag == "HYPH" for word in modifiers):
        return []
    if _tag(first.previous) in ("DT", "PRP$", "POS", "CD", "HYPH", "``", "SYM") or not first.gram:
        return []
    is_common = all(word.text == word.lower or word.is_first for word in phrase)
    is_whole = phrase[-1] is noun and _tag(noun.next) not in ("HYPH", "CD")
    return phrase if is_common and is_whole and not any(w.is_misspelt for w in phrase) else []


def _partner(noun: Word) -> str:
    """How the noun before it in a list was written: the two often share an article."""
    partner = noun.head if noun.dep == "conj" else noun.child("conj")
    return f"{partner.tag} {_lower(partner.child('det', 'poss'))}" if partner else ""


def _habits(singular: str, plural: str) -> list[float]:
    """How the noun behaves in general: how often it is plural, and after which words."""
    alone = ngrams.frequency(singular)
    openers = ("an" if singular[0] in "aeiou" else "a", "the", "of", "and", "with", "some", "this")
    pulls = [ngrams.log_probability([singular], [opener]) - alone for opener in openers]
    return [max(ngrams.frequency(plural) - alone, -3.0), *pulls]


def _relative(scores: list[float]) -> list[float]:
    best = max(scores)
    return [max(score - best, _LOWEST_FIT) for score in scores]


def _lower(word: Word | None) -> str:
    return word.lower if word else "."


def _lemma(word: Word | None) -> str:
    return word.lemma if word else ""


def _tag(word: Word | None) -> str:
    return word.tag if word else "."
