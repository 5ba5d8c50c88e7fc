"""What people would call the terms of an ontology."""

import re
from collections.abc import Mapping

from msgspec import Struct

from feedback_engine.language import lexicon
from feedback_engine.ontology.syntax import Entity, local_name

_PREPOSITIONS = """about after against as at before by for from in into of on over than through to
    under with within"""
PREPOSITIONS = frozenset(_PREPOSITIONS.split())

_JOINT = re.compile(r"_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_AUXILIARIES = ("is", "are", "was", "were", "has", "have", "can")


class Wording(Struct, frozen=True):
    """A property as a verb phrase, and for "has topping" the role that its value plays."""

    verb: str
    role: str = ""


def names_of(entity: Entity, labels: Mapping[str, tuple[str, ...]]) -> list[str]:
    """Its labels, then its local name unless that is a code, all split into words."""
    local = local_name(entity[1])
    written = [*labels.get(entity[1], ())]
    if not (written and is_code(local)):
        written.append(local.replace("-", " ") if entity[0].endswith("Property") else local)
    names = (_spaced(name, entity[0] == "NamedIndividual") for name in written)
    return list(dict.fromkeys(filter(None, names))) or [entity[1]]


def is_code(name: str) -> bool:
    """Such as "GO_0005634" or "C 1024", which nobody would write in a sentence."""
    return bool(re.search(r"\d{5}|^\w{0,3}[ _-]?\d{3,}$|^[\W\d_]*$|^[\da-f]{8}-", name))


def wording_of(name: str) -> Wording:
    """Properties are named in many ways: "eats", "eat", "part of", "has base", "colour"."""
    first, *rest = words = name.lower().split()
    if first in ("has", "have"):
        rest = rest[1:] if rest[:1] in (["a"], ["an"], ["the"]) else rest
        is_role = bool(rest) and rest[-1] not in PREPOSITIONS
        return Wording("has", " ".join(rest)) if is_role else Wording(" ".join(["has", *rest]))
    if first in _AUXILIARIES:
        return Wording(" ".join(["is" if first == "are" else first, *rest]))
    is_inflected = bool(lexicon.base_forms(first, "v"))
    ends_open = words[-1] in PREPOSITIONS
    if first.endswith("ly") and rest and lexicon.knows(first, "r"):
        return (
            Wording(f"{first} {' '.join(rest)}")
            if not ends_open or rest[0].endswith("s")
            else Wording(" ".join(["is", *words]))
        )
    if (
        is_inflected
        and words[-1] != "of"
        and (first.endswith("s") or not (ends_open or PREPOSITIONS & {*rest[:1]}))
    ):
        return Wording(" ".join(words))
    if _is_mostly_verb(first) and words[-1] != "of" and not is_inflected:
        return Wording(" ".join([lexicon.with_s(first), *rest]))
    if ends_open or (is_inflected and words[-1] != "of"):
        is_verb = first.endswith("s") and is_inflected and _is_mostly_verb(first[:-1])
        return Wording(" ".join(words if is_verb else ["is", *words]))
    return Wording("has", " ".join(words))


def _is_mostly_verb(word: str) -> bool:
    as_verb, as_noun = (sum(lexicon.sense_counts(word, pos)) for pos in ("v", "n"))
    return lexicon.knows(word, "v") and (as_verb > as_noun or not lexicon.knows(word))


def _spaced(name: str, is_proper: bool) -> str:
    is_identifier = " " not in name and len(name) > 4
    words = (_JOINT.sub(" ", name) if is_identifier else name.replace("_", " ")).split()
    if is_proper:
        return " ".join(words)
    return " ".join(word.lower() if word.istitle() and len(word) > 1 else word for word in words)
