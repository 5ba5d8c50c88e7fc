"""Rebuild rules/writing/dictionary.json.gz.

Spellings come from SCOWL 2020.12.07 (Debian's `scowl`), inflections from lemminflect's table and
WordNet, and first sounds from the CMU Pronouncing Dictionary inside pocketsphinx.

Usage: python scripts/build_dictionary.py /usr/share/dict/scowl
"""

import csv
import gzip
import re
import sys
from collections import defaultdict
from importlib.resources import files
from pathlib import Path

import msgspec
from pocketsphinx import get_model_path

from feedback_engine.language import lexicon
from feedback_engine.reading.word_table import table_lines
from feedback_engine.writing import ngrams
from feedback_engine.writing.dictionary import DICTIONARY_FILE, Dictionary

COMMON, SUGGESTED, ORDINARY, RARE = 35, 50, 60, 80
PLAIN = re.compile(r"[A-Za-z]+(?:'[a-z]+)?")
DOUBTFUL_ONSET = re.compile(r"[uhxy]|e[uw]|o[nu]")
CONTRACTED = ("he", "she", "it", "that", "there", "here", "what", "where", "who", "how", "let")
TAGS = {"noun": ["NNS"], "verb": ["VBD", "VBN", "VBG", "VBZ"], "adj": ["JJR", "JJS"]}
MENDED = {
    ("be", "VB"): "be",
    ("be", "VBD"): "was were",
    ("be", "VBN"): "been",
    ("be", "VBG"): "being",
    ("be", "VBZ"): "is",
    ("run", "VBN"): "run",
    ("wake", "VBN"): "woken waked",
    ("learn", "VBN"): "learned learnt",
}
BASE_TAGS = {"noun": "NN", "verb": "VB", "adj": "JJ"}


def read_levels(scowl: Path) -> dict[str, int]:
    """Each word's SCOWL size: 10 is the commonest thousand words, 80 a word-game list."""
    levels = {}
    for path in sorted(scowl.iterdir(), key=lambda path: (path.suffix, path.name)):
        level = int(path.suffix[1:])
        if level > RARE or re.search("special|variant_3", path.name):
            continue
        for word in path.read_text("utf-8").split():
            is_possessive = word.endswith("'s") and word[:-2] not in CONTRACTED
            # "int", "pron" and "tak" are abbreviations, but in an essay they are slips.
            is_odd = "abbreviations" in path.name and word.islower()
            if PLAIN.fullmatch(word) and not is_possessive and not is_odd:
                levels.setdefault(word, max(level, ORDINARY) if "variant" in path.name else level)
    return levels


def read_accepted() -> list[str]:
    lines = (DICTIONARY_FILE.parent / "accepted.txt").read_text("utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def shortenings(word: str) -> set[str]:
    return {word} | {word[:at] + word[at + 1 :] for at in range(len(word))}


def without_likely_slips(levels: dict[str, int]) -> dict[str, int]:
    """A rare word one letter away from a common one is more often a slip than itself."""
    near = {
        short
        for word, level in levels.items()
        if level <= COMMON and ngrams.knows(word)
        for short in shortenings(word)
    }
    return {
        word: level
        for word, level in levels.items()
        if level <= ORDINARY or not word.islower() or near.isdisjoint(shortenings(word))
    }


def read_inflections(levels: dict[str, int]) -> dict[str, dict[str, str]]:
    inflections = defaultdict(dict)
    with gzip.open(files("lemminflect") / "resources" / "infl_lu.csv.gz", "rt") as table:
        for base, kind, *cells in csv.reader(table):
            if kind in TAGS and base.islower() and levels.get(base, RARE) <= SUGGESTED:
                if len(cells) != len(TAGS[kind]):
                    continue
                inflections[BASE_TAGS[kind]][base] = base
                for tag, cell in zip(TAGS[kind], cells, strict=True):
                    forms = (cell or cells[0]).split("/")
                    if spelt := [form for form in forms if levels.get(form, RARE) <= ORDINARY]:
                        spelt.sort(key=lambda form: form == base and tag == "NNS")
                        inflections[tag][base] = " ".join(spelt)
    for base, pasts in inflections["VBD"].items():
        participles = inflections["VBN"].get(base, "").split()
        regular = [past for past in pasts.split() if past.endswith("ed")]
        inflections["VBN"][base] = " ".join(dict.fromkeys(participles + regular))
    for noun, plural in regular_nouns(levels):
        inflections["NN"].setdefault(noun, noun)
        inflections["NNS"].setdefault(noun, plural)
    for (base, tag), forms in MENDED.items():
        inflections[tag][base] = forms
    return inflections


def regular_nouns(levels: dict[str, int]):
    """lemminflect lacks the common nouns that are also names, such as "county" and "bar"."""
    for noun in (word for word, level in levels.items() if level <= SUGGESTED and word.islower()):
        plural = re.sub("(?<=[^aeiou])y$", "ie", re.sub("([sxz]|[cs]h)$", r"\1e", noun)) + "s"
        if plural in levels and any(noun in sense.words for sense in lexicon.senses(noun)):
            yield noun, plural


def read_rare(scowl: Path, levels: dict[str, int]) -> str:
    """The rest of SCOWL, up to its largest size, as far as wordfreq has seen it in use."""
    words = {word.lower() for path in scowl.iterdir() for word in path.read_text("utf-8").split()}
    rest = (word for word in words if word.isalpha() and word.isascii() and word not in levels)
    return " ".join(sorted(filter(lexicon.frequency, rest)))


def read_onsets(levels: dict[str, int]) -> dict[str, bool]:
    heard = defaultdict(set)
    for line in Path(get_model_path("en-us/cmudict-en-us.dict")).read_text().splitlines():
        word, phone, *_ = line.split()
        heard[word.partition("(")[0]].add(phone[0] in "AEIOU")
    return {
        word: sounds.pop()
        for word, sounds in heard.items()
        if len(sounds) == 1 and DOUBTFUL_ONSET.match(word) and {word, word.title()} & levels.keys()
    }


def main(scowl: str) -> None:
    levels = without_likely_slips(read_levels(Path(scowl)))
    levels = dict.fromkeys(read_accepted(), RARE) | levels
    suggestions = defaultdict(list)
    for word, level in sorted(levels.items(), key=lambda entry: (entry[1], entry[0])):
        is_heard = level <= ORDINARY and ngrams.knows(word.lower())
        if word.islower() and (level <= SUGGESTED or is_heard):
            suggestions[word[0]].append(word)
        elif level <= SUGGESTED and is_heard and word.lower() not in levels and not word.isupper():
            suggestions[word[0].lower()].append(word)
    for words in suggestions.values():
        words.sort(key=lambda word: -ngrams.frequency(word.lower()))
    dictionary = Dictionary(
        rarities=table_lines(levels),
        rare=read_rare(Path(scowl), levels),
        suggestions={initial: " ".join(words) for initial, words in suggestions.items()},
        inflections=read_inflections(levels),
        vowel_onsets=read_onsets(levels),
    )
    DICTIONARY_FILE.write_bytes(gzip.compress(msgspec.json.encode(dictionary), mtime=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
