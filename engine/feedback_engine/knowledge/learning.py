"""Turn what a source or an essay says into statements, coining terms where none exist."""

from feedback_engine.facts.fact import Fact, Words
from feedback_engine.facts.quantities import Quantity, parse_quantity
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import kind_key, relation_key
from feedback_engine.knowledge.linking import Linker, text_of
from feedback_engine.knowledge.passage import Passage
from feedback_engine.knowledge.relations import usage_for
from feedback_engine.knowledge.statement import ANYTHING, IS, IS_A, Relation, Statement, Term

_LONGEST_COINAGE = 5


def statement_of(fact: Fact, passage: Passage, knowledge: Knowledge) -> Statement | None:
    """None unless the fact is asserted, of a named thing or a whole kind, and without proviso."""
    linker = Linker(knowledge)
    subject = _term(fact.subject.words, linker)
    if not fact.is_asserted or subject is None or fact.subject.quantifier == "some":
        return None
    if (fact.subject.quantifier == "one" and not subject.individual) or (
        fact.negated and fact.restricted
    ):
        return None
    usage, words = usage_for(text_of(fact.verb)), fact.object.words
    relation, quantity = usage.relation, parse_quantity(text_of(words))
    value: Term | Quantity | None
    if relation_key(text_of(fact.verb)) == "be":
        relation, value = _predicative(fact, linker)
    else:
        value = quantity or (_term(words, linker) if words else ANYTHING)
    if value is None or value == subject:
        return None
    if usage.inverted and isinstance(value, Term):
        subject, value = value, subject
    elif usage.inverted:
        return None
    single = _has_one_value(relation, value) and not fact.restricted
    return Statement(
        subject=subject,
        relation=relation,
        object=value,
        negated=fact.negated,
        only=single,
        degree=fact.degree,
        binding=relation.timeless if fact.past else not fact.restricted,
        past=fact.past,
        wording=fact.relation,
        inverted=usage.inverted,
        origin=passage.origin,
        note=passage.sentence,
        layer=passage.layer,
        passage=passage,
    )


def _has_one_value(relation: Relation, value: Term | Quantity) -> bool:
    """A text that names one author may have left out another, so only amounts are single."""
    if isinstance(value, Quantity):
        return relation.complete != "never" or relation.name == "has"
    return relation.name == "has the capital"


def _predicative(fact: Fact, linker: Linker) -> tuple[Relation, Term | None]:
    words = fact.object.words
    are_a_noun = text_of(fact.verb) == "are" and bool(words) and words[-1].tag == "NN"  # "fish"
    if words and (words[0].text in {"a", "an"} or words[-1].tag == "NNS" or are_a_noun):
        broader = [] if fact.negated else linker.broadly(words)
        return IS_A, next((t for t in broader if not t.individual), None) or _term(words, linker)
    return IS, _term(words, linker) if words and words[-1].tag == "JJ" else None


def _term(words: Words, linker: Linker) -> Term | None:
    if not 0 < len(words) <= _LONGEST_COINAGE or any(w.tag[:2] in {"PR", "WP"} for w in words):
        return None
    if senses := linker.exactly(words):
        return senses[0]
    if not words[-1].tag.startswith(("NN", "JJ")) or "@" in text_of(words):
        return None
    bare = [word for word in words if word.text.lower() not in {"a", "an", "the", "no", "all"}]
    if words[-1].tag == "NNP":
        return Term(text_of(tuple(bare)), individual=True)
    return Term(kind_key(text_of(tuple(bare))))
