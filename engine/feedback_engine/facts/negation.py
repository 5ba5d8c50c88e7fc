"""Negation: the words that express it, and what they deny in a parsed clause."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Token

NEGATIONS = frozenset(
    {"no", "not", "nt", "never", "cannot", "none", "nothing", "nobody", "neither", "nor", "without"}
    | {"cant", "wont", "dont", "doesnt", "didnt", "isnt", "arent", "wasnt", "werent"}
)
"""In lower case. Any word that ends in "n't" is one too."""

_WORD = re.compile(r"[^\W\d_]+(?:['’]t\b)?")
_OF_A_VERB = {"not", "never", "n't", "n’t", "nt"}
_OF_A_SUBJECT = {"no", "neither", "none"}
_OF_AN_OBJECT = {"no", "not", "neither", "nor"}
_INTENSIFIED = {"only", "just", "merely", "simply"}


def is_negation(word: str) -> bool:
    word = word.lower()
    return word in NEGATIONS or word.endswith(("n't", "n’t"))


def has_negation(text: str) -> bool:
    """For words with no parse. A parsed clause has `Clause.negated`, which knows their scope."""
    return any(map(is_negation, _WORD.findall(text.lower())))


def is_negated(word: "Token") -> bool:
    """Whether the parser hangs a "not" or a "never" on this very word."""
    return any(child.dep_ == "neg" for child in word.children)


def negations_of(verb: "Token", lead: "Token") -> Iterator["Token"]:
    """The words that deny a verb. `lead` is the verb whose auxiliaries it shares."""
    words = {*verb.children, *lead.lefts}
    words |= {w for c in verb.rights if c.dep_ in {"attr", "acomp"} for w in c.lefts}
    for word in sorted(w for w in words if w.dep_ == "neg" or w.lower_ in _OF_A_VERB):
        is_a_contrast = word.i > verb.i and word.nbor(-1).text in {",", "and", "but"}
        if not is_a_contrast and not _intensifies(word):
            yield word


def is_denied_subject(subject: "Token") -> bool:
    """As in "no fish has lungs"."""
    return any(word.lower_ in _OF_A_SUBJECT for word in subject.lefts)


def negations_of_object(object_: "Token", link: Sequence["Token"]) -> list["Token"]:
    """ "Has no legs", "is neither a fish nor a bird", "is a mammal, not a fish".

    `link` is the words that lead from the verb to the object, such as a preposition.
    """
    start = min(link[-1].i if link else object_.i, object_.left_edge.i)
    around = [*object_.lefts, *object_.doc[max(start - 1, 0) : start], *link]
    if object_.dep_ == "conj":
        around += [*object_.head.lefts, object_.doc[object_.left_edge.i - 1]]
    return [word for word in around if word.lower_ in _OF_AN_OBJECT and not _intensifies(word)]


def _intensifies(negation: "Token") -> bool:
    """ "Not only" denies nothing."""
    return negation.doc[negation.i + 1 : negation.i + 2].text.lower() in _INTENSIFIED
