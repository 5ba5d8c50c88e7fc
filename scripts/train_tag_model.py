"""Recount rules/writing/tags.npz, the 5-grams of parts of speech in well-edited English.

The sentences come from NLTK's copies of the State of the Union addresses (public domain), the
European Parliament's proceedings (free to reuse) and FrameNet 1.7's examples (CC BY 3.0).

Usage: python scripts/train_tag_model.py NLTK_DATA
"""

import random
import re
import sys
from pathlib import Path

import numpy as np
import spacy
from edited_text import framenet_examples

from feedback_engine.language.downloads import parser_folder
from feedback_engine.writing import tag_model
from feedback_engine.writing.words import link_words

SAMPLE = slice(10_000, 160_000)
LEAST_COUNT = 3
PLAIN_SENTENCE = re.compile(r"[A-Z][A-Za-z0-9 ,;:'-]{30,220}[a-z][.?]")
SPACED_CLITIC = re.compile(r" (?=[,;:.?]|n't\b|'(?:s|re|ve|ll|d|m)\b)|(?<=') (?=s\b)")


def sentences(corpora: Path):
    for path in (corpora / "state_union").glob("*.txt"):
        yield from re.split(r"(?<=[a-z][.?])\s+", path.read_text("latin-1"))
    for path in (corpora / "europarl_raw" / "english").glob("*.en"):
        yield from path.read_text("utf-8").splitlines()
    yield from framenet_examples(corpora)


def main(nltk_data: str) -> None:
    joined = {SPACED_CLITIC.sub("", text.strip()) for text in sentences(Path(nltk_data, "corpora"))}
    plain = sorted(filter(PLAIN_SENTENCE.fullmatch, joined))
    random.Random(0).shuffle(plain)
    docs = spacy.load(parser_folder(), exclude=["senter", "ner"]).pipe(plain[SAMPLE])
    grams = [tag_model.encode([link_words(doc)])[0].ravel() for doc in docs]
    keys, counts = np.unique(np.concatenate(grams), return_counts=True)
    kept = counts >= LEAST_COUNT
    steps = np.diff(keys[kept], prepend=0)
    np.savez_compressed(tag_model.TAG_MODEL_FILE, steps=steps, counts=counts[kept].astype("u4"))


if __name__ == "__main__":
    main(*sys.argv[1:])
