"""The phrases that can refer to something, and the part each plays in its clause."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from spacy.tokens import Doc, Span, Token

from feedback_engine.facts.coreference.agreement import (
    PRONOUNS,
    Fits,
    Form,
    fit_name,
    fit_noun,
    is_given_name,
    semantic_field,
)
from feedback_engine.facts.coreference.word_lists import lists
from feedback_engine.facts.negation import is_negated

Role = Literal["subject", "object", "predicate", "possessor", "oblique", "other"]

_ROLES: dict[str, Role] = {
    **dict.fromkeys(("nsubj", "nsubjpass", "csubj"), "subject"),
    **dict.fromkeys(("dobj", "dative"), "object"),
    **dict.fromkeys(("attr", "oprd"), "predicate"),
    "poss": "possessor",
    "pobj": "oblique",
}
_MODIFIERS = frozenset({"compound", "amod", "nmod", "nummod", "det"})
_MEASURES = frozenset({"DATE", "TIME", "PERCENT", "MONEY", "QUANTITY"})
_LONGEST_SENTENCE = 300
"""In tokens. A longer one is a list or noise, and walking its tree would take quadratic time."""
_DEEPEST = 12


@dataclass(frozen=True, eq=False, slots=True)
class Mention:
    """`slot` is the word that holds the phrase's place: in "Ann's aunt, Eve", Eve's is "aunt"."""

    head: Token
    span: Span
    kind: Literal["pronoun", "name", "noun", "list"]
    fits: Fits
    sentence: int
    slot: Token
    role: Role
    verb: Token
    depth: int

    @property
    def form(self) -> Form:
        return PRONOUNS[self.head.lower_]

    @property
    def field(self) -> str:
        return semantic_field(self.head.lemma_.lower())

    @property
    def is_main_subject(self) -> bool:
        return self.role == "subject" and self.depth == 0

    @property
    def is_reflexive(self) -> bool:
        return self.head.lower_.endswith(("self", "selves"))


def find_mentions(sentences: tuple[Span, ...]) -> Iterator[Mention]:
    """Every mention, in reading order, but that a pronoun follows a subject that it may await."""
    for number, sentence in enumerate(sentences):
        if len(sentence) > _LONGEST_SENTENCE:
            continue
        mentions = [mention for token in sentence for mention in _phrases(token, number)]
        yield from sorted(mentions, key=_turn)


def child(token: Token, *labels: str) -> Token | None:
    return next((each for each in token.children if each.dep_ in labels), None)


def ancestors(token: Token) -> Iterator[Token]:
    for _ in range(_DEEPEST):
        if token.head.i == token.i:
            return
        token = token.head
        yield token


def _turn(mention: Mention) -> float:
    """In "Because they have gills, fish can dive", "they" has its turn after "fish"."""
    below = mention.head
    for above in ancestors(below) if mention.kind == "pronoun" else ():
        subject = child(above, "nsubj", "nsubjpass") if below.dep_ in ("advcl", "prep") else None
        if subject and below.i < subject.i and subject.pos_ in ("NOUN", "PROPN"):
            return subject.i + 0.5
        below = above
    return mention.head.i


def _is_name(token: Token) -> bool:
    if token.pos_ == "PROPN":
        return True
    # The tagger is often wrong about a name that opens a sentence.
    is_argument = token.is_title and token.dep_ in _ROLES and token.pos_ != "PRON"
    return is_argument and semantic_field(token.lower_) in ("", "person") and is_given_name(token)


def _phrases(head: Token, sentence: int) -> Iterator[Mention]:
    doc = head.doc
    if head.lower_ in PRONOUNS and head.text != "IT":
        yield _mention(
            head, doc[head.i : head.i + 1], "pronoun", {PRONOUNS[head.lower_]: 1}, sentence
        )
        return
    is_name = _is_name(head)
    if not (is_name or head.pos_ == "NOUN") or not _can_refer(head):
        return
    if is_name:
        span = _name(doc, head.i)
        yield _mention(head, span, "name", fit_name(span), sentence)
    else:
        span = _noun_phrase(head)
        yield _mention(head, span, "noun", fit_noun(head), sentence)
    if head.dep_ != "conj" and (last := _last_conjunct(head)):
        yield _mention(head, doc[span.start : last.i + 1], "list", {"they": 1}, sentence)


def _can_refer(noun: Token) -> bool:
    if noun.dep_ in ("compound", "amod", "nmod") and noun.head.pos_ in ("NOUN", "PROPN"):
        return False
    if noun.dep_ == "attr" and is_negated(noun.head):
        return False
    if noun.ent_type_ in _MEASURES and semantic_field(noun.lemma_.lower()) in ("time", "quantity"):
        return False
    if noun.dep_ == "pobj" and f"{noun.head.lower_} {noun.lemma_}" in lists().set_phrases:
        return False
    if any(left.lower_ in lists().empty_determiners for left in noun.lefts):
        return False
    return not _is_quantity(noun)


def _is_quantity(token: Token) -> bool:
    """Whether this is the "lot" of "a lot of whales", or the "most" of "most of the whales"."""
    is_amount = token.lemma_ in lists().quantity_nouns or token.pos_ in ("PRON", "ADJ", "DET")
    return is_amount and any(right.lower_ == "of" for right in token.rights)


def _name(doc: Doc, last: int) -> Span:
    first = last
    while first > max(0, last - _DEEPEST) and _continues_name(doc[first - 1]):
        first -= 1
    return doc[first : last + 1]


def _continues_name(token: Token) -> bool:
    if token.text == "-":
        return not token.whitespace_ and token.head.pos_ == "PROPN"
    return token.pos_ == "PROPN" and token.dep_ in _MODIFIERS


def _noun_phrase(head: Token) -> Span:
    first = head.i
    while first > max(0, head.i - _DEEPEST):
        before = head.doc[first - 1]
        if before.dep_ not in _MODIFIERS or before.head.i < first or before.pos_ == "PROPN":
            break
        first -= 1
    return head.doc[first : head.i + 1]


def _last_conjunct(head: Token) -> Token | None:
    last = None
    while (following := child(last or head, "conj")) and following.pos_ in ("NOUN", "PROPN"):
        last = following
    return last


def _mention(
    head: Token,
    span: Span,
    kind: Literal["pronoun", "name", "noun", "list"],
    fits: Fits,
    sentence: int,
) -> Mention:
    slot = _slot(head)
    role = _ROLES.get(slot.dep_, "other")
    if role == "predicate" and child(slot.head, "expl"):
        role = "subject"
    verbs = [token for token in ancestors(slot) if token.pos_ in ("VERB", "AUX")]
    depth = sum(map(_is_subordinate, verbs))
    return Mention(head, span, kind, fits, sentence, slot, role, verbs[0] if verbs else slot, depth)


def _slot(head: Token) -> Token:
    slot = head
    for above in ancestors(head):
        if slot.dep_ in ("conj", "appos") and above.pos_ not in ("VERB", "AUX"):
            slot = above
        elif slot.dep_ == "pobj" and above.lower_ == "of" and _is_quantity(above.head):
            slot = above.head
        elif above.i != slot.i:
            break
    return slot


def _is_subordinate(verb: Token) -> bool:
    # The parser takes the first half of a run-on sentence for a complement of the second.
    is_run_on = verb.dep_ == "ccomp" and verb.i < verb.head.i
    return verb.dep_ not in ("ROOT", "conj") and not is_run_on
