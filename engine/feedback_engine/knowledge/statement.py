"""The vocabulary of knowledge: terms, relations, and the statements that join them."""

from typing import Literal
from urllib.parse import quote

from msgspec import Struct

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.quantities import Quantity
from feedback_engine.knowledge.passage import Layer, Passage
from feedback_engine.ontology.syntax import NAMESPACE

Completeness = Literal["never", "for names", "always"]
Rivals = Literal["siblings", "values", "kin"]


class Term(Struct, frozen=True, cache_hash=True):
    """A kind of thing (an OWL class), or a named thing (an individual).

    `name` tells terms apart, so it may end in a qualifier: "Georgia (US state)".
    """

    name: str
    individual: bool = False
    synset: int | None = None
    """Set for a term that only WordNet knows."""

    @property
    def label(self) -> str:
        return self.name.partition(" (")[0]

    @property
    def iri(self) -> str:
        if self.synset is not None:
            return f"{NAMESPACE}wordnet:{self.synset}"
        return f"{NAMESPACE}{'thing' if self.individual else 'kind'}:{quote(self.name)}"


ANYTHING = Term("")
"""The object of a verb that has none: "penguins cannot fly"."""


class Relation(Struct, frozen=True, cache_hash=True):
    """rules/relations.yaml defines the built-in ones; any other verb phrase is a plain one."""

    name: str
    transitive: bool = False
    order: bool = False
    """Nothing stands in it to itself, so it cannot run both ways."""
    complete: Completeness = "never"
    """Whether the values listed for a subject are all that it has."""
    rivals: Rivals = "siblings"
    """Which values exclude a listed one: those of its class, any in use, or any related."""
    timeless: bool = False

    @property
    def iri(self) -> str:
        return f"{NAMESPACE}relation:{quote(self.name)}"


IS_A = Relation("is a")
IS = Relation("is")
TITLE_OF = Relation("is the title of", complete="always", rivals="kin")


class Statement(Struct, frozen=True, gc=False):
    """Its fields are not `kw_only`, which would double the time to unpickle the packs."""

    subject: Term
    relation: Relation
    object: Term | Quantity
    wording: str
    """The relation as its author wrote it, negation included."""
    origin: str
    negated: bool = False
    only: bool = False
    """With its fellows, it lists every value that the subject has for the relation."""
    degree: Degree = CERTAIN
    usually: bool = False
    """It has exceptions that are not listed."""
    binding: bool = True
    """If not, it can excuse a student but never accuse one."""
    past: bool = False
    inverted: bool = False
    """Its author named the object first."""
    place: str = ""
    """Where its author can find it: a file and a row."""
    note: str = ""
    layer: Layer = Layer.BUILT_IN
    passage: Passage | None = None
    """The sentence that it was read from, if that is in the source or in the essay."""
