"""Refit rules/content/genre.json, the weights that tell an argument from other writing.

    python scripts/fit_genre.py DATA

Arguments come from PERSUADE, ELLIPSE and ASAP-AES 1-2. Stories and answers about a reading come
from ASAP-AES 3-8 and ASAP-SAS, and reports from the textbooks and the model-written
scripts/data/essays.jsonl. A fifth of each set, picked by a hash of the ids, is left for
benchmarks/argument.py.
"""

import argparse
import json
import random
import re
import zlib
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from spacy.lang.en.stop_words import STOP_WORDS

from feedback_engine.content.genre import BIAS, WEIGHTS_FILE, usage
from feedback_engine.content.roles import words_of
from feedback_engine.reading import read_table

TOPIC_FREE = """
advantage advantages against agree allow allowed argue argument asked author bad ban believe benefit
benefits best better called came choice choose claim conclusion consider convince dear describes
disagree don't evidence example fact fair favor feel felt finally found going good got happened
help hope idea ideas important instead issue it's knew known learned let looked means necessary need
opinion oppose paragraph people position problem reader reason reasons right said says shouldn't
shows sincerely solution started states story support text think thought time told unfair usually
waste went worth wouldn't wrong ? ! "
"""
WORDS = {BIAS, *STOP_WORDS, *TOPIC_FREE.split()}


def texts(data: Path):
    """Each text's id, its kind, and whether that kind argues."""
    for row in read_table(data / "asap_aes/essays.csv.gz", ["text"]).rows:
        prompt = int(row["prompt"])
        kind = "letter" if prompt < 3 else "response" if prompt < 7 else "story"
        yield row["id"], row["text"], kind, prompt < 3
    for file, column, kind, argues in (
        ("persuade/essays.jsonl.gz", "text", "argument", True),
        ("ellipse/essays.csv.gz", "text", "learner's argument", True),
        ("asap_sas/answers.csv.gz", "answer", "short answer", False),
        ("textbooks/sections.jsonl.gz", "text", "report", False),
    ):
        for row in read_table(data / file, [column]).rows:
            yield row["id"], row[column], kind, argues
    for row in read_table(Path(__file__).with_name("data") / "essays.jsonl", ["text"]).rows:
        if not re.search(r"\b(should|Dear|asking|argues)\b", row["text"]):
            yield row["id"], row["text"], "school report", False


def is_held_out(text_id: str) -> bool:
    return zlib.crc32(text_id.encode()) % 5 == 0


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights that tell an argument.")
    parser.add_argument("data", type=Path)
    examples, cut = [], random.Random(0)
    for text_id, text, kind, argues in texts(parser.parse_args().data):
        words = [] if is_held_out(text_id) else words_of(text)
        # Pieces of every length, so that length tells nothing. A section gives several.
        for _ in range(0 if len(words) < 50 else 10 if kind == "report" else 1):
            length = cut.randint(80, 400)
            start = cut.randint(0, max(0, len(words) - length)) * (kind == "report")
            used = usage(words[start : start + length])
            examples.append(({word: used[word] for word in WORDS & used.keys()}, kind, argues))
    rows, kinds, labels = zip(*examples, strict=True)
    sizes, columns = Counter(kinds), DictVectorizer()
    model = LogisticRegression(C=0.1, fit_intercept=False, max_iter=1000)
    model.fit(columns.fit_transform(rows), labels, [2000 / sizes[kind] for kind in kinds])
    weights = dict(zip(columns.feature_names_, model.coef_[0].round(2).tolist(), strict=True))
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
