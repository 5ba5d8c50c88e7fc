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
_AUXILIARIES = ("is", "are", "was", "were", "can")


class PropertyPhrase(Struct, frozen=True):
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


def wording_of(name: str) -> PropertyPhrase:
    """Properties are named in many ways: "eats", "eat", "part of", "has base", "colour"."""
    first, *rest = words = name.lower().split()
    if first not in ("has", "have"):
        verb = _as_a_verb(words)
        return PropertyPhrase(" ".join(verb)) if verb else PropertyPhrase("has", " ".join(words))
    rest = rest[1:] if rest[:1] in (["a"], ["an"], ["the"]) else rest
    if rest and rest[-1] not in PREPOSITIONS:
        return PropertyPhrase("has", " ".join(rest))
    return PropertyPhrase(" ".join(["has", *rest]))


def _as_a_verb(words: list[str]) -> list[str]:
    """The words as they follow a singular subject, or none if they are a noun."""
    first, *rest = words
    if first in _AUXILIARIES:
        return ["is" if first == "are" else first, *rest]
    ends_open = words[-1] in PREPOSITIONS
    if first.endswith("ly") and rest and lexicon.knows(first, "r"):
        return words if not ends_open or rest[0].endswith("s") else ["is", *words]
    is_inflected = bool(lexicon.base_forms(first, "v"))
    if words[-1] == "of":  # "consists of", but "parts of"
        is_verb = is_inflected and first.endswith("s") and _is_mostly_verb(first[:-1])
        return words if is_verb else ["is", *words]
    if is_inflected:
        is_participle = not first.endswith("s") and (ends_open or PREPOSITIONS & {*rest[:1]})
        return ["is", *words] if is_participle else words
    if _is_mostly_verb(first):
        return [lexicon.with_s(first), *rest]
    return ["is", *words] if ends_open else []


def _is_mostly_verb(word: str) -> bool:
    as_verb, as_noun = (sum(lexicon.sense_counts(word, pos)) for pos in ("v", "n"))
    return lexicon.knows(word, "v") and (as_verb > as_noun or not lexicon.knows(word))


def _spaced(name: str, is_proper: bool) -> str:
    is_identifier = " " not in name and len(name) > 4
    words = (_JOINT.sub(" ", name) if is_identifier else name.replace("_", " ")).split()
    if is_proper:
        return " ".join(words)
    return " ".join(word.lower() if word.istitle() and len(word) > 1 else word for word in words)
