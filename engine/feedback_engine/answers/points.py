"""The points of the model answer, and whether an answer makes, misses or denies each."""

import re
from collections.abc import Iterator

from msgspec import Struct

from feedback_engine.answers.question import Question
from feedback_engine.content import Place, Status
from feedback_engine.content.ideas import find_ideas
from feedback_engine.content.likeness import Ideas, Sentences
from feedback_engine.language.embedding import embed

_CLAUSE_END = re.compile(
    r"[.!?؟;؛:,،](?=\s|$)|[،؛\n•]|\s[-–—]\s"
    r"|\s(?:and|but|because|so that|whereas|while|و|ثم|بينما)\s"
)
_ITEM_END = re.compile(r"(?:^|\n)(?:[^\n]*:[ \t\r]*(?=\n)|\s*(?:[-*•]|\d{1,2}[.)])\s)?")
_SENTENCE = re.compile(
    r"\S.*?(?:(?<!\b\w)[.!?;؟؛](?=\s|[A-Z][a-z])|(?<=\s[^\W\d])[.!?](?=\s)|$)", re.MULTILINE
)
_CATCH_ALL = re.compile(
    r"(?:any )?other \w+ (?:answers?|responses?|conclusions?)\W*", re.IGNORECASE
)
_EDGES = " \t\r\n.,،"


class Point(Struct, frozen=True):
    """`text` is the model answer from `start` to `end`. `evidence` lies in the student's."""

    text: str
    start: int
    end: int
    status: Status
    evidence: tuple[Place, ...] = ()


def judge_points(question: Question) -> list[tuple[Point, ...]]:
    """The points, as each answer treats them."""
    spans = list(points_of(question))
    texts = [question.reference[start:end] for start, end in spans]
    sentences = list(_SENTENCE.finditer(question.reference))
    wholes = [next(one[0] for one in sentences if one.end() > start) for start, _ in spans]
    ideas = Ideas(texts, question.text, question.language, question.preparation, wholes)
    judged = []
    for row in range(len(question.answers)):
        sightings = find_ideas(ideas, split_answer(question, row))
        judged.append(
            tuple(
                Point(text, *span, sighting.status, sighting.evidence)
                for text, span, sighting in zip(texts, spans, sightings, strict=True)
            )
        )
    return judged


def points_of(question: Question) -> Iterator[tuple[int, int]]:
    """Each line of a list, or else each clause, that adds to the question."""
    reference = question.reference
    breaks = (_ITEM_END if question.is_a_list else _CLAUSE_END).finditer(reference)
    edges = [0, *(at for match in breaks for at in match.span()), len(reference)]
    news = [question.wording.words[at] for at in question.wording.news]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        text = reference[start:end]
        if any(start <= word.start < end for word in news) and not _CATCH_ALL.fullmatch(text):
            yield end - len(text.lstrip(_EDGES)), start + len(text.rstrip(_EDGES))


def split_answer(question: Question, row: int) -> Sentences:
    answer = "" if question.restatements[row] else question.answers[row]
    found = list(_SENTENCE.finditer(answer))
    texts = [sentence[0] for sentence in found]
    vectors = None
    if question.language == "en":
        vectors = question.vectors[2 + row][None] if len(texts) == 1 else embed(texts)
    return Sentences([Place(*sentence.span()) for sentence in found], texts, vectors)
