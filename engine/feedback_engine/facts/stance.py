"""Whether the writer asserts a clause. The cues are data, in rules/stance.yaml."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache, reduce
from operator import and_
from typing import Literal

import msgspec
from msgspec import Struct
from spacy.tokens import Token

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.clauses import Clause, first_conjunct
from feedback_engine.facts.fact import Against
from feedback_engine.language.parsing import ParsedText
from feedback_engine.storage import RULES

Scope = Literal[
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
Texts = dict[Scope, list[str]]

_QUOTATION = re.compile(r'"[^"\n]{1,600}"|“[^”\n]{1,600}”|(?<!\w)[‘\'][^\n]{1,300}?[’\'](?!\w)')
_EMBEDDED = {"ccomp", "csubj", "csubjpass"}
_MODIFIERS = {"advmod", "npadvmod", "prep", "neg", "amod"}
_MEMORY = 1500
"""How many characters back a frame such as "in my dream" reaches."""


class Cue(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """Applies when every pattern of `when` is found and no pattern of `unless` is."""

    id: str
    when: dict[Scope, str]
    degree: Degree
    matches: tuple[str, ...]
    spares: tuple[str, ...]
    unless: dict[Scope, str] = {}
    waived_against: tuple[Against, ...] = ()
    """The entailment model weighs this cue's words itself, against these kinds of evidence."""

    @cached_property
    def _patterns(self) -> list[tuple[Scope, re.Pattern[str], bool]]:
        return [
            (name, re.compile(re.sub(r"(?<=\|) ", "", pattern)), wanted)
            for patterns, wanted in ((self.when, True), (self.unless, False))
            for name, pattern in patterns.items()
        ]

    def fits(self, texts: Texts) -> bool:
        """Whether its patterns hold, as far as they look at these scopes."""
        for scope, pattern, wanted in self._patterns:
            if scope in texts and any(map(pattern.search, texts[scope])) != wanted:
                return False
        return True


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
        self._fitting: dict[int, list[Cue]] = {}
        self._clauses: dict[int, Stance] = {}

    def of_clause(self, clause: Clause, sentence: int) -> Stance:
        if clause.verb.i not in self._clauses:
            self._clauses[clause.verb.i] = self._read(clause.verb, _of_clause(clause), sentence)
        return self._clauses[clause.verb.i]

    def of_apposition(self, noun: Token, sentence: int) -> Stance:
        texts: Texts = {
            "subject": [],
            "auxiliary": [],
            "predicate": [f"be {_joined(noun.subtree)}"],
            "modifier": [word.lower_ for word in (*noun.lefts, *noun.head.lefts)],
        }
        return self._read(noun, texts, sentence)

    def _read(self, word: Token, own: Texts, sentence: int) -> Stance:
        if sentence not in self._fitting:
            setting = self._setting(sentence)
            self._fitting[sentence] = [cue for cue in cues() if cue.fits(setting)]
        texts = own | _frames(word)
        texts["quotation"] = ["quoted"] if self._is_quoted(word) else []
        found = tuple(cue.id for cue in self._fitting[sentence] if cue.fits(texts))
        return Stance(degree_of(found), found)

    def _setting(self, sentence: int) -> Texts:
        """What is the same for every clause of a sentence."""
        start = self._parsed.sentences[sentence].start_char
        paragraph = self._parsed.text[max(0, start - _MEMORY) : start].rpartition("\n\n")[2]
        return {
            "sentence": [self._sentences[sentence]],
            "next_sentence": self._sentences[sentence + 1 : sentence + 2],
            "previous_sentence": self._sentences[max(0, sentence - 1) : sentence],
            "paragraph_so_far": [f"{_plain(paragraph)} {self._sentences[sentence]}"],
            "lead_in": [_plain(self._parsed.lead_in(start))],
        }

    def _is_quoted(self, word: Token) -> bool:
        opened = bisect_right(self._quotations, (word.idx, 0))
        is_marked = opened > 0 and word.idx < self._quotations[opened - 1][1]
        return is_marked or self._parsed.is_in(word.idx, word.idx + 1, "quotation")


def _of_clause(clause: Clause) -> Texts:
    verb = clause.verb
    said = (w for word in verb.rights if word.dep_ != "conj" for w in word.subtree)
    near = [*verb.children, *(w for word in verb.rights if word.pos_ != "VERB" for w in word.lefts)]
    if verb.dep_ == "conj":
        near += first_conjunct(verb).lefts
    return {
        "subject": [_joined(clause.subject.subtree)],
        "predicate": [_plain(f"{verb.lemma_} {_joined(said)}")],
        "auxiliary": [_plain(word.text) for word in clause.auxiliaries],
        "modifier": [_joined(word.subtree) for word in near if word.dep_ in _MODIFIERS],
    }


def _frames(word: Token) -> Texts:
    """The clauses that hold a word, and those that set a condition on it."""
    chain = list(_enclosing(word))
    governors = [_governor(link) for link in chain if _is_embedded(link, word)]
    verbs = (word, first_conjunct(word)) if word.dep_ == "conj" else (word,)
    conditions = [child for verb in verbs for child in verb.children if child.dep_ == "advcl"]
    return {
        "marker": [marker for link in chain for marker in _markers(link)],
        "condition": [marker for clause in conditions for marker in _markers(clause)],
        "governor": [" / ".join(governors)] if governors else [],
    }


def _joined(words: Iterable[Token]) -> str:
    return _plain(" ".join([word.text for word in words]))


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split())


def _enclosing(word: Token) -> Iterator[Token]:
    """The word and those above it, short of a clause that "but" sets against it."""
    for link in (word, *word.ancestors):
        yield link
        is_a_clause = link.dep_ == "conj" and any("subj" in w.dep_ for w in link.lefts)
        if is_a_clause and any(w.lower_ == "but" for w in link.head.rights if w.i < link.i):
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
