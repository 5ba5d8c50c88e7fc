"""What the pronoun's own clause says about the kind of thing that it stands for."""

from functools import lru_cache

from feedback_engine.facts.coreference.agreement import LIVING_FIELDS, PERSONAL, semantic_field
from feedback_engine.facts.coreference.expletives import complement
from feedback_engine.facts.coreference.mentions import Mention, child
from feedback_engine.facts.coreference.word_lists import lists
from feedback_engine.facts.negation import is_negated
from feedback_engine.language import lexicon

_MAY_LIVE = LIVING_FIELDS | {"group", "Tops", "food", ""}
_VAGUE_FIELDS = frozenset({"time", "possession", "relation", "location", "motive", "Tops"})
_ABSTRACT_FIELDS = frozenset(
    {"act", "event", "process", "cognition", "communication", "state", "attribute", "phenomenon"}
)


def predicated_kind(pronoun: Mention) -> str | None:
    """The "planet" of "it is the hottest planet"."""
    said = complement(pronoun.verb) if pronoun.role == "subject" else None
    if said is None or said.pos_ not in ("NOUN", "PROPN") or is_negated(pronoun.verb):
        return None
    return said.lemma_.lower()


def is_described(pronoun: Mention, label: Mention) -> bool:
    """Whether WordNet makes the clause true of this candidate, as "it is a star" is of the Sun."""
    kind = predicated_kind(pronoun)
    return kind is not None and kind in _kinds(label.head.lemma_.lower())


def lacks_life(pronoun: Mention, label: Mention) -> bool:
    """Whether the pronoun eats, breathes or thinks, and the candidate cannot."""
    if pronoun.form in PERSONAL or pronoun.head.dep_ != "nsubj":
        return False
    return pronoun.verb.lemma_ in lists().living_verbs and not _may_live(label.head.lemma_.lower())


def may_mean_event(pronoun: Mention, label: Mention) -> bool:
    """True of "Plants make food. It is called photosynthesis", where it is the making."""
    if pronoun.head.lower_ != "it" or pronoun.role != "subject":
        return False
    verb = pronoun.verb
    if child(verb, "auxpass"):
        return label.kind != "name" and verb.lemma_ in lists().naming_verbs
    if verb.lemma_ == "be" and not complement(verb) and child(verb, "advcl", "ccomp"):
        return True
    if verb.lemma_ in lists().event_verbs and not child(verb, "dobj"):
        return True
    kind = predicated_kind(pronoun)
    if kind is None or label.kind == "name" or label.field in _ABSTRACT_FIELDS:
        return False
    return semantic_field(kind) in _ABSTRACT_FIELDS


def is_vague(label: Mention) -> bool:
    """True of "the point" or "this cause", after which a pronoun seldom means just that noun."""
    if label.kind != "noun":
        return False
    is_abstract = label.field in _ABSTRACT_FIELDS | _VAGUE_FIELDS
    return not label.field or (is_abstract and child(label.head, "det", "poss") is not None)


@lru_cache(20_000)
def _may_live(noun: str) -> bool:
    is_animal = any(sense.field == "animal" for sense in lexicon.senses(noun))
    return is_animal or semantic_field(noun) in _MAY_LIVE


@lru_cache(20_000)
def _kinds(noun: str) -> frozenset[str]:
    """The words for everything that the noun can be a kind of."""
    found: set[str] = set()
    level = {parent for sense in lexicon.senses(noun) for parent in sense.parents}
    while level:
        found.update(word.lower().rpartition(" ")[2] for sense in level for word in sense.words)
        level = {parent for sense in level for parent in sense.parents}
    return frozenset(found)
