"""The reasons not to accuse, even though HermiT found a clash."""

import re
from collections.abc import Mapping

from feedback_engine.degree import ASK, CERTAIN, Degree
from feedback_engine.facts.fact import Fact
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import kind_key, title_key
from feedback_engine.knowledge.passage import ESSAY
from feedback_engine.knowledge.statement import IS_A, TITLE_OF, Statement, Term
from feedback_engine.language import lexicon
from feedback_engine.language.lexicon import Synset
from feedback_engine.reasoning.proof.premises import Proposition
from feedback_engine.reasoning.proof.readings import Reading
from feedback_engine.reasoning.verdict import Verdict

_PERSON, _ORGANISM = Term("person"), Term("organism")
_COMMON = 10
"""Occurrences in SemCor."""
_ORDINAL = re.compile(r"(?:first|second|third|fourth|fifth|last|\w+th) (?!\w+est|planet)")


def caution(
    knowledge: Knowledge,
    fact: Fact,
    reading: Reading,
    clash: Proposition,
    proof: list[Statement],
    other_senses: Mapping[Proposition, Verdict],
) -> Degree | None:
    """How far to trust a clash: fully, only enough to ask about it, or (None) not at all."""
    may_be_an_exception = any(s.usually and s.subject != clash.subject for s in proof)
    if not all(statement.binding for statement in proof) or (
        reading.negated and may_be_an_exception
    ):
        return None
    of_the_sense = _of_a_denied_sense if reading.negated else _of_an_affirmed_sense
    doubts = [
        CERTAIN if reading.universal else of_the_sense(knowledge, reading, clash, other_senses),
        _of_a_figure_of_speech(knowledge, fact, clash),
        _of_the_time(knowledge, fact, clash, proof),
        _of_the_title(knowledge, fact, clash),
        _of_the_argument(clash, proof),
    ]
    return None if None in doubts else ASK if ASK in doubts else CERTAIN


def _of_a_denied_sense(
    knowledge: Knowledge,
    reading: Reading,
    clash: Proposition,
    others: Mapping[Proposition, Verdict],
) -> Degree | None:
    """A denial goes by the usual sense, unless that has a peer: there are two large Valencias."""
    is_a_pack_kind = clash.subject.synset is None and not clash.subject.individual
    usual = (
        clash.subject == reading.subjects[0]
        or is_a_pack_kind
        or _is_a_creature(clash.subject, clash)
    )
    if not usual or (isinstance(clash.object, Term) and clash.object.synset is not None):
        return None
    kinds = set(knowledge.values(clash.subject, IS_A))
    peers = (q.subject for q, v in others.items() if v == "supported" and q.object == clash.object)
    return ASK if any(kinds & {*knowledge.values(peer, IS_A)} for peer in peers) else CERTAIN


def _of_an_affirmed_sense(
    knowledge: Knowledge,
    reading: Reading,
    clash: Proposition,
    others: Mapping[Proposition, Verdict],
) -> Degree | None:
    """The writer may mean another thing of the same name."""
    undecided = [proposition for proposition, verdict in others.items() if verdict == "unknown"]
    outranked = clash.subject.synset is not None and reading.subjects[0].synset is None
    if "supported" in others.values() or (
        outranked and _ORGANISM in knowledge.lineage(reading.subjects[0])
    ):
        return None
    if reading.subjects[0].individual and not clash.subject.individual:
        return None  # Boxer is a horse, though a boxer is a dog
    is_about_a_place = clash.relation.transitive and not clash.relation.order
    if is_about_a_place and clash.subject.individual:
        places = (q.object for q in undecided if q.subject == clash.subject)
        if any(isinstance(p, Term) and Term("city") in knowledge.lineage(p) for p in places):
            return None
        if any(_PERSON in knowledge.lineage(proposition.subject) for proposition in undecided):
            return ASK
    return CERTAIN


def _is_a_creature(subject: Term, clash: Proposition) -> bool:
    """ "The swallow is not a bird" is about the bird, though the gulp is WordNet's first sense."""
    if subject.synset is None or clash.relation != IS_A:
        return False
    creatures = [s for s in lexicon.senses(subject.label) if s.field == "animal"]
    return bool(creatures) and creatures[0].id == subject.synset and not _is_a_person(subject)


def _of_a_figure_of_speech(knowledge: Knowledge, fact: Fact, clash: Proposition) -> Degree | None:
    """ "The kid is a fish" is not about a goat, nor "a worm is a virus" about an animal."""
    subject, kind = clash.subject, clash.object
    if clash.relation != IS_A or clash.negated or not isinstance(kind, Term):
        return CERTAIN
    is_wordnets = subject.synset is not None and not subject.individual
    if is_wordnets and (_is_a_person(subject) or _is_a_rare_sense(fact, subject)):
        return None
    if _programs(lexicon.senses(subject.label)) & _programs(lexicon.senses(kind.label)):
        return None
    said = [word.text for word in fact.object.words if word.tag.startswith("NN")]
    senses = lexicon.senses(kind_key(said[0])) if said else ()
    if kind in knowledge.anchors.values() or all(sense.field != "person" for sense in senses):
        return CERTAIN
    if kind.synset is not None or kind_key(kind.label) not in kind_key(fact.object.meaning):
        return None  # a leopard is a good climber, though not the plant, and Jupiter is a giant
    return ASK if Term("animal") in knowledge.lineage(kind) and not subject.individual else CERTAIN


def _programs(senses: tuple[Synset, ...]) -> set[int]:
    return {parent for s in senses if s.field == "communication" for parent in s.parent_ids}


def _is_a_rare_sense(fact: Fact, subject: Term) -> bool:
    """WordNet has "the world" among the primates, as a word for mankind."""
    word = kind_key(fact.subject.meaning)
    senses, counts = lexicon.senses(word), lexicon.sense_counts(word)
    return bool(senses) and senses[0].id != subject.synset and counts[0] >= _COMMON


def _is_a_person(term: Term) -> bool:
    senses = lexicon.senses(kind_key(term.label))
    return bool(senses) and senses[0].field == "person"


def _of_the_time(
    knowledge: Knowledge, fact: Fact, clash: Proposition, proof: list[Statement]
) -> Degree | None:
    """Rio was the capital of Brazil: what is so now need not have been so then."""
    if not fact.past or clash.relation.timeless or any(s.past for s in proof):
        return CERTAIN
    if clash.relation == TITLE_OF:
        return CERTAIN if _ORDINAL.match(clash.subject.label) else None
    if clash.subject.individual:
        return CERTAIN if _PERSON in knowledge.lineage(clash.subject) else None
    words = fact.subject.words
    return ASK if words[-1].tag == "NNS" and words[0].tag != "DT" else None


def _of_the_title(knowledge: Knowledge, fact: Fact, clash: Proposition) -> Degree | None:
    """In an essay on Africa, Kilimanjaro may well be "the highest mountain"."""
    if clash.relation != TITLE_OF or not isinstance(clash.object, Term) or clash.negated:
        return CERTAIN
    phrases = (fact.subject.words, fact.object.words)
    if any(word.tag in {"IN", "POS"} for words in phrases for word in words):
        return CERTAIN  # the writer gave the scope
    narrower = f"{title_key(clash.subject.label)} in "
    held = knowledge.holders(TITLE_OF, clash.object)
    if any(title_key(title.label).startswith(narrower) for title in held):
        return None
    is_a_place = any(s.relation.name == "is in" for s in knowledge.about(clash.object))
    is_alive = _ORGANISM in knowledge.lineage(clash.object)
    if is_alive or (is_a_place and clash.object.individual):
        is_first = title_key(fact.subject.meaning) == title_key(clash.subject.label)
        return None if is_first else ASK
    return CERTAIN


def _of_the_argument(clash: Proposition, proof: list[Statement]) -> Degree | None:
    """An essay weighs both sides of a general question, so only particulars bind its writer."""
    if any(statement.origin == ESSAY for statement in proof) and not clash.subject.individual:
        return None
    return CERTAIN
