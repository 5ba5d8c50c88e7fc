"""Where a claim and another clause part ways."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import DamerauLevenshtein
from spacy.tokens import Token

from feedback_engine.facts.quantities import Quantity, parse_quantity
from feedback_engine.reasoning.paraphrase.assertions import Assertion
from feedback_engine.reasoning.paraphrase.vocabulary import (
    are_opposed,
    are_sisters,
    is_content,
    is_denial,
    is_kind_of,
    key,
    kindred,
    lemma,
    listed,
)

Cue = Literal["number", "opposite", "denial", "name", "sister", "slot"]
"""A "slot" is any other word in the same place."""

_YEAR = re.compile(r"1\d{3}|20\d\d")
_PARTS = {"compound", "nummod"}
_RESPELLING = 0.6


@dataclass(frozen=True)
class Contrast:
    cue: Cue
    is_aligned: bool
    """Whether the two words depend on the same word, or the same verb is denied."""

    @property
    def is_telling(self) -> bool:
        return self.is_aligned and self.cue != "slot"


def contrasts(claim: Assertion, known: Assertion) -> list[Contrast]:
    """The symbolic signs of a clash."""
    return [*_amounts(claim, known), *_substitutions(claim, known), *_denial(claim, known)]


def _substitutions(claim: Assertion, known: Assertion) -> Iterator[Contrast]:
    ours, theirs = ({key(word): word for word in each.words} for each in (claim, known))
    for said in filter(_is_replaceable, claim.words):
        twins = [theirs[each] for each in kindred(said) & theirs.keys()]
        for meant in filter(_is_replaceable, known.words):
            mirror = ours.get(key(meant))
            if twins and mirror is not None:
                if _are_exchanged(said, mirror, meant, theirs.get(key(said))):
                    yield from _replacing(said, meant, is_a_swap=True)
            elif not twins and not kindred(meant) & ours.keys():
                yield from _replacing(said, meant, is_a_swap=False)


def _is_replaceable(word: Token) -> bool:
    in_a_name = word.dep_ == "compound" and word.head.pos_ == word.pos_ == "PROPN"
    full = is_content(word) or word.pos_ in {"ADP", "ADJ"}
    return full and word.text[0].isalpha() and word.pos_ != "NUM" and not in_a_name


def _are_exchanged(said: Token, mirror: Token, meant: Token, twin: Token | None) -> bool:
    """ "Helium rather than hydrogen" for "hydrogen rather than helium"; never within a list."""
    if twin is None or said.i >= mirror.i or meant.i >= twin.i:
        return False
    listed_together = mirror in said.conjuncts or twin in meant.conjuncts
    return not listed_together and _role(said) == _role(meant) and _are_aligned(said, meant)


def _role(word: Token) -> tuple[str, str]:
    return word.dep_, word.head.lower_ if word.dep_ == "pobj" else ""


def _replacing(said: Token, meant: Token, *, is_a_swap: bool) -> Iterator[Contrast]:
    aligned = _are_aligned(said, meant)
    if (cue := _cue(said, meant, aligned)) and not (is_a_swap and cue == "slot"):
        yield Contrast(cue, aligned)


def _cue(said: Token, meant: Token, aligned: bool) -> Cue | None:
    if are_opposed(said, meant):
        counts = [{w.lower_ for w in noun.lefts if w.like_num} for noun in (said, meant)]
        is_a_span_of_time = "DATE" in {said.ent_type_, meant.ent_type_} and any(counts)
        return None if is_a_span_of_time and counts[0] != counts[1] else "opposite"
    if said.like_num and meant.like_num:
        return "number" if aligned and said.text.isalpha() and meant.text.isalpha() else None
    if DamerauLevenshtein.normalized_similarity(said.lower_, meant.lower_) >= _RESPELLING:
        return None
    if _is_one_of_many(said):
        return None
    if said.pos_ == meant.pos_ == "PROPN":
        return "name" if aligned or said.ent_type_ == meant.ent_type_ != "" else None
    if are_sisters(said, meant):
        return "sister"
    same_part = said.pos_ == meant.pos_ and said.pos_ in {"NOUN", "ADJ"}
    objects = {said.dep_, meant.dep_} <= {"dobj", "pobj", "attr"}
    if not same_part or not (aligned or objects):
        return None
    return None if is_kind_of(said, meant) or is_kind_of(meant, said) else "slot"


def _is_one_of_many(word: Token) -> bool:
    return word.dep_ == "dobj" and lemma(word.head) in listed("inclusive")


def _are_aligned(said: Token, meant: Token) -> bool:
    if said.pos_ == meant.pos_ == "VERB":
        return bool(_arguments(said) & _arguments(meant))
    if (said.dep_ == "nsubj") != (meant.dep_ == "nsubj"):
        return False
    prepositions = {_role(said)[1], _role(meant)[1]} - {""}
    if len(prepositions) > 1 and not prepositions <= {"in", "at", "on", "into", "of", "from"}:
        return False
    ours, theirs = _governor(said), _governor(meant)
    if lemma(ours) == lemma(theirs) == "be":
        return bool(_arguments(ours) & _arguments(theirs))
    return key(theirs) in kindred(ours)


def _arguments(verb: Token) -> set[str]:
    return {key(word) for word in verb.children if is_content(word)}


def _governor(word: Token) -> Token:
    while word.dep_ == "conj":
        word = word.head
    return word.head.head if word.dep_ == "pobj" else word.head


def _phrase(word: Token) -> list[Token]:
    """A word with the rest of its name or number."""
    if word.pos_ not in {"PROPN", "NUM"}:
        return [word]
    parts = [w for w in word.lefts if w.dep_ in _PARTS or word.pos_ == "NUM"]
    parts = [w for w in parts if w.lower_ != "of"]
    return list(word.doc[parts[0].left_edge.i : word.i + 1]) if parts else [word]


def _worded(words: Sequence[Token]) -> str:
    return "".join(word.text_with_ws for word in words).strip()


def _amounts(claim: Assertion, known: Assertion) -> Iterator[Contrast]:
    """A number of the claim that agrees with none of the other clause, set against its like."""
    ours = list(_numbers(claim))
    theirs = list(_numbers(known)) if ours else []
    for said, amount in ours:
        if not any(amount.low <= other.high and other.low <= amount.high for _, other in theirs):
            for meant, _ in theirs:
                years = [bool(_YEAR.fullmatch(word.text)) for word in (said, meant)]
                aligned = _are_aligned(said, meant)
                if all(years) or (aligned and not any(years)):
                    yield Contrast("number", aligned)


def _numbers(clause: Assertion) -> Iterator[tuple[Token, Quantity]]:
    for word in clause.words:
        if word.pos_ == "NUM" and word.head.pos_ != "NUM" and word.lower_ != "one":
            amount = parse_quantity(_worded(_phrase(word)))
            if amount:
                exact = amount.high < 20 or bool(_YEAR.fullmatch(word.text))
                yield word, amount.with_leeway(exact=exact)


def _denial(claim: Assertion, known: Assertion) -> Iterator[Contrast]:
    if claim.clause is not None and _affirms(claim, known) != _affirms(known, claim):
        denier, other = (known, claim) if _affirms(claim, known) else (claim, known)
        aligned = _denied(denier) & _predicate(other)
        yield Contrast("denial", bool(aligned))


def _predicate(clause: Assertion) -> set[str]:
    """The keys of the verb and of what completes it."""
    if clause.clause is None:
        return set()
    verb = clause.clause.verb
    completing = (w for w in verb.rights if w.dep_ in {"dobj", "attr", "acomp", "xcomp"})
    return {key(word) for word in (verb, *completing)}


def _affirms(clause: Assertion, other: Assertion) -> bool:
    own = {lemma(word) for word in clause.words} - {lemma(word) for word in other.words}
    return not (clause.is_denied or own & listed("refusals"))


def _denied(clause: Assertion) -> set[str]:
    """The keys of the very words that are denied: "steered" in "had never steered"."""
    found: set[str] = set()
    for word in clause.words:
        if is_denial(word) or lemma(word) in listed("refusals"):
            after = (w for w in clause.content if w.i > word.i and w.pos_ != "ADV")
            found.update(kindred(first) if (first := next(after, None)) is not None else ())
    return found
