"""Open information extraction: each clause gives facts, and so do some noun phrases."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace
from spacy.tokens import Token

from feedback_engine.facts.clauses import Clause
from feedback_engine.facts.fact import BE, HAVE, Fact, Phrase, Words
from feedback_engine.facts.nominals import UNSURE, nominal_facts
from feedback_engine.facts.phrases import CLAUSES, conjuncts, end_of, text_of, tokens_of
from feedback_engine.facts.predicates import Predicate, predicates_of
from feedback_engine.facts.rescue import rescued_facts
from feedback_engine.facts.sentence import ReadSentence

_LONGEST_PREDICATE = 12
_MOST_FACTS = 100
"""In a sentence. A list of subjects and a list of objects multiply."""


def read_facts(sentence: ReadSentence) -> list[Fact]:
    """In reading order."""
    stated = (fact for clause in sentence.clauses for fact in _stated(sentence, clause))
    found = list(islice(stated, _MOST_FACTS)) or list(rescued_facts(sentence))
    found += nominal_facts(sentence)
    worded = dict.fromkeys(fact for fact in found if fact.subject.words)
    return sorted(worded, key=lambda fact: (fact.end, fact.start))


def _stated(sentence: ReadSentence, clause: Clause) -> Iterator[Fact]:
    if clause.subject.dep_ == "attr" and clause.subject.head == clause.verb:
        yield from _existence(sentence, clause)
        return
    subjects = conjuncts(clause.subject) if clause.is_main else [clause.subject]
    whole = _whole(sentence, clause)
    for predicate in predicates_of(clause):
        for subject in subjects:
            fact = _fact(sentence, clause, subject, predicate, whole)
            unsure = predicate.garbled or _may_describe_another(clause)
            if unsure or not _distributes(subjects, predicate, clause.negated):
                fact = replace(fact, doubt=max(fact.doubt, UNSURE))
            yield fact


def _fact(
    sentence: ReadSentence, clause: Clause, head: Token, predicate: Predicate, whole: Words
) -> Fact:
    subject = sentence.phrases.phrase(head)
    if clause.picks_out_its_subject or (clause.negated and subject.quantifier == "all"):
        subject = replace(subject, quantifier="some")
    elif not clause.is_main:
        subject = replace(subject, words=sentence.phrases.meaning(head, without=clause.verb))
    verb = sentence.phrases.words(predicate.core)
    end = end_of(predicate.written[-1])
    if predicate.object is None:
        object_, heads = Phrase("", end, end, ()), [head]
    else:
        object_ = sentence.phrases.phrase(predicate.object, predicate.shown)
        heads = [head, predicate.object]
        end = max(end, end_of(tokens_of(predicate.object, CLAUSES)[-1]))
    stance = sentence.stance_of(clause)
    return Fact(
        subject=subject,
        relation=text_of(predicate.written),
        verb=(*BE, *verb) if clause.is_passive else verb,
        object=object_,
        start=min(subject.start, predicate.written[0].idx, object_.start),
        end=max(subject.end, end),
        sentence=sentence.number,
        negated=clause.negated != predicate.negated,
        only=predicate.only,
        past=clause.past,
        restricted=predicate.restricted,
        whole=whole,
        stance=stance.degree,
        cues=stance.cues,
        doubt=sentence.phrases.doubt(*heads),
    )


def _whole(sentence: ReadSentence, clause: Clause) -> Words:
    """Nothing if a list or an opening phrase keeps it from being read straight through."""
    verb = clause.verb
    said = verb.doc[verb.i : verb.right_edge.i + 1]
    said = said[:-1] if said[-1].is_punct else said
    opens = any(word.dep_ in {"prep", "advcl", "npadvmod"} for word in verb.lefts)
    if opens or len(said) > _LONGEST_PREDICATE or any(w.dep_ in {"cc", "neg"} for w in said):
        return ()
    return (*(BE if clause.is_passive else ()), *sentence.phrases.words(said))


def _existence(sentence: ReadSentence, clause: Clause) -> Iterator[Fact]:
    """ "There are eight planets in the solar system": the solar system has eight planets."""
    thing = clause.subject
    places = [w for w in (*thing.rights, *clause.verb.children) if w.dep_ == "prep"]
    if len(places) != 1 or places[0].lower_ not in {"in", "on"}:
        return
    for place in (word for word in places[0].rights if word.dep_ == "pobj"):
        owner = sentence.phrases.phrase(place)
        shown = [word for word in thing.subtree if not places[0].is_ancestor(word)]
        owned = sentence.phrases.phrase(thing, [word for word in shown if word != places[0]])
        owned = replace(owned, words=sentence.phrases.meaning(thing, without=places[0]))
        fact = sentence.fact(clause, owner, HAVE, owned, sentence.phrases.doubt(place))
        yield replace(fact, negated=clause.negated, past=clause.past)


def _may_describe_another(clause: Clause) -> bool:
    """In "a planet near the Sun, which is our nearest neighbour", either noun may be meant."""
    noun = clause.subject
    is_nested = noun.dep_ == "pobj" and noun.head.head.dep_ != "ROOT"
    return is_nested and clause.verb.dep_ == "relcl" and clause.verb.lemma_ == "be"


def _distributes(subjects: list[Token], predicate: Predicate, negated: bool) -> bool:
    """Whether what is said of a list is said of each member."""
    if len(subjects) > 1 and predicate.joined_by:
        return False  # "Paris and Rome are in France and Italy"
    either = any(word.lower_ == "or" for subject in subjects for word in subject.rights)
    return not either and predicate.joined_by != ("and" if negated else "or")
