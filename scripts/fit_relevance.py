"""Refit rules/writing/relevance.json, the weights that tell an essay on topic from one off it.

Essays from folds 0-2 of ASAP-AES are put to all eight prompts, and two logistic regressions learn
which is their own: one for a prompt alone, one for a prompt with a source text. Each bias is then
moved so that few essays fall below 0 for their own prompt. The lenience for a short prompt is the
least that spares as many when the prompt is cut to a bare title. Folds 3-4 are left for
benchmarks/off_topic.py.

Usage: python scripts/fit_relevance.py DATA
"""

import csv
import gzip
import json
import random
import sys
from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression

from feedback_engine.coherence.relevance import WEIGHTS_FILE, Weights, measure_cues
from feedback_engine.knowledge.sources import Sources, read_sources
from feedback_engine.language.parsing import parse, parse_prose
from feedback_engine.logistic import log_odds
from feedback_engine.storage import write_atomically

SHARED_CUES = ["theme", "best_sentences", "best_keyword", "keywords", "length"]
PROMPT_CUES = [*SHARED_CUES, "story", "story_length", "story_told", "story_discussed"]
SOURCE_CUES = [*SHARED_CUES, "source_sentences", "source_words"]
ESSAYS_A_PROMPT = 80
TITLES = {"1": "Computers", "2": "Censorship", "7": "Patience", "8": "Laughter"}
# Half of the 1% that is allowed, since unseen essays fare a little worse.
OWN_ESSAYS_LOST = 0.005


def sample(table: Path, size: int, keep) -> list:
    by_prompt = defaultdict(list)
    with gzip.open(table, "rt", encoding="utf-8") as stream:
        for row in filter(keep, csv.DictReader(stream)):
            by_prompt[row["prompt"]].append(row["text"])
    return [
        (prompt, parse_prose(text))
        for prompt, texts in sorted(by_prompt.items())
        for text in random.Random(0).sample(texts, len(texts))[:size]
    ]


def fit(essays: list, assignments: dict, names: list[str], setting_bias: set) -> dict[str, float]:
    """The bias is set on the essays of the prompts in `setting_bias`."""
    pairs = [
        (written_for, name, measure_cues(essay, *given))
        for written_for, essay in essays
        for name, given in assignments.items()
    ]
    table = np.array([[cues.get(cue, 0) for cue in names] for *_, cues in pairs])
    is_own = np.array([written_for == name for written_for, name, _ in pairs])
    model = LogisticRegression(C=30, class_weight="balanced", max_iter=2000).fit(table, is_own)
    weights = model.coef_[0].round(2)
    counted = is_own & [name in setting_bias for _, name, _ in pairs]
    bias = -np.quantile(table[counted] @ weights, OWN_ESSAYS_LOST)
    return {"bias": round(float(bias), 2), **dict(zip(names, weights.tolist(), strict=True))}


def main(data: str) -> None:
    asap = Path(data, "asap_aes")
    essays = sample(asap / "essays.csv.gz", ESSAYS_A_PROMPT, lambda row: row["fold"] in "012")
    alone, sourced = {}, {}
    for task in map(json.loads, (asap / "prompts.jsonl").read_text("utf-8").splitlines()):
        name, prompt = str(task["prompt"]), parse(task["task"])
        alone[name] = (prompt, None)
        if task["source"]:
            sourced[name] = (prompt, Sources(read_sources(task["source"])))
    for_prompt = fit(essays, alone, PROMPT_CUES, alone.keys() - sourced.keys())
    for_source = fit(essays, sourced, SOURCE_CUES, set(sourced))
    titles = {name: parse(title) for name, title in TITLES.items()}
    all_cues = (measure_cues(essay, titles[name], None) for name, essay in essays if name in titles)
    needed = [-log_odds(for_prompt, cues) / cues["brevity"] for cues in all_cues if cues]
    lenience = np.quantile(needed, 1 - OWN_ESSAYS_LOST)
    for_prompt["brevity"] = float(np.ceil(lenience * 10) / 10)
    weights = Weights(prompt=for_prompt, source=for_source)
    write_atomically(WEIGHTS_FILE, msgspec.json.format(msgspec.json.encode(weights)) + b"\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
