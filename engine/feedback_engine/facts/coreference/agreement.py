"""Which of he, she, it and they can stand for a phrase."""

from functools import lru_cache
from typing import Literal

from spacy.tokens import Span, Token

from feedback_engine.facts.coreference.word_lists import given_names, lists
from feedback_engine.language import lexicon

Form = Literal["he", "she", "it", "they"]

PRONOUNS: dict[str, Form] = {
    **dict.fromkeys(("he", "him", "his", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "she"),
    **dict.fromkeys(("it", "its", "itself"), "it"),
    **dict.fromkeys(("they", "them", "their", "theirs", "themselves"), "they"),
}
PERSONAL: frozenset[Form] = frozenset({"he", "she"})
LIVING_FIELDS = frozenset({"person", "animal", "plant"})

_PLACE_LABELS = frozenset({"GPE", "LOC", "FAC", "EVENT", "LANGUAGE", "LAW"})

Fits = dict[Form, float]
"""How well each pronoun suits a phrase: 1 is the usual choice, less is a possible one."""


@lru_cache(20_000)
def semantic_field(noun: str) -> str:
    """WordNet's broad class for a noun's commonest sense, or "" for an unknown word."""
    for form in (noun, *lexicon.base_forms(noun, "n")):
        if senses := lexicon.senses(form):
            # Where SemCor ranks no sense, a pupil's "whale" is not WordNet's "very large person".
            is_unranked = not any(lexicon.sense_counts(form))
            is_animal = is_unranked and any(sense.field == "animal" for sense in senses)
            return "animal" if is_animal and senses[0].field == "person" else senses[0].field
    return ""


def fit_noun(head: Token) -> Fits:
    lemma = head.lemma_.lower()
    field = semantic_field(lemma)
    if head.lower_ in lists().either_number and field != "group":
        return {"it": 1, "they": 1}
    if head.tag_ in ("NNS", "NNPS") or head.lower_ in lists().either_number:
        return {"they": 1}
    if lemma in lists().male:
        return {"he": 1}
    if lemma in lists().female:
        return {"she": 1}
    if field == "person":
        # Many a word for a person is also one for a tool or an animal: "computer", "predator".
        is_also_thing = any(sense.field != "person" for sense in lexicon.senses(lemma))
        return {"he": 1, "she": 1, "they": 0.5, "it": 0.5 * is_also_thing}
    if field == "animal":
        return {"it": 1, "they": 0.5, "he": 0.5, "she": 0.5}
    return {"it": 1, "they": 0.5} if field in ("group", "plant") else {"it": 1}


def fit_name(name: Span) -> Fits:
    head, first = name[-1], name[0].lower_
    gender = _gender(name)
    person: Fits = {gender: 1} if gender else {"he": 1, "she": 1}
    doubtful_person: Fits = dict.fromkeys(person, 0.5)
    has_article = name.start > 0 and name.doc[name.start - 1].lower_ == "the"
    field = semantic_field(name.text.lower()) or semantic_field(head.lower_)
    if first in lists().male | lists().female | lists().titles and len(name) > 1:
        return person
    if head.tag_ in ("NNPS", "NNS"):
        return {"they": 1, "it": 1 if head.ent_type_ == "GPE" else 0.5, **doubtful_person}
    fields = {sense.field for sense in lexicon.senses(name.text)}
    if fields & {"location", "object"}:
        return {"it": 1, **(person if "person" in fields and not has_article else doubtful_person)}
    if head.ent_type_ == "PERSON" and not has_article:
        is_surely_person = gender or field == "person"
        return person if is_surely_person else person | {"it": 0.5}
    if not has_article and (field == "person" or (gender and head.ent_type_ not in _PLACE_LABELS)):
        return person | {"it": 0.5}
    plural: Fits = {"they": 0.5} if head.ent_type_ in ("ORG", "GPE", "NORP") else {}
    if head.lower_.endswith("s") and lexicon.base_forms(head.lower_, "n"):
        plural = {"they": 1}
    return {"it": 1, **plural, **doubtful_person}


def is_given_name(token: Token) -> bool:
    return token.lower_ in given_names().male or token.lower_ in given_names().female


def _gender(name: Span) -> Form | None:
    for token in name[:2]:
        word = token.lower_
        if word in lists().male:
            return "he"
        if word in lists().female:
            return "she"
    first = next((token.lower_ for token in name if token.lower_ not in lists().titles), "")
    # Alone, a word may as well be a surname, and "Taylor" or "Lee" then says nothing.
    if len(name) == 1 and sum(sense.is_instance for sense in lexicon.senses(first)) > 2:
        return None
    if first in given_names().male:
        return "he"
    return "she" if first in given_names().female else None
