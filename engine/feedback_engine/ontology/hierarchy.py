"""A class hierarchy: what each term is stated to be a kind of."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from feedback_engine.ontology.syntax import Entity

Node = TypeVar("Node", bound=Hashable)


class Hierarchy:
    """That of a loaded ontology, from pairs of a term and its parent."""

    def __init__(self, links: Iterable[tuple[Entity, Entity]]) -> None:
        import networkx  # slow to import, and most checks load no ontology

        self._graph = networkx.DiGraph(links)

    def ancestors(self, term: Entity) -> list[Entity]:
        """The term and all that it belongs to, nearest first."""
        return reach(term, self._graph.successors) if term in self._graph else [term]

    def descendants(self, term: Entity) -> list[Entity]:
        return reach(term, self._graph.predecessors)[1:] if term in self._graph else []


def reach(start: Node, step: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The start and everything that steps lead to, nearest first."""
    found = {start}
    for node in (queue := [start]):
        for following in step(node):
            if following not in found:
                found.add(following)
                queue.append(following)
    return queue
