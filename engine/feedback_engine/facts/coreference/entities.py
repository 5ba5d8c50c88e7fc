"""Mentions that name one thing without a pronoun: repeated names, appositives and copulas."""

from dataclasses import dataclass, field

from spacy.tokens import Token

from feedback_engine.facts.coreference.agreement import PERSONAL, Fits, Form
from feedback_engine.facts.coreference.mentions import Mention, child
from feedback_engine.facts.coreference.word_lists import lists
from feedback_engine.facts.negation import is_negated


@dataclass(eq=False)
class Entity:
    """A thing that the text speaks of. `label` is the latest mention that says what it is."""

    label: Mention
    mentions: list[Mention] = field(default_factory=list)
    gender: Form | None = None


class Entities:
    """Sorts mentions into entities as they are read."""

    def __init__(self) -> None:
        self.all: list[Entity] = []
        self._of: dict[Mention, Entity] = {}
        self._at: dict[int, Mention] = {}
        self._named: dict[str, Entity] = {}

    def __getitem__(self, mention: Mention) -> Entity:
        return self._of[mention]

    def fits(self, mention: Mention) -> Fits:
        """A mention's own agreement, narrowed by the gender that its entity has shown."""
        gender = self[mention].gender
        if gender is None or not PERSONAL & mention.fits.keys():
            return mention.fits
        return {gender: 1}

    def add(self, mention: Mention, entity: Entity | None = None) -> None:
        """File a mention under `entity`, or under the one that its words or its place imply."""
        equated = self._equated(mention)
        entity = entity or self._namesake(mention) or (self[equated] if equated else None)
        if entity is None:
            entity = Entity(mention)
            self.all.append(entity)
        if mention.kind != "pronoun" and (not equated or _says_more(mention, entity.label)):
            entity.label = mention
        if mention.kind == "name":
            self._remember(mention, entity)
        if mention.kind != "list":
            self._at[mention.head.i] = mention
        entity.mentions.append(mention)
        self._of[mention] = entity

    def _namesake(self, mention: Mention) -> Entity | None:
        entity = self._named.get(_name(mention)) if mention.kind == "name" else None
        if entity is None or len(mention.span) == 1:
            return entity
        return entity if entity.gender in (None, *mention.fits) else None

    def _remember(self, name: Mention, entity: Entity) -> None:
        full = _name(name)
        self._named[full] = entity
        if " " in full and "it" not in name.fits:
            parts = full.split()
            self._named[parts[0]] = self._named[parts[-1]] = entity
            self._named[" ".join(parts[-2:])] = entity
            if len(name.fits) == 1:
                (entity.gender,) = name.fits

    def _equated(self, mention: Mention) -> Mention | None:
        """The earlier mention that this one renames: "Mars, a planet" or "Mars is a planet"."""
        head = mention.head
        if mention.kind in ("pronoun", "list"):
            return None
        if head.dep_ == "appos" and not child(head, "conj"):
            other = self._at.get(head.head.i)
            return other if other and not (other.kind == mention.kind == "name") else None
        if (
            head.dep_ == "oprd"
            and head.head.dep_ == "acl"
            and head.head.lemma_ in lists().naming_verbs
        ):
            return self._at.get(head.head.head.i)
        if head.dep_ != "attr" or head.head.lemma_ != "be" or is_negated(head.head):
            return None
        subject = child(head.head, "nsubj")
        if subject is None or child(subject, "conj") or child(head, "conj"):
            return None
        return self._at.get(subject.i)


def _name(mention: Mention) -> str:
    return " ".join(token.lower_ for token in mention.span if token.lower_ not in lists().titles)


def _says_more(mention: Mention, label: Mention) -> bool:
    """Whether the second of two equated phrases identifies the thing better than the first."""
    if label.kind == "name":
        return False
    if mention.kind == "name" or label.kind == "pronoun":
        return True
    is_same_clause = label.verb == mention.verb
    return is_same_clause and _points(label.head) and not _points(mention.head)


def _points(noun: Token) -> bool:
    """True of "my favourite animal" and "the biggest kind", which wait to be filled in."""
    modifiers = (*noun.lefts, *(inner for left in noun.lefts for inner in left.lefts))
    return any(word.tag_ == "JJS" or word.lower_ in lists().pointing_words for word in modifiers)
