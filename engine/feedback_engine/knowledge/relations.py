"""The built-in relations and the many ways to word them, from rules/relations.yaml."""

from collections import defaultdict
from functools import cache

import msgspec
from msgspec import Struct

from feedback_engine.knowledge.keys import kind_key, relation_key
from feedback_engine.knowledge.statement import IS, IS_A, TITLE_OF, Relation
from feedback_engine.storage import RULES


class Usage(Struct, frozen=True):
    """One way to say a relation. `tail` follows the object, as in "is 5 m tall"."""

    relation: Relation
    inverted: bool = False
    tail: str = ""


class RelationRule(Relation, frozen=True, kw_only=True, forbid_unknown_fields=True):
    matches: tuple[str, ...]
    spares: tuple[str, ...]
    wordings: str = ""
    inverse: str = ""

    @property
    def relation(self) -> Relation:
        transitive = self.transitive or self.order
        return Relation(
            self.name, transitive, self.order, self.complete, self.rivals, self.timeless
        )


@cache
def relation_rules() -> tuple[RelationRule, ...]:
    content = (RULES / "relations.yaml").read_bytes()
    return msgspec.yaml.decode(content, type=tuple[RelationRule, ...])


@cache
def built_in_usages() -> dict[str, tuple[Usage, ...]]:
    """The usages of each relation key. The relation that has it as its name comes first."""
    usages: dict[str, list[Usage]] = defaultdict(list)
    usages["be"] += [Usage(IS_A), Usage(IS), Usage(TITLE_OF, inverted=True)]
    for word in ("kind", "type", "sort", "species", "example"):
        usages[relation_key(f"is {word} of")].append(Usage(IS_A))
    for wording in ("is classified as", "is classed as", "counts as"):
        usages[relation_key(wording)].append(Usage(IS_A))
    for rule in relation_rules():
        usages[relation_key(rule.name)].insert(0, Usage(rule.relation))
        for wordings, inverted in ((rule.wordings, False), (rule.inverse, True)):
            for wording in filter(None, wordings.split(",")):
                head, _, tail = wording.partition("_")
                usages[relation_key(head)].append(Usage(rule.relation, inverted, kind_key(tail)))
        for key, usage in role_usages(rule.relation):
            usages[key].append(usage)
    return {key: tuple(found) for key, found in usages.items()}


def usage_for(wording: str) -> Usage:
    """The built-in relation that is worded so, or else a plain one of its own."""
    key = relation_key(wording)
    known = [usage for usage in built_in_usages().get(key, ()) if not usage.tail]
    if known and (not known[0].inverted or known[0].relation.complete != "always" or " " in key):
        return known[0]
    role = key.removeprefix("have ") if wording.lower().startswith("has the ") else ""
    return Usage(Relation(f"has the {role}" if role else key))


def role_usages(relation: Relation) -> list[tuple[str, Usage]]:
    """ "Has the capital" may also be said as "has a capital of" and "is the capital of"."""
    if not relation.name.startswith("has the "):
        return []
    role = kind_key(relation.name.removeprefix("has the "))
    return [
        (f"have {role} of", Usage(relation)),
        *((relation_key(f"is {role} {p}"), Usage(relation, True)) for p in ("of", "for", "in")),
    ]


def other_voice(key: str) -> str | None:
    """The passive of a plain verb's key, or the active of a passive's."""
    match key.split():
        case ["be", verb, "by"]:
            return verb
        case [verb] if verb not in {"be", "have"}:
            return f"be {verb} by"
    return None
