"""The parts of an argument, and the remarks on it, against the raters of PERSUADE.

    python benchmarks/argument.py DATA [--part development]

A fifth of the essays took no part in training. Half of those served to choose thresholds, and the
other half is held out. A sentence's role is the one that holds most of its characters.
The corpus has no prompts, so each figure is given without one, and with one that asks for an
argument. Last come the texts of other kinds that are taken for arguments, with no prompt.
"""

import argparse
import gzip
import json
import runpy
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import get_args

import numpy as np
from sklearn.metrics import f1_score

from feedback_engine.content import argument
from feedback_engine.content.genre import argument_odds
from feedback_engine.content.values import Role
from feedback_engine.language.parsing import parse_prose

GENRE = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "fit_genre.py"))
ROLES = get_args(Role)
PROMPTS = {"no prompt": "", "with a prompt": "Write an essay that argues for your position."}
LACKING = {
    argument.NO_POSITION: {"position"},
    argument.NO_CONCLUSION: {"conclusion"},
    argument.ONE_SIDED: {"counterargument", "rebuttal"},
}


def by_sentence(parsed, parts):
    marked = np.full(len(parsed.text), len(ROLES))
    for role, start, end in parts:
        marked[start:end] = ROLES.index(role)
    return [np.bincount(marked[one.start_char : one.end_char]).argmax() for one in parsed.sentences]


def is_position(ours, theirs):
    """Raters often mark half a sentence, so the two must share most of the shorter."""
    shared = min(ours.end, theirs["end"]) - max(ours.start, theirs["start"])
    shorter = min(ours.end - ours.start, theirs["end"] - theirs["start"])
    return theirs["role"] == "position" and shared > shorter / 2


def score(essays, prompt):
    theirs, ours, positions, remarks = [], [], [], defaultdict(list)
    for essay, parsed in essays:
        parts, findings, _ = argument.read_argument(parsed, prompt)
        rated = by_sentence(parsed, [(p["role"], p["start"], p["end"]) for p in essay["parts"]])
        named = by_sentence(parsed, [(part.role, part.start, part.end) for part in parts])
        theirs, ours = theirs + rated, ours + named
        if stated := [part for part in parts if part.role == "position"]:
            positions.append(any(is_position(stated[0], part) for part in essay["parts"]))
        present = {part["role"] for part in essay["parts"]}
        for finding in findings:
            if finding.rule in LACKING:
                remarks[finding.rule].append(present.isdisjoint(LACKING[finding.rule]))
            else:
                print(f"  {finding.rule}, which no rater marks: {finding.quote} {finding.message}")
    scores = f1_score(theirs, ours, labels=range(len(ROLES)), average=None)
    print(f"  F1 {scores.mean():.3f}", dict(zip(ROLES, scores.round(2).tolist(), strict=True)))
    print(f"  the position is the raters' in {np.mean(positions):.1%} of {len(positions)}")
    for rule in LACKING:
        print(f"  {rule}: right in {sum(remarks[rule])} of {len(remarks[rule])}")


def other_kinds(data):
    counts = defaultdict(Counter)
    for text_id, text, kind, argues in GENRE["texts"](data):
        if GENRE["is_held_out"](text_id) and not argues:
            odds = argument_odds(text)
            named, remarked = odds >= argument.LIKELY_ARGUMENT, odds >= argument.SURELY_ARGUMENT
            counts[kind].update(texts=1, parts_named=named, open_to_remarks=remarked)
    for kind, count in counts.items():
        print(f"{kind}: {dict(count)}")


def main():
    parser = argparse.ArgumentParser(description="The parts of an argument.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=("development", "held_out"), default="held_out")
    arguments = parser.parse_args()
    remainder = 5 if arguments.part == "held_out" else 0
    with gzip.open(arguments.data / "persuade/essays.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = [r for r in map(json.loads, lines) if zlib.crc32(r["id"].encode()) % 10 == remainder]
    essays = [(row, parse_prose(row["text"])) for row in rows]
    for name, prompt in PROMPTS.items():
        print(f"{len(essays)} essays, {name}")
        score(essays, prompt)
    other_kinds(arguments.data)


if __name__ == "__main__":
    main()
