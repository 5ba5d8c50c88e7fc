"""A text cut into claims: clauses, each worded so that it can be read alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from spacy.tokens import Token

from feedback_engine.degree import Degree
from feedback_engine.facts.clauses import Clause
from feedback_engine.facts.coreference import Coreference
from feedback_engine.facts.extraction import read_facts
from feedback_engine.facts.fact import Against, Fact, Phrase, TaggedWord
from feedback_engine.facts.phrases import (
    CLAUSES,
    PhraseReader,
    end_of,
    is_relative,
    is_set_off,
    text_of,
)
from feedback_engine.facts.sentence import ReadSentence
from feedback_engine.facts.stance import StanceReader, degree_of
from feedback_engine.language import lexicon
from feedback_engine.language.parsing import ParsedText

_LONGEST_SENTENCE = 300
"""In words. Past this the parse means little."""
_OF_A_NOUN = {"compound", "amod", "nmod"}
_CONNECTIVES = {"cc", "mark", "intj"}
_DO = {"VBZ": "does", "VBD": "did", "VBP": "do", "VB": "do"}
_REPORTED = "reported-belief"


@dataclass(frozen=True, eq=False)
class Claim:
    """A clause with the clauses that qualify it. It may borrow a subject from another."""

    words: tuple[tuple[Token, TaggedWord], ...]
    """What it means, each word beside the token that gave it: a pronoun gives its antecedent."""
    text: str
    said: Mapping[Token, str]
    """What each of its tokens puts into `text`."""
    start: int
    end: int
    sentence: int
    """Its place in `ParsedText.sentences`."""
    clause: Clause | None
    """None for a sentence with no verb."""
    subject: Phrase
    facts: tuple[Fact, ...]
    cues: tuple[str, ...]
    """The stance rules that apply."""
    doubt: float
    """How likely it is that we misread a pronoun or a spelling."""
    parts: tuple["Claim", ...] = ()
    """With subordinate clauses: the main clause alone, and then each of those."""

    def stance(self, against: Against = "essay") -> Degree:
        """How firmly the writer asserts it, for a reader that compares it with such evidence."""
        return degree_of(self.cues, against)

    @cached_property
    def denial(self) -> str:
        """The same sentence with the opposite polarity."""
        return _denial(self.said, self.clause)

    @property
    def written(self) -> str:
        """The whole sentence that it was cut from."""
        return " ".join(self.words[0][0].sent.text.split()) if self.words else self.text

    @property
    def is_anonymous(self) -> bool:
        """Whether its subject is missing, or rests on a pronoun that could not be replaced."""
        if self.clause is None:
            return not self.subject.words
        head = self.clause.subject
        is_owned = any(
            w.tag == "PRP$" and t.head == head for t, w in self.words if w.text == t.text
        )
        is_a_pronoun = all(w.tag in {"PRP", "DT"} for t, w in self.words if t == head)
        return is_a_pronoun or (is_owned and head.left_edge.lower_ not in {"our", "your"})

    @cached_property
    def is_a_report(self) -> bool:
        """Whether it tells what somebody says or thinks."""
        tokens = {token for token, _ in self.words}
        held = {token for token in tokens if token.dep_ == "ccomp" and token.head in tokens}
        verbs = {verb for verb in held if not verb.left_edge.tag_.startswith("W")}  # "tells how"
        frames = (sense for verb in verbs for sense in lexicon.senses(verb.head.lemma_, "v")[:1])
        return any(sense.field in {"communication", "cognition"} for sense in frames)

    def as_fact(self) -> Fact:
        """For a claim that gave no fact: its words before and after the verb."""
        verb = self.clause.verb if self.clause else None
        clause = self.clause
        written = sorted({*clause.auxiliaries, *clause.negations, clause.verb}) if clause else []
        rest = [(t, word) for t, word in self.words if not written or t.i > written[-1].i]
        said = text_of(dict.fromkeys(token for token, _ in rest))
        start = rest[0][0].idx if rest else self.end
        return Fact(
            subject=self.subject,
            relation=text_of(written),
            verb=tuple(word for token, word in self.words if token == verb),
            object=Phrase(said, start, self.end, tuple(word for _, word in rest)),
            start=self.start,
            end=self.end,
            sentence=self.sentence,
            negated=bool(clause and clause.negated),
            past=bool(clause and clause.past),
            doubt=self.doubt,
        )


@dataclass(frozen=True)
class Extraction:
    """Both in reading order. A subordinate clause is a claim by itself too."""

    facts: tuple[Fact, ...]
    claims: tuple[Claim, ...]


def extract_claims(
    parsed: ParsedText, coreference: Coreference, corrections: Mapping[int, str]
) -> Extraction:
    phrases, stances = PhraseReader(parsed.doc, coreference, corrections), StanceReader(parsed)
    facts: list[Fact] = []
    claims: list[Claim] = []
    for number, span in enumerate(parsed.sentences):
        if len(span) <= _LONGEST_SENTENCE:
            sentence = ReadSentence(span, number, phrases, stances)
            stated = read_facts(sentence)
            facts += stated
            cut = _Cutter(sentence, stated).claims()
            claims += sorted(cut, key=lambda claim: (claim.start, claim.end))
    return Extraction(tuple(facts), tuple(claims))


@dataclass
class _Cutter:
    sentence: ReadSentence
    facts: Sequence[Fact]

    def __post_init__(self) -> None:
        self._clauses = {clause.verb: clause for clause in self.sentence.clauses}
        asserted = {verb for verb, clause in self._clauses.items() if self._is_vouched_for(clause)}
        self._frames = {verb.head for verb in asserted}
        self._apart = asserted | {v for v, clause in self._clauses.items() if _stands_apart(clause)}

    def claims(self) -> Iterator[Claim]:
        root = self.sentence.span.root
        tops = {*self._apart, root} - self._frames
        for verb in sorted(tops):
            if claim := self._with_parts(verb):
                yield claim
                yield from claim.parts[1:]

    def _is_vouched_for(self, clause: Clause) -> bool:
        """In "I think that whales sing" the claim is about whales, and the frame adds nothing."""
        verb = clause.verb
        is_embedded = verb.dep_ == "ccomp" and verb.i > verb.head.i
        return is_embedded and _REPORTED not in self.sentence.stance_of(clause).cues

    def _with_parts(self, verb: Token) -> Claim | None:
        qualifiers = [
            child
            for child in verb.children
            if child.dep_ == "advcl" and child in self._clauses and _has_a_subject(child)
        ]
        if not qualifiers:
            return self._claim(verb, self._apart)
        main = self._claim(verb, {*self._apart, *qualifiers})
        others = (self._claim(each, self._apart) for each in qualifiers if each not in self._frames)
        return self._claim(verb, self._apart, (main, *filter(None, others)) if main else ())

    def _claim(self, top: Token, apart: set[Token], parts: tuple[Claim, ...] = ()) -> Claim | None:
        own, clause = _trimmed(_under(top, apart)), self._clauses.get(top)
        if sum(not word.is_punct for word in own) < (1 if clause else 2):
            return None
        start, end = own[0].idx, end_of(own[-1])
        lent = _lent_to(clause, own, apart) if clause else []
        is_replaced = clause is not None and clause.subject in lent and is_relative(own[0])
        tokens = [*lent, *own[is_replaced:]]
        readings = [self.sentence.phrases.reading(token, tokens) for token in tokens]
        ends = set(map(end_of, own))
        facts = tuple(fact for fact in self.facts if fact.end in ends)
        if clause:
            subject = self.sentence.phrases.phrase(clause.subject)
        else:  # the tagger may have missed a verb that a fact has found
            subject = facts[0].subject if facts else Phrase("", start, start, ())
        said = {token: reading.text for token, reading in zip(tokens, readings, strict=True)}
        return Claim(
            words=tuple((t, w) for t, r in zip(tokens, readings, strict=True) for w in r.words),
            text=_as_a_sentence(said, clause),
            said=said,
            start=start,
            end=end,
            sentence=self.sentence.number,
            clause=clause,
            subject=subject,
            facts=facts,
            cues=self.sentence.stance_of(clause or top).cues,
            doubt=max(reading.doubt for reading in readings),
            parts=parts,
        )


def _denial(said: Mapping[Token, str], clause: Clause | None) -> str:
    finite = clause and (*clause.auxiliaries, clause.verb)[0]
    if clause and clause.negations:
        whole = {each: f"{each.norm_} " for each in clause.auxiliaries}  # "wo" of "won't"
        changed = whole | dict.fromkeys(clause.negations, " ")
    elif no := next((word for word in said if word.lower_ == "no" and word.dep_ == "det"), None):
        changed = {no: "some"}
    elif finite and (finite.pos_ == "AUX" or finite.lemma_ == "be"):
        changed = {finite: f"{finite.text} not"}
    elif finite and finite.tag_ in _DO:
        changed = {finite: f"{_DO[finite.tag_]} not {finite.lemma_}"}
    else:
        return f"It is not true that {_as_a_sentence(said, clause)}"
    return _as_a_sentence({token: changed.get(token, said[token]) for token in said}, clause)


def _as_a_sentence(meanings: Mapping[Token, str], clause: Clause | None) -> str:
    text = ""
    for (token, said), following in zip(meanings.items(), [*[*meanings][1:], None], strict=True):
        if clause and token == clause.verb and token.dep_ == "acl" and not clause.auxiliaries:
            text += "is "
        joined = following is not None and following.i == token.i + 1 and not token.whitespace_
        text += said if joined else f"{said} "
    text = " ".join(text.split())
    text = text.lower() if text.isupper() else text
    return f"{text[:1].upper() if text[:2].islower() else text[:1]}{text[1:]}."


def _has_a_subject(verb: Token) -> bool:
    return any(word.dep_.startswith(("nsubj", "expl")) for word in verb.lefts)


def _stands_apart(clause: Clause) -> bool:
    """Whether the clause above makes sense without this one."""
    verb = clause.verb
    if verb.dep_ in CLAUSES:
        return is_set_off(verb)
    if verb.dep_ == "ccomp":
        first = verb.left_edge
        return verb.i < verb.head.i or first.doc[first.i - 1].text in {":", ";"}
    return verb.dep_ in {"conj", "parataxis", "dep"} and not clause.picks_out_its_subject


def _under(top: Token, apart: set[Token]) -> list[Token]:
    found = [top]
    for word in found:
        for child in word.children:
            is_a_link = child.dep_ in _CONNECTIVES or (top.dep_ == "advcl" and child.tag_ == "WRB")
            joins_clauses = word == top and is_a_link and not _joins_words(child, apart)
            if child not in apart and not joins_clauses:
                found.append(child)
    return sorted(word for word in found if not word.is_space)


def _joins_words(link: Token, apart: set[Token]) -> bool:
    fellows = (word for word in link.head.rights if word.dep_ == "conj" and word.i > link.i)
    return link.lower_ == "nor" or (link.i > link.head.i and not apart.issuperset(fellows))


def _trimmed(words: list[Token]) -> list[Token]:
    """Without the marks that the loss of a clause leaves at the ends or side by side."""
    places = {word.i for word in words}
    kept = [
        word
        for word in words
        if {word.i - 1, word.i + 1} <= places or not (word.text in {",", ";"} or word.dep_ == "cc")
    ]
    solid = [i for i, word in enumerate(kept) if not word.is_punct or word.text == "%"]
    if not solid:
        return []
    first, last = solid[0], solid[-1] + 1
    closes = any(word.is_right_punct for word in kept[last : last + 1])
    return kept[first : last + (closes and any(word.is_left_punct for word in kept[first:last]))]


def _lent_to(clause: Clause, own: list[Token], apart: set[Token]) -> list[Token]:
    mistagged = clause.verb.dep_ == "conj" and any(w.dep_ in _OF_A_NOUN for w in clause.verb.lefts)
    has_a_subject = mistagged or clause.subject in own  # "and platelets help with clotting"
    subject = [] if has_a_subject else _under(clause.subject, {*apart, clause.verb})
    shared = [word for word in (*clause.auxiliaries, *clause.negations) if word not in own]
    before = [word for word in subject if word.i < own[0].i or word.i <= clause.subject.i]
    return [*_trimmed([word for word in before if word not in own]), *sorted(shared)]
