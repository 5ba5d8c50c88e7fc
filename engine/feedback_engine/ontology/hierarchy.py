"""A class hierarchy: what each term is stated to be a kind of."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

import networkx as nx

Node = TypeVar("Node", bound=Hashable)


class Hierarchy(Generic[Node]):
    """Its own links lie over those of the hierarchy `below`, which it never changes."""

    def __init__(
        self, links: Iterable[tuple[Node, Node]] = (), below: "Hierarchy[Node] | None" = None
    ) -> None:
        self._graph = nx.DiGraph(links)
        self._graphs: list[nx.DiGraph] = [self._graph, *(below._graphs if below else ())]

    def add(self, term: Node, parent: Node) -> None:
        self._graph.add_edge(term, parent)

    def parents(self, term: Node) -> list[Node]:
        return [up for graph in self._graphs if term in graph for up in graph.successors(term)]

    def children(self, term: Node) -> list[Node]:
        return [one for graph in self._graphs if term in graph for one in graph.predecessors(term)]

    def ancestors(self, term: Node) -> list[Node]:
        """The term and all that it belongs to, nearest first."""
        return reach(term, self.parents)

    def descendants(self, term: Node) -> list[Node]:
        return reach(term, self.children)[1:]


def reach(start: Node, step: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The start and everything that steps lead to, nearest first."""
    found = {start}
    for node in (queue := [start]):
        for following in step(node):
            if following not in found:
                found.add(following)
                queue.append(following)
    return queue
