"""A justification, put as a message to the student and a list of reasons."""

from msgspec.structs import replace

from feedback_engine.finding import Reason
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import kind_key
from feedback_engine.knowledge.nouns import a_kind, noun_phrase
from feedback_engine.knowledge.statement import IS_A, Statement, Term
from feedback_engine.knowledge.wording import reason_for, sentence_for
from feedback_engine.reasoning.proof.premises import Premise, Proposition


def explain(
    proposition: Proposition, proof: list[Premise], knowledge: Knowledge
) -> tuple[str, tuple[Reason, ...]]:
    """The reasons run from the subject outwards, the way that a person would argue."""
    steps = [premise.statements for premise in proof if premise.statements]
    order = knowledge.reach(proposition.subject, IS_A, proposition.relation)
    steps.sort(key=lambda step: (_rank(step[0].subject, order), step[0].negated))
    steps = [step for step in steps if not _goes_without_saying(step[0], proposition)] or steps
    reasons = [reason_for(step, knowledge) for step in steps]
    reasons += [Reason(premise.rule, "WordNet") for premise in proof if premise.rule]
    return _message(proposition, steps, knowledge), tuple(dict.fromkeys(reasons))


def _rank(term: Term, order: list[Term]) -> int:
    return order.index(term) if term in order else len(order)


def _goes_without_saying(statement: Statement, proposition: Proposition) -> bool:
    """That Spain is a country is part of the proof that Paris is not there, but no news."""
    names_the_object = statement.subject == proposition.object and statement.subject.individual
    return names_the_object and statement.relation == IS_A and proposition.relation != IS_A


def _message(
    proposition: Proposition, steps: list[tuple[Statement, ...]], knowledge: Knowledge
) -> str:
    statements = [statement for step in steps for statement in step]
    if quoted := next((s.passage for s in statements if s.passage), None):
        return quoted.message
    decisive = [step for step in steps if step[0].relation == proposition.relation] or steps
    note = next((statement.note for step in decisive for statement in step if statement.note), "")
    if proposition.relation == IS_A and isinstance(proposition.object, Term):
        return (
            f"{_classification(proposition.subject, proposition.object, knowledge)} {note}".strip()
        )
    first = decisive[0][0]
    if proposition.relation.order and len(decisive) > 1 and isinstance(proposition.object, Term):
        ends = (proposition.subject, proposition.object)
        greater, lesser = (
            reversed(ends) if proposition.subject in {s.object for s in statements} else ends
        )
        whole = replace(first, subject=greater, object=lesser, wording=proposition.relation.name)
        lead = sentence_for(replace(whole, inverted=False), knowledge)
    else:
        chain = decisive if proposition.relation.transitive else decisive[:1]
        lead = " ".join(sentence_for(step[0], knowledge, step[1:]) for step in chain)
    says_it_all = len(decisive) == 1 and kind_key(first.subject.label) in kind_key(note)
    return note if says_it_all else f"{lead} {note}".strip()


def _classification(subject: Term, claimed: Term, knowledge: Knowledge) -> str:
    """ "A dolphin is a mammal, not a fish." """
    thing, kind = noun_phrase(subject, knowledge), a_kind(claimed, knowledge)
    thing = thing[:1].upper() + thing[1:]
    lineage = knowledge.lineage(subject)
    if claimed in lineage:
        return f"{thing} is {kind}."
    above = knowledge.lineage(claimed)
    instead = [
        term
        for term in reversed(lineage[1:])
        if any(
            _excludes(knowledge, term, other) or _excludes(knowledge, other, term)
            for other in above
        )
    ]
    if not instead:
        return f"{thing} is not {kind}."
    return f"{thing} is {a_kind(instead[0], knowledge)}, not {kind}."


def _excludes(knowledge: Knowledge, kind: Term, other: Term) -> bool:
    return any(s.negated and s.object == other for s in knowledge.about(kind, IS_A))
