"""A number, year or text in an essay becomes the data range that the writer could mean."""

import math
from collections.abc import Sequence

from feedback_engine.facts.quantities import Quantity, parse_quantity
from feedback_engine.ontology.syntax import XSD, Expression, interval, numbers_between

_NUMERIC = ("decimal", "double", "float", "integer", "int", "long", "short", "byte", "real")


def data_range(text: str, known: Sequence[Expression]) -> tuple[Expression, Quantity | None] | None:
    """`known` is the literals and datatypes that the ontology uses with the property."""
    datatypes = {node[-1].lower() for node in known}
    quantity = parse_quantity(text)
    if quantity and any(datatype.endswith(_NUMERIC) for datatype in datatypes):
        meant = quantity.with_leeway(exact=quantity.low % 1 == 0 and not _has_fractions(known))
        return numbers_between(meant.low, meant.high), quantity
    if quantity and f"{XSD}datetime".lower() in datatypes and not quantity.unit:
        first, last = (min(max(year, 0), 10_000) for year in (quantity.low, quantity.high))
        if last >= 1 and first <= 9999:
            start = f"{math.ceil(first):04d}-01-01T00:00:00Z" if first >= 1 else None
            end = f"{math.floor(last):04d}-12-31T23:59:59Z" if last <= 9999 else None
            return interval("dateTime", start, end), quantity
    spelt = [
        node for node in known if node[0] == "Literal" and node[1].casefold() == text.casefold()
    ]
    return (("DataOneOf", *dict.fromkeys(spelt)), None) if spelt else None


def _has_fractions(known: Sequence[Expression]) -> bool:
    """Then a whole number is a rounded one."""
    return any(node[0] == "Literal" and "." in node[1].rstrip("0").rstrip(".") for node in known)
