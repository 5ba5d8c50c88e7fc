"""Each sentence of an essay against a source passage or a whole chapter."""

from collections.abc import Iterator
from itertools import accumulate

from feedback_engine.degree import CERTAIN, PROBABLE, Degree
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.calibration import calibration
from feedback_engine.reasoning.paraphrase.comparison import Comparison
from feedback_engine.reasoning.paraphrase.exclusion import ASK, Link
from feedback_engine.reasoning.paraphrase.source_index import SourceIndex
from feedback_engine.reasoning.paraphrase.vocabulary import key

_LEAST_LIKENESS, _LEAST_IN_A_CHAPTER = 0.15, 0.33
_ALLOWANCE, _ALLOWANCE_IN_A_CHAPTER = 800, 500
"""The words that the model may read at first sight of an essay of up to `_USUAL_ESSAY` words."""
_USUAL_ESSAY = 400
_LONGEST = 40
"""In tokens. A longer sentence is read a clause at a time."""
_IN_THE_WORDS = frozenset(
    {
        "belief-continued",
        "changed-over-time",
        "sometimes",
        "possibility",
        "simile",
        "semblance-or-wish",
    }
)
"""Stance cues that the model weighs for itself, as part of what is said."""


def against_a_passage(essay: Text, source: SourceIndex) -> Iterator[Link]:
    for comparison in comparisons(essay, source):
        yield from [_objection(comparison)] if comparison.is_suspect else _backing(comparison)


def comparisons(essay: Text, source: SourceIndex) -> list[Comparison]:
    """The claims most like something in the source, as many as the essay's length pays for."""
    least = _LEAST_IN_A_CHAPTER if source.is_long else _LEAST_LIKENESS
    found = [Comparison(clauses, source) for clauses in retellings(essay)]
    found = sorted((each for each in found if each.likeness >= least), key=lambda c: -c.likeness)
    allowance = _ALLOWANCE_IN_A_CHAPTER if source.is_long else _ALLOWANCE
    allowed = allowance * max(1, len(essay.parsed.text.split()) / _USUAL_ESSAY)
    spent = accumulate(each.cost for each in found)
    return [each for each, total in zip(found, spent, strict=True) if total <= allowed]


def retellings(essay: Text) -> Iterator[list[Assertion]]:
    """Each sentence that is asserted throughout, and the asserted clauses of the rest."""
    for number, sentence in enumerate(essay.parsed.sentences):
        clauses = essay.within(number)
        asserted = [each for each in clauses if each.stance(_IN_THE_WORDS).confidence >= PROBABLE]
        is_whole = len(asserted) == len(clauses) and len(sentence) <= _LONGEST
        for part in [asserted] if is_whole else [[each] for each in asserted]:
            if sum(len(each.keys) for each in part) > 1:
                yield part


def _backing(comparison: Comparison) -> Iterator[Link]:
    source, number = comparison.source, comparison.matches[0].number
    for claim in comparison.clauses:
        known = source.counterpart(claim, number)
        degree = comparison.verdict & claim.stance() & known.stance(_IN_THE_WORDS)
        quotation, _ = source.quotation(number)
        yield Link(known=quotation, claim=claim, degree=degree, kind="source", supports=True)


def _objection(comparison: Comparison) -> Link:
    claim, known = comparison.claim, comparison.known
    quotation, message = comparison.source.quotation(known.number)
    likelihood = calibration("passage").probability(comparison.signs)
    degree = Degree(likelihood, float(_may_be_misattached(claim, known)))
    degree &= claim.stance(_IN_THE_WORDS) & _standing(known)
    return Link(known=quotation, claim=claim, degree=degree, kind="source", message=message)


def _may_be_misattached(claim: Assertion, known: Assertion) -> bool:
    """In "they used oil rather than gas, which is sticky", the writer may well mean the oil."""
    if claim.clause is None or known.clause is None or claim.clause.is_main:
        return False
    before = [key(word) for word in claim.sentence if word.i < claim.own[0].i]
    meant = key(known.clause.subject)
    is_garbled = any(word.dep_ == "conj" for word in claim.borrowed)
    return meant in before and (is_garbled or meant != key(claim.clause.subject))


def _standing(known: Assertion) -> Degree:
    """A passage states its rules with "may" and "must", and its facts through its speakers."""
    degree = known.stance(ignoring=_IN_THE_WORDS | {"modal", "quotation"})
    return degree & (ASK if "quotation" in known.cues else CERTAIN)
