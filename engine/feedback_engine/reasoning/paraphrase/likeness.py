"""How a sentence and a lesson are worded alike, and whether that hints at a clash.

Most sentences that resemble a lesson simply agree with it. These signs need no model, and pick
out the few that are worth its time.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from spacy.tokens import Token

from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.keys import name_key, roots, roots_in_order
from feedback_engine.knowledge.lessons import Entry, Lesson
from feedback_engine.knowledge.statement import Term
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.calibration import Signs, calibration
from feedback_engine.reasoning.paraphrase.vocabulary import (
    is_content,
    is_personal,
    lemma,
    listed,
    rivals_of,
)

_OF_A_PRONOUN, _OF_THE_THEME = 0.9, 0.6
_THEMES = 3
_NEARLY_ALL = 0.75
_HEDGE = re.compile(r"\b(?:some|sometimes|few|many|can|may|often)\b", re.I)
_DENIAL = re.compile(r"\b(?:no|not|never|cannot|nothing|nobody|none|neither|without)\b|n't", re.I)


@dataclass(frozen=True)
class Sentence:
    """A sentence of the essay, with the roots that it says, points at, or may take as read."""

    text: Text
    number: int
    knowledge: Knowledge
    said: list[str]
    meant: frozenset[str]
    theme: frozenset[str]

    @cached_property
    def worth(self) -> dict[str, float]:
        worth = dict.fromkeys(self.theme, _OF_THE_THEME) | dict.fromkeys(self.meant, _OF_A_PRONOUN)
        return worth | dict.fromkeys(self.said, 1.0)

    @cached_property
    def clauses(self) -> dict[Assertion, frozenset[str]]:
        return {clause: roots(clause.text) for clause in self.text.within(self.number)}

    @cached_property
    def likenesses(self) -> list["Likeness"]:
        """The overriding layers' first, and within a layer the closest first."""
        own = {*self.said, *self.meant}
        found = (
            Likeness(self, entry, depth)
            for depth, layer in enumerate(self.knowledge.layers())
            for entry in layer.lessons.search(self.worth)
            if len(own.intersection(entry.roots.split())) > 1
        )
        return [like for like in found if like.clauses]

    def weight(self, found: frozenset[str]) -> float:
        return sum(map(self.knowledge.lessons.rarity, sorted(found)))


def sentences_of(text: Text, knowledge: Knowledge) -> Iterator[Sentence]:
    """The theme is the nouns that the essay has used most so far, its opening counting double."""
    nouns: Counter[str] = Counter()
    for number, sentence in enumerate(text.parsed.sentences):
        facts = (text.facts[index] for index in text.facts_by_sentence.get(number, ()))
        meant = roots(" ".join(fact.subject.meaning for fact in facts if fact.doubt <= 0.3))
        theme = frozenset(root for root, count in nouns.most_common(_THEMES) if count > 1)
        yield Sentence(text, number, knowledge, roots_in_order(sentence.text), meant, theme)
        named = roots_in_order(" ".join(w.text for w in sentence if w.pos_ in {"NOUN", "PROPN"}))
        nouns.update(named * (1 if number else 2))


@dataclass(frozen=True)
class Likeness:
    sentence: Sentence
    entry: Entry
    depth: int
    """How many layers override the entry's own."""

    @property
    def misconception(self) -> str:
        return self.entry.holds.misconception if isinstance(self.entry.holds, Lesson) else ""

    @property
    def topic(self) -> Term:
        holds = self.entry.holds
        return holds.topic if isinstance(holds, Lesson) else holds.subject

    @cached_property
    def wanted(self) -> frozenset[str]:
        return frozenset(self.entry.roots.split())

    @cached_property
    def missing(self) -> frozenset[str]:
        return self.wanted - self.sentence.worth.keys()

    @cached_property
    def words(self) -> list[Token]:
        return [word for clause in self.clauses for word in clause.words]

    @cached_property
    def clauses(self) -> list[Assertion]:
        """The smallest clause with most of the entry's words, and any needed for the rest."""
        shared = {clause: said & self.wanted for clause, said in self.sentence.clauses.items()}
        involved: list[Assertion] = []
        covered: frozenset[str] = frozenset()
        for clause in sorted(shared, key=lambda clause: (-len(shared[clause]), len(clause.own))):
            if shared[clause] - covered:
                involved.append(clause)
                covered |= shared[clause]
        return involved

    @cached_property
    def covered(self) -> float:
        """The share of the entry that the sentence has, rare words counting more."""
        worth, rarity = self.sentence.worth, self.sentence.knowledge.lessons.rarity
        found = sum(worth.get(root, 0) * rarity(root) for root in self.entry.roots.split())
        return found / self.sentence.weight(self.wanted)

    @cached_property
    def _said(self) -> frozenset[str]:
        return frozenset().union(*(self.sentence.clauses[clause] for clause in self.clauses))

    @cached_property
    def explained(self) -> float:
        """The share of the clauses that the entry has."""
        return self.sentence.weight(self._said & self.wanted) / self.sentence.weight(self._said)

    @cached_property
    def differs_in_polarity(self) -> bool:
        holds = self.entry.holds
        if isinstance(holds, Lesson):
            is_denied = bool(_DENIAL.search(holds.misconception or holds.truth))
        else:
            is_denied = holds.negated
        return is_denied != any(clause.is_denied for clause in self.clauses)

    @property
    def agreement(self) -> float:
        """How nearly the sentence just says what a true entry does."""
        agrees = not (self.misconception or self.differs_in_polarity)
        return agrees * self.covered * self.explained

    @cached_property
    def suspicion(self) -> float:
        return 1.0 if self.is_word_for_word else calibration("likeness").probability(self.signs)

    @cached_property
    def is_word_for_word(self) -> bool:
        """Whether the whole sentence is the misconception."""
        return bool(self.misconception) and (
            name_key(self.clauses[0].context) == name_key(self.misconception)
        )

    @property
    def is_flatly_denied(self) -> bool:
        """Whether the sentence is the truth with a "not", and no word that could narrow it."""
        holds, main = self.entry.holds, self.clauses[0]
        is_a_rule = not isinstance(holds, Lesson) or not _HEDGE.search(holds.truth)
        is_a_record = any(word.tag_ == "JJS" for word in main.words)
        return (
            not self.misconception
            and is_a_rule
            and main.is_denied
            and self.differs_in_polarity
            and self.covered >= _NEARLY_ALL
            and {*self.sentence.said} <= self.wanted | roots(" ".join(listed("harmless")))
            and bool(self.signs["same_order"] or is_a_record)
            and not self.signs["opening_missing"]
        )

    @cached_property
    def signs(self) -> Signs:
        sentence, holds, main = self.sentence, self.entry.holds, self.clauses[0]
        missing, words = self.missing, self.words
        added = [word for word in words if is_content(word) and not roots(word.text) <= self.wanted]
        shared = [root for root in sentence.said if root in self.wanted]
        subject = roots(main.clause.subject.text) if main.clause else frozenset()
        truth = roots(holds.truth) - self.wanted if isinstance(holds, Lesson) else frozenset()
        others = [like for like in sentence.likenesses if like is not self]
        return {
            "misconception": bool(self.misconception),
            "statement": not isinstance(holds, Lesson),
            "covered": self.covered,
            "wholly_covered": not missing,
            "explained": self.explained,
            "shared": sentence.weight(self._said & self.wanted) / 10,
            "clauses": len(self.clauses) > 1,
            "other_polarity": self.differs_in_polarity,
            "denied": main.is_denied,
            "same_order": shared == [root for root in self.entry.roots.split() if root in shared],
            "rival_word": any(_has_a_rival(word, missing) for word in added),
            "other_number": any(w.like_num for w in added) and any(r[0].isdigit() for r in missing),
            "other_name": any(w.pos_ == "PROPN" for w in added) and self._lacks_a_name(missing),
            "one_for_one": len(missing) == 1 and 0 < len(added) <= 2,
            "narrowed": any(_narrows(word, self.wanted) for word in added),
            "topic_missing": bool(roots(self.topic.label) & missing),
            "opening_missing": self.entry.roots.partition(" ")[0] in missing,
            "by_theme": bool(self.wanted & sentence.theme - {*sentence.said} - sentence.meant),
            "other_subject": not subject <= self.wanted,
            "says_the_correction": len(truth & self._said) / max(1, len(truth)),
            "agrees_with_another": max((like.agreement for like in others), default=0),
            "like_a_misconception": max((o.covered for o in others if o.misconception), default=0),
            "personal": any(map(is_personal, words)),
            "past": main.clause is not None and main.clause.past,
        }

    def _lacks_a_name(self, missing: frozenset[str]) -> bool:
        return any(self.sentence.knowledge.terms("name", root) for root in missing)


def _has_a_rival(word: Token, missing: frozenset[str]) -> bool:
    return bool(missing) and not missing.isdisjoint(roots(" ".join(sorted(rivals_of(word)))))


def _narrows(word: Token, wanted: frozenset[str]) -> bool:
    """As "desert" does in "the largest desert animal", and "Mars" in "the air on Mars"."""
    head = word.head.head if word.dep_ == "pobj" else word.head
    modifies = word.dep_ in {"amod", "compound", "poss", "pobj"} and head.pos_ in {"NOUN", "PROPN"}
    return modifies and bool(roots(lemma(head)) & wanted)
