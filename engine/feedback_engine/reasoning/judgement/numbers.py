"""Numbers are compared by arithmetic. The entailment model only ever sees equal ones.

It takes "about 50" for a denial of 48, and cannot tell that 2 km are 2,000 m.
"""

import re
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.facts.quantities import Quantity, find_quantities
from feedback_engine.knowledge.keys import function_words, roots, stem

_YEARS = range(1000, 2100)
_ABOUT_A_YEAR = 10
_NEARBY = 40
"""Characters on each side of a number that tell what it is the number of."""


class Figure(NamedTuple):
    """`text[start:end]` is a number with its hedge and its unit of measure."""

    start: int
    end: int
    amount: Quantity
    counted: frozenset[str]
    context: frozenset[str]

    @property
    def says_how_much(self) -> bool:
        """Not the pronoun "one", nor a digit that numbers a step."""
        is_bare_digit = len(self.amount.text) == 1 and not self.counted
        return self.amount.text.lower() != "one" and not is_bare_digit

    @property
    def is_a_year(self) -> bool:
        amount = self.amount
        bound = amount.low if abs(amount.low) < abs(amount.high) else amount.high
        is_dated = re.search(r"\b(b\.?c|a\.?d|ce)", amount.text, re.IGNORECASE)
        return not amount.unit and bool(is_dated or (bound in _YEARS and "," not in amount.text))


class Reconciled(Struct, frozen=True):
    """A premise whose numbers are worded as the hypothesis words them."""

    premise: str
    agreeing: tuple[tuple[str, str], ...] = ()
    """Each pair is the premise's figure and the hypothesis's."""
    differing: tuple[tuple[str, str], ...] = ()
    """If the hypothesis follows now, it is wrong by these."""
    in_doubt: bool = False
    """Both have numbers left that arithmetic cannot compare."""


def reconcile(premise: str, hypothesis: str) -> Reconciled:
    claimed = _figures(hypothesis)
    known = _figures(premise) if claimed else []
    agreeing = {k: c for c in claimed for k in known if _agree(k, c)}
    differing: dict[Figure, Figure] = {}
    for figure in (c for c in claimed if c not in agreeing.values()):
        rivals = [k for k in known if k not in differing and _in_the_unit_of(k, figure)]
        if rivals:
            nearest = max(
                rivals, key=lambda k: (len(k.context & figure.context), k not in agreeing)
            )
            differing[nearest] = figure
    paired = agreeing | differing
    for figure in sorted(paired, key=lambda each: -each.start):
        premise = premise[: figure.start] + paired[figure].amount.text + premise[figure.end :]
    left_over = (set(known) - paired.keys(), set(claimed) - {*agreeing.values(), *paired.values()})
    return Reconciled(
        premise,
        _texts(agreeing),
        _texts(differing),
        all(any(each.says_how_much for each in side) for side in left_over),
    )


def _texts(pairs: dict[Figure, Figure]) -> tuple[tuple[str, str], ...]:
    """Of the pairs that are not the very same amount."""
    amounts = ((known.amount, claimed.amount) for known, claimed in pairs.items())
    return tuple((a.text, b.text) for a, b in amounts if replace(a, text=b.text) != b)


def _figures(text: str) -> list[Figure]:
    figures = []
    for start, end, amount in find_quantities(text):
        following = re.match(r"[ -](\w+)(?: (\w+))?", text[end:])
        words = [word for word in (following.groups() if following else ()) if word]
        is_a_count = words and not amount.unit and words[0] not in function_words()
        counted = {stem(word) for word in words if word not in function_words() and is_a_count}
        context = roots(text[max(0, start - _NEARBY) : end + _NEARBY])
        figures.append(Figure(start, end, amount, frozenset(counted), context))
    return figures


def _in_the_unit_of(known: Figure, claimed: Figure) -> Quantity | None:
    """None unless the two measure or count the same thing."""
    if known.is_a_year or claimed.is_a_year:
        return known.amount if known.is_a_year and claimed.is_a_year else None
    if known.amount.unit or claimed.amount.unit:
        return known.amount.converted(claimed.amount.unit)
    are_bare = all(each.says_how_much and not each.counted for each in (known, claimed))
    return known.amount if are_bare or known.counted & claimed.counted else None


def _agree(known: Figure, claimed: Figure) -> bool:
    if (converted := _in_the_unit_of(known, claimed)) is None:
        return known.amount.text == claimed.amount.text
    is_converted = known.amount.unit != claimed.amount.unit
    ours, theirs = (
        _meant(amount, known.is_a_year, is_converted) for amount in (converted, claimed.amount)
    )
    return (ours.low <= claimed.amount.high and claimed.amount.low <= ours.high) or (
        theirs.low <= converted.high and converted.low <= theirs.high
    )


def _meant(amount: Quantity, is_a_year: bool, is_converted: bool) -> Quantity:
    """A round number may be a rounded one, but 46 chromosomes are not 48."""
    if is_a_year:
        leeway = _ABOUT_A_YEAR * amount.approximate
        return replace(amount, low=amount.low - leeway, high=amount.high + leeway)
    is_round = amount.low % 10 == 0 or amount.low % 1 != 0
    return amount.with_leeway(exact=not (is_round or is_converted))
