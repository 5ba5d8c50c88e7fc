"""Pronouns that stand for nothing in the text, after Paice and Husk (1987)."""

from spacy.tokens import Token

from feedback_engine.facts.coreference.mentions import Mention, child
from feedback_engine.facts.coreference.word_lists import lists


def is_empty(pronoun: Mention) -> bool:
    """True of "it is raining", "it is clear that...", "makes it hard to..." and "they say"."""
    token = pronoun.head
    if token.lower_ == "they" and pronoun.role == "subject":
        return _is_hearsay(token)
    if token.lower_ == "their":
        return token.head.pos_ == "AUX"  # a misspelt "there is"
    if token.lower_ != "it":
        return False
    verb = token.head
    if pronoun.role != "subject":
        return False
    if verb.pos_ == "ADJ":
        return _has_clause(verb)
    return _is_ambient(verb) or _is_extraposed(verb)


def complement(verb: Token) -> Token | None:
    """What a linking verb says of its subject."""
    return child(verb, "acomp", "attr", "oprd")


def _is_hearsay(they: Token) -> bool:
    """A bare present "they say" or "they call it", where named speakers would have a tense."""
    verb = they.head
    return verb.lower_ in lists().hearsay_verbs and not child(verb, "aux")


def _is_ambient(verb: Token) -> bool:
    if verb.lemma_ in lists().weather_verbs:
        return not child(verb, "dobj") or verb.lemma_ != "pour"
    if verb.lemma_ not in ("be", "get"):
        return False
    said = [each for each in verb.rights if each.dep_ in ("acomp", "attr", "advmod", "npadvmod")]
    return any(each.lower_ in lists().ambient_words and not child(each, "det") for each in said)


def _is_extraposed(verb: Token) -> bool:
    if verb.lemma_ in lists().reporting_verbs and child(verb, "auxpass"):
        return child(verb, "ccomp") is not None
    if verb.lemma_ == "turn" and any(left.lower_ == "as" for left in verb.lefts):
        return True
    if verb.lemma_ in ("say", "state"):  # "in the text it says"
        return True
    if verb.lemma_ == "come":
        return any(left.lower_ == "when" for left in verb.lefts)
    said = complement(verb)
    if verb.lemma_ in ("be", "become") or (said and verb.lemma_ in lists().clause_verbs):
        if said is None:
            return _has_clause(verb)
        if _is_extent(said):
            return child(verb, "ccomp") is not None and _has_clause(verb)
        is_cleft = said.pos_ == "PROPN" and child(said, "relcl") is not None
        return is_cleft or _has_clause(verb) or (said.pos_ == "ADJ" and _has_clause(said))
    if verb.lemma_ in ("take", "cost"):
        return _has_clause(verb) or any(map(_has_infinitive, verb.rights))
    if verb.lemma_ in ("seem", "appear", "turn", "happen", "follow", "matter", "look"):
        return any(_is_finite_clause(right) for right in verb.rights)
    return False


def _is_extent(said: Token) -> bool:
    """True of "big enough to", "so hot that" and "able to", which describe a real subject."""
    nearby = (said, *said.children)
    return any(token.lower_ in lists().extent_words or token.lower_ == "so" for token in nearby)


def _has_clause(word: Token) -> bool:
    return _has_infinitive(word) or any(map(_is_finite_clause, word.rights))


def _has_infinitive(word: Token) -> bool:
    clauses = (right for right in word.rights if right.dep_ in ("xcomp", "advcl", "ccomp", "relcl"))
    return any(left.tag_ == "TO" for clause in clauses for left in clause.lefts)


def _is_finite_clause(verb: Token) -> bool:
    marker = child(verb, "mark")
    if verb.dep_ == "advcl":
        return marker is not None and marker.lower_ in ("that", "like", "whether")
    return verb.dep_ == "ccomp"
