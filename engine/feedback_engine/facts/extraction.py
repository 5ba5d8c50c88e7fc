"""Open information extraction: each clause gives facts, and so do some noun phrases."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace
from spacy.tokens import Span, Token

from feedback_engine.facts.clauses import Clause
from feedback_engine.facts.fact import BE, HAVE, Fact, Phrase, Words
from feedback_engine.facts.nominals import UNSURE, NominalReader, implied_fact
from feedback_engine.facts.phrases import (
    CLAUSES,
    PhraseReader,
    conjuncts,
    end_of,
    text_of,
    tokens_of,
)
from feedback_engine.facts.predicates import Predicate, predicates_of
from feedback_engine.facts.rescue import missed_verb
from feedback_engine.facts.stance import Stance, StanceReader

_LONGEST_PREDICATE = 12
_MOST_FACTS = 100
"""In a sentence. A list of subjects and a list of objects multiply."""


def read_facts(
    sentence: Span,
    number: int,
    clauses: Iterable[Clause],
    phrases: PhraseReader,
    stances: StanceReader,
) -> list[Fact]:
    """The facts of a text's sentence with this number, in reading order."""
    extractor = _Extractor(phrases, stances, number)
    stated = (fact for clause in clauses for fact in extractor.clause(clause))
    found = list(islice(stated, _MOST_FACTS))
    if not found and (verb := missed_verb(sentence)) is not None:
        found.append(extractor.around(verb, sentence))
    found += NominalReader(phrases, stances, number).facts(sentence)
    worded = dict.fromkeys(fact for fact in found if fact.subject.words)
    return sorted(worded, key=lambda fact: (fact.end, fact.start))


@dataclass(frozen=True)
class _Extractor:
    phrases: PhraseReader
    stances: StanceReader
    sentence: int

    def clause(self, clause: Clause) -> Iterator[Fact]:
        stance = self.stances.of_clause(clause, self.sentence)
        if clause.subject.dep_ == "attr" and clause.subject.head == clause.verb:
            yield from self._existence(clause, stance)
            return
        subjects = conjuncts(clause.subject) if clause.is_main else [clause.subject]
        whole = self._whole(clause)
        for predicate in predicates_of(clause):
            for subject in subjects:
                fact = self._fact(clause, subject, predicate, stance, whole)
                unsure = predicate.garbled or _may_describe_another(clause)
                if unsure or not _distributes(subjects, predicate, clause.negated):
                    fact = replace(fact, doubt=max(fact.doubt, UNSURE))
                yield fact

    def _fact(
        self, clause: Clause, head: Token, predicate: Predicate, stance: Stance, whole: Words
    ) -> Fact:
        subject = self.phrases.phrase(head)
        if clause.picks_out_its_subject or (clause.negated and subject.quantifier == "all"):
            subject = replace(subject, quantifier="some")
        elif not clause.is_main:
            subject = replace(subject, words=self.phrases.meaning(head, without=clause.verb))
        verb = self.phrases.words(predicate.core)
        end = end_of(predicate.written[-1])
        if predicate.object is None:
            object_, heads = Phrase("", end, end, ()), [head]
        else:
            object_ = self.phrases.phrase(predicate.object, predicate.shown)
            heads = [head, predicate.object]
            end = max(end, end_of(tokens_of(predicate.object, CLAUSES)[-1]))
        return Fact(
            subject=subject,
            relation=text_of(predicate.written),
            verb=(*BE, *verb) if clause.is_passive else verb,
            object=object_,
            start=min(subject.start, predicate.written[0].idx, object_.start),
            end=max(subject.end, end),
            sentence=self.sentence,
            negated=clause.negated != predicate.negated,
            only=predicate.only,
            past=clause.past,
            restricted=predicate.restricted,
            whole=whole,
            stance=stance.degree,
            cues=stance.cues,
            doubt=self.phrases.doubt(*heads),
        )

    def _whole(self, clause: Clause) -> Words:
        """Nothing if a list or an opening phrase keeps it from being read straight through."""
        verb = clause.verb
        said = verb.doc[verb.i : verb.right_edge.i + 1]
        said = said[:-1] if said[-1].is_punct else said
        opens = any(word.dep_ in {"prep", "advcl", "npadvmod"} for word in verb.lefts)
        if opens or len(said) > _LONGEST_PREDICATE or any(w.dep_ in {"cc", "neg"} for w in said):
            return ()
        return (*(BE if clause.is_passive else ()), *self.phrases.words(said))

    def around(self, verb: Token, sentence: Span) -> Fact:
        """The fact of a sentence that was parsed wrongly, by word order alone."""
        cut = verb.i - sentence.start
        link = 1 + (verb.nbor().pos_ == "ADP" and verb.i + 3 < sentence.end)
        relation = sentence[cut : cut + link]
        subject = self.phrases.as_written(list(sentence[:cut]))
        object_ = self.phrases.as_written(list(sentence[cut + link : -1]))
        stance = self.stances.of_apposition(verb, self.sentence)
        fact = implied_fact(
            subject, self.phrases.words(relation), object_, self.sentence, stance, 0.1
        )
        return replace(fact, relation=relation.text, past=verb.text.endswith("ed"))

    def _existence(self, clause: Clause, stance: Stance) -> Iterator[Fact]:
        """ "There are eight planets in the solar system": the solar system has eight planets."""
        thing = clause.subject
        places = [w for w in (*thing.rights, *clause.verb.children) if w.dep_ == "prep"]
        if len(places) != 1 or places[0].lower_ not in {"in", "on"}:
            return
        for place in (word for word in places[0].rights if word.dep_ == "pobj"):
            owner = self.phrases.phrase(place)
            shown = [word for word in thing.subtree if not places[0].is_ancestor(word)]
            owned = self.phrases.phrase(thing, [word for word in shown if word != places[0]])
            owned = replace(owned, words=self.phrases.meaning(thing, without=places[0]))
            fact = implied_fact(
                owner, HAVE, owned, self.sentence, stance, self.phrases.doubt(place)
            )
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
