"""How well a grader agrees with the raters after a few marks, and what ideas add to that.

curve  For each ASAP-AES prompt, the grader learns random essays' marks and grades 100 others; the
       figures are means over draws. The prior has seen no mark of ASAP-AES. Prompts 1, 3, 7 and 8
       were used in development, and 2, 4, 5 and 6 never. No prompt or source is given. The scale
       is stated unless a row says otherwise. "Picked" are the review's five from a class of 30.
ideas  The same on 100 answers to each of ASAP-AES 3-6 and ASAP-SAS 1, 2, 5 and 6, checked with the
       task, the passage and model-written key points, or the rubric's; then again on the same
       draws without the features that come from the points, the source and the argument.

A withheld essay counts as the lowest mark. A draw is made again if `train` would refuse it, as when
all its marks are the same.

Usage: python benchmarks/learning_curve.py DATA curve|ideas
"""

import json
import random
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from essay_sets import examine, rows_of, training_set
from grades import prompts_of, show
from msgspec.structs import replace

from feedback_engine import InputError
from feedback_engine.grading import FEATURES, Scale, evaluate_grades
from feedback_engine.grading.active_learning import first_to_mark
from feedback_engine.grading.training import train_essay_grader
from feedback_engine.reading import read_table

DRAWS = {5: 20, 10: 15, 20: 15, 50: 4, 200: 2}
TESTED, CLASS, ANSWERS = 100, 30, 100


def scale_of(scores):
    return Scale(min(scores), max(scores), 1)


def trials(evidence, scores, marks, scale, *, picked=False):
    """The mean QWK and coverage."""
    chance, results = random.Random(marks), []
    while len(results) < DRAWS[marks]:
        order = chance.sample(range(len(scores)), len(scores))
        seen = [order[at] for at in first_to_mark([evidence[at] for at in order[:CLASS]])]
        seen = seen if picked else order[:marks]
        try:
            grader = train_essay_grader(
                [evidence[at] for at in seen],
                {"score": [scores[at] for at in seen]},
                scales=scale and {"score": scale},
            )
        except InputError:
            continue
        test = [at for at in order if at not in seen][:TESTED]
        found = evaluate_grades(
            [grader.grade(evidence[at]) for at in test], [scores[at] for at in test]
        )
        results.append((found.agreement.qwk, found.coverage))
    return np.mean(results, axis=0)


def curve(data):
    kappas, coverages = defaultdict(list), defaultdict(list)
    for essays in prompts_of(data):
        evidence, scores = training_set(essays)
        essays, scale = (evidence, scores["score"]), scale_of(scores["score"])
        results = {
            **{f"{marks} marks": trials(*essays, marks, scale) for marks in DRAWS},
            "5 picked": trials(*essays, 5, scale, picked=True),
            **{f"{marks}, no scale": trials(*essays, marks, None) for marks in (5, 10, 20)},
        }
        for name, (kappa, coverage) in results.items():
            kappas[name].append(kappa)
            coverages[name].append(coverage)
    for name, table in (("QWK", kappas), ("Scores within the interval", coverages)):
        print(name)
        show(table, "12345678")


def without_ideas(evidence):
    blank = {one.grounds: 0.0 for one in FEATURES.values() if one.grounds}
    return replace(evidence, features=evidence.features | blank)


def tasks_with_points(data):
    """Each task's name, its settings for an engine, and its answers with their scores."""
    labelled = Path(__file__).with_name("asap_points.jsonl").read_text("utf-8").splitlines()
    points = {
        one.get("prompt"): one for one in map(json.loads, labelled) if one["part"] == "held_out"
    }
    essays = rows_of(data, "asap_aes")
    for task in read_table(Path(data, "asap_aes/prompts.jsonl"), ["task"]).rows[2:6]:
        prompt = task["prompt"]
        settings = {"prompt": task["task"], "source": task["source"]}
        answers = [(row["text"], float(row["score"])) for row in essays if row["prompt"] == prompt]
        yield f"AES {prompt}", settings | {"points": points[int(prompt)]["points"][:5]}, answers
    table = read_table(Path(data, "asap_sas/answers.csv.gz"), ["answer"]).rows
    for question in "1256":
        rows = [row for row in table if row["question_id"] == question]
        lines = rows[0]["reference"].splitlines()
        listed = [line for line in lines if len(line.split()) > 4 and not line.endswith(":")]
        answers = [(row["answer"], float(row["score"])) for row in rows]
        yield f"SAS {question}", {"points": listed}, answers


def ideas(data):
    table, names = defaultdict(list), []
    for name, settings, answers in tasks_with_points(data):
        answers = random.Random(0).sample(answers, ANSWERS)
        found = examine([text for text, _ in answers], **settings)
        evidence = [one for one in found if one]
        scores = [score for (_, score), one in zip(answers, found, strict=True) if one]
        names.append(name)
        for marks in (5, 20):
            for kind, seen in (("without", [*map(without_ideas, evidence)]), ("with", evidence)):
                table[f"{marks}, {kind}"].append(trials(seen, scores, marks, scale_of(scores))[0])
    show(table, names)


if __name__ == "__main__":
    {"curve": curve, "ideas": ideas}[sys.argv[2]](sys.argv[1])
