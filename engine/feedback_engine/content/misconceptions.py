"""Where an essay holds a misconception that the teacher listed.

This accuses a student, so it asks more than a key point does: one sentence must say the whole of
it, in the student's own voice, by the large model's reading.
"""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from feedback_engine.content.likeness import Likeness
from feedback_engine.content.points import KeyPoint
from feedback_engine.content.values import quoted
from feedback_engine.degree import PROBABLE, SURE, Degree
from feedback_engine.facts.clauses import clauses_of
from feedback_engine.facts.stance import StanceReader
from feedback_engine.finding import Finding, Reason, Severity
from feedback_engine.language.entailment import LARGE, entailment
from feedback_engine.language.parsing import ParsedText
from feedback_engine.places import finding_at

MISCONCEPTION = "listed-misconception"

_MOST_SENTENCES, _LIKE, _SUSPECTED = 3, 0.5, 0.1
_SOME_SENSES, _MOST_SENSES = 0.6, 0.7
"""The models confuse terms that look alike, as "osmosis" and "mitosis". Word vectors do less."""
_DISOWNING = {"question", "reported-belief", "attribution", "rejected", "rejected-next"}
_POINTS_BACK = re.compile(r"\b(?:its?|they|them|their|he|him|his|she|her|this|these)\b", re.I)
_QUOTATION = re.compile(r'[“"](?:[^“”"\s]+\s){4}[^“”"]*[”"]')


def find_misconceptions(
    parsed: ParsedText, points: Sequence[KeyPoint], likeness: Likeness
) -> Iterator[Finding]:
    """`likeness` compares the essay with the `points`."""
    for idea, point in enumerate(points):
        for row, says in _statements(likeness, idea):
            if not _is_disowned(parsed, row):
                is_sure = says.truth >= SURE and likeness.senses(idea) >= _MOST_SENSES
                yield _finding(parsed, row, point, says if is_sure else _doubted(says))


def _statements(likeness: Likeness, idea: int) -> Iterator[tuple[int, Degree]]:
    scores, text = likeness.by_sentence(idea, contested=False), likeness.ideas.texts[idea]
    for row in np.argsort(-scores)[:_MOST_SENTENCES].tolist():
        if scores[row] < _LIKE or likeness.senses(idea) < _SOME_SENSES:
            return
        before = _antecedent(likeness, idea, row)
        said = _QUOTATION.sub("…", f"{before} {likeness.sentences.texts[row]}".strip())
        if entailment(said, text).truth >= _SUSPECTED:
            says = entailment(said, text, LARGE)
            if says.truth >= PROBABLE and not (before and _says(before, text)):
                yield row, says


def _says(sentence: str, idea: str) -> bool:
    return entailment(sentence, idea, LARGE).truth >= PROBABLE


def _antecedent(likeness: Likeness, idea: int, row: int) -> str:
    """If a sentence points back, the nearest earlier one with most of the idea's missing words."""
    texts, matches = likeness.sentences.texts, likeness.matches[idea]
    if not row or not _POINTS_BACK.search(texts[row]):
        return ""
    adds = likeness.ideas.wordings[idea].share((matches[:row] - matches[row]).clip(0))
    return texts[row - 1 - int(adds[::-1].argmax())] if adds.any() else ""


def _is_disowned(parsed: ParsedText, row: int) -> bool:
    """Whether the sentence only asks, reports or rejects something."""
    reader = StanceReader(parsed)
    stances = (reader.of_clause(clause, row) for clause in clauses_of(parsed.sentences[row]))
    return any(_DISOWNING.intersection(stance.cues) for stance in stances)


def _doubted(says: Degree) -> Degree:
    return Degree(PROBABLE, max(says.indeterminacy, 1 - PROBABLE), says.falsity)


def _finding(parsed: ParsedText, row: int, point: KeyPoint, says: Degree) -> Finding:
    place, is_sure = parsed.sentence_places[row], says.truth >= SURE
    idea = quoted(point.text.rstrip("."), whole=True)
    message = (
        f"This says {idea}, and that is not right."
        if is_sure
        else f"Do you mean {idea}? That is not right."
    )
    severity: Severity = "error" if is_sure else "warning"
    message = f"{message} {point.note}".strip()
    return replace(
        finding_at(parsed.text, place, MISCONCEPTION, "fact", severity, message),
        basis="judgement",
        degree=Degree(0.0, round(says.indeterminacy, 3), round(says.truth, 3)),
        because=(Reason(point.text, "a misconception that your teacher listed"),),
    )
