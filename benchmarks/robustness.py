"""Every text of a set through a whole check: does any crash, hang or get a wrong offset?

Usage: python benchmarks/robustness.py DATA asap_aes|ellipse|textbooks... [--count N]

Nothing is cached, and no source is given. Each flag and question is printed, to be read. A span is
wrong if it is empty or outside the text, or if it does not hold the words that it quotes. A fact or
a mention must also begin and end with a token, and so not inside a plain word.
"""

import argparse
import random
import re
import time
from collections import Counter
from functools import partial
from pathlib import Path

import labelled_texts

from feedback_engine import Engine
from feedback_engine.batch import run_batch
from feedback_engine.finding import SEMANTIC_KINDS
from feedback_engine.reading import Submission
from feedback_engine.report import Failure

# The tokenizer splits "cannot", "dont", "gonna" and "5km" too.
WITHIN_A_WORD = re.compile(r"(?<=[a-z]{2})(?!(?:n['’]?t|not|na|ta|ve|re|ll|[sdm])\b)[a-z]{2}")


def texts_of(data, name):
    file = "sections.jsonl.gz" if name == "textbooks" else "essays.csv.gz"
    return [Submission(row["id"], row["text"]) for row in labelled_texts.rows(data / name / file)]


def timed(engine, text):
    start = time.process_time()
    return engine.check(text), time.process_time() - start


def wrong_spans(report):
    text = report.text
    reasons = [one for each in report.findings for one in each.because if one.within == "text"]
    advice = [one for one in (*report.strengths, *report.next_steps) if one.start is not None]
    of_tokens = [*report.facts, *(mention for chain in report.coreferences for mention in chain)]
    for span in (*report.findings, *reasons, *advice, *report.argument, *of_tokens):
        if not 0 <= span.start < span.end <= len(text):
            yield span
    yield from (one for one in report.findings if text[one.start : one.end] != one.quote)
    for span in of_tokens:
        if WITHIN_A_WORD.match(text, span.start) or WITHIN_A_WORD.match(text, span.end):
            yield span


def tally(submission, result, counts):
    if isinstance(result, Failure):
        counts["crashed" if re.search("a fault|kept stopping", result.error) else "refused"] += 1
        print("FAILED", submission.id, result.error, flush=True)
        return
    report, seconds = result
    counts.update(checked=1, words=len(report.text.split()))
    counts["slowest, ms"] = max(counts["slowest, ms"], round(1000 * seconds))
    for span in wrong_spans(report):
        counts["wrong spans"] += 1
        print("SPAN", submission.id, repr(report.text[max(0, span.start - 9) : span.end + 9]), span)
    for finding in report.findings:
        if finding.kind in SEMANTIC_KINDS:
            counts["flags" if finding.is_flag else "questions"] += 1
            print(finding.severity, finding.kind, finding.basis, submission.id, repr(finding.quote))
            print("   ", finding.claim, *(one.statement for one in finding.because), sep=" | ")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--count", type=int, default=100_000)
    options = parser.parse_args()
    with Engine() as engine:
        for name in options.sets:
            texts, counts = texts_of(options.data, name), Counter()
            drawn = random.Random(0).sample(texts, len(texts))[: options.count]
            results = run_batch(partial(timed, engine), drawn)
            for submission, result in zip(drawn, results, strict=True):
                tally(submission, result, counts)
            print(f"{name}: {dict(counts)}", flush=True)


if __name__ == "__main__":
    main()
