"""The word lists in `rules/coreference`."""

from functools import cache

import msgspec
from msgspec import Struct

from feedback_engine.storage import RULES

FOLDER = RULES / "coreference"


class WordLists(Struct, frozen=True, forbid_unknown_fields=True):
    """Each list is explained where it stands, in `words.yaml`."""

    male: frozenset[str]
    female: frozenset[str]
    titles: frozenset[str]
    either_number: frozenset[str]
    weather_verbs: frozenset[str]
    ambient_words: frozenset[str]
    clause_verbs: frozenset[str]
    reporting_verbs: frozenset[str]
    extent_words: frozenset[str]
    event_verbs: frozenset[str]
    naming_verbs: frozenset[str]
    hearsay_verbs: frozenset[str]
    living_verbs: frozenset[str]
    empty_determiners: frozenset[str]
    quantity_nouns: frozenset[str]
    set_phrases: frozenset[str]
    pointing_words: frozenset[str]


class GivenNames(Struct, frozen=True):
    source: str
    male: frozenset[str]
    female: frozenset[str]


@cache
def lists() -> WordLists:
    return msgspec.yaml.decode((FOLDER / "words.yaml").read_bytes(), type=WordLists)


@cache
def given_names() -> GivenNames:
    return msgspec.json.decode((FOLDER / "given_names.json").read_bytes(), type=GivenNames)
