"""The relation column of a sheet: its polarity, its tense and the relation that it names."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from feedback_engine.knowledge.keys import relation_key
from feedback_engine.knowledge.relations import Usage, built_in_usages, relation_rules, usage_for
from feedback_engine.knowledge.statement import IS, IS_A, TITLE_OF, Relation
from feedback_engine.language import lexicon
from feedback_engine.language.phrasing import is_past
from feedback_engine.reading import Row

Form = Literal["plain", "alias", "separate kinds", "ability", "fact", "misconception"]

_STRUCTURAL: dict[str, tuple[Form, Relation]] = {
    "is a": ("plain", IS_A),
    "is a kind of": ("plain", IS_A),
    "is": ("plain", IS),
    "is the": ("plain", TITLE_OF),
    "is also called": ("alias", IS),
    "has the separate kinds": ("separate kinds", IS_A),
    "has the fact": ("fact", IS),
    "has the misconception": ("misconception", IS),
    "can": ("ability", IS),
}
_SPELLINGS = (
    (r"^(?:cannot|can't)\b", "can not"),
    (r"n't\b", " not"),
    (r"\bnever\b", "not"),
    (r"\ban$", "a"),
    (r"\b(?:a )?(?:kind|type|sort)s? of$", "a kind of"),
)
_COMPLETES_BE = re.compile(r"is \w+ \w|is (?:in|on|at|near|from|about|mostly|under|above|below)$")


class RelationCell(Struct, frozen=True):
    text: str
    form: Form
    usage: Usage
    negated: bool
    past: bool
    of_kinds: bool
    """Its subject is a kind, whatever its letter case."""

    @property
    def may_stand_alone(self) -> bool:
        """Whether the object may be empty, as after "does not melt"."""
        name = self.usage.relation.name
        return self.form == "plain" and not name.startswith(("is", "be ", "has", "was"))


def read_relation(row: Row) -> RelationCell:
    text = " ".join(row["relation"].replace("’", "'").split())
    if cell := _understood(text):
        return cell
    choices = [*_STRUCTURAL, *(rule.name for rule in relation_rules())]
    begun = [name for name in choices if {*text.lower().split()} <= {*name.split()}]
    nearest = begun or get_close_matches(text.lower(), choices, n=1)
    advice = f'Did you mean "{nearest[0]}"?' if nearest else 'Start it with a verb, such as "eats".'
    raise row.error("relation", f'"{text}" is not a relation. {advice}')


@lru_cache(4096)
def _understood(text: str) -> RelationCell | None:
    said = text.lower()
    for spelling, standard in _SPELLINGS:
        said = re.sub(spelling, standard, said)
    plain, negations = re.subn(r"\bnot\b ?", "", said)
    past = is_past(plain.partition(" ")[0])
    plain = re.sub(r"^(?:are|was|were)\b", "is", plain.strip())
    plain = re.sub(r"^(?:does|do|did) (?=\w)", "", plain) if negations else plain
    plain = re.sub(r"^have\b", "has", plain)
    if plain != "can be" or negations:
        plain = re.sub(r"^can (?=\w)", "", plain)
        plain = re.sub(r"^be\b", "is", plain)
    if plain in _STRUCTURAL:
        form, relation = _STRUCTURAL[plain]
        usage = Usage(relation, inverted=relation == TITLE_OF)
    elif _starts_with_a_verb(plain) or (plain and re.match("(?:do|does|did) not ", said)):
        form, usage = "plain", usage_for(plain)
    else:
        return None
    of_kinds = plain in {"is a kind of", "has the separate kinds"}
    shown = text if text[:1].islower() else text.lower()
    return RelationCell(shown, form, usage, bool(negations), past, of_kinds)


def _starts_with_a_verb(plain: str) -> bool:
    key = relation_key(plain)
    if plain.startswith("is "):
        return key in built_in_usages() or bool(_COMPLETES_BE.match(plain)) or is_past(plain[3:])
    verb = plain.partition(" ")[0]
    return lexicon.knows(key.partition(" ")[0], "v") or bool(re.fullmatch(r"\w{4,}(s|ed)", verb))
