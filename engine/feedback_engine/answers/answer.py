"""A short answer, and the table that holds a class's."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.content.words import language_of
from feedback_engine.errors import InputError
from feedback_engine.grading import Scale
from feedback_engine.grading.marks import read_marks
from feedback_engine.grading.scale import parse_scale
from feedback_engine.reading import Row, naming, read_table, require_english_text
from feedback_engine.report import Failure

MAX_CHARACTERS = 5_000
_COLUMNS = ("id", "question", "reference", "answer")
_FEWEST_WORDS_TO_TELL_A_LANGUAGE = 3


class Answer(Struct, frozen=True, kw_only=True):
    """`reference` is the model answer. `score` is the teacher's, for training."""

    id: str = ""
    question: str = ""
    reference: str
    answer: str
    score: float | None = None

    def __post_init__(self) -> None:
        if not self.reference.strip():
            raise InputError('the model answer is empty. Fill in "reference".')
        for name in ("question", "reference", "answer"):
            if len(getattr(self, name)) > MAX_CHARACTERS:
                raise InputError(
                    f"the {name} has more than {MAX_CHARACTERS:,} characters, the limit for a "
                    "short answer. Use `check` for essays."
                )
        task = f"{self.question} {self.reference}"
        if language_of(task) == "en" and _has_words(task):
            try:
                require_english_text(task)
            except InputError:
                raise InputError("the question is in neither English nor Arabic.") from None


def read_answers(path: Path | str) -> list[Answer | Failure]:
    """Every row of an answers table, with a `Failure` in place of one that cannot be used."""
    table = read_table(path, _COLUMNS)
    if not table.rows:
        raise InputError(f"{path}: there are no rows under the header.")
    answers: list[Answer | Failure] = []
    for row in table.rows:
        try:
            answers.append(_answer(row))
        except InputError as error:
            answers.append(Failure(_id(row), str(error)))
    return answers


def read_graded_answers(path: Path | str, scale: str | None = None) -> tuple[list[Answer], Scale]:
    """The answers of a training table, and their scale. A bad row stops the reading."""
    table = read_table(path, (*_COLUMNS, "score"))
    scores, marks = read_marks(table, "score", parse_scale(scale) if scale else None)
    pairs = zip(table.rows, scores, strict=True)
    return [replace(_answer(row), score=score) for row, score in pairs], marks


def _answer(row: Row) -> Answer:
    question, reference, answer = row["question"], row["reference"], row["answer"]
    with naming(row.where()):
        return Answer(id=_id(row), question=question, reference=reference, answer=answer)


def _id(row: Row) -> str:
    return row.cells.get("id", "").strip() or f"row {row.number}"


def _has_words(text: str) -> bool:
    return sum(word.isalpha() for word in text.split()) >= _FEWEST_WORDS_TO_TELL_A_LANGUAGE
