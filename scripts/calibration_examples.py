"""The signs of right and wrong claims, for each model that calibrate_checks.py fits.

scripts/data/essays.jsonl is in the format of marked_essays. Like misreadings.yaml and the true
sentences of true.txt, it is model-written and model-labelled. Real essays without a source count as
having no error.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from labelled_claims import groups
from real_essays import indexed, judged_responses, read, unsourced_essays
from source_pairs import fever, scientsbank

from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.reasoning.paraphrase.assertions import Assertion, Text
from feedback_engine.reasoning.paraphrase.brief import Reading, is_brief
from feedback_engine.reasoning.paraphrase.calibration import Signs
from feedback_engine.reasoning.paraphrase.likeness import Sentence, sentences_of
from feedback_engine.reasoning.paraphrase.passage import comparisons
from feedback_engine.reasoning.paraphrase.school_knowledge import Trial, trials
from feedback_engine.reasoning.paraphrase.sweeping import Echo, echoes, worth_reading

OWN = Path(__file__).parent / "data"
Span = tuple[int, int]


class Example(NamedTuple):
    signs: Signs
    is_wrong: bool
    group: str
    weight: float = 1.0


class Marked(NamedTuple):
    text: str
    errors: dict[str, list[Span]]
    source: str | None = None

    def is_wrong(self, clause: Assertion, *kinds: str) -> bool:
        """Whether its sentence has an error of one of these kinds."""
        first, last = clause.sentence.start_char, clause.sentence.end_char
        spans = (span for kind in kinds for span in self.errors.get(kind, ()))
        return any(first < end and start < last for start, end in spans)


@cache
def text_of(text: str) -> Text:
    return read(text)


def marked_essays(data: Path) -> Iterator[Marked]:
    for path in (OWN / "essays.jsonl", data / "marked_essays" / "essays.jsonl"):
        for essay in map(json.loads, path.read_text("utf-8").splitlines()):
            errors: dict[str, list[Span]] = {}
            for error in essay["errors"]:
                for kind, quote in (
                    (error["kind"], error["quote"]),
                    ("earlier", error["other_quote"]),
                ):
                    if quote:
                        start = essay["text"].index(quote)
                        errors.setdefault(kind, []).append((start, start + len(quote)))
            yield Marked(essay["text"], errors, essay["source"])


def real(data: Path) -> Iterator[Marked]:
    return (Marked(text, {}) for text in unsourced_essays(data)[240:840])


def claims(name: str, kind: str) -> Iterator[Marked]:
    for group in groups(name):
        for answer, text, _ in group.claims if group.is_for_calibration else ():
            yield Marked(text, {kind: [(0, len(text))] * (answer == "-")}, " ".join(group.known))


def misreadings() -> Iterator[Marked]:
    for case in yaml.safe_load((OWN / "misreadings.yaml").read_text("utf-8")):
        marks = enumerate(re.finditer(r"\[.*?\]", case["response"]))
        errors = [(mark.start() - 2 * i, mark.end() - 2 * i - 2) for i, mark in marks]
        yield Marked(re.sub(r"[][]", "", case["response"]), {"source": errors}, case["source"])


def true_sentences() -> Iterator[Marked]:
    return (Marked(line, {}) for line in (OWN / "true.txt").read_text("utf-8").splitlines())


def _sentences(*texts: Marked) -> list[tuple[Marked, Sentence]]:
    knowledge = built_in_knowledge()
    return [(each, s) for each in texts for s in sentences_of(text_of(each.text), knowledge)]


def like_a_lesson(data: Path) -> Iterator[Example]:
    """A likeness to a wrong sentence counts if the entailment model then sees the clash."""
    essays = list(marked_essays(data))  # twice, since they are most like the work to be done
    for marked, sentence in _sentences(*essays, *essays, *claims("facts", "fact"), *real(data)):
        for like in sentence.likenesses:
            is_wrong = marked.is_wrong(like.clauses[0], "fact") and Trial(like).is_suspect
            yield Example(like.signs, is_wrong, marked.text)


def against_the_packs(data: Path) -> Iterator[Example]:
    texts = *marked_essays(data), *claims("facts", "fact"), *true_sentences(), *real(data)
    for marked, sentence in _sentences(*texts):
        for trial in trials(sentence):
            claim = trial.like.clauses[0]
            if trial.is_suspect and not marked.is_wrong(claim, "source", "self"):
                yield Example(trial.signs, marked.is_wrong(claim, "fact"), marked.text)


def _echoes(data: Path) -> Iterator[tuple[Marked, Echo, bool]]:
    for marked in (*marked_essays(data), *real(data)):
        for echo in echoes(text_of(marked.text)):
            later = echo.remark.within.within(echo.number)[0]
            is_wrong = marked.is_wrong(echo.remark, "earlier") and marked.is_wrong(later, "self")
            yield marked, echo, is_wrong


def echoing(data: Path) -> Iterator[Example]:
    return (Example(echo.hints, wrong, marked.text) for marked, echo, wrong in _echoes(data))


def against_the_essay(data: Path) -> Iterator[Example]:
    for marked, echo, is_wrong in _echoes(data):
        if worth_reading(echo) and echo.is_suspect:
            yield Example(echo.signs, is_wrong, marked.text)


def against_a_passage(data: Path) -> Iterator[Example]:
    for marked in (*misreadings(), *marked_essays(data), *claims("passages", "source")):
        if marked.source:
            for comparison in comparisons(text_of(marked.text), indexed(marked.source)):
                if comparison.is_suspect:
                    is_wrong = marked.is_wrong(comparison.claim, "source", "fact")
                    yield Example(comparison.signs, is_wrong, marked.source)
    for comparison, evidence in judged_responses(data, for_calibration=True):
        if comparison.is_suspect:
            yield Example(comparison.signs, evidence is not None, comparison.claim.context)


def against_a_brief_source(data: Path) -> Iterator[Example]:
    """Half of FEVER's claims are wrong, far more than a class's, so its right ones weigh more."""
    for pairs, of_a_right_one in (fever(data), 2.5), (scientsbank(data), 1.0):
        for pair in pairs:
            is_usable = not pair.is_held_out and is_brief(answer := text_of(pair.text))
            if is_usable and (reading := Reading.of(answer, indexed(pair.source))):
                weight = 1.0 if pair.contradicts else of_a_right_one
                yield Example(reading.signs(), pair.contradicts, pair.group, weight)
