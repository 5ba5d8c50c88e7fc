"""The parse as linked objects: the checks read each token many times, and spaCy's are slow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from spacy.tokens import Doc

from feedback_engine.finding import Finding, Kind, Severity
from feedback_engine.writing import ngrams

_STOPS = frozenset(".!?;:")


@dataclass(eq=False, slots=True)
class Word:
    """A token that is not white space.

    `gram` is the token as the trigram model spells it. "don't" is two tokens: the first has the
    whole gram, and the second, like punctuation, has none.
    """

    index: int
    start: int
    text: str
    lower: str
    lemma: str
    tag: str
    pos: str
    dep: str
    gram: str = ""
    is_first: bool = False
    is_misspelt: bool = False
    head: "Word | None" = field(default=None, repr=False)
    previous: "Word | None" = field(default=None, repr=False)
    next: "Word | None" = field(default=None, repr=False)
    children: list["Word"] = field(default_factory=list, repr=False)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_attached(self) -> bool:
        """Whether no space parts it from the token before."""
        return self.previous is not None and self.previous.end == self.start

    @property
    def clitic(self) -> "Word | None":
        """The rest of a contraction or possessive that starts here."""
        rest = self.next
        return rest if self.gram and rest and rest.is_attached and _is_clitic(rest) else None

    @property
    def tail(self) -> "Word":
        """The last token of the written word that starts here: its clitic, or else itself."""
        return self.clitic or self

    def child(self, *deps: str) -> "Word | None":
        return next((child for child in self.children if child.dep in deps), None)

    def earlier(self) -> Iterator["Word"]:
        """The words before it in its sentence, the nearest first."""
        word = self
        while not word.is_first and word.previous:
            yield (word := word.previous)

    def later(self) -> Iterator["Word"]:
        word = self
        while word.next and not word.next.is_first:
            yield (word := word.next)

    def ancestors(self) -> Iterator["Word"]:
        word = self
        while word.head:
            yield (word := word.head)


@dataclass(frozen=True)
class Remark:
    """A finding before it has its quote, with the word of the tree that it is about."""

    rule: str
    kind: Kind
    severity: Severity
    word: Word
    start: int
    end: int
    message: str
    suggestions: tuple[str, ...] = ()

    def finding(self, text: str) -> Finding:
        return Finding(
            rule=self.rule,
            kind=self.kind,
            severity=self.severity,
            start=self.start,
            end=self.end,
            quote=text[self.start : self.end],
            message=self.message,
            suggestions=self.suggestions,
        )


def link_words(doc: Doc) -> list[Word]:
    words: dict[int, Word] = {}
    heads: list[int] = []
    last: Word | None = None
    starts_sentence = False
    strings = doc.vocab.strings
    rows = doc.to_array(["IDX", "HEAD", "SENT_START"]).astype("int64").tolist()
    labels = doc.to_array(["ORTH", "LEMMA", "TAG", "POS", "DEP"]).tolist()
    spelt = {key: strings[key] for key in {key for row in labels for key in row}}
    for index, ((start, to_head, opens), keys) in enumerate(zip(rows, labels, strict=True)):
        text, lemma, tag, pos, dep = map(spelt.__getitem__, keys)
        starts_sentence |= opens == 1
        if text.isspace():
            continue
        lower = text.lower().replace("’", "'")
        word = Word(index, start, text, lower, lemma.lower(), tag, pos, dep)
        word.is_first = starts_sentence
        if last:
            word.previous, last.next = last, word
        if last and last.gram and word.is_attached and _is_clitic(word):
            last.gram += lower
        elif lower[-1].isalnum() or lower[0].isalnum():
            word.gram = lower
        words[index] = last = word
        heads.append(index + to_head)
        starts_sentence = False
    for word, index in zip(words.values(), heads, strict=True):
        if index != word.index and (head := words.get(index)):
            word.head = head
            head.children.append(word)
    return list(words.values())


def split_sentences(words: Sequence[Word]) -> list[list[Word]]:
    sentences: list[list[Word]] = []
    for word in words:
        if word.is_first or not sentences:
            sentences.append([])
        sentences[-1].append(word)
    return [sentence for sentence in sentences if any(word.gram for word in sentence)]


def fits(first: Word, last: Word, wordings: Sequence[Sequence[str]]) -> list[float]:
    """The log probability of each wording in place of the words from `first` to `last`."""
    before = _context(first, "previous", ngrams.START)[::-1]
    after = _context(last, "next", ngrams.END)
    return [ngrams.log_probability([*wording, *after], before) for wording in wordings]


def spaced(words: Iterable[Word]) -> str:
    """As they are written, with a space in front if the first has one."""
    return "".join(word.text if word.is_attached else f" {word.text}" for word in words)


def in_case_of(original: str, replacement: str) -> str:
    if original.isupper() and len(original) > 1:
        return replacement.upper()
    return replacement[:1].upper() + replacement[1:] if original[:1].isupper() else replacement


def _context(word: Word, direction: str, edge: str) -> list[str]:
    grams: list[str] = []
    while len(grams) < 2:
        word = getattr(word, direction)
        if word is None or word.text in _STOPS:
            return [*grams, edge]
        if word.gram:
            grams.append(word.gram)
    return grams


def _is_clitic(word: Word) -> bool:
    return word.lower.replace("'", "").isalpha()
