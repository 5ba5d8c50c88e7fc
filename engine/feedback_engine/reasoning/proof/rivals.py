"""When two values exclude each other. Difference is not enough: Paris is in France and Europe."""

from msgspec import Struct

from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.relations import built_in_usages
from feedback_engine.knowledge.statement import IS_A, Relation, Statement, Term


class Rivalry(Struct, frozen=True):
    """The listed values that a claimed one competes with, and the class that they all share."""

    statements: tuple[Statement, ...]
    terms: tuple[Term, ...]
    kind: Term | None = None


def rivalry(
    knowledge: Knowledge, relation: Relation, claimed: Term, listed: list[Statement]
) -> Rivalry | None:
    values = {s: s.object for s in listed if isinstance(s.object, Term)}
    if claimed.synset is not None or not values:
        return None
    if any(_overlap(knowledge, relation, claimed, value) for value in values.values()):
        return None
    everything = Rivalry(tuple(values), tuple(values.values()))
    in_use = knowledge.is_value(relation, claimed)
    if relation.rivals == "values" and in_use:
        return everything
    if relation.rivals == "kin":
        above = set(knowledge.lineage(claimed))
        related = any(above.intersection(knowledge.lineage(value)) for value in values.values())
        return everything if related else None
    if not (claimed.individual or in_use or relation.complete != "always"):
        return None  # a nose is an organ too, but nobody lists it as a way to breathe
    for kind in knowledge.values(claimed, IS_A):
        alike = {s: v for s, v in values.items() if kind in knowledge.values(v, IS_A)}
        if alike and relation.transitive:
            return Rivalry(tuple(alike), tuple(alike.values()), kind)
        if alike:
            return everything
    return None


def _overlap(knowledge: Knowledge, relation: Relation, one: Term, other: Term) -> bool:
    """Whether either is a kind of the other, lies in or merges into it, or leads to it."""
    ways = [built_in_usages()[key][0].relation for key in ("be in", "be part of", "merge into")]
    ways += [IS_A, relation] if relation.rivals == "values" else [IS_A]
    return other in knowledge.reach(one, *ways) or one in knowledge.reach(other, *ways)
