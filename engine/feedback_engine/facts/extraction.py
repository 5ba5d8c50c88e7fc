"""Open information extraction: each clause and each apposition gives facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace
from spacy.tokens import Span, Token

from feedback_engine.facts.clauses import Clause, clauses_of
from feedback_engine.facts.fact import Fact, Phrase, TaggedWord, Words
from feedback_engine.facts.nominals import presuppositions
from feedback_engine.facts.phrases import (
    PhraseReader,
    apposed_to,
    conjuncts,
    is_set_off,
    quantifier_of,
    text_of,
    tokens_of,
)
from feedback_engine.facts.predicates import Predicate, predicates_of
from feedback_engine.facts.rescue import missed_verb
from feedback_engine.facts.stance import Stance, StanceReader
from feedback_engine.language import lexicon

_BE = (TaggedWord("is", "VBZ"),)
_HAVE = (TaggedWord("has", "VBZ"),)
_NOUNS = {"NOUN", "PROPN"}
_LIKELY, _UNSURE = 0.3, 0.5
_LONGEST_PREDICATE = 12
_MOST_FACTS = 100
"""In a sentence. A list of subjects and a list of objects multiply."""


def read_facts(
    sentence: Span, number: int, phrases: PhraseReader, stances: StanceReader
) -> list[Fact]:
    """The facts of a text's sentence with this number, in reading order."""
    extractor = _Extractor(phrases, stances, number)
    stated = (fact for clause in clauses_of(sentence) for fact in extractor.clause(clause))
    found = list(islice(stated, _MOST_FACTS))
    if not found and (verb := missed_verb(sentence)) is not None:
        found.append(extractor.around(verb, sentence))
    found += [fact for word in sentence for fact in extractor.apposition(word)]
    found += [fact for word in sentence for fact in extractor.examples(word)]
    found += [fact for word in sentence for fact in extractor.presupposed(word)]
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
        for predicate in predicates_of(clause):
            for subject in subjects:
                fact = self._fact(clause, subject, predicate, stance)
                unsure = predicate.garbled or _may_describe_another(clause)
                if unsure or not _distributes(subjects, predicate, clause.negated):
                    fact = replace(fact, doubt=max(fact.doubt, _UNSURE))
                yield fact

    def _fact(self, clause: Clause, head: Token, predicate: Predicate, stance: Stance) -> Fact:
        subject = self.phrases.phrase(head)
        if clause.picks_out_its_subject or (clause.negated and subject.quantifier == "all"):
            subject = replace(subject, quantifier="some")
        elif not clause.is_main:
            subject = replace(subject, words=self.phrases.meaning(head, without=clause.verb))
        verb = self.phrases.words(predicate.core)
        last = predicate.written[-1]
        end = last.idx + len(last)
        if predicate.object is None:
            object_, heads = Phrase("", end, end, ()), [head]
        else:
            object_ = self.phrases.phrase(predicate.object, predicate.shown)
            heads = [head, predicate.object]
            end = max(end, *(w.idx + len(w) for w in tokens_of(predicate.object, {"relcl", "acl"})))
        return Fact(
            subject=subject,
            relation=text_of(predicate.written),
            verb=(*_BE, *verb) if clause.is_passive else verb,
            object=object_,
            start=min(subject.start, predicate.written[0].idx, object_.start),
            end=max(subject.end, end),
            sentence=self.sentence,
            negated=clause.negated != predicate.negated,
            only=predicate.only,
            past=clause.past,
            restricted=predicate.restricted,
            whole=self._whole(clause),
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
        return (*(_BE if clause.is_passive else ()), *self.phrases.words(said))

    def around(self, verb: Token, sentence: Span) -> Fact:
        """The fact of a sentence that was parsed wrongly, by word order alone."""
        cut = verb.i - sentence.start
        link = 1 + (verb.nbor().pos_ == "ADP" and verb.i + 3 < sentence.end)
        before, relation, after = (
            sentence[:cut],
            sentence[cut : cut + link],
            sentence[cut + link : -1],
        )
        subject, object_ = self._as_written(list(before)), self._as_written(list(after))
        stance = self.stances.of_apposition(verb, self.sentence)
        fact = self._implied(subject, relation.text, object_, stance, doubt=0.1)
        return replace(fact, verb=self.phrases.words(relation), past=verb.text.endswith("ed"))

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
            fact = self._implied(owner, "has", owned, stance, self.phrases.doubt(place))
            yield replace(fact, verb=_HAVE, negated=clause.negated, past=clause.past)

    def apposition(self, word: Token) -> Iterator[Fact]:
        """ "Saturn, the largest planet" and "the capital, Rio" say that one is the other."""
        anchor = apposed_to(word) if word.pos_ in _NOUNS else None
        if anchor is None or anchor.pos_ not in _NOUNS:
            return
        name, description = (word, anchor) if _names(word, anchor) else (anchor, word)
        if description.pos_ == "PROPN" and description.left_edge.pos_ != "DET":
            return  # "Paris, Texas"
        stance = self.stances.of_apposition(word, self.sentence)
        described = description.left_edge.tag_ in {"DT", "PRP$"} or _is_owned(description)
        doubt = self.phrases.doubt(name, description) if described else _UNSURE
        if name.dep_ == "pobj" and name == anchor and name.head.head.pos_ != "VERB":
            doubt = _UNSURE  # "a moon of Jupiter, the largest": either noun may be meant
        if len(conjuncts(anchor)) + len(conjuncts(word)) > 2 or anchor.dep_ in {"conj", "appos"}:
            doubt = _UNSURE
        subject, object_ = self.phrases.phrase(name), self.phrases.phrase(description)
        fact = self._implied(subject, "is", object_, stance, doubt)
        denied = any(child.dep_ == "neg" for child in word.lefts)
        yield replace(fact, negated=denied, past=name.pos_ == "PROPN" and _is_history(word.sent))

    def examples(self, kind: Token) -> Iterator[Fact]:
        """ "Fish such as sharks" and "sharks and other fish" say that sharks are fish (Hearst)."""
        if kind.tag_ != "NNS" and kind.lower_ != "fish":
            return
        members, doubt = [], 0.0
        if kind.dep_ == "conj" and kind.left_edge.lower_ == "other":
            members = [kind.head]  # only the nearest: "cars, dogs and other pets"
            doubt = 0.0 if _are_of_one_realm(kind, kind.head) else _UNSURE
        if kind.head.lower_ == "like" and kind.left_edge.lower_ in {"all", "other", "most"}:
            members = [word for word in kind.head.head.lefts if word.dep_.startswith("nsubj")]
        for link in (word for word in kind.rights if word.dep_ == "prep"):
            compares = link.lower_ == "like" and is_set_off(link)  # "birds, like mammals, are"
            lists = link.lower_ in {"including", "like"} or link.left_edge.lower_ == "such"
            if lists and not compares and not kind.conjuncts:
                members = [m for w in link.rights if w.dep_ == "pobj" for m in conjuncts(w)]
                doubt = _LIKELY if link.lower_ == "like" or kind.head.lower_ == "of" else 0.0
        for member in members:
            if member.pos_ in _NOUNS and member.left_edge.lower_ != "other":
                shown = [word for word in tokens_of(kind) if word.i <= kind.i]
                described = replace(
                    self.phrases.phrase(kind, shown), words=self.phrases.words(shown)
                )
                stance = self.stances.of_apposition(kind, self.sentence)
                yield self._implied(self.phrases.phrase(member), "is", described, stance, doubt)

    def presupposed(self, noun: Token) -> Iterator[Fact]:
        for taken in presuppositions(noun):
            subject, object_ = self._as_written(taken.subject), self._as_written(taken.object)
            if noun in taken.subject:
                subject = replace(subject, quantifier=quantifier_of(noun))
            relation = " ".join(word.text for word in taken.verb)
            stance = self.stances.of_apposition(noun, self.sentence)
            fact = self._implied(subject, relation, object_, stance, taken.doubt)
            yield replace(fact, verb=taken.verb, past=_is_history(noun.sent))

    def _as_written(self, words: Sequence[Token]) -> Phrase:
        end = words[-1].idx + len(words[-1])
        return Phrase(text_of(words), words[0].idx, end, self.phrases.words(words))

    def _implied(
        self, subject: Phrase, relation: str, object_: Phrase, stance: Stance, doubt: float
    ) -> Fact:
        return Fact(
            subject=subject,
            relation=relation,
            verb=_BE,
            object=object_,
            start=min(subject.start, object_.start),
            end=max(subject.end, object_.end),
            sentence=self.sentence,
            stance=stance.degree,
            cues=stance.cues,
            doubt=doubt,
        )


def _is_history(sentence: Span) -> bool:
    """ "He reached Rio, the capital" speaks of its time; "we visited Rio, the capital" of ours."""
    is_ours = any(word.lower_ in {"i", "we"} for word in sentence)
    return sentence.root.tag_ in {"VBD", "VBN"} and not is_ours


def _names(word: Token, anchor: Token) -> bool:
    return word.pos_ == "PROPN" and anchor.pos_ != "PROPN"


def _is_owned(noun: Token) -> bool:
    return any(child.dep_ == "poss" for child in noun.lefts)


def _are_of_one_realm(*nouns: Token) -> bool:
    """Not "heat and other forces", nor "the water and other fish"."""
    fields = {sense.field for noun in nouns for sense in lexicon.senses(noun.lemma_)[:1]}
    return fields <= {"animal", "plant", "food", "Tops"} or fields in ({"object"}, {"substance"})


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
