"""Key points and quotations in real pupils' writing.

    python benchmarks/content.py DATA MEASURE [--part development]

- points: statuses against benchmarks/asap_points.jsonl, which is model-labelled. The held-out part
  has other essays and other points than the part that the weights were fitted to. A point labelled
  `?` is made only in part, and is not scored.
- rubrics: ASAP-SAS 1, 2, 5 and 6 through `answers`, with no marks. Pearson's r of the points
  covered (a partial one is a half) with the rater's score, on 150 answers a question.
- misconceptions: those of benchmarks/misconceptions.json, in the texts of `real_errors`. The file
  lists the texts that hold each, model-labelled from that set's errors.
- quotations: every quotation in 600 essays of ASAP-AES 3-6, all counted as real, and the
  model-written ones of benchmarks/invented_quotations.json, each put into such an essay.
- speed: processor time of the content stage over that of spaCy's parse, on 400-word essays.

Otherwise, texts with even ids are for development, and odd ones are held out.
"""

import argparse
import json
import random
import time
from collections import Counter
from pathlib import Path

import numpy as np

from feedback_engine.answers import Answer, grade_answers
from feedback_engine.content import KeyPoint, key_points
from feedback_engine.content.check import check_content
from feedback_engine.content.coverage import cover_points
from feedback_engine.grading.metrics import pearson
from feedback_engine.knowledge.sources import Sources, read_sources
from feedback_engine.language.parsing import parse, parse_prose
from feedback_engine.reading import read_table
from feedback_engine.reading.quotation_marks import find_quotations

HERE = Path(__file__).parent
FRAMES = (
    'The text says, "{}."',
    "As the author puts it, “{}.”",
    'This is shown by "{}" (paragraph 4).',
    'For example, "{}."',
    "We learn that “{}”.",
)


class Assignment:
    def __init__(self, data: Path, prompt: int, part: str) -> None:
        given = read_table(data / "asap_aes/prompts.jsonl", ["task"]).rows[prompt - 1]
        self.prompt, self.sources = parse(given["task"]), Sources(read_sources(given["source"]))
        rows = read_table(data / "asap_aes/essays.csv.gz", ["text"]).rows
        self.texts = {row["id"]: row["text"] for row in rows}
        self.essays = {row["id"]: row["text"] for row in sample(rows, "prompt", prompt, part)}
        groups = map(json.loads, (HERE / "asap_points.jsonl").read_text("utf-8").splitlines())
        self.groups = [one for one in groups if (one.get("prompt"), one["part"]) == (prompt, part)]
        self.points = key_points(self.groups[0]["points"])

    def check(self, text, points=()):
        return check_content(parse_prose(text), points, self.prompt, self.sources)


def sample(rows, column, value, part):
    is_held_out = part == "held_out"
    rows = [row for row in rows if row[column] == str(value) and int(row["id"]) % 2 == is_held_out]
    random.Random(0).shuffle(rows)
    return rows


def assignments(data, part):
    return {prompt: Assignment(data, prompt, part) for prompt in (3, 4, 5, 6)}


def points(data, part):
    statuses = {label: Counter() for label in "10?"}
    for task in assignments(data, part).values():
        for group in task.groups:
            for essay, labels in group["labels"].items():
                found = task.check(task.texts[essay], key_points(group["points"])).points
                for point, label in zip(found, labels, strict=True):
                    statuses[label][point.status] += 1
    for label, name in (("1", "made"), ("0", "absent"), ("?", "made in part")):
        total = statuses[label].total()
        shares = (f"{status} {n / total:.1%}" for status, n in sorted(statuses[label].items()))
        print(f"{name} ({total}): {', '.join(shares)}")


def rubrics(data, part):
    table, correlations = read_table(data / "asap_sas/answers.csv.gz", ["answer"]).rows, []
    for question in (1, 2, 5, 6):
        rows = sample(table, "question_id", question, part)[:150]
        fields = ("question", "reference", "answer")
        graded = grade_answers(Answer(**{name: row[name] for name in fields}) for row in rows)
        counts = [Counter(point.status for point in one.points) for one in graded]
        human = [float(row["score"]) for row in rows]
        made = [count["covered"] + count["partial"] / 2 for count in counts]
        correlations.append([pearson(human, made), pearson(human, [one.score for one in graded])])
        print(f"{question}: {np.round(correlations[-1], 3)} {dict(sum(counts, Counter()))}")
    print("mean r of points covered, and of the score:", np.mean(correlations, axis=0).round(3))


def misconceptions(data, part):
    listed = json.loads((HERE / "misconceptions.json").read_text("utf-8"))
    labels = map(json.loads, (data / "real_errors/labels.jsonl").read_text("utf-8").splitlines())
    essays = {row["id"]: row for row in read_table(data / "asap_aes/essays.csv.gz", ["id"]).rows}
    answers = {row["id"]: row for row in read_table(data / "asap_sas/answers.csv.gz", ["id"]).rows}
    tasks = read_table(data / "asap_aes/prompts.jsonl", ["task"]).rows
    held, found, texts = Counter(), Counter(), 0
    for one in labels:
        if int(one["id"]) % 2 != (part == "held_out"):
            continue
        holders, texts = listed[f"{one['set']} {one['prompt']}"], texts + 1
        if one["set"] == "asap_aes":
            text, task = essays[str(one["id"])]["text"], tasks[one["prompt"] - 1]["task"]
        else:
            text, task = (answers[str(one["id"])][name] for name in ("answer", "question"))
        sought = [KeyPoint(idea, "misconception") for idea in holders]
        _, findings = cover_points(parse_prose(text), sought, task)
        for f in findings:
            is_wrong = any(e["start"] < f.end and f.start < e["end"] for e in one["errors"])
            found[f.severity, "on an error" if is_wrong else "elsewhere"] += 1
        named = {finding.because[0].statement for finding in findings}
        held.update(idea in named for idea, ids in holders.items() if int(one["id"]) in ids)
    print(f"{texts} texts: {held[True]} of {held.total()} found; findings {dict(found)}")


def quotations(data, part):
    invented = json.loads((HERE / "invented_quotations.json").read_text("utf-8"))[part]
    real, reported, caught = 0, Counter(), Counter()
    for prompt, task in assignments(data, part).items():
        essays = list(task.essays.values())[:150]
        for text in filter(find_quotations, essays):
            real += sum(len(text[q.start : q.end].split()) >= 4 for q in find_quotations(text))
            reported.update(
                f.severity for f in task.check(text).findings if f.rule == "misquotation"
            )
        for number, words in enumerate(invented[str(prompt)]):
            first, _, rest = essays[number].partition(". ")
            text = f"{first}. {FRAMES[number % len(FRAMES)].format(words)} {rest}"
            found = [f for f in task.check(text).findings if f.rule == "misquotation"]
            caught[next((f.severity for f in found if words in f.quote), "missed")] += 1
    print(f"real ({real}): {reported.total() / real:.1%} reported {dict(reported)}")
    print(
        f"invented ({caught.total()}): {1 - caught['missed'] / caught.total():.1%} {dict(caught)}"
    )


def speed(data, part):
    spent = Counter()
    for task in assignments(data, part).values():
        essays = iter(task.essays.values())
        for turn in range(5):
            text = ""
            while len(text.split()) < 370:
                text += f"{next(essays)}\n\n"
            start = time.process_time()
            parsed = parse(text)
            spent["parse"] += (time.process_time() - start) * bool(turn)
            assert parsed.vectors.size  # made once for every stage, so not counted here
            for name, sought in (("source", ()), ("source and five points", task.points[:5])):
                start = time.process_time()
                check_content(parsed, sought, task.prompt, task.sources)
                spent[name] += (time.process_time() - start) * bool(turn)
    print({name: round(seconds / spent["parse"], 2) for name, seconds in spent.items()})


if __name__ == "__main__":
    measures = {one.__name__: one for one in (points, rubrics, misconceptions, quotations, speed)}
    parser = argparse.ArgumentParser(description="Key points and quotations.")
    parser.add_argument("data", type=Path)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--part", choices=("development", "held_out"), default="held_out")
    arguments = parser.parse_args()
    measures[arguments.measure](arguments.data, arguments.part)
