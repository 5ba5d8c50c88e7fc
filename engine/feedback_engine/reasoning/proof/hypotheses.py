"""Proofs of what a claim says in words that no rule covers.

A prover offers false statements about the terms that the claim mentions, such as "Antibiotics kill
viruses". The entailment model is asked only whether the claim says one. That it is false is
HermiT's conclusion.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace
from spacy.tokens import Token

from feedback_engine.degree import PROBABLE, SURE, Degree
from feedback_engine.facts.claims import Claim
from feedback_engine.facts.fact import Phrase, Words
from feedback_engine.facts.phrases import is_set_off, quantifier_of
from feedback_engine.finding import Reason
from feedback_engine.knowledge.keys import roots
from feedback_engine.knowledge.linking import text_of
from feedback_engine.language.entailment import LARGE, SMALL, entailment
from feedback_engine.reasoning.inference import MODEL_ORIGIN, Inference

Sense = TypeVar("Sense")

_LONGEST_TERM, _MOST_TERMS = 5, 8
_MOST_SCREENED, _MOST_READ = 8, 3
_SUSPECTED = 0.05
_DISTRUST = 3
"""The model is too sure of itself: its 0.95 becomes 0.86."""
_CONTENT = ("NN", "JJ", "VBG", "VBN", "RB", "CD", "FW")
_NARROWING = {"compound", "amod", "poss", "nmod", "relcl", "acl", "prep"}


class Hypothesis(NamedTuple):
    """A sentence that a claim may be saying, and the way to have HermiT refute it."""

    sentence: str
    refute: Callable[[], Inference]


class TermMention(NamedTuple, Generic[Sense]):
    phrase: Phrase
    senses: tuple[Sense, ...]
    head: Token

    @property
    def is_a_modifier(self) -> bool:
        """As in "bird eggs" or "Mercutio's killer"."""
        return self.head.dep_ in {"compound", "nmod", "poss", "amod"}

    @property
    def is_narrowed(self) -> bool:
        """As in "flightless birds" or "a bird that swims"."""
        return any(
            not self.phrase.start <= word.idx < self.phrase.end
            and word.dep_ in _NARROWING
            and not is_set_off(word)
            and all(each.tag_ != "TO" for each in word.lefts)  # "antibiotics to kill germs"
            for word in self.head.children
        )

    def is_the_topic(self, *, named: bool) -> bool:
        """Whether the claim can be about this thing, or about all of this kind."""
        whole = self.phrase.quantifier in {"all", "generic"} and self.head.dep_ != "attr"
        return not self.is_a_modifier and (named or (whole and not self.is_narrowed))


def refute_hypothesis(
    claim: Claim, hypotheses: Iterable[Hypothesis], *, on_topic: bool
) -> Inference | None:
    """The refutation of the hypothesis that the claim most surely says, if it says any.

    Knowledge that was chosen for the assignment is `on_topic`, and is worth more reading.
    """
    offered = {each.sentence: each for each in islice(hypotheses, _MOST_SCREENED)}
    screened = {sentence: entailment(claim.text, sentence, SMALL).truth for sentence in offered}
    likeliest = sorted(screened, key=lambda each: -screened[each])
    if not on_topic:
        likeliest = [each for each in likeliest[:_MOST_READ] if screened[each] >= _SUSPECTED]
    read = {each: entailment(claim.text, each, LARGE).truth ** _DISTRUST for each in likeliest}
    for sentence in sorted(read, key=lambda each: -read[each]):
        is_said = read[sentence] >= (PROBABLE if on_topic else SURE)
        if is_said and (found := offered[sentence].refute()).verdict == "contradicted":
            step = Reason(f"Your words say that “{sentence.removesuffix('.')}”.", MODEL_ORIGIN)
            return replace(
                found,
                because=(*found.because, step),
                degree=found.degree & Degree(round(read[sentence], 4)),
                at_issue=roots(sentence),
            )
    return None


def mentions_in(claim: Claim, link: Callable[[Words], Sequence[Sense]]) -> list[TermMention[Sense]]:
    """The longest mentions, from left to right: "red blood cell" hides "blood" and "cell"."""
    return list(islice(_mentions(claim, link), _MOST_TERMS))


def _mentions(
    claim: Claim, link: Callable[[Words], Sequence[Sense]]
) -> Iterator[TermMention[Sense]]:
    tokens, words = zip(*claim.words, strict=True) if claim.words else ((), ())
    covered = 0
    for start, word in enumerate(words):
        if start < covered or not word.tag.startswith(_CONTENT):
            continue
        for end in range(min(len(words), start + _LONGEST_TERM), start, -1):
            if words[end - 1].text[-1].isalnum() and (senses := link(words[start:end])):
                covered = end
                yield _mention(claim, tokens[start:end], words[start:end], tuple(senses))
                break


def _mention(
    claim: Claim, tokens: Sequence[Token], words: Words, senses: tuple[Sense, ...]
) -> TermMention[Sense]:
    first, last = tokens[0], tokens[-1]
    head = next(t for t in (last, *last.ancestors)[::-1] if t == last or first.i <= t.i <= last.i)
    quantifier = quantifier_of(head)
    if head.tag_ == "PRP" and claim.subject.start == head.idx:
        quantifier = claim.subject.quantifier
    phrase = Phrase(text_of(words), first.idx, last.idx + len(last), words, quantifier)
    return TermMention(phrase, senses, head)
