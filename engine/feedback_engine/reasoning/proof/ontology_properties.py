"""Which properties of an ontology a verb phrase names, and which values they take."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from feedback_engine.knowledge.keys import relation_key
from feedback_engine.language.lexicon import singular
from feedback_engine.ontology.names import PREPOSITIONS, names_of, wording_of
from feedback_engine.ontology.ontology import Ontology
from feedback_engine.ontology.syntax import Entity, Expression, nodes, signature

Key = tuple[str, ...]

_SKIPPED = {"a", "an", "the", "-"}
_BEING_IN: set[Key] = {("in",), ("locate", "in"), ("situate", "in"), ("find", "in"), ("lie", "in")}


class Properties:
    def __init__(self, ontology: Ontology) -> None:
        self.roles: dict[str, list[Entity]] = defaultdict(list)
        """The properties named "has" and a noun, under that noun."""
        self.ranges: dict[Entity, list[Expression]] = defaultdict(list)
        self.data: dict[Entity, list[Expression]] = defaultdict(list)
        """The literals and datatypes that stand in an axiom with each data property."""
        self._stated: dict[Key, list[Expression]] = defaultdict(list)
        self._implied: dict[Key, list[Expression]] = defaultdict(list)
        properties = [entity for entity in ontology.entities if entity[0].endswith("Property")]
        for entity in properties:
            for name in names_of(entity, ontology.labels):
                self._learn(entity, name)
        has_data = any(kind == "DataProperty" for kind, _ in properties)
        for axiom in ontology.axioms:
            if axiom[0] == "ObjectPropertyRange":
                self.ranges[axiom[1]].append(axiom[2])
            elif has_data:
                for entity in (each for each in signature(axiom) if each[0] == "DataProperty"):
                    self.data[entity] += (
                        n for n in nodes(axiom) if n[0] in ("Literal", "Datatype")
                    )

    def link(self, verb: Sequence[str]) -> list[Expression]:
        key = key_of(verb)
        return list(dict.fromkeys(self._stated.get(key) or self._implied.get(key) or []))

    def with_role(self, noun: Sequence[str]) -> list[Expression]:
        """The properties whose value is called this: "husband" gives "has husband"."""
        return self.link(["has", *noun, "of"])

    def _learn(self, entity: Entity, name: str) -> None:
        wording = wording_of(name)
        words = [*wording.verb.split(), *wording.role.split()]
        self._stated[key_of(words)].append(entity)
        if wording.role and entity not in self.roles[wording.role]:
            self.roles[wording.role].append(entity)
        for other, is_inverse in _other_wordings(name.lower().split(), words, wording.role.split()):
            if not (is_inverse and entity[0] == "DataProperty"):
                self._implied[key_of(other)].append(
                    ("ObjectInverseOf", entity) if is_inverse else entity
                )


def _other_wordings(
    name: list[str], words: list[str], role: list[str]
) -> Iterator[tuple[list[str], bool]]:
    """Other ways to say a property, and whether each swaps its subject and object."""
    if role:
        yield ["has", *role, "of"], False
        yield ["is", *role, "of"], True
        yield ["is", *role, "with"], False  # "has topping" and "is topped with" share a stem
        if name == role:
            yield name, False  # "costs", "borders": a noun that is also the verb
    elif words[0] in ("is", "was") and words[-1] == "by":
        yield words[1:-1], True
    elif words[0] in ("is", "was") and words[-1] == "of":
        yield ["has", *words[1:]], True
    elif words[0] not in ("is", "was"):
        yield ["is", *words, "by"], True
    if not role and len(words) > 2 and words[-2] in PREPOSITIONS:
        yield words[:-1], False  # "is made from grape"


def key_of(verb: Sequence[str]) -> Key:
    """A verb phrase without its tense and articles."""
    stems = tuple(_stem(word.lower()) for word in verb if word.lower() not in _SKIPPED)
    if stems[:1] == ("be",) and PREPOSITIONS.intersection(stems):
        stems = stems[1:]
    return ("in",) if stems in _BEING_IN else stems


def _stem(word: str) -> str:
    if word in PREPOSITIONS:
        return word
    return relation_key(singular(relation_key(word)))
