"""The parts of an argument, and what a teacher would say is missing from it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np

from feedback_engine.content.genre import argument_odds
from feedback_engine.content.roles import ROLES, role_probabilities
from feedback_engine.content.values import ArgumentPart, Role, finding_at, quoted
from feedback_engine.finding import Finding, Severity
from feedback_engine.language.entailment import LARGE, SMALL, entailment
from feedback_engine.language.parsing import ParsedText

NO_POSITION, REVERSED = "no-position", "reversed-conclusion"
NO_CONCLUSION, ONE_SIDED = "no-conclusion", "no-counterargument"
RULE_IDS = NO_POSITION, REVERSED, NO_CONCLUSION, ONE_SIDED

LIKELY_ARGUMENT, SURELY_ARGUMENT = -0.5, 1.5
"""The log odds at which parts are named, and at which their absence is remarked on."""
_MOST_SENTENCES = 2_000
_NO_POSITION_BELOW, _NO_CONCLUSION_BELOW, _ONE_SIDED_BELOW = 0.03, 0.2, 0.15
"""Under these, the raters of PERSUADE found no such part more than four times in five."""
_LIKELY_POSITION, _SURE_POSITION = 0.3, 0.7
_CLEAR, _SAME_MATTER, _SUSPECTED, _OPPOSITE = 0.5, 0.5, 0.5, 0.98


def read_argument(
    parsed: ParsedText, prompt: str = ""
) -> tuple[tuple[ArgumentPart, ...], tuple[Finding, ...]]:
    """Both are empty for a story, a report or a short answer."""
    odds = argument_odds(parsed.text, prompt)
    if odds < LIKELY_ARGUMENT or not 0 < len(parsed.sentences) <= _MOST_SENTENCES:
        return (), ()
    argument = _Argument(parsed)
    return tuple(argument.parts()), tuple(argument.gaps() if odds >= SURELY_ARGUMENT else ())


def supported_reasons(parts: Sequence[ArgumentPart]) -> list[ArgumentPart]:
    pairs = pairwise(parts)
    return [part for part, after in pairs if (part.role, after.role) == ("reason", "evidence")]


class _Argument:
    def __init__(self, parsed: ParsedText) -> None:
        self._parsed = parsed
        self._spans = [(sentence.start_char, sentence.end_char) for sentence in parsed.sentences]
        self._table = role_probabilities(parsed.text, self._spans, parsed.vectors)
        self._chances = dict(zip(ROLES, self._table.T, strict=True))
        self._position = int(self._chances["position"].argmax())
        self._has_position = self._chances["position"][self._position] >= _LIKELY_POSITION

    def parts(self) -> Iterator[ArgumentPart]:
        """Runs of sentences in one role, within a paragraph."""
        breaks = [self._parsed.text.count("\n", 0, start) for start, _ in self._spans]
        roles = self._roles()
        for (role, _), run in groupby(range(len(roles)), lambda row: (roles[row], breaks[row])):
            rows = list(run)
            if role:
                confidence = round(float(self._chances[role][rows].max()), 2)
                start, end = self._spans[rows[0]][0], self._spans[rows[-1]][1]
                yield ArgumentPart(role, start, end, confidence)

    def gaps(self) -> Iterator[Finding]:
        chances, last = self._chances, len(self._spans) - 1
        if chances["position"].max() < _NO_POSITION_BELOW:
            message = "What is your position? Say it in one clear sentence, near the start."
            yield self._finding(NO_POSITION, "warning", 0, message)
        elif (reversal := self._reversal()) is not None:
            message = (
                "Have you changed your mind? This seems to go against your position: "
                f"“{self._parsed.sentences[self._position].text}”"
            )
            yield self._finding(REVERSED, "warning", reversal, message)
        if chances["conclusion"].max() < _NO_CONCLUSION_BELOW:
            message = "The essay stops here. Add a conclusion that sums up your case."
            yield self._finding(NO_CONCLUSION, "warning", last, message)
        other_side = chances["counterargument"] + chances["rebuttal"]
        if self._has_position and other_side.max() < _ONE_SIDED_BELOW:
            stated = quoted(self._parsed.sentences[self._position].text)
            is_sure = chances["position"][self._position] >= _SURE_POSITION
            message = (
                f"What would someone say against {stated if is_sure else 'your view'}? "
                "Give their best reason, and answer it."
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
        if self._chances["position"][first] < _SURE_POSITION or likeness[last] < _SAME_MATTER:
            return None
        position, conclusion = (self._parsed.sentences[row].text for row in (first, last))
        is_reversed = (
            entailment(position, conclusion, SMALL).falsity >= _SUSPECTED
            and entailment(position, conclusion, LARGE).falsity >= _OPPOSITE
            and entailment(conclusion, position, LARGE).falsity >= _OPPOSITE
        )
        return last if is_reversed else None

    def _finding(self, rule: str, severity: Severity, row: int, message: str) -> Finding:
        return finding_at(self._parsed.text, *self._spans[row], rule, "argument", severity, message)
