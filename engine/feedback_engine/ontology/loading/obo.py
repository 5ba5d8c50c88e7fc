"""OBO 1.4 flat files, mapped to OWL as the format's specification does.

The OWL API's own parser is not used: it skips `import` and misplaces `is_transitive`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from feedback_engine.ontology.loading.document import OntologyDocument
from feedback_engine.ontology.syntax import OWL, RDFS, SKOS, Axiom, Entity, Expression

_OBO = "http://purl.obolibrary.org/obo/"
_STANZAS = {"Term": "Class", "Typedef": "ObjectProperty", "Instance": "NamedIndividual"}
_AXIOMS = {
    ("Class", "is_a"): "SubClassOf",
    ("Class", "disjoint_from"): "DisjointClasses",
    ("Class", "equivalent_to"): "EquivalentClasses",
    ("ObjectProperty", "is_a"): "SubObjectPropertyOf",
    ("ObjectProperty", "disjoint_from"): "DisjointObjectProperties",
    ("ObjectProperty", "equivalent_to"): "EquivalentObjectProperties",
    ("ObjectProperty", "inverse_of"): "InverseObjectProperties",
}
_CHARACTERISTICS = {
    "is_transitive": "TransitiveObjectProperty",
    "is_symmetric": "SymmetricObjectProperty",
    "is_asymmetric": "AsymmetricObjectProperty",
    "is_reflexive": "ReflexiveObjectProperty",
    "is_functional": "FunctionalObjectProperty",
    "is_inverse_functional": "InverseFunctionalObjectProperty",
}
_COUNTS = {
    "cardinality": "ObjectExactCardinality",
    "minCardinality": "ObjectMinCardinality",
    "maxCardinality": "ObjectMaxCardinality",
}
_ESCAPES = {"W": " ", "n": "\n", "t": "\t"}
_CLAUSE = re.compile(r'([\w-]+):\s*((?:"(?:\\.|[^"\\])*"|\\.|[^!{\\])*)(\{.*?\})?')
_EXACT_SYNONYM = re.compile(r'"(.*?)(?: \(exact[^)]*\))?"\s+EXACT\b')

_Clause = tuple[int, str, str]
"""A tag's line number, value and {qualifiers}."""
_Stanza = dict[str, list[_Clause]]


class _MalformedError(Exception):
    pass


def read_obo(text: str) -> OntologyDocument:
    try:
        return _Reader(list(_stanzas(text))).document
    except _MalformedError as error:
        return OntologyDocument(fault=str(error))


def _stanzas(text: str) -> Iterator[tuple[str, _Stanza]]:
    """The header, under the kind "", and then each stanza."""
    kind, start = "", 0
    stanza: _Stanza = defaultdict(list)
    for number, line in enumerate([*map(str.strip, re.split(r"\r\n?|\n", text)), "[]"], 1):
        if heading := re.fullmatch(r"\[(\w*)\]\s*(!.*)?", line):
            if kind and not stanza["id"]:
                raise _MalformedError(f"line {start}: this stanza has no id")
            yield kind, stanza
            kind, start, stanza = _STANZAS.get(heading[1], heading[1]), number, defaultdict(list)
        elif clause := _CLAUSE.match(line):
            value = re.sub(
                r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), clause[2].strip()
            )
            stanza[clause[1]].append((number, value, clause[3] or ""))
        elif line and not line.startswith("!"):
            raise _MalformedError(f'line {number}: "{line[:40]}" is not of the form "tag: value"')


class _Reader:
    def __init__(self, stanzas: list[tuple[str, _Stanza]]) -> None:
        header = stanzas[0][1]
        self._name = next(iter(_values(header, "ontology")), "ontology")
        self._spaces = {
            words[0]: words[1]
            for words in map(str.split, _values(header, "idspace"))
            if len(words) > 1
        }
        relations = [stanza for kind, stanza in stanzas if kind == "ObjectProperty"]
        self._shorthands = {
            _values(stanza, "id")[0]: reference.split()[0]
            for stanza in relations
            for reference in _values(stanza, "xref")
            if reference.startswith(("RO:", "BFO:")) and ":" not in _values(stanza, "id")[0]
        }
        self._not_logical = {
            _values(stanza, "id")[0]
            for stanza in relations
            if "true" in _values(stanza, "is_metadata_tag") + _values(stanza, "is_class_level")
        }
        self.document = OntologyDocument([f"{_OBO}{self._name}.owl"], _values(header, "import"))
        for kind, stanza in stanzas:
            if kind in _STANZAS.values() and _values(stanza, "id")[0] not in self._not_logical:
                self._take(self._entity(kind, _values(stanza, "id")[0]), stanza)
        self.document.entities = list(dict.fromkeys(self.document.entities))

    def _take(self, term: Entity, stanza: _Stanza) -> None:
        synonyms = (_EXACT_SYNONYM.match(value) for value in _values(stanza, "synonym"))
        said = [(f"{RDFS}label", name) for name in _values(stanza, "name")]
        said += [(f"{SKOS}altLabel", synonym[1]) for synonym in synonyms if synonym]
        said += [(f"{OWL}deprecated", value) for value in _values(stanza, "is_obsolete")]
        self.document.annotations += [(term[1], role, value, "") for role, value in said]
        axioms = [
            self._axiom(term, tag, clause) for tag, clauses in stanza.items() for clause in clauses
        ]
        for tag, kind in ("intersection_of", "ObjectIntersectionOf"), ("union_of", "ObjectUnionOf"):
            if term[0] == "Class" and stanza[tag]:
                parts = [self._expression(clause) for clause in stanza[tag]]
                # One part alone is what a slim leaves of a definition, and defines nothing.
                if len(parts) > 1:
                    axioms.append(("EquivalentClasses", term, (kind, *parts)))
        self.document.axioms += [(axiom, {}) for axiom in axioms if axiom]

    def _axiom(self, term: Entity, tag: str, clause: _Clause) -> Axiom | None:
        line, value, qualifiers = clause
        words = value.split()
        if "gci_relation" in qualifiers:  # true only in some species or stage
            return None
        match term[0], tag, words:
            case (kind, _, [other]) if (kind, tag) in _AXIOMS:
                return _AXIOMS[kind, tag], term, self._entity(kind, other)
            case (_, "relationship", [role, _]) if role in self._not_logical:
                return None
            case ("Class", "relationship", [_, _]):
                return "SubClassOf", term, self._expression(clause)
            case ("NamedIndividual", "instance_of", [kind]):
                return "ClassAssertion", self._entity("Class", kind), term
            case ("NamedIndividual", "relationship", [role, other]):
                return (
                    "ObjectPropertyAssertion",
                    self._role(role),
                    term,
                    self._entity(term[0], other),
                )
            case ("ObjectProperty", "domain" | "range", [kind]):
                return f"ObjectProperty{tag.title()}", term, self._entity("Class", kind)
            case ("ObjectProperty", "transitive_over", [role]):
                return "SubObjectPropertyOf", ("ObjectPropertyChain", term, self._role(role)), term
            case ("ObjectProperty", "holds_over_chain" | "equivalent_to_chain", [_, _]):
                return "SubObjectPropertyOf", ("ObjectPropertyChain", *map(self._role, words)), term
            case ("ObjectProperty", _, ["true"]) if tag in _CHARACTERISTICS:
                return _CHARACTERISTICS[tag], term
        if (term[0], tag) in _AXIOMS or (term[0], tag) == ("Class", "relationship"):
            raise _MalformedError(f'line {line}: "{value[:40]}" cannot follow "{tag}:"')
        return None

    def _expression(self, clause: _Clause) -> Expression:
        line, value, qualifiers = clause
        match value.split():
            case [kind]:
                return self._entity("Class", kind)
            case [name, kind]:
                role, filler = self._role(name), self._entity("Class", kind)
                counts = [
                    (_COUNTS[bound], int(count), role, filler)
                    for bound, count in re.findall(r'(\w+)="?(\d{1,9})\b', qualifiers)
                    if bound in _COUNTS
                ]
                if counts:
                    return counts[0] if len(counts) == 1 else ("ObjectIntersectionOf", *counts)
                only = re.search(r'all_only="?true', qualifiers)
                return "ObjectAllValuesFrom" if only else "ObjectSomeValuesFrom", role, filler
        raise _MalformedError(f'line {line}: "{value[:40]}" is not a term, or a relation and term')

    def _role(self, identifier: str) -> Entity:
        return self._entity("ObjectProperty", identifier)

    def _entity(self, kind: str, identifier: str) -> Entity:
        identifier = self._shorthands.get(identifier, identifier)
        space, colon, local = identifier.partition(":")
        if local.startswith("//"):
            iri = identifier
        elif colon:
            iri = self._spaces.get(space, f"{_OBO}{space}_") + local
        else:
            iri = f"{_OBO}{self._name}#{identifier}"
        self.document.entities.append((kind, iri))
        return kind, iri


def _values(stanza: _Stanza, tag: str) -> list[str]:
    return [value for _, value, _ in stanza.get(tag, ())]
