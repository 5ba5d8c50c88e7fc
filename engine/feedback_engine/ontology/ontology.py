"""An ontology as the engine holds it, whatever it was written in."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from feedback_engine.degree import Degree
from feedback_engine.ontology.syntax import Axiom, Entity
from feedback_engine.reading import Row


class Omission(Struct, frozen=True):
    """Something in a file that HermiT is not given: why, and the IRI of a term that it mentions."""

    message: str
    term: str
    is_mistake: bool = False
    """If not, it is good OWL that HermiT does not cover."""


class Ontology(Struct, frozen=True):
    """The logical axioms of a file and its imports, and the English names of its terms.

    `labels` maps an IRI to its labels and synonyms, the preferred one first. `rows` are those of
    the sheet that it was exported from, if it is still true to them.
    """

    name: str
    axioms: Mapping[Axiom, Degree]
    entities: tuple[Entity, ...]
    labels: Mapping[str, tuple[str, ...]]
    set_aside: tuple[Omission, ...] = ()
    rows: tuple[dict[str, str], ...] = ()

    @property
    def sheet(self) -> tuple[str, list[Row]]:
        """`rows` with their origin, as the sheet reader takes them."""
        rows = [Row(self.name, number, cells) for number, cells in enumerate(self.rows, 1)]
        return Path(self.name).name, rows
