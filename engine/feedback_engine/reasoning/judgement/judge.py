"""The entailment model's verdict on a claim, against the passages of one layer."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_

from feedback_engine.degree import ASK, CERTAIN, PROBABLE, Degree
from feedback_engine.facts.claims import Claim
from feedback_engine.finding import Reason
from feedback_engine.knowledge.keys import name_key
from feedback_engine.knowledge.passage import Layer
from feedback_engine.language.entailment import LARGE, SMALL, entailment
from feedback_engine.reasoning.evidence import Hit
from feedback_engine.reasoning.inference import MODEL_ORIGIN, Inference
from feedback_engine.reasoning.judgement.calibration import probability
from feedback_engine.reasoning.judgement.comparison import Comparison
from feedback_engine.reasoning.judgement.guards import (
    BEFORE_ACCUSING,
    BEFORE_READING,
    is_named,
    may_have_changed,
    was_never_so_far,
)
from feedback_engine.reasoning.judgement.wording import content

_ARITHMETIC = "arithmetic"
_SAME_MATTER = 0.35
_BEYOND_CHANCE = 0.65
_EVEN = 0.5


def comparisons(claim: Claim, hits: Sequence[Hit]) -> list[Comparison]:
    """One with the true sentences, and one with the likeliest misconception."""
    truths = [hit for hit in hits if not hit.passage.misconception]
    errors = [hit for hit in hits if hit.passage.misconception][:1]
    return [Comparison(claim, group) for group in (truths, errors) if group]


def support(comparison: Comparison) -> Inference | None:
    """Saying a thing twice does not support it."""
    if comparison.misconception or comparison.layer == Layer.ESSAY:
        return None
    for passage in comparison.passages:
        if name_key(passage.sentence) == name_key(comparison.claim.text):
            return Inference(
                verdict="supported",
                basis="match",
                layer=passage.layer,
                degree=passage.degree,
                because=(passage.reason,),
            )
    by_chance = comparison.best.may_be_chance
    if comparison.numbers.differing or (by_chance and comparison.best.similarity < _BEYOND_CHANCE):
        return None
    if (truth := probability(comparison, "support", _EVEN if by_chance else 0)) < PROBABLE:
        return None
    step = Reason(f"That implies {_quoted(comparison.claim.text)}.", MODEL_ORIGIN)
    return Inference(
        verdict="supported",
        basis="judgement",
        layer=comparison.layer,
        degree=_degree(comparison, truth),
        because=(*_premises(comparison, comparison.best), step),
    )


def refutation(comparison: Comparison) -> tuple[Claim, Inference] | None:
    """The clause to blame, and why."""
    differing = comparison.numbers.differing
    if is_guarded(comparison):
        return None
    falsity = probability(comparison, comparison.task)
    if falsity < PROBABLE or any(guard.applies(comparison) for guard in BEFORE_ACCUSING):
        return None
    hit = _with_the_figure(comparison) if differing else comparison.decisive
    blamed = comparison.claim if differing else comparison.blamed()
    said, known = content(blamed.text), content(hit.passage.sentence)
    inference = Inference(
        verdict="contradicted",
        basis="match" if differing else "judgement",
        layer=comparison.layer,
        degree=_degree(comparison, falsity) & _doubt(comparison),
        message=hit.passage.message,
        because=(*_premises(comparison, hit), *_steps(comparison)),
        at_issue=(content(comparison.misconception) or said) - known,
    )
    return blamed, inference


def is_guarded(comparison: Comparison) -> bool:
    return any(guard.applies(comparison) for guard in BEFORE_READING)


def overrules(hit: Hit, sentence: str) -> bool:
    """Whether a teacher's passage goes against a sentence from a lower layer."""
    return hit.similarity >= _SAME_MATTER and all(
        entailment(hit.passage.sentence, sentence, model).falsity > _EVEN
        for model in (SMALL, LARGE)
    )


def _with_the_figure(comparison: Comparison) -> Hit:
    figure = comparison.numbers.differing[0][0]
    return next((h for h in comparison.hits if figure in h.passage.sentence), comparison.best)


def _degree(comparison: Comparison, truth: float) -> Degree:
    return reduce(and_, (passage.degree for passage in comparison.passages), Degree(truth))


def _doubt(comparison: Comparison) -> Degree:
    """An essay weighs both sides of a general question, so only particulars bind its writer."""
    if comparison.layer != Layer.ESSAY:
        return CERTAIN
    subject = comparison.claim.subject
    is_general = subject.quantifier in {"generic", "all"} and not is_named(comparison.claim)
    is_definite = any(word.tag == "PRP$" or word.text.lower() == "the" for word in subject.words)
    moved_on = may_have_changed(comparison) or any(map(was_never_so_far, comparison.remarks))
    return ASK if (is_general and not is_definite) or moved_on else CERTAIN


def _premises(comparison: Comparison, first: Hit) -> Iterator[Reason]:
    """Every sentence that the model read, the one that matters most at the head."""
    yield from (each.reason for each in dict.fromkeys([first.passage, *comparison.passages]))
    for known, claimed in comparison.numbers.agreeing:
        yield Reason(f"{_quoted(known)} agrees with {_quoted(claimed)}.", _ARITHMETIC)


def _steps(comparison: Comparison) -> list[Reason]:
    claim = _quoted(comparison.claim.text)
    if comparison.misconception:
        return [Reason(f"{claim} says that {_quoted(comparison.misconception)}.", MODEL_ORIGIN)]
    if not (differing := comparison.numbers.differing):
        return [Reason(f"That rules out {claim}.", MODEL_ORIGIN)]
    return [
        Reason(f"But for the number, that is what {claim} says.", MODEL_ORIGIN),
        *(Reason(f"{_quoted(a)} is not {_quoted(b)}.", _ARITHMETIC) for a, b in differing),
    ]


def _quoted(text: str) -> str:
    return f"“{text.removesuffix('.')}”"
