"""How many false statements are flagged, and how many true ones.

Usage: python benchmarks/semantic.py DATA PART... [--tuning] [--show]

statements  The animal, element and city files of true_false, and their negations.
facts       buerger_facts and buerger_neg_facts.
essays      benchmarks/fresh_essays.jsonl, or --essays FILE in the format of marked_essays.
            fresh_correct_essays.jsonl has no errors. Both are model-written and model-labelled,
            made without sight of the rules or packs, and must not be read or tuned on.
alarms      Flags per 100 essays of asap_aes, prompts 1, 2, 7 and 8.
logics      `essays` with crisp, fuzzy and neutrosophic degrees.

A row is held out if the CRC of its number is odd, so a statement and its negation stay together.
Held-out rows are reported unless --tuning is given. --show prints the mistakes.
"""

import argparse
import csv
import gzip
import json
import zlib
from collections import defaultdict
from pathlib import Path
from statistics import mean

from feedback_engine import Engine

STATEMENTS = ["buerger_{}animal_class", "buerger_{}element_symb", "marks_{}cities"]


def chosen(identifier, options):
    return zlib.crc32(identifier.rpartition("-")[2].encode()) % 2 != options.tuning


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def true_false(engine, options, patterns):
    caught, accused = [], []
    for name in (pattern.format(negation) for pattern in patterns for negation in ("", "neg_")):
        flagged = {"true": [], "false": []}
        for row in read_lines(options.data / "true_false" / f"{name}.jsonl"):
            if chosen(row["id"], options):
                flags = [f for f in engine.check_facts(row["text"]).findings if f.is_flag]
                flagged[row["label"]].append(bool(flags))
                if options.show and bool(flags) == (row["label"] == "true"):
                    print("   ", row["label"], row["text"], *(flag.message for flag in flags))
        caught.append(mean(flagged["false"]))
        accused.append(mean(flagged["true"]))
        counts = (f"{label} {sum(hits)}/{len(hits)}" for label, hits in flagged.items())
        print(f"{name}: flagged", *counts)
    print(f"false flagged {mean(caught):.1%}, true flagged {mean(accused):.2%} (mean over files)")


def sentence_around(text, quote):
    start = text.index(quote)
    ends = [i for mark in ".!?" if (i := text.find(mark, start + len(quote) - 1)) >= 0]
    before = max(text.rfind(mark, 0, start) for mark in (". ", "! ", "? ", '." ', "\n"))
    return before + 1, min(ends, default=len(text))


def essays(engine, options):
    errors = caught = asked = nagged = flags = right = traps = sprung = 0
    kinds = defaultdict(list)
    for essay in read_lines(options.essays):
        text = essay["text"]
        findings = engine.check_facts(text, source=essay["source"]).findings

        def within(quote, text=text, findings=findings):
            start, end = sentence_around(text, quote)
            return {f for f in findings if f.start < end and start < f.end}

        deserved = set()
        for error in essay["errors"]:
            found = within(error["quote"]) | within(error["other_quote"] or error["quote"])
            deserved |= found
            errors += 1
            caught += any(f.is_flag for f in found)
            asked += bool(found)
            kinds[error["kind"]].append(any(f.is_flag for f in found))
            if options.show and not any(f.is_flag for f in found):
                start, end = sentence_around(text, error["quote"])
                print("    asked " if found else "    missed", error["kind"], text[start:end])
        for finding in findings:
            flags += finding.is_flag
            nagged += not finding.is_flag and finding not in deserved
            right += finding.is_flag and finding in deserved
            if options.show and finding not in deserved:
                print("    WRONG", finding.severity, repr(finding.quote), finding.message)
        traps += len(essay["traps"])
        sprung += sum(any(f.is_flag for f in within(trap["quote"])) for trap in essay["traps"])
    print(
        f"errors flagged {caught}/{errors} ({caught / max(errors, 1):.0%}; with warnings {asked}), "
        f"flags right {right}/{flags} ({right / max(flags, 1):.0%}), "
        f"wrong warnings {nagged}, traps flagged {sprung}/{traps};",
        *(f"{kind} {sum(hits)}/{len(hits)}" for kind, hits in kinds.items()),
    )


def alarms(engine, options):
    with gzip.open(options.data / "asap_aes" / "essays.csv.gz", "rt", encoding="utf-8") as stream:
        rows = [row for row in csv.DictReader(stream) if row["prompt"] in "1278"]
    rows = [row for row in rows if chosen(row["id"], options)]
    rows = rows[:: max(1, len(rows) // options.count)][: options.count]
    flags = warnings = 0
    for row in rows:
        for finding in engine.check_facts(row["text"]).findings:
            flags += finding.is_flag
            warnings += not finding.is_flag
            print("   ", row["id"], finding.severity, repr(finding.quote), finding.message)
    print(f"{len(rows)} essays: per 100, {100 * flags / len(rows):.2f} flags", end=" ")
    print(f"and {100 * warnings / len(rows):.2f} warnings")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="+")
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--essays", type=Path, default=Path(__file__).parent / "fresh_essays.jsonl")
    options = parser.parse_args()
    with Engine() as engine:
        if "statements" in options.parts:
            true_false(engine, options, STATEMENTS)
        if "facts" in options.parts:
            true_false(engine, options, ["buerger_{}facts"])
        if "essays" in options.parts:
            essays(engine, options)
        if "alarms" in options.parts:
            alarms(engine, options)
    for logic in ("crisp", "fuzzy", "neutrosophic") * ("logics" in options.parts):
        with Engine(logic=logic) as engine:
            print(logic, end=": ")
            essays(engine, options)


if __name__ == "__main__":
    main()
