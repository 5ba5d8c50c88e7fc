"""A sentence with all that is needed to read its facts and its claims."""

from dataclasses import dataclass
from functools import cached_property

from spacy.tokens import Span, Token

from feedback_engine.facts.clauses import Clause, clauses_of
from feedback_engine.facts.fact import Fact, Phrase, Words
from feedback_engine.facts.phrases import PhraseReader
from feedback_engine.facts.stance import Stance, StanceReader


@dataclass(frozen=True)
class ReadSentence:
    """`number` is its place in `ParsedText.sentences`. The readers are the whole text's."""

    span: Span
    number: int
    phrases: PhraseReader
    stances: StanceReader

    @cached_property
    def clauses(self) -> list[Clause]:
        return list(clauses_of(self.span))

    def stance_of(self, place: Clause | Token) -> Stance:
        """Of a clause, or of what is said at a word that heads none."""
        if isinstance(place, Clause):
            return self.stances.of_clause(place, self.number)
        return self.stances.of_apposition(place, self.number)

    def fact(
        self, place: Clause | Token, subject: Phrase, verb: Words, object_: Phrase, doubt: float
    ) -> Fact:
        """A plain fact in the present tense, with the stance of its place."""
        stance = self.stance_of(place)
        return Fact(
            subject=subject,
            relation=" ".join(word.text for word in verb),
            verb=verb,
            object=object_,
            start=min(subject.start, object_.start),
            end=max(subject.end, object_.end),
            sentence=self.number,
            stance=stance.degree,
            cues=stance.cues,
            doubt=doubt,
        )
