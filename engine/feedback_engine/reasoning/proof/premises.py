"""The module of the knowledge that bears on one claim, with its defaults settled.

HermiT is crisp and has no exceptions, so this is where "penguins cannot fly" displaces "birds
fly", where a higher layer displaces a lower, and where weak statements are cut.
"""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.degree import ASK, CERTAIN, PROBABLE, Degree
from feedback_engine.facts.quantities import Quantity
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import kind_key
from feedback_engine.knowledge.statement import ANYTHING, IS, IS_A, Relation, Statement, Term
from feedback_engine.language import lexicon
from feedback_engine.ontology import Axiom, Expression
from feedback_engine.reasoning.proof import translation as owl
from feedback_engine.reasoning.proof.rivals import rivalry


class Premise(Struct, frozen=True):
    """An axiom, and the statements or the rule of logic that it stands for."""

    axiom: Axiom
    statements: tuple[Statement, ...] = ()
    degree: Degree = CERTAIN
    rule: str = ""


class Proposition(Struct, frozen=True):
    """One sense of a claim."""

    subject: Term
    relation: Relation
    object: Term | Quantity
    negated: bool = False


class Module:
    """The premises for a proposition; none if the knowledge has nothing that could decide it."""

    def __init__(self, knowledge: Knowledge, proposition: Proposition) -> None:
        self._knowledge = knowledge
        self._proposition = proposition
        self._relation = proposition.relation
        self._lineage = knowledge.lineage(proposition.subject)
        self.predicate: Expression = owl.predicate(
            proposition.relation, proposition.object, proposition.negated
        )
        value = proposition.object
        if isinstance(value, Quantity):
            decisive = self._amounts(value)
        else:
            decisive = self._classes(value) if self._relation == IS_A else self._links(value)
        objects = knowledge.lineage(value) if decisive and isinstance(value, Term) else []
        hierarchy = self._hierarchy([*self._lineage, *objects]) if decisive else []
        self.premises = list({p.axiom: p for p in [*decisive, *hierarchy]}.values())

    def _classes(self, kind: Term) -> list[Premise]:
        if kind in self._lineage:
            return self._hierarchy(self._lineage)
        above = self._knowledge.lineage(kind)
        exclusions = [
            statement
            for ours, theirs in ((self._lineage, above), (above, self._lineage))
            for statement in self._about(ours, IS_A)
            if statement.negated and statement.object in theirs
        ]
        return [self._premise(statement) for statement in exclusions]

    def _links(self, value: Term) -> list[Premise]:
        relation = self._relation
        if not (stated := self._settled()) and not relation.order:
            return []
        reached = self._chains(stated)
        bearing = [s for s in [*stated, *reached] if self._bears_on(s, value)]
        found = [self._premise(statement) for statement in bearing]
        found += self._hierarchy(t for s in bearing for t in self._above(s.object))
        if all(s.negated for s in bearing):
            found += self._closure(value, [*stated, *reached])
        if relation == IS:
            found += self._opposites(value, stated)
        if relation.order:
            found += self._order(value)
        if found and relation.transitive:
            found += [self._premise(s) for s in [*stated, *reached] if not s.negated]
            found.append(Premise(("TransitiveObjectProperty", owl.role(relation))))
        return found

    def _bears_on(self, statement: Statement, value: Term) -> bool:
        if statement.negated:
            return statement.object in self._above(value)
        return value in self._above(statement.object)

    def _above(self, value: Term | Quantity) -> list[Term]:
        return [*self._knowledge.lineage(value), ANYTHING] if isinstance(value, Term) else []

    def _settled(self) -> list[Statement]:
        """What is said of the subject and its kinds, less what a nearer statement displaces."""
        stated = self._about(self._lineage, self._relation)
        if len({statement.subject for statement in stated}) > 1:
            stated.sort(key=lambda s: -len(self._knowledge.lineage(s.subject)))
        kept: list[Statement] = []
        for statement in stated:
            if not any(self._displaces(nearer, statement) for nearer in kept):
                kept.append(statement)
        return kept

    def _displaces(self, nearer: Statement, other: Statement) -> bool:
        if nearer.negated == other.negated:
            return other.only and nearer.subject != other.subject
        denial, assertion = (nearer, other) if nearer.negated else (other, nearer)
        return denial.object == assertion.object or denial.object in self._above(assertion.object)

    def _chains(self, stated: list[Statement]) -> list[Statement]:
        """The further links of a transitive relation: Paris is in France, which is in Europe."""
        if not self._relation.transitive:
            return []
        starts = [s.object for s in stated if not s.negated and isinstance(s.object, Term)]
        return self._onward(starts)

    def _onward(self, starts: list[Term]) -> list[Statement]:
        reached = (t for start in starts for t in self._knowledge.reach(start, self._relation))
        return [s for s in self._about(dict.fromkeys(reached), self._relation) if not s.negated]

    def _closure(self, value: Term, stated: list[Statement]) -> list[Premise]:
        """If the values listed are all there are, a rival of theirs is ruled out."""
        listed = [s for s in stated if not s.negated and isinstance(s.object, Term)]
        for holder in dict.fromkeys(s.subject for s in listed if s.only):
            own = [statement for statement in listed if statement.subject == holder]
            if rivals := rivalry(self._knowledge, self._relation, value, own):
                allowed = [owl.concept(term) for term in rivals.terms]
                if rivals.kind:
                    allowed.append(("ObjectComplementOf", owl.concept(rivals.kind)))
                bound = owl.concept(holder)
                if holder not in self._lineage:
                    bound = owl.predicate(self._relation, holder)
                only = ("ObjectAllValuesFrom", owl.role(self._relation), owl.union(allowed))
                closure = self._joint(("SubClassOf", bound, only), rivals.statements)
                apart = (
                    ("DisjointClasses", owl.concept(value), owl.concept(term))
                    for term in rivals.terms
                )
                return [closure, *(Premise(axiom) for axiom in apart)]
        return []

    def _opposites(self, quality: Term, stated: list[Statement]) -> list[Premise]:
        opposites = {kind_key(word) for word in lexicon.antonyms(quality.label, "a")}
        for statement in (s for s in stated if not s.negated):
            if isinstance(other := statement.object, Term) and kind_key(other.label) in opposites:
                apart = ("DisjointClasses", owl.predicate(IS, quality), owl.predicate(IS, other))
                rule = f"{other.label.capitalize()} is the opposite of {quality.label}."
                return [self._premise(statement), Premise(apart, rule=rule)]
        return []

    def _order(self, value: Term) -> list[Premise]:
        """The claim is wrong if the order already runs from its object to its subject."""
        subject = self._proposition.subject
        back = self._onward([value])
        if value in self._lineage or not any(s.object == subject for s in back):
            return []
        irreflexive = owl.predicate(self._relation, subject, negated=True)
        return [
            *map(self._premise, back),
            Premise(("SubClassOf", owl.concept(subject), irreflexive)),
        ]

    def _amounts(self, claimed: Quantity) -> list[Premise]:
        """The nearest kind that gives a comparable amount decides, in the claim's own unit."""
        relation, negated = self._relation, self._proposition.negated
        exact = relation.name == "has" or not claimed.unit
        if not negated:
            self.predicate = owl.predicate(relation, claimed.with_leeway(exact=exact))
        amounts = {
            statement: amount
            for statement in self._settled()
            if (amount := self._comparable(statement.object, claimed))
        }
        nearest = [s for s in amounts if s.subject == next(iter(amounts)).subject]
        found = [self._joint(owl.axiom_of(replace(s, object=amounts[s])), (s,)) for s in nearest]
        if listed := [s for s in nearest if s.only and not s.negated]:
            allowed = owl.union([owl.interval(amounts[s]) for s in listed], "DataUnionOf")
            only = ("DataAllValuesFrom", owl.measure(relation), allowed)
            found.append(self._joint(("SubClassOf", owl.concept(listed[0].subject), only), listed))
        return found

    def _comparable(self, known: Term | Quantity, claimed: Quantity) -> Quantity | None:
        if not isinstance(known, Quantity):
            return None
        if known.approximate:
            known = known.with_leeway(exact=True)
        if kind_key(known.unit) == kind_key(claimed.unit):
            return known
        return None if self._relation.name == "has" else known.converted(claimed.unit)

    def _hierarchy(self, terms: Iterable[Term]) -> list[Premise]:
        return [self._premise(s) for s in self._about(dict.fromkeys(terms), IS_A) if not s.negated]

    def _about(self, terms: Iterable[Term], relation: Relation) -> list[Statement]:
        found = (s for term in terms for s in self._knowledge.about(term, relation))
        return [statement for statement in found if statement.degree.confidence >= PROBABLE]

    def _premise(self, statement: Statement) -> Premise:
        return self._joint(owl.axiom_of(statement), (statement,))

    def _joint(self, axiom: Axiom, statements: Iterable[Statement]) -> Premise:
        statements, degree = tuple(statements), CERTAIN
        for statement in statements:
            degree &= statement.degree
            if statement.usually and statement.subject != self._proposition.subject:
                degree &= ASK  # this kind may be one of the exceptions
        return Premise(axiom, statements, degree)
