"""An essay against its own earlier sentences.

The model takes any difference for a clash, so it only confirms one that the words point to: the
same subject and verb, with a denial, an opposite, "only" or a relation that has one value.
"""

from collections import defaultdict
from collections.abc import Iterator

from feedback_engine.degree import CERTAIN, PROBABLE, Degree
from feedback_engine.facts.fact import Fact, Words
from feedback_engine.knowledge.keys import kind_key, relation_key, stem
from feedback_engine.knowledge.linking import text_of
from feedback_engine.language.entailment import entailment
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.exclusion import ASK, Link
from feedback_engine.reasoning.paraphrase.vocabulary import listed, rivals

_RECALLED = 20
"""How many earlier statements about one subject and verb a new one is set against."""
_RAMBLING = 24
"""In words. A longer sentence tends to hold a proviso that the parse has lost."""


def against_own_words(essay: Text) -> Iterator[Link]:
    said: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, fact in enumerate(essay.facts):
        if fact.degree.confidence >= PROBABLE and _has_a_fixed_subject(fact):
            before = said[kind_key(fact.subject.meaning), relation_key(text_of(fact.verb))]
            links = (_link(essay, place, index) for place in before[-_RECALLED:])
            if link := next(filter(None, links), None):
                yield link
            else:
                before.append(index)


def self_contradiction(earlier: Assertion, claim: Assertion, degree: Degree) -> Link:
    if max(len(earlier.sentence), len(claim.sentence)) > _RAMBLING:
        degree &= ASK
    quotation = claim.within.quotation(earlier.number, "text")
    message = f"Earlier you wrote: “{quotation.statement}”"
    return Link(known=quotation, claim=claim, degree=degree, kind="self", message=message)


def is_another_occasion(earlier: Assertion, claim: Assertion) -> bool:
    """Whether a word such as "later" or "another" is in one sentence and not the other."""
    first, second = ({word.lower_ for word in each.sentence} for each in (earlier, claim))
    return bool((first ^ second) & listed("shifts"))


def _link(essay: Text, place: int, index: int) -> Link | None:
    first, second = essay.facts[place], essay.facts[index]
    if first.sentence == second.sentence or not (caution := _sign_of_a_clash(first, second)):
        return None
    earlier, claim = essay.stating(place), essay.stating(index)
    if not earlier or not claim or is_another_occasion(earlier, claim):
        return None
    clash = Degree(entailment(earlier.text, claim.text).falsity)
    degree = clash & caution & first.degree & second.degree
    degree &= CERTAIN if _is_particular(second) else ASK
    return self_contradiction(earlier, claim, degree) if degree.confidence >= PROBABLE else None


def _has_a_fixed_subject(fact: Fact) -> bool:
    """Not "some dogs", and not "they" or "people", which may be others each time."""
    words = fact.subject.words
    if not words or fact.subject.quantifier == "some" or "@" in fact.subject.meaning:
        return False
    head = words[-1]
    return head.text.lower() in listed("writer") or (head.tag[:2] == "NN" and head.text != "people")


def _is_particular(fact: Fact) -> bool:
    """An essay weighs both sides of a general question, so only particulars bind its writer."""
    first, last = fact.subject.words[0].text.lower(), fact.subject.words[-1].tag
    return first in listed("writer") - {"we"} or last == "NNP" or (first == "the" and last == "NN")


def _sign_of_a_clash(earlier: Fact, later: Fact) -> Degree | None:
    """How far the two facts could be trusted to clash, if the model agrees."""
    first, second = _stems(earlier.object.words), _stems(later.object.words)
    if earlier.past != later.past:
        return None
    if earlier.negated != later.negated:
        return _of_a_denial(earlier, later, first, second)
    if earlier.negated or first <= second or second <= first:
        return None
    if earlier.only and not earlier.restricted and first & second:
        return CERTAIN
    if "_".join(word.text.lower() for word in later.verb[1:]) in listed("one_valued"):
        tags = {fact.object.words[-1].tag for fact in (earlier, later)}
        return CERTAIN if tags == {"CD"} else ASK if tags == {"NNP"} else None
    adjectives = (word.text.lower() for word in earlier.object.words if word.tag[:2] == "JJ")
    opposed = {stem(other) for word in adjectives for other in rivals(word, "a")} & second
    plain = not (later.past or earlier.restricted or later.restricted)
    return CERTAIN if opposed and plain and len(first ^ second) == 2 else None


def _of_a_denial(earlier: Fact, later: Fact, first: set[str], second: set[str]) -> Degree | None:
    denial, denied, affirmed = (
        (earlier, first, second) if earlier.negated else (later, second, first)
    )
    if denial.restricted or not denied or not denied <= affirmed:
        return None
    verb = relation_key(text_of(later.verb)).partition(" ")[0]
    is_a_deed = later.subject.text == "I" and verb not in {"be", *listed("inclusive")}
    if not (later.past or is_a_deed):
        return CERTAIN
    # A story moves on, even one told in the present: "I did not see him. I saw him."
    return ASK if denial is later and "never" in denial.relation.lower() else None


def _stems(words: Words) -> set[str]:
    return {stem(word.text) for word in words if word.tag[:2] in {"NN", "JJ", "VB", "CD"}}
