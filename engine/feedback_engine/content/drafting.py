"""A first draft of the key points: statements of the sources that bear on the prompt.

They are picked by maximal marginal relevance (Carbonell and Goldstein 1998), and cut to one clause.
Nothing is written anew, so what a reader must infer, such as a theme, is left to the teacher.
"""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from feedback_engine.arrays import Numbers, unit_rows
from feedback_engine.errors import InputError
from feedback_engine.facts.claims import Claim, extract_claims
from feedback_engine.facts.coreference import resolve
from feedback_engine.knowledge.passage import Passage
from feedback_engine.knowledge.search import Query
from feedback_engine.knowledge.sources import Sources
from feedback_engine.language.embedding import Vectors, embed
from feedback_engine.language.parsing import parse

SUGGESTED, SPARE = 6, 6

_SEARCHED, _CONSIDERED, _CONTEXT, _ECHOES = 300, 50, 3, 3
_FEWEST_WORDS, _MOST_WORDS = 6, 32
_SURE_PRONOUN = 0.25
_REDUNDANCY, _SAME = 8, 0.85
_MATTERS, _UNCLEAR = 3, 3
_GIVES_A_REASON = re.compile(
    r"\b(?:because|reasons?|caus\w+|therefore|results?|so that|too \w+ to|main|greatest|must"
    r"|important|problems?|troubles?|mistakes?|could not|(?:is|are) called|made|makes)\b",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"\A(?:it|they|this|these|that|those|such)\b", re.IGNORECASE)
_DEBRIS = re.compile(r" ?\(.*?\)")
_NO_STATEMENT = re.compile(r"[?]\W*\Z|\A[\"“]|\b(?:you|your|Figure|Table)\b", re.IGNORECASE)
_HEADING = """\
# A draft, taken from the sources. Keep the ideas that a full answer needs, and add your own.
# One idea on each line, in a short sentence that a student might write, is found best.
"""
_MISCONCEPTIONS = """
# To look for a wrong idea, write it as a student would, after "Misconception:".
"""


def draft_points(sources: Sources, prompt: str = "") -> list[Passage]:
    """Up to `SUGGESTED` and `SPARE` points, the best first. Each keeps its sentence's place."""
    points, scores = [], []
    for row, score in _ranked(sources, prompt) if sources.passages else ():
        passage = sources.passages[row]
        for text in _statements(sources.passages[max(0, row - _CONTEXT) : row + 1]):
            points.append(replace(passage, sentence=text))
            matters, is_unclear = _GIVES_A_REASON.search(text), _POINTS_BACK.search(text)
            scores.append(score + _MATTERS * bool(matters) - _UNCLEAR * bool(is_unclear))
    if not points:
        raise InputError("No plain statement was found in the sources. Write the points yourself.")
    vectors = embed([point.sentence for point in points])
    return [points[at] for at in _varied(np.array(scores), vectors)]


def _ranked(sources: Sources, prompt: str) -> list[tuple[int, float]]:
    """The best rows, with the sum of three standard scores.

    A sentence counts if it is like the prompt, if the sources come back to its matter, and if it
    stands near one that answers what the prompt asks beyond their topic.
    """
    vectors = sources.vectors
    centre = unit_rows(vectors.mean(axis=0, keepdims=True))[0].astype(np.float32)
    query = Query.of(prompt) if prompt else Query("", lambda: centre)
    rows, likeness = map(np.array, zip(*sources.index.search(query, _SEARCHED), strict=True))
    echoes = np.sort(vectors[rows] @ vectors[rows].T)[:, -1 - _ECHOES :].mean(axis=1)
    answers = vectors @ (query.vector - (query.vector @ centre) * centre)
    nearby = np.array([answers[max(0, row - _CONTEXT) : row + 2].max() for row in rows])
    scores = 2 * _standard(likeness) + _standard(echoes) + _standard(nearby) * bool(prompt)
    return [(int(rows[at]), scores[at]) for at in np.argsort(-scores, kind="stable")[:_CONSIDERED]]


def _standard(values: Numbers) -> Numbers:
    return np.asarray((values - values.mean()) / max(values.std(), 1e-6))


def _statements(passages: Sequence[Passage]) -> Iterator[str]:
    """The clauses of the last sentence. Those before it tell what its pronouns mean."""
    sentence = passages[-1].sentence
    if _NO_STATEMENT.search(sentence):
        return
    parsed = parse(" ".join(passage.sentence for passage in passages))
    start, end = len(parsed.text) - len(sentence), 0
    for claim in extract_claims(parsed, resolve(parsed), {}).claims:
        if claim.start >= max(start, end) and claim.words and _stands_alone(claim):
            written = parsed.text[claim.start : claim.end]
            text = claim.text if claim.doubt <= _SURE_PRONOUN else f"{written}."
            yield text[0].upper() + _DEBRIS.sub("", text)[1:]
            end = claim.end


def _stands_alone(claim: Claim) -> bool:
    """A main clause of some length, with nothing cut from its middle."""
    is_main = claim.clause is not None and claim.clause.verb.head.dep_ == "ROOT"
    places = {token.i for token, _ in claim.words}
    inside = claim.words[0][0].doc[min(places) : max(places)]
    is_whole = all(token.i in places or token.pos_ not in ("NOUN", "VERB") for token in inside)
    is_relative = any(token.tag_ in ("WDT", "WP") for token in inside[:5])
    return (
        is_main
        and is_whole
        and not is_relative
        and _FEWEST_WORDS <= len(claim.text.split()) <= _MOST_WORDS
    )


def _varied(scores: Numbers, vectors: Vectors) -> Iterator[int]:
    likest = np.zeros(len(scores))
    for _ in range(SUGGESTED + SPARE):
        if not (is_new := likest < _SAME).any():
            return
        best = int(np.where(is_new, scores - _REDUNDANCY * likest, -np.inf).argmax())
        yield best
        likest = np.maximum(likest, vectors @ vectors[best])


def points_file(points: Sequence[Passage]) -> str:
    """The draft as text. The spare points are comments, for the teacher to take up."""
    lines = [point.sentence for point in points]
    spare = ["", "# More that may serve. Delete the # to use one."] * (len(lines) > SUGGESTED)
    spare += [f"# {line}" for line in lines[SUGGESTED:]]
    return "\n".join([_HEADING, *lines[:SUGGESTED], *spare, _MISCONCEPTIONS])
