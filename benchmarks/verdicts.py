"""How many errors are flagged, and how much that is right.

Usage: python benchmarks/verdicts.py DATA SET... [--count N] [--logic LOGIC] [--tuning] [--show]

A SET is a function of labelled_texts.py, or `ontologies`. The held-out half is reported unless
--tuning is given, and --count draws a fixed sample of it. --show prints the mistakes.

A finding counts only where its span overlaps the wrong words. One on an arguable error is neither
right nor wrong. The fresh essays must not be read or tuned on.
"""

import argparse
import random
from collections import Counter
from itertools import groupby
from pathlib import Path

import labelled_texts
from labelled_texts import HERE, rows, whole

from feedback_engine import Engine, InputError


def overlaps(marked, spans):
    return any(marked.start < end and start < marked.end for start, end in spans)


def tally(engine, case, counts, show):
    semantics = engine.check_facts(case.text, source=case.source)
    findings, verdicts = semantics.findings, [fact.verdict for fact in semantics.facts]
    flags = [finding for finding in findings if finding.is_flag]
    counts["words"] += len(case.text.split())
    for span in case.wrong:
        counts["errors"] += 1
        counts["flagged"] += any(overlaps(flag, [span]) for flag in flags)
        counts["proved"] += any(overlaps(f, [span]) and f.basis == "proof" for f in flags)
        counts["marked"] += (is_marked := any(overlaps(each, [span]) for each in findings))
        within = [fact.verdict for fact in semantics.facts if overlaps(fact, [span])]
        counts["praised"] += set(within) == {"supported"}
        if show and not is_marked:
            print("    missed", repr(case.text[max(0, span[0] - 60) : span[1] + 60]), *within)
    if case.wrong:
        counts["false"] += 1
        counts["false, flagged"] += bool(flags)
        counts["false, supported"] += set(verdicts) == {"supported"}
    elif not case.arguable:
        counts["true"] += 1
        counts["true, flagged"] += bool(flags)
        counts["true, supported"] += "supported" in verdicts
    for finding in findings:
        is_right = overlaps(finding, case.wrong)
        if is_right or not overlaps(finding, case.arguable):
            counts[finding.severity, is_right] += 1
            counts[finding.basis] += finding.is_flag
            if show and not is_right:
                print("    WRONG", finding.severity, finding.basis, finding.degree.confidence)
                print("       ", repr(finding.claim), "|", *(r.statement for r in finding.because))


def summarise(name, counts):
    def share(part, total):
        return f"{part}/{total} ({part / total:.1%})" if total else "none"

    flags, questions = (counts[each, True] + counts[each, False] for each in ("error", "warning"))
    print(f"{name}: {counts['words']:,} words, {counts['refused']} texts refused")
    for label, key in (("flagged", "flagged"), ("with a proof", "proved"), ("or asked", "marked")):
        print(f"    errors {label}:", share(counts[key], counts["errors"]))
    print("    errors with every fact supported:", share(counts["praised"], counts["errors"]))
    for truth, key in [
        (truth, key) for truth in ("false", "true") for key in ("flagged", "supported")
    ]:
        print(f"    {truth} texts {key}:", share(counts[f"{truth}, {key}"], counts[truth]))
    print("    flags right:", share(counts["error", True], flags), end="; ")
    print("questions right:", share(counts["warning", True], questions), end="; ")
    print("flags that are proofs:", share(counts["proof"], flags), flush=True)


def chosen(cases, options):
    half = [case for case in cases if case.is_held_out != options.tuning]
    drawn = random.Random(0).sample(range(len(half)), min(options.count, len(half)))
    return [half[place] for place in sorted(drawn)]


def measure(engine, cases, counts, options):
    for case in chosen(cases, options):
        try:
            tally(engine, case, counts, options.show)
        except InputError:
            counts.update(refused=1, errors=len(case.wrong), false=bool(case.wrong))


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--logic", default="neutrosophic")
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    with Engine(logic=options.logic) as engine:
        for name in options.sets:
            counts = Counter()
            if name == "ontologies":
                on_ontologies(counts, options)
            else:
                measure(engine, getattr(labelled_texts, name)(options.data), counts, options)
            summarise(name, counts)


def on_ontologies(counts, options):
    """Sentences in a pupil's words about third parties' ontologies; model-written and labelled."""
    for file, group in groupby(rows(HERE / "ontology_claims.csv"), lambda row: row["ontology"]):
        cases = [whole(row["half"], row["text"], None, row["label"] == "false") for row in group]
        with Engine([options.data / "ontologies" / file], logic=options.logic) as engine:
            measure(engine, cases, counts, options)


if __name__ == "__main__":
    main()
