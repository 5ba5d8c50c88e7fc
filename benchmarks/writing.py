"""Spelling and grammar on real essays and on edited prose, and the time that they take.

Usage: python benchmarks/writing.py DATA [essays prose speed]

`essays` draws 100 errors and warnings from 150 essays of asap_aes 3-6, each checked with its
passage and prompt. They are from the held-out half, whose ids have an odd checksum. A finding is
wrong if its words are sound or its first fix is not what was meant. writing_labels.csv holds those
verdicts, which are model-labelled; a finding that it lacks is printed, to be labelled.
`prose` counts errors and warnings in the textbook sections that the models did not learn from.
"""

import csv
import gzip
import json
import random
import sys
import time
import zlib
from collections import Counter
from pathlib import Path

from feedback_engine.language.parsing import parse_prose
from feedback_engine.writing import Proofreader

LABELS = Path(__file__).with_name("writing_labels.csv")


def slips(findings):
    return [f for f in findings if f.kind in ("spelling", "grammar") and f.severity != "note"]


def proofread(text, given=()):
    return Proofreader().check(parse_prose(text), lambda word: False, given).findings


def held_out(data, prompts):
    with gzip.open(data / "asap_aes" / "essays.csv.gz", "rt", encoding="utf-8") as stream:
        rows = [row for row in csv.DictReader(stream) if row["prompt"] in prompts]
    return [row for row in rows if zlib.crc32(row["id"].encode()) % 2]


def essays(data):
    lines = (data / "asap_aes" / "prompts.jsonl").read_text("utf-8").splitlines()
    prompts = {str(prompt["prompt"]): prompt for prompt in map(json.loads, lines)}
    found = []
    for row in random.Random(3).sample(held_out(data, "3456"), 150):
        given = [prompts[row["prompt"]][part] for part in ("source", "task")]
        found += [(row, finding) for finding in slips(proofread(row["text"], given))]
    with LABELS.open(encoding="utf-8") as stream:
        labels = {tuple(key): verdict for *key, verdict in csv.reader(stream)}
    verdicts = Counter()
    found.sort(key=lambda pair: zlib.crc32(f"{pair[0]['id']} {pair[1].start}".encode()))
    for row, f in found[:100]:
        key = row["id"], str(f.start), str(f.end), f.rule, "".join(f.suggestions[:1])
        verdicts[labels.get(key, "unlabelled")] += 1
        if key not in labels:
            before, after = row["text"][: f.start][-60:], row["text"][f.end :][:40]
            print(key, f"{before}[{f.quote}]{after}")
    print(f"100 of {len(found)} findings:", dict(verdicts))


def prose(data):
    with gzip.open(data / "textbooks" / "sections.jsonl.gz", "rt", encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in lines][::10]
    rules = Counter(finding.rule for text in texts for finding in slips(proofread(text)))
    words = sum(len(text.split()) for text in texts)
    print(f"{rules.total() / words * 1e4:.1f} in 10,000 words of {words:,}:", dict(rules))


def speed(data):
    texts = sorted(
        (r["text"] for r in held_out(data, "128")), key=lambda t: abs(len(t.split()) - 400)
    )
    proofreader, parsing, checking = Proofreader(), [], []
    for text in texts[:60]:
        start = time.process_time()
        parsed = parse_prose(text)
        parsing.append(time.process_time() - start)
        proofreader.check(parsed, lambda word: False)
        checking.append(time.process_time() - start - parsing[-1])
    print(f"proofreading 400 words: {sum(checking[30:]) / sum(parsing[30:]):.2f} of a parse")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (essays, prose, speed)}
    for name in sys.argv[2:] or parts:
        parts[name](Path(sys.argv[1]))
