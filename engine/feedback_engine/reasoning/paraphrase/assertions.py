"""A text cut into clauses, each worded so that it can be read alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import and_
from typing import Literal

from spacy.tokens import Span, Token

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.clauses import Clause, clauses_of
from feedback_engine.facts.fact import Fact
from feedback_engine.facts.phrases import is_relative, is_set_off
from feedback_engine.facts.stance import StanceReader, cues
from feedback_engine.finding import Reason
from feedback_engine.knowledge.keys import stem
from feedback_engine.knowledge.learning import ESSAY, SOURCE
from feedback_engine.language.parsing import ParsedText
from feedback_engine.reasoning.paraphrase.vocabulary import (
    is_content,
    is_denial,
    key,
    lemma,
    listed,
)

_PRONOUNS = {"it", "they", "he", "she", "them", "him"}
_SURE_PRONOUN = 0.15
_LONGEST_SENTENCE = 150
_FOR_TIMELESS_CLAIMS = {"occasion", "circumstance", "appearance"}
_OF_A_NOUN = {"compound", "amod", "nmod"}
_CONNECTIVES = {"cc", "mark", "intj"}


class Text:
    """A parsed text with its facts, which know what its pronouns stand for."""

    def __init__(self, parsed: ParsedText, facts: Sequence[Fact]) -> None:
        self.parsed = parsed
        self.facts = facts
        self.facts_by_sentence: dict[int, list[int]] = defaultdict(list)
        self.referents: dict[int, str] = {}
        self.referent_keys: dict[int, set[str]] = {}
        for index, fact in enumerate(facts):
            self.facts_by_sentence[fact.sentence].append(index)
            for phrase in (fact.subject, fact.object):
                if phrase.text.lower() in _PRONOUNS and fact.doubt <= _SURE_PRONOUN:
                    self.referents[phrase.start] = phrase.meaning
                    nouns = (word.text for word in phrase.words if word.tag.startswith("NN"))
                    self.referent_keys[phrase.start] = {stem(noun) for noun in nouns}

    @cached_property
    def stances(self) -> StanceReader:
        return StanceReader(self.parsed)

    @cached_property
    def assertions(self) -> list["Assertion"]:
        return [each for clauses in self._clauses for each in clauses]

    @cached_property
    def _clauses(self) -> list[list["Assertion"]]:
        return [list(self._cut(number)) for number in range(len(self.parsed.sentences))]

    def stating(self, index: int) -> "Assertion | None":
        """The clause that states the fact with this index."""
        clauses = [each for each in self.within(self.facts[index].sentence) if index in each.facts]
        return min(clauses, key=lambda each: len(each.own), default=None)

    def quotation(self, number: int, within: Literal["text", "source"]) -> Reason:
        sentence = self.parsed.sentences[number]
        said, origin = " ".join(sentence.text.split()), SOURCE if within == "source" else ESSAY
        return Reason(said, origin, sentence.start_char, sentence.end_char, within)

    def within(self, number: int) -> list["Assertion"]:
        """The clauses of a sentence, or the whole of it if it has none."""
        return self._clauses[number]

    def _cut(self, number: int) -> Iterator["Assertion"]:
        sentence = self.parsed.sentences[number]
        if len(sentence) > _LONGEST_SENTENCE:
            return
        clauses = list(clauses_of(sentence))
        apart = {clause.verb for clause in clauses if _stands_apart(clause)}
        for clause in clauses:
            describes = not clause.is_main and clause.verb not in apart
            if not describes and (own := _trimmed(_under(clause.verb, apart))):
                yield Assertion(self, number, clause, own, _lent_to(clause, own, apart))
        if not any(clause.is_main or clause.verb in apart for clause in clauses):
            yield Assertion(self, number, None, _trimmed(list(sentence)) or tuple(sentence), ())


@dataclass(frozen=True)
class Assertion:
    """A clause. It has `own` words, and may borrow a subject and auxiliaries from another."""

    within: Text
    number: int
    clause: Clause | None
    own: tuple[Token, ...]
    borrowed: tuple[Token, ...]

    @property
    def sentence(self) -> Span:
        return self.within.parsed.sentences[self.number]

    @property
    def start(self) -> int:
        return self.own[0].idx

    @property
    def end(self) -> int:
        return self.own[-1].idx + len(self.own[-1])

    @cached_property
    def words(self) -> tuple[Token, ...]:
        lent = self.clause is not None and self.clause.subject in self.borrowed
        return (*self.borrowed, *self.own[lent and is_relative(self.own[0]) :])

    @cached_property
    def content(self) -> tuple[Token, ...]:
        return tuple(filter(is_content, self.words))

    @cached_property
    def keys(self) -> frozenset[str]:
        """Those of its content words, and of what its pronouns stand for."""
        meant = (self.within.referent_keys.get(word.idx, ()) for word in self.words)
        return frozenset(map(key, self.content)).union(*meant)

    @cached_property
    def text(self) -> str:
        """The clause as a sentence, with its pronouns resolved."""
        parts = []
        for word, following in zip(self.words, (*self.words[1:], None), strict=True):
            said = self.within.referents.get(word.idx, word.text)
            if self.clause and word == self.clause.verb and self._lacks_a_copula:
                said = f"is {said}"
            joined = following is not None and following.i == word.i + 1 and not word.whitespace_
            parts.append(said if joined else f"{said} ")
        text = " ".join("".join(parts).split())
        return f"{text[:1].upper()}{text[1:]}."

    @cached_property
    def context(self) -> str:
        """Its whole sentence, with the pronouns resolved."""
        meant = self.within.referents
        said = (meant.get(word.idx, word.text) + word.whitespace_ for word in self.sentence)
        return " ".join("".join(said).split())

    @property
    def _lacks_a_copula(self) -> bool:
        clause = self.clause
        if clause is None or clause.auxiliaries:
            return False
        return clause.verb.dep_ == "acl" and clause.subject == clause.verb.head

    @cached_property
    def is_denied(self) -> bool:
        """Whether a word such as "not", "no" or "without" is in it."""
        return any(map(is_denial, self.words))

    @property
    def facts(self) -> tuple[int, ...]:
        """The indices of the facts that end within it."""
        ends = {word.idx + len(word) for word in self.own}
        nearby = self.within.facts_by_sentence.get(self.number, ())
        return tuple(index for index in nearby if self.within.facts[index].end in ends)

    @cached_property
    def cues(self) -> frozenset[str]:
        """The stance rules that apply, less those that only matter for timeless claims."""
        stances = self.within.stances
        if self.clause is None:
            return frozenset(stances.of_apposition(self.sentence.root, self.number).cues)
        found = set(stances.of_clause(self.clause, self.number).cues) - _FOR_TIMELESS_CLAIMS
        if self.clause.past:
            found.discard("consequence")
        if self.is_denied and {w.lower_ for w in self.clause.auxiliaries} & {"could", "would"}:
            found -= {"modal"} if "supposition" not in found else set()  # "he would not take it"
        if _reports_the_source(self.clause.verb):
            found.discard("reported-belief")
        return frozenset(found)

    def stance(self, ignoring: frozenset[str] = frozenset()) -> Degree:
        applying = self.cues - ignoring
        return reduce(and_, (cue.degree for cue in cues() if cue.id in applying), CERTAIN)


def _stands_apart(clause: Clause) -> bool:
    """Whether the clause above makes sense without this one."""
    verb = clause.verb
    if verb.dep_ in {"relcl", "acl"}:
        return is_set_off(verb)
    if verb.dep_ == "ccomp":
        first = verb.left_edge
        return verb.i < verb.head.i or first.doc[first.i - 1].text in {":", ";"}
    return verb.dep_ in {"conj", "advcl", "parataxis", "dep"}


def _under(top: Token, apart: set[Token]) -> list[Token]:
    found = [top]
    for word in found:
        for child in word.children:
            joins_clauses = word == top and child.dep_ in _CONNECTIVES and child.lower_ != "nor"
            if child not in apart and not (joins_clauses or child.is_space):
                found.append(child)
    return sorted(found, key=lambda word: word.i)


def _trimmed(words: list[Token]) -> tuple[Token, ...]:
    """Without the marks that the loss of a clause leaves at the ends or side by side."""
    places = {word.i for word in words}
    kept = [
        word
        for word in words
        if {word.i - 1, word.i + 1} <= places or not (word.text in {",", ";"} or word.dep_ == "cc")
    ]
    solid = [i for i, word in enumerate(kept) if not word.is_punct or word.text == "%"]
    return tuple(kept[solid[0] : solid[-1] + 1]) if solid else ()


def _lent_to(clause: Clause, own: tuple[Token, ...], apart: set[Token]) -> tuple[Token, ...]:
    mistagged = clause.verb.dep_ == "conj" and any(w.dep_ in _OF_A_NOUN for w in clause.verb.lefts)
    has_a_subject = mistagged or clause.subject in own  # "and platelets help with clotting"
    subject = [] if has_a_subject else _under(clause.subject, {*apart, clause.verb})
    shared = [word for word in (*clause.auxiliaries, *clause.negations) if word not in own]
    before = [word for word in subject if word.i < own[0].i or word.i <= clause.subject.i]
    return (*_trimmed([w for w in before if w not in own]), *sorted(shared, key=lambda w: w.i))


def _reports_the_source(verb: Token) -> bool:
    """ "The article says that" asserts what follows, as far as the source goes."""
    frames = [link.head for link in (verb, *verb.ancestors) if link.dep_ == "ccomp"]
    return bool(frames) and all(
        lemma(frame) in listed("reports")
        and not any(word.dep_ == "neg" for word in frame.children)
        and any(word.dep_ == "nsubj" and lemma(word) in listed("texts") for word in frame.lefts)
        for frame in frames
    )
