"""Texts whose wrong words are known, each set in a tuning half and a held-out half."""

import csv
import gzip
import json
import re
import zlib
from functools import cache
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from feedback_engine.language.sentences import sentence_spans

HERE = Path(__file__).parent
CALIBRATION_ESSAYS = HERE.parent / "scripts" / "data" / "essays.jsonl"
BRACKETS = {"-LRB- ": "(", " -RRB-": ")", "-LSB- ": "[", " -RSB-": "]", "`` ": "“", " ''": "”"}
TUNING, HELD_OUT = "tuning", "held out"


class Case(NamedTuple):
    """Cases of one `group` share a source or a claim, so they stay in one half."""

    group: str
    text: str
    source: str | None = None
    wrong: tuple[tuple[int, int], ...] = ()
    arguable: tuple[tuple[int, int], ...] = ()
    """A finding here is not wrong, and the lack of one is no miss."""

    @property
    def is_held_out(self):
        by_chance = zlib.crc32(self.group.encode()) % 2 == 1
        return {TUNING: False, HELD_OUT: True}.get(self.group, by_chance)


def whole(group, text, source, is_wrong):
    return Case(str(group), text, source, ((0, len(text)),) * is_wrong)


def rows(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as stream:
        return list(csv.DictReader(stream) if ".csv" in path.name else map(json.loads, stream))


@cache
def sections(data):
    return rows(data / "textbooks" / "sections.jsonl.gz")


def statements(data):
    """A false one is wrong in the words by which it differs from the nearest true one."""
    for section in sections(data):
        true = [each["text"] for each in section["statements"] if each["label"] == "true"]
        for text in (each["text"] for each in section["statements"]):
            spans = (_difference(text, other) for other in true)
            wrong = () if text in true else (min(spans, key=lambda span: span[1] - span[0]),)
            yield Case(section["id"], text, section["text"], wrong)


def _difference(text, other):
    start, after = (sum(takewhile(bool, map(eq, text[::way], other[::way]))) for way in (1, -1))
    return start, max(start + 1, len(text) - after)


def summaries(data):
    for section in sections(data):
        summary = section["summary"] or ""
        for start, end in sentence_spans(summary):
            yield Case(section["id"], summary[start:end], section["text"])


def prose(data):
    return (Case(section["id"], section["text"]) for section in sections(data))


def science_answers(data):
    biology = (each for each in sections(data) if each["subject"] == "biology")
    book = "\n\n".join(f"{section['title']}\n\n{section['text']}" for section in biology)
    texts = {row["id"]: row["answer"] for row in rows(data / "asap_sas" / "answers.csv.gz")}
    return _real_errors(data, "asap_sas", texts, {5: book, 6: book})


def source_essays(data):
    texts = {row["id"]: row["text"] for row in rows(data / "asap_aes" / "essays.csv.gz")}
    sources = {row["prompt"]: row["source"] for row in rows(data / "asap_aes" / "prompts.jsonl")}
    return _real_errors(data, "asap_aes", texts, sources)


def _real_errors(data, name, texts, sources):
    """Even ids are for tuning."""
    for row in rows(data / "real_errors" / "labels.jsonl"):
        if row["set"] == name:
            spans = [
                tuple((e["start"], e["end"]) for e in row["errors"] if e["sure"] == is_sure)
                for is_sure in (True, False)
            ]
            yield Case(_half(row["id"]), texts[str(row["id"])], sources[row["prompt"]], *spans)


def _half(number):
    return HELD_OUT if int(number) % 2 else TUNING


def free_essays(data):
    """Arguments and stories with no source. They are not labelled, and taken to be right."""
    essays = rows(data / "asap_aes" / "essays.csv.gz")
    return (Case(_half(row["id"]), row["text"]) for row in essays if row["prompt"] in "1278")


def _true_false(data, *names):
    """A statement and its negation have one number."""
    for name in names:
        for row in rows(data / "true_false" / f"{name}.jsonl"):
            yield whole(row["id"].rpartition("-")[2], row["text"], None, row["label"] == "false")


def general_facts(data):
    return _true_false(data, "buerger_facts", "buerger_neg_facts")


def common_claims(data):
    return _true_false(data, "azaria_generated", "marks_common_claim")


def table_facts(data):
    patterns = ("buerger_{}animal_class", "buerger_{}element_symb", "marks_{}cities")
    return _true_false(data, *(each.format(way) for each in patterns for way in ("", "neg_")))


def fever(data):
    def plain(text):
        for token, mark in BRACKETS.items():
            text = text.replace(token, mark)
        return re.sub(r" (?=[,.;:!?]|'s\b|n't)", "", text)

    for row in rows(data / "fever_symmetric" / "dev.jsonl"):
        is_wrong = row["label"] == "contradiction"
        yield whole(row["group"], plain(row["hypothesis"]), plain(row["premise"]), is_wrong)


def scientsbank(data):
    """The correct and the contradictory answers, with the first reference as their source."""
    for row in rows(data / "semeval2013_task7" / "scientsbank_train.jsonl.gz"):
        if row["label"] != "incorrect":
            reference = row["reference_answers"][0]["text"]
            yield whole(row["question_id"], row["text"], reference, row["label"] != "correct")


def essays_in(path, group, kinds=("fact", "source", "self"), seen=""):
    """An error that stands word for word in `seen` is left out of the count."""
    for essay in rows(path):
        text, wrong, arguable = essay["text"], [], []
        for error in essay["errors"]:
            counts = error["kind"] in kinds and error["quote"].lower() not in seen
            (wrong if counts else arguable).append(_span(text, error["quote"]))
            arguable += [_span(text, error["other_quote"])] if error["other_quote"] else []
        yield Case(group, text, essay["source"], tuple(wrong), tuple(arguable))


def _span(text, quote):
    return text.index(quote), text.index(quote) + len(quote)


def marked_essays(data):
    return essays_in(data / "marked_essays" / "essays.jsonl", HELD_OUT)


def fresh_essays(_):
    seen = " ".join(essay["text"] for essay in rows(CALIBRATION_ESSAYS)).lower()
    return essays_in(HERE / "fresh_essays.jsonl", HELD_OUT, seen=seen)


def correct_essays(_):
    return essays_in(HERE / "fresh_correct_essays.jsonl", HELD_OUT)
