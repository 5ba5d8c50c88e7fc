"""Grade a class's short answers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from msgspec import Struct

from feedback_engine.answers.answer import Answer
from feedback_engine.answers.points import Point
from feedback_engine.answers.question import Question
from feedback_engine.answers.scoring import Graded, Method, trained_scores, untrained_scores
from feedback_engine.answers.signals import Signals
from feedback_engine.arrays import Numbers
from feedback_engine.content.wording import Preparation
from feedback_engine.content.words import Language, language_of, normalised
from feedback_engine.errors import InputError
from feedback_engine.grading import Scale

SCHEMA_VERSION = 1
UNTRAINED_SCALE = Scale(0, 1, 0.01)


class GradedAnswer(Struct, frozen=True, kw_only=True):
    """`score` lies on `scale`, and `label` is the nearest mark as the teacher would write it."""

    schema_version: int = SCHEMA_VERSION
    id: str
    score: float
    label: str
    scale: Scale
    feedback: tuple[str, ...]
    points: tuple[Point, ...]
    language: Language
    question: str
    reference: str
    answer: str


@dataclass(frozen=True)
class _Group:
    """A question's answers: those at `positions` of the input, and after them the graded ones."""

    positions: Sequence[int]
    signals: Signals
    graded: Graded


def grade_answers(
    answers: Iterable[Answer],
    graded: Iterable[Answer] = (),
    *,
    method: Method = "combined",
    preparation: Preparation | None = None,
    scale: Scale | None = None,
) -> list[GradedAnswer]:
    """Score each answer from 0 to 1, or on the scale of the `graded` answers if there are any.

    Answers to one question inform each other's scores, so pass a whole class at once.
    """
    if method not in get_args(Method):
        raise InputError(f'"{method}" is not a method. Choose from {", ".join(get_args(Method))}.')
    answers, graded = list(answers), list(graded)
    scale = _scale_of(graded, scale)
    groups = list(_by_question(answers, graded, preparation or Preparation()))
    results: dict[int, GradedAnswer] = {}
    for language in get_args(Language):
        own = [group for group in groups if group.signals.question.language == language]
        if not any(group.positions for group in own):
            continue
        for group, scores in zip(own, _scores(own, method, scale), strict=True):
            for row, at in enumerate(group.positions):
                results[at] = _result(answers[at], scores[row], group.signals.points[row], scale)
    return [results[at] for at in range(len(answers))]


def _scale_of(graded: Sequence[Answer], stated: Scale | None) -> Scale:
    scores = [answer.score for answer in graded if answer.score is not None]
    if len(scores) < len(graded) or not all(abs(score) < float("inf") for score in scores):
        raise InputError("A graded answer has no score. Give it one, or leave it out.")
    if not stated and len(set(scores)) == 1:
        raise InputError("Every score is the same. Include both stronger and weaker answers.")
    return stated or (Scale.of_numbers(scores) if scores else UNTRAINED_SCALE)


def _by_question(
    answers: Sequence[Answer], graded: Sequence[Answer], preparation: Preparation
) -> Iterator[_Group]:
    everything = [*answers, *(answer for answer in graded if answer.answer.strip())]
    members: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for at, answer in enumerate(everything):
        members[_key(answer.question), _key(answer.reference)].append(at)
    for places in members.values():
        group = [everything[at] for at in places]
        texts = [answer.answer for answer in group]
        question = Question(group[0].question, group[0].reference, texts, preparation)
        positions = [at for at in places if at < len(answers)]
        scores = {row: group[row].score or 0.0 for row in range(len(positions), len(group))}
        yield _Group(positions, Signals(question), scores)


def _key(text: str) -> str:
    return " ".join(normalised(text).split())


def _scores(groups: Sequence[_Group], method: Method, scale: Scale) -> list[Numbers]:
    if any(each.graded for each in groups):
        return trained_scores([(each.signals, each.graded) for each in groups], method, scale)
    span = scale.high - scale.low
    return [scale.low + span * untrained_scores(each.signals, method) for each in groups]


def _result(answer: Answer, score: float, points: tuple[Point, ...], scale: Scale) -> GradedAnswer:
    language = language_of(f"{answer.question} {answer.reference}")
    is_blank = not any(map(str.isalnum, answer.answer)) and all(
        point.status == "missing" for point in points
    )
    score = 0.0 if is_blank else round(float(score), 3)
    return GradedAnswer(
        id=answer.id,
        score=score,
        label=scale.label(float(scale.nearest(score)) if scale.letters or score else 0),
        scale=scale,
        feedback=(_WORDING[language]["blank"],) if is_blank else _feedback(points, language),
        points=points,
        language=language,
        question=answer.question,
        reference=answer.reference,
        answer=answer.answer,
    )


def _feedback(points: Sequence[Point], language: Language) -> tuple[str, ...]:
    wording = _WORDING[language]
    lines = (
        wording[status].format(point.text)
        for status in ("contradicted", "missing", "partial")
        for point in points
        if point.status == status
    )
    return tuple(lines) or (wording["covered"],)


_WORDING: dict[Language, dict[str, str]] = {
    "en": {
        "blank": "No answer was given.",
        "contradicted": "Your answer seems to go against this point: “{}”",
        "missing": "Not found in your answer: “{}”",
        "partial": "Found only in part: “{}”",
        "covered": "Your answer touches on every point of the model answer.",
    },
    "ar": {
        "blank": "لم تُقدَّم إجابة.",
        "contradicted": "يبدو أن إجابتك تخالف هذه النقطة: «{}»",
        "missing": "لم نجد في إجابتك: «{}»",
        "partial": "ورد جزئيًا فقط: «{}»",
        "covered": "تتناول إجابتك كل نقاط الإجابة النموذجية.",
    },
}
