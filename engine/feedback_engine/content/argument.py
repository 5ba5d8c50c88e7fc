"""The parts of an argument, and what a teacher would say is missing from it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from feedback_engine.content.genre import argument_odds
from feedback_engine.content.roles import ROLES, role_probabilities
from feedback_engine.content.values import ArgumentPart, Role, quoted
from feedback_engine.finding import Finding, Severity
from feedback_engine.language.entailment import LARGE, SMALL, entailment
from feedback_engine.language.parsing import ParsedText
from feedback_engine.places import finding_at

NO_POSITION, REVERSED = "no-position", "reversed-conclusion"
NO_CONCLUSION, ONE_SIDED = "no-conclusion", "no-counterargument"
RULE_IDS = NO_POSITION, REVERSED, NO_CONCLUSION, ONE_SIDED

FEATURES = {
    "position": "How surely some sentence states a position",
    "log_reasons": "Logarithm of 1 + the expected number of reasons followed by evidence",
    "other_side": "How surely some sentence considers the other side",
    "conclusion": "How surely some sentence concludes",
}
"""They are measured whatever the genre. The parts that a report names appear all at once when a
text is taken for an argument, which would make its grade jump."""

LIKELY_ARGUMENT, SURELY_ARGUMENT = -0.5, 1.5
"""The log odds at which parts are named, and at which their absence is remarked on."""
_MOST_SENTENCES = 2_000
_NO_POSITION_BELOW, _NO_CONCLUSION_BELOW, _ONE_SIDED_BELOW = 0.03, 0.2, 0.15
"""Under these, the raters of PERSUADE found no such part more than four times in five."""
_LIKELY_POSITION, _SURE_POSITION = 0.3, 0.7
_CLEAR, _SAME_MATTER, _SUSPECTED, _OPPOSITE = 0.5, 0.5, 0.5, 0.98


class Argument(NamedTuple):
    """`parts` and `gaps` are empty for a story, a report or a short answer."""

    parts: tuple[ArgumentPart, ...]
    gaps: tuple[Finding, ...]
    features: dict[str, float]


def read_argument(parsed: ParsedText, prompt: str = "") -> Argument:
    if not 0 < len(parsed.sentences) <= _MOST_SENTENCES:
        return Argument((), (), dict.fromkeys(FEATURES, 0.0))
    odds, roles = argument_odds(parsed.text, prompt), _Roles(parsed)
    parts = tuple(roles.parts() if odds >= LIKELY_ARGUMENT else ())
    return Argument(parts, tuple(roles.gaps() if odds >= SURELY_ARGUMENT else ()), roles.features)


def argument_features(parsed: ParsedText) -> dict[str, float]:
    """The features alone, for which no entailment model is asked."""
    is_readable = 0 < len(parsed.sentences) <= _MOST_SENTENCES
    return _Roles(parsed).features if is_readable else dict.fromkeys(FEATURES, 0.0)


def supported_reasons(parts: Sequence[ArgumentPart]) -> list[ArgumentPart]:
    pairs = pairwise(parts)
    return [part for part, after in pairs if (part.role, after.role) == ("reason", "evidence")]


class _Roles:
    """The role network's reading of an essay. Sentences are named by their rows."""

    def __init__(self, parsed: ParsedText) -> None:
        self._parsed, self._places = parsed, parsed.sentence_places
        self._table = role_probabilities(parsed)
        self._chances = chances = dict(zip(ROLES, self._table.T, strict=True))
        self.features = {
            "position": float(chances["position"].max()),
            "log_reasons": float(np.log1p(chances["reason"][:-1] @ chances["evidence"][1:])),
            "other_side": float((chances["counterargument"] + chances["rebuttal"]).max()),
            "conclusion": float(chances["conclusion"].max()),
        }
        self._position = int(chances["position"].argmax())
        self._has_position = self.features["position"] >= _LIKELY_POSITION
        self._is_sure = self.features["position"] >= _SURE_POSITION

    def parts(self) -> Iterator[ArgumentPart]:
        """Runs of sentences in one role, within a paragraph."""
        breaks = [self._parsed.text.count("\n", 0, place.start) for place in self._places]
        roles = self._roles()
        for (role, _), run in groupby(range(len(roles)), lambda row: (roles[row], breaks[row])):
            rows = list(run)
            if role:
                confidence = round(float(self._chances[role][rows].max()), 2)
                start, end = self._places[rows[0]].start, self._places[rows[-1]].end
                yield ArgumentPart(role, start, end, confidence)

    def gaps(self) -> Iterator[Finding]:
        position = self._parsed.sentence_texts[self._position]
        if self.features["position"] < _NO_POSITION_BELOW:
            message = "What is your position? Say it in one clear sentence, near the start."
            yield self._finding(NO_POSITION, "warning", 0, message)
        elif (reversal := self._reversal()) is not None:
            message = "Have you changed your mind? This seems to go against your position:"
            yield self._finding(REVERSED, "warning", reversal, f"{message} “{position}”")
        if self.features["conclusion"] < _NO_CONCLUSION_BELOW:
            message = "The essay stops here. Add a conclusion that sums up your case."
            yield self._finding(NO_CONCLUSION, "warning", -1, message)
        if self._has_position and self.features["other_side"] < _ONE_SIDED_BELOW:
            view = quoted(position) if self._is_sure else "your view"
            message = (
                f"What would someone say against {view}? Give their best reason, and answer it."
            ).replace(".”?", "”?")
            yield self._finding(ONE_SIDED, "note", self._position, message)

    def _roles(self) -> list[Role | None]:
        """An essay has one position: the likeliest sentence, with its neighbours if they agree."""
        allowed = self._table.copy()
        is_far = abs(np.arange(len(allowed)) - self._position) > 1
        allowed[is_far | (not self._has_position), ROLES.index("position")] = 0
        roles = [ROLES[column] for column in allowed.argmax(axis=1)]
        if self._has_position:
            roles[self._position] = "position"
        return roles

    def _reversal(self) -> int | None:
        """The sentence of the conclusion most like the position, if each rules the other out."""
        vectors, first = self._parsed.vectors, self._position
        concludes = (self._chances["conclusion"] >= _CLEAR) & (np.arange(len(vectors)) > first)
        likeness = concludes * (vectors @ vectors[first])
        last = int(likeness.argmax())
        if not self._is_sure or likeness[last] < _SAME_MATTER:
            return None
        position, conclusion = (self._parsed.sentence_texts[row] for row in (first, last))
        is_reversed = (
            entailment(position, conclusion, SMALL).falsity >= _SUSPECTED
            and entailment(position, conclusion, LARGE).falsity >= _OPPOSITE
            and entailment(conclusion, position, LARGE).falsity >= _OPPOSITE
        )
        return last if is_reversed else None

    def _finding(self, rule: str, severity: Severity, row: int, message: str) -> Finding:
        return finding_at(self._parsed.text, self._places[row], rule, "argument", severity, message)
