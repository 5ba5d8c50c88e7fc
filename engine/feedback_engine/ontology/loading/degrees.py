"""Degrees on axioms: Fuzzy OWL 2 (Bobillo and Straccia, 2011), and the engine's own three."""

import math
from collections.abc import Iterable
from xml.etree import ElementTree

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.ontology.loading.document import Annotation, Remarks
from feedback_engine.ontology.syntax import NAMESPACE, Axiom, numbers_between

_VAGUE = Degree(truth=0.75)
"""Where a vague range such as "long" ends is never sure enough to call a pupil wrong."""
_SLOPES = {
    "leftshoulder": ("", "ab"),
    "rightshoulder": ("ab", ""),
    "triangular": ("ab", "bc"),
    "trapezoidal": ("ab", "cd"),
    "crisp": ("aa", "bb"),
}
"""For each membership function, the parameters between which it rises, and falls."""


def degree_of(remarks: Remarks) -> Degree:
    """ValueError if a degree is not a number from 0 to 1."""
    if not remarks:
        return CERTAIN
    stated = {part: remarks.get(NAMESPACE + part) for part in Degree.__struct_fields__}
    for role, markup in remarks.items():
        if _is_fuzzy(role) and (fuzzy := _parsed(markup).find(".//Degree")) is not None:
            stated["truth"] = stated["truth"] or fuzzy.get("value", fuzzy.text)
    return Degree(**{part: float(value) for part, value in stated.items() if value is not None})


def fuzzy_datatypes(annotations: Iterable[Annotation]) -> dict[Axiom, Degree]:
    """A definition for each fuzzy datatype: the numbers that belong to it by at least a half.

    The definition in the file is only the range over which the membership function is drawn.
    """
    definitions: dict[Axiom, Degree] = {}
    for term, role, markup, _ in annotations:
        shape = _parsed(markup).find("Datatype") if _is_fuzzy(role) else None
        if shape is not None and (slopes := _SLOPES.get(shape.get("type", ""))):
            low, high = (
                sum(float(shape.get(end, "")) for end in slope) / 2 if slope else math.inf
                for slope in slopes
            )
            cut = numbers_between(low, high)
            definitions["DatatypeDefinition", ("Datatype", term), cut] = _VAGUE
    return definitions


def _is_fuzzy(role: str) -> bool:
    return role.endswith("fuzzyLabel")


def _parsed(markup: str) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(markup.strip())
    except ElementTree.ParseError as error:
        raise ValueError(f"a fuzzyLabel is not well-formed XML ({error})") from error
