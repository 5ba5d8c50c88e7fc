"""Turtle and JSON-LD are read by rdflib and handed on as RDF/XML."""

import json
import logging
import re
import warnings
from collections.abc import Iterator
from typing import Self

from rdflib import BNode, Dataset, Graph
from rdflib.plugins.parsers.notation3 import BadSyntax
from rdflib.term import Node

from feedback_engine.errors import InputError

# rdflib logs a traceback for each ill-formed literal; the loader names those itself.
logging.getLogger("rdflib").addHandler(logging.NullHandler())


def as_rdfxml(name: str, text: str, syntax: str, base: str) -> str:
    try:
        if syntax == "Turtle":
            return graph_as_rdfxml(Graph().parse(data=text, format="turtle", publicID=base))
        if address := next(_outside_contexts(json.loads(text)), None):
            raise InputError(
                f'{name}: its context "{address}" is never fetched. '
                'Paste the context into the file, under "@context".'
            )
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            named_graphs = Dataset(default_union=True)
            named_graphs.parse(data=text, format="json-ld", publicID=base)
            return graph_as_rdfxml(named_graphs)
    except InputError:
        raise
    except BadSyntax as error:
        cause = re.search(r"Bad syntax \((.*)\) at \^", str(error))
        reason = cause[1] if cause else "bad syntax"
        raise InputError(f"{name}, line {error.lines + 1}: broken Turtle: {reason}.") from error
    except json.JSONDecodeError as error:
        raise InputError(f"{name}, line {error.lineno}: broken JSON: {error.msg}.") from error
    except Exception as error:  # rdflib's parsers raise whatever their faulty step happens to
        reason = "it ends in the middle of a statement" if isinstance(error, IndexError) else error
        first_line = str(reason).strip().partition("\n")[0][:200]
        raise InputError(f"{name}: broken {syntax}: {first_line}.") from error


def graph_as_rdfxml(graph: Graph) -> str:
    plain = Graph()
    for triple in graph.triples((None, None, None)):
        plain.add(triple)
    return plain.serialize(format="xml")


def _outside_contexts(value: object, is_context: bool = False) -> Iterator[str]:
    if isinstance(value, str) and is_context:
        yield value
    elif isinstance(value, list):
        for member in value:
            yield from _outside_contexts(member, is_context)
    elif isinstance(value, dict):
        for key, member in value.items():
            yield from _outside_contexts(member, key in ("@context", "@import"))


def as_turtle(rdfxml: str) -> str:
    return _Numbered().parse(data=rdfxml, format="xml").serialize(format="turtle")


class _Numbered(Graph):
    """Numbers its blank nodes as they come; rdflib's random names would shuffle the output."""

    def __init__(self) -> None:
        super().__init__()
        self._numbers: dict[Node, BNode] = {}

    def add(self, triple: tuple[Node, Node, Node]) -> Self:
        subject, role, value = (
            self._numbers.setdefault(node, BNode(f"b{len(self._numbers):07}"))
            if isinstance(node, BNode)
            else node
            for node in triple
        )
        return super().add((subject, role, value))
