"""One spelling for all the ways to write a term or a relation, so that they meet in a lookup."""

import re
from functools import cache, lru_cache

import msgspec
from anyascii import anyascii
from msgspec import Struct

from feedback_engine.facts.quantities import parse_quantity
from feedback_engine.language import lexicon
from feedback_engine.language.lexicon import singular
from feedback_engine.storage import RULES

_ARTICLES = {"a", "an", "the", "your", "our"}
_FORMS = {"be": "is are am was were been being s re", "have": "has had having"}
_BASES = {form: base for base, forms in _FORMS.items() for form in forms.split()}
_REMEMBERED = 10_000


class Linking(Struct, frozen=True, forbid_unknown_fields=True):
    """The word lists of rules/linking.yaml."""

    harmless_adjectives: frozenset[str]
    falsifying_adjectives: frozenset[str]
    personal_titles: frozenset[str]
    universal_scopes: frozenset[str]
    same_words: dict[str, str]
    named_with_the: frozenset[str]
    function_words: str


@cache
def linking() -> Linking:
    return msgspec.yaml.decode((RULES / "linking.yaml").read_bytes(), type=Linking)


@lru_cache(_REMEMBERED)
def name_key(text: str) -> str:
    """Lower case, without accents, articles, possessive endings or punctuation."""
    words = re.findall("[a-z0-9]+", re.sub(r"'s\b", "", anyascii(text).lower()))
    same = linking().same_words
    kept = [word for word in words[:-1] if word not in _ARTICLES] + words[-1:]  # "vitamin A"
    return " ".join(same.get(word, word) for word in kept)


@lru_cache(_REMEMBERED)
def kind_key(text: str) -> str:
    """As `name_key`, in the singular."""
    return " ".join(map(singular, name_key(text).split()))


@lru_cache(_REMEMBERED)
def title_key(text: str) -> str:
    """ "The world's biggest ocean" and "largest ocean on Earth" are one title."""
    key = re.sub(r"\b(?:of|on|to|from)\b", "in", name_key(text))
    for scope in sorted(linking().universal_scopes):
        key = key.removesuffix(f" in {scope}")
    return key


@lru_cache(_REMEMBERED)
def relation_key(text: str) -> str:
    """ "Was written by" and "is written by" both give "be write by"."""
    words = [word for word in name_key(text).split() if word not in _ARTICLES]
    verb, rest = [*map(_infinitive, words[:1])], [*map(singular, words[1:])]
    participle = [*map(_infinitive, rest[:1])] if verb == ["be"] else rest[:1]
    return " ".join([*verb, *participle, *rest[1:]])


@lru_cache(_REMEMBERED)
def roots(text: str) -> frozenset[str]:
    """The content words of a text, each cut so short that "dives" and "diving" agree."""
    words = name_key(re.sub(r"n['’]t\b", "", text)).split()
    return frozenset(stem(word) for word in words if word not in function_words())


@cache
def function_words() -> frozenset[str]:
    return frozenset(linking().function_words.split())


@lru_cache(_REMEMBERED)
def stem(word: str) -> str:
    word = word.lower()
    if quantity := parse_quantity(word):
        return f"{quantity.low:g}"
    if compared := lexicon.base_forms(singular(word), "a"):
        return f"{compared[0]}+"  # "closer" is "closest", but "liver" must not be "live"
    return _infinitive(singular(word))[:9]


def _infinitive(word: str) -> str:
    """Reduced twice, so that "founded" and "found", or "laid" and "lay", agree."""
    for _ in range(2):
        bases = [_BASES[word]] if word in _BASES else lexicon.base_forms(word, "v")
        word = max(bases, key=lambda base: sum(lexicon.sense_counts(base, "v")), default=word)
    return word
