"""The English that the engine writes: lists, sentences, and the forms of a verb phrase."""

from collections.abc import Iterable

from feedback_engine.language import lexicon

_PLURALS = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "can": "can"}
_SINGULARS = {plural: singular for singular, plural in _PLURALS.items()}
_AUXILIARIES = {"is", "are", "was", "were", "can"}
_ONLY_LOOK_PAST = {"are", "lay", "feed"}


def listed(phrases: Iterable[str], conjunction: str) -> str:
    """As in "a, b and c", each of them once."""
    *others, last = list(dict.fromkeys(phrases)) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def as_sentence(*parts: str) -> str:
    text = " ".join(" ".join(parts).split())
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."


def is_past(verb: str) -> bool:
    """Whether a verb is in the past tense, or is a participle."""
    inflected = any(base != verb for base in lexicon.base_forms(verb, "v"))
    return verb == "was" or (inflected and not verb.endswith("s") and verb not in _ONLY_LOOK_PAST)


def in_plural(phrase: str) -> str:
    """ "Flows into" gives "flow into"."""
    verb, space, rest = phrase.partition(" ")
    is_regular = verb not in _PLURALS and verb.endswith("s") and not verb.endswith("ss")
    return (_base(verb) if is_regular else _PLURALS.get(verb, verb)) + space + rest


def in_singular(phrase: str) -> str:
    """ "Flow into" gives "flows into"."""
    verb, space, rest = phrase.partition(" ")
    return _SINGULARS.get(verb, lexicon.with_s(verb)) + space + rest


def denied(phrase: str, *, past: bool = False) -> str:
    """ "Eats" gives "does not eat". `past` is for a verb such as "cut", which hides its tense."""
    verb, space, rest = phrase.partition(" ")
    is_perfect = verb in ("has", "had") and is_past(rest.partition(" ")[0])
    if verb in _AUXILIARIES or is_perfect:
        return f"{verb} not{space}{rest}"
    return f"{'did' if past or is_past(verb) else 'does'} not {_base(verb)}{space}{rest}"


def _base(verb: str) -> str:
    if verb in _ONLY_LOOK_PAST or verb.endswith("ss"):
        return verb
    return next(iter(lexicon.base_forms(verb, "v")), verb.removesuffix("s"))
