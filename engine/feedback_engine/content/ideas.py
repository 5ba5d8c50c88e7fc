"""The one routine that finds an idea in a text: for essays, and for short answers.

The two sentences most like the idea, in meaning and in wording, are read by the entailment model.
A logistic model, which scripts/fit_ideas.py fits, joins the signs. Each status needs evidence of
its own, and what has too little for any is `partial`.
"""

import numpy as np
from msgspec import Struct

from feedback_engine.content.contrast import Contrast
from feedback_engine.content.likeness import Ideas, Likeness, Sentences
from feedback_engine.content.values import Status
from feedback_engine.degree import Degree
from feedback_engine.language.entailment import BASE, LARGE, entailment
from feedback_engine.language.entailment_weights import EntailmentModel
from feedback_engine.logistic import load_weights, log_odds, probability
from feedback_engine.places import Place
from feedback_engine.reasoning.judgement.numbers import reconcile
from feedback_engine.storage import RULES

WEIGHTS_FILE = RULES / "content" / "ideas.json"

_ALL_THE_WORDS, _SOME_OF_THE_WORDS, _ADDS = 0.6, 0.25, 0.1
_LISTED = 4
_DOUBTED, _DENIED = 0.5, 0.9
_FOLLOWS = 0.05, 0.999
"""The model misses many a paraphrase, so its "no" counts for little."""


class Weights(Struct, frozen=True):
    """By sign, with the odds under which an idea is missing and over which it is covered."""

    signs: dict[str, float]
    missing: float
    covered: float


class Sighting(Struct, frozen=True):
    status: Status
    evidence: tuple[Place, ...] = ()
    chance: float = 0.0


def find_ideas(ideas: Ideas, sentences: Sentences) -> list[Sighting]:
    if not (ideas.texts and sentences.texts):
        return [Sighting("missing")] * len(ideas.texts)
    return [search.sighting() for search in searches(ideas, sentences)]


def searches(ideas: Ideas, sentences: Sentences) -> list["Search"]:
    likeness = Likeness(ideas, sentences)
    return [Search(likeness, idea) for idea in range(len(ideas.texts))]


class Search:
    """One idea against one text. Sentences are named by their rows."""

    def __init__(self, likeness: Likeness, idea: int) -> None:
        self._likeness, self._idea = likeness, idea
        self._text, self._wording = likeness.ideas.texts[idea], likeness.ideas.wordings[idea]
        self._texts = likeness.sentences.texts
        self._matches = likeness.matches[idea][: len(self._texts)]
        self._shares = self._wording.share(self._matches)
        # The vector of a single word shows only its topic.
        self._has_meaning = likeness.sentences.vectors is not None and len(self._wording.words) > 1
        self._scores = self._shares
        if self._has_meaning:
            self._scores = likeness.by_sentence(idea, contested=True)
        first = int(self._scores.argmax())
        closeness = likeness.closeness[idea, : len(self._texts)] * self._has_meaning
        together = closeness + self._wording.share(self._matches.clip(self._matches[first]))
        together[first] = -np.inf
        self._best = list(dict.fromkeys([first, int(together.argmax())]))
        """The likest sentence, and the one that best completes it."""

    def sighting(self) -> Sighting:
        (status, chance), places = self._status(), self._likeness.sentences.places
        if status == "covered" and self._has_meaning and self._reading().falsity >= _DOUBTED:
            status = "partial"
        if (denial := self._denial()) is not None:
            # A text that says both is asked about, not corrected.
            is_made = status == "covered" and denial != self._best[0]
            return Sighting(
                "partial" if is_made else "contradicted", (places[denial],), is_made / 2
            )
        shown = self._evidence() if status != "missing" else ()
        return Sighting(status, tuple(places[row] for row in shown), round(chance, 2))

    def signs(self, *, read: bool) -> dict[str, float]:
        follows = np.clip(self._reading().truth if read else 0, *_FOLLOWS)
        return {
            "bias": 1.0,
            "likeness": float(self._scores.max()),
            "topic": float(self._likeness.cosines[self._idea].max()),
            "senses": self._likeness.senses(self._idea),
            "follows": float(np.log(follows / (1 - follows))),
        }

    def _status(self) -> tuple[Status, float]:
        share = float(self._wording.share_of_news(self._matches.max(axis=0)))
        # An item of a list, as "sunlight" for "Plants need sunlight", is too short for the models.
        is_item = (
            len(self._wording.news) == 1 and len(self._likeness.words[self._best[0]]) <= _LISTED
        )
        if not self._has_meaning or (is_item and share >= _ALL_THE_WORDS):
            return _band(share, _SOME_OF_THE_WORDS, _ALL_THE_WORDS), share
        fitted = load_weights(WEIGHTS_FILE, Weights)
        odds = log_odds(fitted.signs, self.signs(read=False))
        if odds >= fitted.missing - 1:
            odds = log_odds(fitted.signs, self.signs(read=True))
        return _band(odds, fitted.missing, fitted.covered), probability(odds)

    def _evidence(self) -> list[int]:
        """The second sentence is shown only if it adds words of the idea."""
        together = self._wording.share(self._matches[self._best].max(axis=0))
        adds = together - self._shares[self._best[0]]
        return sorted(self._best if adds >= _ADDS else self._best[:1])

    def _denial(self) -> int | None:
        """A sentence that goes against the idea.

        The models take "different" for "opposite", so they are asked only about one that has
        much of the idea's wording and a sign of denial.
        """
        for row in self._best:
            sentence = self._texts[row]
            signs = Contrast(self._text, self._wording, sentence, self._likeness.words[row])
            if self._wording.language != "en":
                is_denial = signs.denies
            elif signs.is_reversed and not signs.denies:  # the models are blind to this
                is_denial = signs.has_its_subject and self._shares[row] >= _SOME_OF_THE_WORDS
            elif signs.is_reversed:  # turned twice, as in "active transport goes from low to high"
                is_denial = False
            else:
                is_denial = signs.denies and self._is_ruled_out(sentence)
            if is_denial:
                return row
        return None

    def _is_ruled_out(self, sentence: str) -> bool:
        ideas = dict.fromkeys((self._text, self._likeness.ideas.wholes[self._idea]))
        readings = (_read(sentence, idea, model) for model in (BASE, LARGE) for idea in ideas)
        return all(reading.falsity >= _DENIED for reading in readings)

    def _reading(self) -> Degree:
        return _read(" ".join(self._texts[row] for row in sorted(self._best)), self._text, BASE)


def _read(premise: str, idea: str, model: EntailmentModel) -> Degree:
    """Numbers that agree by arithmetic are first worded alike."""
    numbers = reconcile(premise, idea)
    return entailment(premise if numbers.differing else numbers.premise, idea, model)


def _band(value: float, missing: float, covered: float) -> Status:
    return "covered" if value >= covered else "partial" if value >= missing else "missing"
