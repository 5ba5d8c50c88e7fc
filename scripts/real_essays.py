"""The tuning half of ASAP-AES, as examples of what students really write.

scripts/data/entailment/asap_clauses.csv holds model-labelled judgements of the clauses that the
published entailment model set against their passage. `evidence` is the place in the passage of
words that show a clause to be wrong; it is empty if the clause is fine.
"""

import csv
import gzip
import json
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from labelled_claims import FOLDER

from feedback_engine.facts.coreference import resolve
from feedback_engine.facts.extraction import extract_facts
from feedback_engine.language.parsing import parse
from feedback_engine.reasoning.paraphrase import SourceIndex
from feedback_engine.reasoning.paraphrase.assertions import Text
from feedback_engine.reasoning.paraphrase.comparison import Comparison
from feedback_engine.reasoning.paraphrase.passage import retellings


def read(text: str) -> Text:
    parsed = parse(text)
    return Text(parsed, extract_facts(parsed, resolve(parsed), {}))


@cache
def indexed(source: str) -> SourceIndex:
    text = read(source)
    return SourceIndex(text.parsed, text.facts)


def _essays(data: Path) -> list[dict[str, str]]:
    with gzip.open(data / "asap_aes" / "essays.csv.gz", "rt", encoding="utf-8") as stream:
        return list(csv.DictReader(stream))


def unsourced_essays(data: Path) -> list[str]:
    rows = [row for row in _essays(data) if row["prompt"] in "1278"]
    texts = [row["text"] for row in rows if zlib.crc32(row["id"].encode()) % 2 == 0]
    return random.Random(0).sample(texts, len(texts))


def judged_responses(
    data: Path, *, for_calibration: bool
) -> Iterator[tuple[Comparison, int | None]]:
    """Each judged retelling, with the number of the source's sentence that shows it wrong."""
    lines = (data / "asap_aes" / "prompts.jsonl").read_text("utf-8").splitlines()
    sources = {str(prompt["prompt"]): prompt["source"] for prompt in map(json.loads, lines)}
    judged: dict[str, dict[tuple[int, int], str]] = defaultdict(dict)
    with (FOLDER / "asap_clauses.csv").open(encoding="utf-8") as stream:
        for row in csv.DictReader(stream):
            judged[row["id"]][int(row["start"]), int(row["end"])] = row["evidence"]
    for essay in _essays(data):
        if essay["id"] in judged and (int(essay["id"]) % 6 == 0) == for_calibration:
            source = indexed(sources[essay["prompt"]])
            ends = [sentence.end_char for sentence in source.text.parsed.sentences]
            for clauses in retellings(read(essay["text"])):
                found = (judged[essay["id"]].get((each.start, each.end)) for each in clauses)
                if places := [place for place in found if place is not None]:
                    place = max(places)
                    number = sum(end <= int(place) for end in ends) if place else None
                    yield Comparison(clauses, source), number
