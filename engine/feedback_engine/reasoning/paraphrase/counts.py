"""Two counts of the same things: "my guitar has six strings", "the five strings on my guitar"."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Token

from feedback_engine.degree import CERTAIN, PROBABLE, Degree
from feedback_engine.facts.quantities import parse_quantity
from feedback_engine.language.entailment import entailment
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.exclusion import ASK, Link
from feedback_engine.reasoning.paraphrase.own_words import is_another_occasion, self_contradiction
from feedback_engine.reasoning.paraphrase.vocabulary import key, lemma, listed

_EXACT = {"all", "exactly", "only", "just", "the"}
_TAKEN_FOR_GRANTED = frozenset({"modal", "hedge"})
"""A plan or a guess about "our three weeks there" still takes the three weeks for granted."""


@dataclass(frozen=True)
class _Count:
    sentence: int
    numeral: Token
    noun: Token
    amount: float

    @property
    def text(self) -> str:
        return f"There are exactly {self.numeral.lower_} {self.noun.lower_}."

    @property
    def qualities(self) -> set[str]:
        return {lemma(word) for word in self.noun.lefts if word.dep_ in {"amod", "compound"}}


def against_own_counts(essay: Text) -> Iterator[Link]:
    """A count is set against the one before it, unless the essay has counted several lots."""
    counted: dict[str, dict[float, _Count]] = defaultdict(dict)
    for later in _counts(essay):
        before = counted[key(later.noun)]
        if len(before) == 1 and later.amount not in before:
            (first,) = before.values()
            if first.sentence < later.sentence and (link := _link(essay, first, later)):
                yield link
        before.setdefault(later.amount, later)


def _counts(essay: Text) -> Iterator[_Count]:
    for number, sentence in enumerate(essay.parsed.sentences):
        for numeral in sentence:
            if numeral.tag_ == "CD" and all(word.lower_ in _EXACT for word in numeral.lefts):
                noun, amount = _counted_by(numeral), parse_quantity(numeral.text)
                if noun is not None and amount and noun.pos_ == "NOUN" and noun.is_alpha:
                    yield _Count(number, numeral, noun, amount.low)


def _counted_by(numeral: Token) -> Token | None:
    """ "Six strings" or "all six of my strings", but not "a six string guitar"."""
    if numeral.dep_ == "nummod":
        return numeral.head if numeral.head.dep_ not in {"compound", "amod", "nmod"} else None
    if numeral.i and numeral.nbor(-1).lower_ == "all":
        return next(
            (w for link in numeral.rights if link.lower_ == "of" for w in link.rights), None
        )
    return None


def _link(essay: Text, first: _Count, later: _Count) -> Link | None:
    nearby = (w for c in (first, later) for w in (*c.noun.children, *c.noun.head.children))
    if later.qualities - first.qualities or any(w.lower_ in listed("shifts") for w in nearby):
        return None
    earlier, claim = _holding(essay, first), _holding(essay, later)
    if not earlier or not claim:
        return None
    degree = _are_of_the_same_things(earlier, first, claim, later)
    if degree.confidence < PROBABLE or _has_changed(essay, first, later):
        return None
    return self_contradiction(
        earlier, claim, degree & Degree(entailment(first.text, later.text).falsity)
    )


def _holding(essay: Text, count: _Count) -> Assertion | None:
    return next((each for each in essay.within(count.sentence) if count.noun in each.own), None)


def _are_of_the_same_things(
    earlier: Assertion, first: _Count, claim: Assertion, later: _Count
) -> Degree:
    """The later count must point back at the things, or say the same of the same subject."""
    numerals = {key(word) for each in (earlier, claim) for word in each.words if word.like_num}
    before, after = (each.keys - numerals - {key(first.noun)} for each in (earlier, claim))
    pointers = {word.lower_ for word in later.noun.lefts if word.dep_ in {"det", "poss"}}
    owned = pointers & listed("writer") and any(w.lower_ in listed("writer") for w in earlier.words)
    if owned:
        return earlier.stance(_TAKEN_FOR_GRANTED) & claim.stance(_TAKEN_FOR_GRANTED)
    if "the" in pointers and before & set(map(key, later.noun.subtree)):
        return earlier.stance() & claim.stance(_TAKEN_FOR_GRANTED)
    if _subject(earlier) == _subject(claim) != "" and before == after:
        caution = ASK if claim.clause and claim.clause.past else CERTAIN
        if not is_another_occasion(earlier, claim):
            return caution & earlier.stance() & claim.stance()
    return Degree(indeterminacy=1)


def _subject(clause: Assertion) -> str:
    """Empty for a subject that may be another each time, such as "some" or "they"."""
    if clause.clause is None:
        return ""
    head = clause.clause.subject
    words = [word.lower_ for word in (*head.lefts, head)]
    fixed = head.pos_ == "PROPN" or words[0] in {"the", *listed("writer")}
    return " ".join(words) if fixed else clause.within.referents.get(head.idx, "").lower()


def _has_changed(essay: Text, first: _Count, later: _Count) -> bool:
    """Whether the essay tells of any being gained or lost between the two counts."""
    between = essay.parsed.doc[first.noun.i + 1 : later.noun.sent.end]
    return any(lemma(word) in listed("gains_and_losses") for word in between)
