"""Axioms as plain English sentences."""

import re
from collections.abc import Mapping

from feedback_engine.language import lexicon, phrasing
from feedback_engine.language.lexicon import plural, singular
from feedback_engine.language.phrasing import as_sentence, listed
from feedback_engine.ontology.names import PropertyPhrase, names_of, wording_of
from feedback_engine.ontology.syntax import NOTHING, THING, XSD, Axiom, Expression, local_name

_BOUNDS = {"Min": "at least", "Max": "at most", "Exact": "exactly"}
_FACETS = {
    "minInclusive": "at least",
    "maxInclusive": "at most",
    "minExclusive": "more than",
    "maxExclusive": "less than",
}
_PROPERTY_AXIOMS = {
    "Transitive": "if X {0:Y} and Y {0:Z}, then X {0:Z}",
    "Symmetric": "if X {0:Y}, then Y {0:X}",
    "Asymmetric": "if X {0:Y}, then Y {0:!X}",
    "Reflexive": "everything {0:itself}",
    "Irreflexive": "nothing {0:itself}",
    "Functional": "nothing {0:two different things}",
    "InverseFunctional": "at most one thing {0:any given thing}",
    "Inverse": "X {0:Y} exactly when Y {1:X}",
    "Equivalent": "X {0:Y} exactly when X {1:Y}",
    "Disjoint": "if X {0:Y}, then X {1:!Y}",
    "Sub": "if X {0:Y}, then X {1:Y}",
}
"""{0:Y} is the first property said of Y, and {0:!Y} its denial."""


class Phrasebook:
    """Words the terms, expressions and axioms of one ontology, by its labels."""

    def __init__(self, labels: Mapping[str, tuple[str, ...]]) -> None:
        self._labels = labels

    def name(self, term: Expression) -> str:
        if term[0] == "Literal":
            return _value(term)
        if term[0] == "AnonymousIndividual":
            return "something"
        name = names_of(term, self._labels)[0]
        *front, last = name.split()
        # A thesaurus has "leptons" where a sentence needs "a lepton".
        is_plural = term[0] == "Class" and term[1] in self._labels and not lexicon.knows(last)
        return (
            " ".join([*front, singular(last)])
            if is_plural and lexicon.base_forms(last, "n")
            else name
        )

    def sentence(self, axiom: Axiom) -> str:
        return as_sentence(self._clause(axiom))

    def noun(self, expression: Expression, article: str = "") -> str:
        """A noun phrase; its article is "a" or "an" unless another is given."""
        match expression:
            case ("Class", _) if expression != THING:
                return _with_article(self.name(expression), article)
            case ("ObjectOneOf" | "DataOneOf", *members):
                return listed(map(self.name, members), "or")
            case ("ObjectUnionOf" | "DataUnionOf", *members):
                return listed((self.noun(member, article) for member in members), "or")
            case ("DataIntersectionOf", *members):
                return listed(map(self.noun, members), "and")
            case ("DataComplementOf", other):
                return f"anything but {self.noun(other)}"
            case ("Datatype", _):
                return _with_article(
                    "value" if expression[1].endswith("#Literal") else self.name(expression),
                    article,
                )
            case ("DatatypeRestriction", _, *facets):
                if len(facets) == 4 and _value(facets[1]) == _value(facets[3]):
                    return _value(facets[1])
                limits = zip(map(local_name, facets[::2]), map(_value, facets[1::2]), strict=True)
                return listed((f"{_FACETS.get(f, f)} {value}" for f, value in limits), "and")
        parts = expression[1:] if expression[0] == "ObjectIntersectionOf" else (expression,)
        head = next((part for part in parts if part[0] == "Class"), THING)
        unnamed = {"": "something", "any": "anything"}.get(article, f"{article} thing")
        start = unnamed if head == THING else self.noun(head, article)
        rest = [self.predicate(part) for part in parts if part != head]
        return f"{start} that {listed(rest, 'and')}" if rest else start

    def predicate(self, expression: Expression, denied: bool = False) -> str:
        """A verb phrase in the singular."""
        kind, *parts = expression
        shape: Expression = (kind.removeprefix("Object").removeprefix("Data"), *parts)
        match shape:
            case ("ComplementOf", other):
                return self.predicate(other, not denied)
            case ("IntersectionOf", (_, role, *_), ("ObjectAllValuesFrom", same, _) as sole) if (
                denied and role == same
            ):
                return self.predicate(sole, denied)
            case ("IntersectionOf" | "UnionOf" as joint, *members):
                word = "and" if (joint == "IntersectionOf") != denied else "or"
                return listed((self.predicate(member, denied) for member in members), word)
            case ("SomeValuesFrom", role, filler):
                return self._said(role, self.noun(filler, "any" if denied else ""), denied)
            case ("AllValuesFrom", role, ("ObjectComplementOf", filler)):
                return self.predicate(("ObjectSomeValuesFrom", role, filler), not denied)
            case ("AllValuesFrom", role, filler):
                return self._said(role, f"only {self._plural(filler)}", denied)
            case ("HasValue", role, value):
                return self._said(role, self.name(value), denied)
            case ("HasSelf", role):
                return self._said(role, "itself", denied)
            case (bound, int(count), role, *filler):
                amount = f"{_BOUNDS[bound.removesuffix('Cardinality')]} {count}"
                return self._said(role, self._counted(amount, count, role, *filler), denied)
        if expression == NOTHING:
            return "can exist" if denied else "cannot exist"
        return f"is {'not ' * denied}{self.noun(expression)}"

    def _clause(self, axiom: Axiom) -> str:
        kind, first, *rest = axiom
        shape: Axiom = (re.sub("(Object|Data)Propert(y|ies)(Of)?", "", kind), *axiom[1:])
        match shape:
            case ("SubClassOf", _, parent):
                subject = "everything" if first == THING else self._any(first)
                return f"{subject} {self.predicate(parent)}"
            case ("EquivalentClasses", *members):
                term, *meanings = sorted(members, key=lambda member: member[0] != "Class")
                return f"{self._any(term)} is the same as {listed(map(self.noun, meanings), 'and')}"
            case ("DisjointClasses", _, other):
                return f"nothing is both {self.noun(first)} and {self.noun(other)}"
            case ("DisjointClasses", *members):
                return f"nothing is more than one of {listed(map(self.noun, members), 'and')}"
            case ("DisjointUnion", _, *members):
                kinds = listed(map(self.noun, members), "and")
                return f"{self._any(first)} is exactly one of {kinds}"
            case ("ClassAssertion", _, individual):
                return f"{self.name(individual)} {self.predicate(first)}"
            case ("Assertion" | "NegativeAssertion" as form, _, subject, value):
                said = self._said(first, self.name(value), form != "Assertion")
                return f"{self.name(subject)} {said}"
            case ("SameIndividual" | "DifferentIndividuals" as form, *members):
                likeness = "the same" if form == "SameIndividual" else "different"
                return f"{listed(map(self.name, members), 'and')} are {likeness}"
            case ("Domain", _, domain):
                return f"whatever {self._said(first, 'something')} {self.predicate(domain)}"
            case ("Range", _, values):
                return f"if X {self._said(first, 'Y')}, then Y is {self.noun(values)}"
            case ("Sub", ("ObjectPropertyChain", *links), implied):
                path = " that ".join(self._said(link, "something") for link in links[:-1])
                end = self._said(links[-1], "Y")
                return f"if X {path} that {end}, then X {self._said(implied, 'Y')}"
            case ("HasKey", _, *keys):
                roles = listed(
                    (self._wording(key).role or self._wording(key).verb for key in keys), "and"
                )
                return f"{self._any(first)} is identified by its {roles}"
            case ("DatatypeDefinition", _, values):
                return f'"{self.name(first)}" means {self.noun(values)}'
            case ("DLSafeRule", (_, *body), (_, *head)):
                conditions, results = (
                    listed(map(self._atom, side), "and") for side in (body, head)
                )
                return f"if {conditions or 'true'}, then {results or 'there is a contradiction'}"
            case (form, *_):
                said_of = [first, *rest, first]
                return re.sub(
                    r"\{(\d):(!?)(.*?)\}",
                    lambda slot: self._said(said_of[int(slot[1])], slot[3], bool(slot[2])),
                    _PROPERTY_AXIOMS[form],
                )
        raise AssertionError(axiom)

    def _plural(self, expression: Expression) -> str:
        if expression[0] == "ObjectUnionOf":
            return listed(map(self._plural, expression[1:]), "or")
        is_named = expression[0] == "Class" and expression != THING
        return plural(self.name(expression)) if is_named else self.noun(expression)

    def _any(self, expression: Expression) -> str:
        return re.sub("^something", "anything", self.noun(expression))

    def _said(self, role: Expression, value: str, denied: bool = False) -> str:
        wording = self._wording(role)
        if role[0] == "ObjectInverseOf":
            converse = (
                f"the {wording.role} of {value}"
                if wording.role
                else f"such that {value} {wording.verb} it"
            )
            return f"is {'not ' * denied}{converse}"
        verb = phrasing.denied(wording.verb) if denied else wording.verb
        if not wording.role or value.endswith((wording.role, plural(wording.role))):
            return f"{verb} {value}"
        return f"{verb} {value} as {wording.role}"

    def _wording(self, role: Expression) -> PropertyPhrase:
        return wording_of(self.name(role if role[0] != "ObjectInverseOf" else role[1]))

    def _counted(
        self, amount: str, count: int, role: Expression, filler: Expression = THING
    ) -> str:
        if filler[0] not in ("Class", "Datatype"):
            return f"{amount} of {self.noun(filler)}"
        is_named = filler[0] == "Class" and filler != THING
        noun = self.name(filler) if is_named else self._wording(role).role or "thing"
        return f"{amount} {noun if count == 1 else plural(noun)}"

    def _atom(self, atom: Expression) -> str:
        kind, *parts = atom
        names = [
            local_name(part[1]).upper() if part[0] == "Variable" else self.name(part)
            for part in parts[kind not in ("SameIndividualAtom", "DifferentIndividualsAtom") :]
        ]
        match kind:
            case "ClassAtom" | "DataRangeAtom":
                return f"{names[0]} is {self.noun(parts[0])}"
            case "ObjectPropertyAtom" | "DataPropertyAtom":
                return f"{names[0]} {self._said(parts[0], names[1])}"
            case "BuiltInAtom":
                return f"{local_name(parts[0])}({', '.join(names)})"
        return f"{names[0]} is {'not ' * (kind != 'SameIndividualAtom')}{names[1]}"


def _with_article(noun: str, article: str) -> str:
    return f"{article or lexicon.indefinite_article(noun)} {noun}"


def _value(literal: Expression) -> str:
    text: str = literal[1]
    if literal[2] == f"{XSD}dateTime":
        return re.sub(r"(-07-01)?T12:00:00Z$|-01-01T00:00:00Z$|-12-31T23:59:59Z$", "", text)
    return f'"{text}"' if literal[2].endswith(("string", "Literal")) else text
