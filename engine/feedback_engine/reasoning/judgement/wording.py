"""How two sentences differ in their words, which tells whether the model's reading can be trusted.

The model takes "different" for "exclusive": to it, "water contains hydrogen" rules out "water
contains oxygen". A denial or an opposite in otherwise equal words is a much safer sign.
"""

import math
import re
from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from feedback_engine.facts.claims import Claim
from feedback_engine.facts.negation import NEGATIONS, has_negation
from feedback_engine.knowledge.keys import roots, stem
from feedback_engine.language import lexicon
from feedback_engine.storage import RULES

Signs = dict[str, float]

_NAME = re.compile(r"(?<=[^.!?“\"] )[A-Z]\w+")


class _Lists(Struct, frozen=True, forbid_unknown_fields=True):
    failures: str
    inclusive: str
    shifts: str
    absolutes: str
    shares: str
    rivals: tuple[str, ...]


@cache
def _lists() -> _Lists:
    return msgspec.yaml.decode((RULES / "judgement" / "words.yaml").read_bytes(), type=_Lists)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(stem, getattr(_lists(), name).split()))


@lru_cache(2_000)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, _words(text)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower().replace("%", " percent"))


def has(text: str, name: str) -> bool:
    """Whether a text has a word of one of the lists in rules/judgement/words.yaml."""
    return not _stems(text).isdisjoint(_listed(name))


def denies(text: str) -> bool:
    return has_negation(text) or has(text, "failures")


def content(text: str) -> frozenset[str]:
    return roots(text) - _listed("failures") - NEGATIONS


def wording_signs(claim: Claim, sentence: str, premise: str) -> Signs:
    """`sentence` is the one of the `premise` that is most like the claim."""
    ours, theirs = content(claim.text), content(sentence)
    added, dropped = ours - content(premise), theirs - ours
    subject = content(claim.subject.meaning)
    is_denied = denies(claim.text) != denies(sentence)
    opposes = any(opposites(w) & dropped for w in _words(claim.text) if stem(w) not in theirs)
    covered = len(ours & theirs) / max(len(ours), 1)
    explained = len(ours & theirs) / max(len(theirs), 1)
    return {
        "bias": 1,
        "covered": covered,
        "explained": explained,
        "added": math.log1p(len(added)),
        "turns": is_denied != opposes,
        "turns_the_same": (is_denied != opposes) * covered * explained,
        "renames": bool(_names(claim.text) - theirs and _names(sentence) - ours) * covered,
        "same_subject": len(subject & content(premise)) / max(len(subject), 1),
        "inclusive": has(claim.text, "inclusive") and not is_denied,
        "absolute": has(sentence, "absolutes"),
        "shifts": has(claim.text, "shifts") or has(sentence, "shifts"),
        "past": bool(claim.clause and claim.clause.past),
        "pronoun": claim.is_anonymous,
    }


def _names(text: str) -> frozenset[str]:
    return roots(" ".join(_NAME.findall(text)))


@lru_cache(10_000)
def opposites(word: str) -> frozenset[str]:
    """WordNet's antonyms, and the other members of a closed set such as the colours."""
    parts: tuple[lexicon.PartOfSpeech, ...] = ("a", "v", "n", "r")
    forms = [(form, pos) for pos in parts for form in (word, *lexicon.base_forms(word, pos))]
    found = {other for form, pos in forms for other in lexicon.antonyms(form, pos)}
    found.update(*(_rivals().get(form, ()) for form, _ in forms))
    inflected = (f"{other}{ending}" for other in found for ending in ("", "er", "r", "est"))
    return frozenset(map(stem, inflected))


@cache
def _rivals() -> dict[str, set[str]]:
    rivals: dict[str, set[str]] = {}
    for line in _lists().rivals:
        groups = [set(group.split()) for group in line.split("|")]
        for group in groups:
            for word in group:
                rivals.setdefault(word, set()).update(set().union(*groups) - group)
    return rivals
