"""Well-edited sentences with slips like those of learners, for train_edit_tagger.py.

Each slip is labelled with the edit that undoes it. Commas are dropped and sentences run together
with no label, because the tagger must read such text calmly.
"""

import random
from functools import cache
from typing import NamedTuple

from feedback_engine.writing import dictionary, ngrams, relatives
from feedback_engine.writing.edit_tagger import KEEP

PREPOSITIONS = {  # each with those that are written for it, the likeliest first
    "of": "for in on to about from",
    "in": "on at to of for into with",
    "to": "for with in on at of",
    "for": "to of in on with",
    "on": "in to at of for with",
    "with": "to by of in on for",
    "at": "in on to",
    "by": "with from to in of",
    "from": "of by to in for",
    "about": "of on for to",
    "into": "in to",
    "as": "to for like",
    "during": "in at",
    "among": "between in",
}
SWAPS = """this these, that those, much many, other another others, who which, is are, was were,
    has have, does do, doesn't don't, isn't aren't, wasn't weren't, hasn't haven't, its their,
    it they, be been being, a and, an and, he his, you your, they their, is its, there they, on one,
    or of, the they, the then, that than, want what, when went, will well, his has, as has, is it,
    is in, if of, every ever, them then, me my, good well, would will, could can"""
AGREEING = {"is", "are", "was", "were", "has", "have", "does", "do"}
DROPPED = {"to", "is", "are", "was", "were", "be", "been", "have", "has", "it"}
VERB_SLIPS = {
    "VB": {"VBZ": 0.02, "VBD": 0.03, "VBG": 0.03, "VBN": 0.01},
    "VBP": {"VBZ": 0.13, "VBG": 0.025, "VBD": 0.01, "VBN": 0.005},
    "VBZ": {"VB": 0.18, "VBG": 0.015},
    "VBD": {"VB": 0.05, "VBN": 0.06, "VBG": 0.008, "VBZ": 0.005},
    "VBN": {"VB": 0.11, "VBD": 0.2, "VBG": 0.02, "VBZ": 0.008},
    "VBG": {"VB": 0.12, "VBN": 0.02, "VBZ": 0.005},
}


class Slip(NamedTuple):
    """`written` stands for one word. If it is empty, the edit falls to the next word."""

    chance: float
    written: tuple[str, ...]
    edit: str


class Token(NamedTuple):
    """A word as it is written, its edit, and the word that was meant with its tag."""

    text: str
    edit: str
    meant: tuple[str, str]


@cache
def swaps() -> dict[str, list[str]]:
    table = {word: list(others) for word, others in relatives.confusables().items()}
    for group in map(str.split, SWAPS.split(",")):
        for word in group:
            table.setdefault(word, []).extend(other for other in group if other != word)
    return table


def function_words(word: str, tag: str):
    for other in swaps().get(word, ()):
        rarer_is_riskier = min(0.2, 0.008 * 10 ** (-0.65 * (ngrams.frequency(word) + 1.6)))
        chance = 0.11 if {word, other} <= AGREEING else rarer_is_riskier
        yield chance / len(swaps()[word]) ** 0.7, other, f"to:{word}"
    if tag == "IN" and word in PREPOSITIONS:
        for rank, other in enumerate(PREPOSITIONS[word].split()):
            yield (0.015 if word == "of" else 0.05) / (rank + 1.5), other, f"to:{word}"
    if word in ("a", "an"):
        yield 0.03, "the", "to:a"
    if word == "the":
        yield 0.008, "a", "to:the"


def forms(word: str, tag: str):
    if tag in VERB_SLIPS and dictionary.inflect(word, "VB") != "be":
        for wrong, chance in VERB_SLIPS[tag].items():
            other = dictionary.inflect(word, wrong)
            edit = f"to:{word}" if other in swaps().get(word, ()) else f"form:{tag.rstrip('P')}"
            yield chance, other, edit
    if tag == "NNS" and (singular := dictionary.base_form(word, "NNS")):
        yield from [(0.1, singular, "form:NNS"), (0.02, singular + "'s", "form:NNS")]
    if tag == "NN":
        yield 0.025, dictionary.inflect(word, "NNS"), "form:NN"
    if tag.endswith("+POS") and word.endswith("'s") and word != "it's":
        yield from [(0.3, word[:-2] + "s", "possessive"), (0.08, word[:-2], "possessive")]


def other_words(word: str, tag: str):
    frequency = ngrams.frequency(word)
    if tag[:2] in ("NN", "JJ", "RB", "VB") and frequency > -5.8:
        kin = relatives.derivatives(word)
        chance = {"RB": 0.12, "JJ": 0.06}.get(tag, 0.025)
        yield from ((chance / len(kin), other, "derivative") for other in kin)
    if -5.2 < frequency < -2.6 and len(word) > 3 and word.isalpha():
        alike = [one for one in relatives.lookalikes(word) if word in relatives.lookalikes(one)]
        yield from ((0.012 / len(alike), other, "lookalike") for other in alike)


@cache
def replacements(word: str, tag: str) -> list[Slip]:
    found = (*function_words(word, tag), *forms(word, tag), *other_words(word, tag))
    return [
        Slip(chance, (other,), edit)
        for chance, other, edit in found
        if other and other != word and (dictionary.rarity(other) or other.endswith("'s"))
    ]


def omissions(word: str, tag: str):
    if word in ("a", "an", "the"):
        yield Slip(*{"the": (0.07, (), "add:the")}.get(word, (0.12, (), "add:a")))
    elif word in DROPPED or (tag == "IN" and word in PREPOSITIONS):
        yield Slip(0.008 if word == "it" else 0.03 if word in DROPPED else 0.02, (), f"add:{word}")


def intruders(before: str, word: str, tag: str):
    """Words that may be written needlessly before this one. `before` is the tag before it."""
    if before[:2] in ("IN", "VB", "CC", "", ","):
        if tag in ("NN", "NNS", "JJ"):
            yield from [(0.07, "the"), (0.02, "an" if word[0] in "aeiou" else "a")]
        if tag == "NNP":
            yield 0.015, "the"
    if tag == "VB" and before != "TO":
        yield from [(0.02, "to"), (0.015, "be")]
    if tag in ("VBP", "VBZ", "VBD") and before[:2] in ("NN", "PR", "WD", "WP"):
        yield 0.015, {"VBP": "are", "VBZ": "is", "VBD": "was"}[tag]
    if before[:2] == "VB" and tag[:2] in ("DT", "PR", "NN"):
        yield 0.008, "to"
        yield from ((0.003, extra) for extra in ("of", "about", "with", "for", "on", "in"))
    if tag == "JJR" and word not in ("more", "less"):
        yield 0.08, "more"


@cache
def slips_of(before: str, text: str, tag: str) -> tuple[float, list[Slip]]:
    word = text.lower()
    found = [Slip(chance, (one, text), "delete") for chance, one in intruders(before, word, tag)]
    if text == word or (not before and tag != "NNP"):
        found += [*replacements(word, tag), *omissions(word, tag)]
    return sum(slip.chance for slip in found), found


def with_slips(sentence: list[tuple[str, str]]) -> list[Token]:
    """No two slips stand side by side."""
    carelessness, drops_commas = random.choice([0.4, 1, 1, 1.8]), random.random() < 0.3
    tokens, owed, before, is_free = [], KEEP, "", True
    for word in sentence:
        text, tag = word
        chance, slips = slips_of(before, text, tag)
        if is_free and random.random() < chance * carelessness:
            (slip,) = random.choices(slips, [slip.chance for slip in slips])
            edits = zip(slip.written, (slip.edit, KEEP), strict=False)
            tokens += [Token(written, edit, word) for written, edit in edits]
            owed, is_free = KEEP if slip.written else slip.edit, False
        elif not (text == "," and drops_commas):
            tokens.append(Token(text, owed, word))
            owed, is_free = KEEP, True
        before = tag
    return tokens


def passages(corpus: list[list[tuple[str, str]]]):
    """Sentences, some of them run together, in lower case or without a full stop."""
    for sentence in corpus:
        tokens = with_slips(sentence)
        if random.random() < 0.15 and len(tokens) < 22:
            first, *rest = with_slips(random.choice(corpus))
            joint = [Token(",", KEEP, (",", ","))] * (random.random() < 0.5)
            tokens = [*tokens[:-1], *joint, first._replace(text=first.text.lower()), *rest]
        if random.random() < 0.03:
            tokens = [token._replace(text=token.text.lower()) for token in tokens]
        yield tokens[: -1 if random.random() < 0.05 and len(tokens) > 1 else None]
