"""Whether the writer asserts a clause. The cues are data, in rules/stance.yaml."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache, reduce
from operator import and_
from typing import Literal

import msgspec
from msgspec import Struct
from spacy.tokens import Token

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.clauses import Clause, first_conjunct
from feedback_engine.language.parsing import ParsedText
from feedback_engine.storage import RULES

Evidence = Literal[
    "sentence",
    "next_sentence",
    "previous_sentence",
    "paragraph_so_far",
    "subject",
    "predicate",
    "auxiliary",
    "modifier",
    "marker",
    "condition",
    "governor",
    "quotation",
    "lead_in",
]
"""What a cue may look at. docs/rules.md describes each."""

Against = Literal["source", "knowledge", "essay"]

_QUOTATION = re.compile(r'"[^"\n]{1,600}"|“[^”\n]{1,600}”|(?<!\w)[‘\'][^\n]{1,300}?[’\'](?!\w)')
_SETTING = {"sentence", "next_sentence", "previous_sentence", "paragraph_so_far", "lead_in"}
_EMBEDDED = {"ccomp", "csubj", "csubjpass"}
_MEMORY = 1500
"""How many characters back a frame such as "in my dream" reaches."""


class Cue(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """Applies when every pattern of `when` is found and no pattern of `unless` is."""

    id: str
    when: dict[Evidence, str]
    degree: Degree
    matches: tuple[str, ...]
    spares: tuple[str, ...]
    unless: dict[Evidence, str] = {}
    waived_against: tuple[Against, ...] = ()
    """The entailment model weighs this cue's words itself, against these kinds of evidence."""

    @cached_property
    def _patterns(self) -> list[tuple[Evidence, re.Pattern[str], bool]]:
        return [
            (name, re.compile(re.sub(r"(?<=\|) ", "", pattern)), wanted)
            for patterns, wanted in ((self.when, True), (self.unless, False))
            for name, pattern in patterns.items()
        ]

    @cached_property
    def is_about_the_setting(self) -> bool:
        """Then it holds for every clause of a sentence or for none."""
        return {*self.when, *self.unless} <= _SETTING

    def applies(self, evidence: dict[Evidence, list[str]]) -> bool:
        return all(
            any(map(pattern.search, evidence.get(name, ()))) == wanted
            for name, pattern, wanted in self._patterns
        )


class Stance(Struct, frozen=True):
    degree: Degree
    cues: tuple[str, ...]


@cache
def cues() -> tuple[Cue, ...]:
    return msgspec.yaml.decode((RULES / "stance.yaml").read_bytes(), type=tuple[Cue, ...])


@lru_cache(1_000)
def degree_of(applying: tuple[str, ...], against: Against = "essay") -> Degree:
    counted = (c for c in cues() if c.id in applying and against not in c.waived_against)
    return reduce(and_, (cue.degree for cue in counted), CERTAIN)


class StanceReader:
    """Reads the stance of the clauses of one text."""

    def __init__(self, parsed: ParsedText) -> None:
        self._parsed = parsed
        self._quotations = [match.span() for match in _QUOTATION.finditer(parsed.text)]
        self._sentences = [_plain(sentence.text) for sentence in parsed.sentences]
        self._settings: dict[int, set[str]] = {}
        self._clauses: dict[int, Stance] = {}

    def of_clause(self, clause: Clause, sentence: int) -> Stance:
        if clause.verb.i not in self._clauses:
            self._clauses[clause.verb.i] = self._read(clause, sentence)
        return self._clauses[clause.verb.i]

    def _read(self, clause: Clause, sentence: int) -> Stance:
        verb = clause.verb
        evidence = self._surroundings(verb, sentence)
        said = [w for word in verb.rights if word.dep_ != "conj" for w in word.subtree]
        modifiers = {*verb.children, *first_conjunct(verb).lefts}
        modifiers |= {w for word in verb.rights if word.pos_ != "VERB" for w in word.lefts}
        evidence["subject"] = [_plain(" ".join(w.text for w in clause.subject.subtree))]
        evidence["predicate"] = [_plain(" ".join([verb.lemma_, *(word.text for word in said)]))]
        evidence["auxiliary"] = [_plain(word.text) for word in clause.auxiliaries]
        evidence["modifier"] = [
            _plain(" ".join(w.text for w in word.subtree))
            for word in modifiers
            if word.dep_ in {"advmod", "npadvmod", "prep", "neg", "amod"}
        ]
        return self._stance(evidence, sentence)

    def of_apposition(self, noun: Token, sentence: int) -> Stance:
        evidence = self._surroundings(noun, sentence)
        evidence["modifier"] = [word.lower_ for word in (*noun.lefts, *noun.head.lefts)]
        evidence["predicate"] = [_plain(" ".join(["be", *(word.text for word in noun.subtree)]))]
        return self._stance(evidence, sentence)

    def _surroundings(self, word: Token, sentence: int) -> dict[Evidence, list[str]]:
        start = self._parsed.sentences[sentence].start_char
        paragraph = self._parsed.text[max(0, start - _MEMORY) : start].rpartition("\n\n")[2]
        chain = list(_enclosing(word))
        frames = [_governor(link) for link in chain if _is_embedded(link, word)]
        first = first_conjunct(word)
        conditions = [c for verb in {word, first} for c in verb.children if c.dep_ == "advcl"]
        return {
            "sentence": [self._sentences[sentence]],
            "next_sentence": self._sentences[sentence + 1 : sentence + 2],
            "previous_sentence": self._sentences[max(0, sentence - 1) : sentence],
            "paragraph_so_far": [f"{_plain(paragraph)} {self._sentences[sentence]}"],
            "marker": [marker for link in chain for marker in _markers(link)],
            "condition": [marker for clause in conditions for marker in _markers(clause)],
            "governor": [" / ".join(frames)] if frames else [],
            "quotation": ["quoted"] if self._is_quoted(word) else [],
            "lead_in": [_plain(self._parsed.lead_in(start))],
        }

    def _is_quoted(self, word: Token) -> bool:
        opened = bisect_right(self._quotations, (word.idx, 0))
        is_marked = opened > 0 and word.idx < self._quotations[opened - 1][1]
        return is_marked or self._parsed.is_in(word.idx, word.idx + 1, "quotation")

    def _stance(self, evidence: dict[Evidence, list[str]], sentence: int) -> Stance:
        if sentence not in self._settings:
            wide = (cue for cue in cues() if cue.is_about_the_setting)
            self._settings[sentence] = {cue.id for cue in wide if cue.applies(evidence)}
        setting = self._settings[sentence]
        found = tuple(
            cue.id
            for cue in cues()
            if (cue.id in setting if cue.is_about_the_setting else cue.applies(evidence))
        )
        return Stance(degree_of(found), found)


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split())


def _enclosing(word: Token) -> Iterator[Token]:
    """The word and those above it, short of a clause that "but" sets against it."""
    for link in (word, *word.ancestors):
        yield link
        opposed = any(w.lower_ == "but" for w in link.head.rights if w.i < link.i)
        if link.dep_ == "conj" and opposed and any("subj" in w.dep_ for w in link.lefts):
            return


def _markers(verb: Token) -> list[str]:
    return [word.lower_ for word in verb.lefts if word.dep_ == "mark" or word.tag_ == "WRB"]


def _is_embedded(verb: Token, word: Token) -> bool:
    if verb.dep_ in {"xcomp", "pcomp"}:  # "we hope to see Rome, which is in Italy"
        return verb == first_conjunct(word)
    if verb.dep_ in {"acl", "relcl"}:  # "the idea that", but not "a system called"
        return any(word.dep_ == "mark" for word in verb.lefts)
    if verb.dep_ == "ccomp" and verb.i < verb.head.i:
        says_more = any(word.dep_ != "punct" for word in verb.head.rights)
        return not says_more  # else it is the first half of a run-on
    return verb.dep_ in _EMBEDDED


def _governor(embedded: Token) -> str:
    """The frame that holds a clause, as lemmas: "sailor believe", "it be not true"."""
    head = embedded.head
    labels = {"nsubj", "nsubjpass", "neg", "acomp", "attr", "advmod"}
    frame = [head, *(w for w in head.children if w.dep_ in labels or w.tag_ == "MD")]
    frame = [word for word in frame if word.lower_ not in {"also", "now", "all", "even", "really"}]
    past = " (past)" if head.tag_ in {"VBD", "VBN"} else ""
    return " ".join(word.lemma_.lower() for word in sorted(frame, key=lambda w: w.i)) + past
