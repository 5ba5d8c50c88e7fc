"""What a clause says, in the writer's words and in the words that the reasoner links."""

from typing import Literal

from msgspec import Struct

from feedback_engine.degree import CERTAIN, PROBABLE, Degree

Quantifier = Literal["all", "generic", "some", "one"]
Against = Literal["source", "knowledge", "essay"]
"""The kinds of evidence that a claim is compared with."""


class TaggedWord(Struct, frozen=True):
    """A word with its spelling corrected, and its Penn Treebank tag."""

    text: str
    tag: str
    opens_sentence: bool = False


Words = tuple[TaggedWord, ...]

BE = (TaggedWord("is", "VBZ"),)
HAVE = (TaggedWord("has", "VBZ"),)


class Phrase(Struct, frozen=True):
    """`text` is what the writer wrote; `words` is what it means.

    In `words` a pronoun has become its antecedent, and "its capital" is "capital of France".
    """

    text: str
    start: int
    end: int
    words: Words
    quantifier: Quantifier = "generic"
    rivals: tuple[Words, ...] = ()
    """What else the pronoun could mean."""

    @property
    def meaning(self) -> str:
        return " ".join(word.text for word in self.words)


class Fact(Struct, frozen=True, kw_only=True, cache_hash=True):
    """Subject, relation and object. `start` and `end` mark the words that state it.

    The object of an intransitive verb is empty. `relation` keeps the writer's negation;
    `verb` has none, and no adverbs or auxiliaries but the passive's.
    """

    subject: Phrase
    relation: str
    verb: Words
    object: Phrase
    start: int
    end: int
    sentence: int
    """Its place in `ParsedText.sentences`."""
    negated: bool = False
    only: bool = False
    past: bool = False
    restricted: bool = False
    """The clause says more about when, where or how, so the bare fact may overstate it."""
    whole: Words = ()
    """The verb and all that follows it in the clause, where that says more than this fact."""
    stance: Degree = CERTAIN
    """How firmly the writer asserts it."""
    cues: tuple[str, ...] = ()
    """The stance rules that apply."""
    doubt: float = 0.0
    """How likely it is that we misread it: a doubtful parse, pronoun or spelling."""

    @property
    def degree(self) -> Degree:
        return self.stance & Degree(indeterminacy=self.doubt)

    @property
    def is_asserted(self) -> bool:
        return self.stance.confidence >= PROBABLE
