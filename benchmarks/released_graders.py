"""Whether graders that an earlier version saved still give the same marks.

For ASAP-AES prompts 2, 4 and 7, the earlier version's command trains a grader on 80 essays and
grades 40 others. This version then grades those with the same file. Its files are kept in FOLDER,
so a second run only grades again.

Usage: python benchmarks/released_graders.py DATA FOLDER EARLIER_COMMAND...
"""

import csv
import json
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
from essay_sets import examine, rows_of
from grades import show

from feedback_engine.grading import Grader

PROMPTS, TRAINED, TESTED = "247", 80, 40
COLUMNS = "id", "text", "score"


def write_table(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([COLUMNS, *([row[name] for name in COLUMNS] for row in rows)])
    return path


def main(data, folder, *command):
    table = {"same mark": [], "within a step": [], "mean change": []}
    for prompt in PROMPTS:
        rows = [row for row in rows_of(data, "asap_aes") if row["prompt"] == prompt]
        rows = random.Random(0).sample(rows, TRAINED + TESTED)
        saved, graded = Path(folder, f"{prompt}.json"), Path(folder, f"{prompt}.jsonl")
        if not saved.exists():
            seen = write_table(Path(folder, "seen.csv"), rows[:TRAINED])
            subprocess.run([*command, "train", seen, "--output", saved], check=True)
        if not graded.exists():
            test = write_table(Path(folder, "test.csv"), rows[TRAINED:])
            options = ["--grader", saved, "--format", "jsonl", "--output", graded]
            subprocess.run([*command, "check", test, *options], check=True)
        grader = Grader.load(saved)
        lines = graded.read_text("utf-8").splitlines()
        then = np.array(
            [json.loads(line)["grade"]["score"] or grader.scorer.scale.low for line in lines]
        )
        evidence = examine([row["text"] for row in rows[TRAINED:]])
        changes = np.array([grader.grade(one).score_or_lowest for one in evidence]) - then
        for figures, values in zip(
            table.values(), (changes == 0, abs(changes) <= 1, changes), strict=True
        ):
            figures.append(values.mean())
    show(table, PROMPTS)


if __name__ == "__main__":
    main(*sys.argv[1:])
