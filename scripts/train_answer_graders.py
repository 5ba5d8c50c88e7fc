"""Rebuild the two graders that score short answers when there is nothing to train on.

    python scripts/train_answer_graders.py DATA

They learn from the development rows of DATA/mohler (English) and DATA/ar_asag (Arabic). They
hold numbers about general signals, and no words. Those teachers gave points even for wrong
answers, so each grader is stretched until a poor answer to another question scores zero.
"""

import argparse
import zlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from feedback_engine.answers import Answer, Preparation, read_graded_answers
from feedback_engine.answers.question import Question
from feedback_engine.answers.scoring import grader_path
from feedback_engine.answers.signals import FEATURES, Signals
from feedback_engine.content.words import Language
from feedback_engine.grading import Evidence, Grader, Scale
from feedback_engine.grading.regressors import ModelName
from feedback_engine.grading.training import Recipe, fit_scorers

SETS: dict[Language, str] = {"en": "mohler", "ar": "ar_asag"}
MODELS: dict[Language, ModelName] = {"en": "boosting", "ar": "lasso"}
FULL_MARKS = 5


def is_held_out(answer: Answer) -> bool:
    """A quarter of the rows are kept from all training and tuning."""
    return zlib.crc32(answer.id.encode()) % 4 == 0


def by_question(answers: Sequence[Answer]) -> list[list[Answer]]:
    questions = defaultdict(list)
    for answer in answers:
        questions[answer.question, answer.reference].append(answer)
    return list(questions.values())


def measure(answers: Sequence[Answer], texts: list[str]) -> list[Evidence]:
    question = Question(answers[0].question, answers[0].reference, texts, Preparation())
    return Signals(question).evidence


def train(answers: Sequence[Answer], language: Language) -> Grader:
    questions = by_question(answers)
    evidence, unrelated = [], []
    for number, own in enumerate(questions):
        stray = questions[number - len(questions) // 2][0]
        *measured, strayed = measure(own, [answer.answer for answer in (*own, stray)])
        evidence += measured
        unrelated.append(strayed)
    shares = np.array([[(answer.score or 0) / FULL_MARKS] for own in questions for answer in own])
    recipe = Recipe(FEATURES, MODELS[language], match_spread=False)
    (scorer,) = fit_scorers(evidence, shares, {"score": Scale(0, 1, 0.01)}, recipe)
    floor = float(np.quantile(scorer.estimate(unrelated), 0.25))
    stretched = replace(scorer, centre=1.0, stretch=round(1 / (1 - floor), 4))
    # Its scale is no teacher's, so it claims no agreement, and the whole scale as its margin.
    return Grader(model=recipe.model, agreement={}, margin=1.0, scorer=stretched)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the shipped short-answer graders.")
    parser.add_argument("data", type=Path, help="holds mohler and ar_asag")
    data = parser.parse_args().data
    for language, name in SETS.items():
        answers, _ = read_graded_answers(data / name / "answers.csv")
        development = [answer for answer in answers if not is_held_out(answer)]
        train(development, language).save(grader_path(language))


if __name__ == "__main__":
    main()
