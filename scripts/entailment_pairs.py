"""Write the pairs on which scripts/train_entailment.py trains, as JSON Lines.

    python scripts/entailment_pairs.py DATA pairs.jsonl

Beside the labelled claims there are pairs that need no label: a true claim cannot clash with any
other sentence of its passage or of the packs, and two sentences of a real essay seldom do.
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from labelled_claims import Group, groups
from real_essays import judged_responses, unsourced_essays

from feedback_engine.knowledge.built_in import built_in_knowledge, sheets
from feedback_engine.knowledge.keys import roots
from feedback_engine.knowledge.lessons import Lesson
from feedback_engine.knowledge.sheets import read_sheet
from feedback_engine.language.embedding import embed
from feedback_engine.language.parsing import parse
from feedback_engine.reasoning.wording import sentence_for

NO_CLASH, NOT_SAID = "+?", "?-"
SHORT = 30


class Pair(NamedTuple):
    premise: str
    claim: str
    answers: str


def trained_on(name: str) -> list[Group]:
    return [group for group in groups(name) if not group.is_for_calibration]


def passages() -> Iterator[Pair]:
    for known, _, claims in trained_on("passages"):
        likeness = embed([claim.text for claim in claims]) @ embed(known).T
        for claim, row in zip(claims, likeness, strict=True):
            others = [place for place in np.argsort(-row) if place not in claim.evidence]
            shown = claim.evidence + others[: max(0, random.randint(1, 3) - len(claim.evidence))]
            answers = NO_CLASH if claim.answer == "?" else claim.answer
            yield Pair(" ".join(known[place] for place in sorted(shown)), claim.text, answers)
            if claim.evidence and random.random() < (0.6 if claim.answer == "+" else 0.1):
                answers = NO_CLASH if claim.answer == "+" else NOT_SAID
                yield Pair(known[others[0]], claim.text, answers)


def beside_the_packs(claim: str, *, is_true: bool = True) -> Iterator[Pair]:
    """No truth rules out a true claim or implies a false one."""
    knowledge, answers = built_in_knowledge(), NO_CLASH if is_true else NOT_SAID
    if found := knowledge.lessons.search(dict.fromkeys(roots(claim), 1.0)):
        holds = random.choice(found[:4]).holds
        if not isinstance(holds, Lesson):
            yield Pair(sentence_for(holds, knowledge), claim, answers)
        elif is_true and holds.misconception and random.random() < 0.5:
            yield Pair(claim, holds.misconception, NOT_SAID)
        else:
            yield Pair(holds.truth, claim, answers)


def facts() -> Iterator[Pair]:
    for (truth,), misconceptions, claims in trained_on("facts"):
        for answer, text, _ in claims:
            says_more = answer == "+" and len(roots(text) - roots(truth)) > 3
            yield Pair(truth, text, NO_CLASH if answer == "?" or says_more else answer)
            if random.random() < 0.35:
                yield from beside_the_packs(text, is_true=answer != "-")
            for wrong in misconceptions:
                if answer != "-" and random.random() < 0.35:
                    yield Pair(text, wrong, NOT_SAID)
                elif answer == "-" and len(roots(wrong) - roots(text)) * 3 < len(roots(wrong)):
                    yield Pair(text, wrong, "+")


def corrections() -> Iterator[Pair]:
    """A correction that shares most of its misconception's words rules it out."""
    withheld = {group.known[0] for group in groups("facts") if group.is_for_calibration}
    rows = [row for path in sheets().values() for row in read_sheet(path)]
    for row in rows:
        if row["relation"] == "has the misconception" and row["note"] not in withheld:
            wrong = random.choice(row["object"].split("; "))
            if len(roots(wrong) - roots(row["note"])) <= 1 and random.random() < 0.4:
                yield Pair(row["note"], f"{wrong}.", "-")


def own_words() -> Iterator[Pair]:
    for (earlier,), _, claims in trained_on("own_words"):
        yield from (Pair(earlier, claim.text, claim.answer) for claim in claims)


def real_essays(data: Path) -> Iterator[Pair]:
    for text in unsourced_essays(data)[:240]:
        parsed = parse(text)
        said = [" ".join(sentence.text.split()) for sentence in parsed.sentences]
        short = np.array([4 < len(each.split()) < SHORT for each in said])
        likeness = np.triu(parsed.vectors @ parsed.vectors.T, 2) * np.outer(short, short)
        for first, second in np.argwhere(likeness >= max(np.sort(likeness, None)[-3:][0], 0.4)):
            yield Pair(said[first], said[second], NO_CLASH)
        for sentence in (each for each, is_short in zip(said, short, strict=True) if is_short):
            yield from beside_the_packs(sentence) if random.random() < 0.25 else ()


def real_responses(data: Path) -> Iterator[Pair]:
    for comparison, evidence in judged_responses(data, for_calibration=False):
        if evidence is None:
            yield Pair(comparison.excerpt, comparison.said, NO_CLASH)
            continue
        yield Pair(comparison.source.sentence(evidence), comparison.said, "-")
        if any(match.number == evidence for match in comparison.matches):
            yield Pair(comparison.excerpt, comparison.said, "-")


def main(data: Path, output: Path) -> None:
    random.seed(0)
    sets = passages(), facts(), corrections(), own_words(), real_essays(data), real_responses(data)
    output.write_text("".join(f"{json.dumps(pair._asdict())}\n" for each in sets for pair in each))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
