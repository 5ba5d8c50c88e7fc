"""Refit rules/writing/unknown_words.json, which tells slips from words that the dictionary lacks.

The real words are the unlisted ones of well-edited prose. The slips are those of the development
half of TOEFL-Spell, with slips of the ear and the finger, lost spaces and lost capitals, put in
place of the right word in that prose.

Usage: python scripts/fit_unknown_words.py DATA NLTK_DATA
"""

import json
import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import spacy
from edited_text import clean_sentences
from fit_misspellings import development_pairs
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from feedback_engine.language.downloads import parser_folder
from feedback_engine.writing import dictionary, spelling, unknown_words
from feedback_engine.writing.words import in_case_of, link_words

WORD = re.compile(r"(?<![\w'])[A-Za-z][a-z]+(?![\w'])")
MOST = {"lower": 2500, "first": 900, "inside": 700}
SOUNDS = {
    "(?<=[^aeiou])[aeiou](?=[^aeiou])": "a|e|i|o|u",
    "(?<=[^aeiou])[aei](?=[lnr][^aeiou]|ly|[mn]ent)|(?<=i)[ao]|(?<=[aeo])[aiu]|(?<=[^cst])h": "",
    "ph": "f",
    "c(?=[eiy])": "s",
    "c(?=[aou])": "k",
    "ti(?=on)": "sh|si",
    "(?<=[a-z])y(?=[a-z])": "i",
    "ea|ie": "ee|e",
    "al$": "le|el",
}
# Of a pupil's unlisted words in each place, so many are slips for one that is real.
ODDS = {"lower": 2.5, "first": 0.5, "inside": 0.03}


def place_of(match) -> str:
    return "lower" if match[0].islower() else "inside" if match.start() else "first"


def mistyped(word: str) -> str:
    at = random.randrange(len(word) - 1)
    head, one, two, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
    middle = random.choice(
        [two + one, one, one, one + two + two, one + random.choice(ascii_lowercase)]
    )
    return head + middle + tail


def by_ear(word: str) -> str:
    """Pupils spell by sound, and try harder words, more than the adults of TOEFL-Spell."""
    places = [(one, new) for old, new in SOUNDS.items() for one in re.finditer(old, word)]
    one, new = random.choice(places or [(re.search("$", word), "e")])
    return word[: one.start()] + random.choice(new.split("|")) + word[one.end() :]


def examples(sentences, slips):
    """A sentence, where its unlisted word starts, its kind of place, and whether it is a slip."""
    counts, seen = Counter(), set()
    for sentence in sentences:
        matches = list(WORD.finditer(sentence))
        for match in random.sample(matches, len(matches)):
            word, place = match[0].lower(), place_of(match)
            is_slip = dictionary.is_listed(match[0])
            end = match.end()
            if is_slip and (place == "inside" and not dictionary.rarity(word)):
                if counts["name"] < MOST["lower"] / 30 and random.random() < 0.02:
                    counts["name"] += 1
                    yield sentence.replace(match[0], word, 1), (match.start(), "lower", True)
                continue
            if is_slip and len(word) < 5 and random.random() < 0.004 and sentence[end] == " ":
                end = next((one.end() for one in matches if one.start() == end + 1), end)
                word = sentence[match.start() : end].lower().replace(" ", "")
            elif is_slip and len(word) > 5 and random.random() < 0.12:
                word = by_ear(word)
            elif is_slip and word in slips:
                word = random.choice(slips[word])
            elif (
                is_slip and len(word) > 2 and random.random() < (0.004 if place == "lower" else 0.1)
            ):
                word = mistyped(word)
            written = in_case_of(match[0], word)
            is_new = (written, place) not in seen and not dictionary.is_listed(written)
            if is_new and counts[place, is_slip] < MOST[place]:
                seen.add((written, place))
                counts[place, is_slip] += 1
                text = sentence[: match.start()] + written + sentence[end:]
                yield text, (match.start(), place, is_slip)
                break


def likeness_to_a_pupils(row, place: str, is_slip: bool) -> float:
    """Pupils use few words that wordfreq has never seen, and even this prose has misprints."""
    if is_slip or place != "lower":
        return 1
    return 1.5 if row["in use"] else 0.15


def main(data: str, nltk_data: str) -> None:
    random.seed(0)
    sentences = clean_sentences(Path(data), Path(nltk_data, "corpora"))
    random.shuffle(sentences)
    slips = defaultdict(list)
    for slip, meant in development_pairs(data):
        slips[meant].append(slip)
    pipeline = spacy.load(parser_folder(), exclude=["senter", "ner", "lemmatizer"])
    rows, kinds = [], []
    for doc, (start, *kind) in pipeline.pipe(examples(sentences, slips), as_tuples=True):
        for word in link_words(doc):
            if word.start == start and word.gram.isalpha():
                for best in spelling.suggestions(word, word.gram)[:1]:
                    rows.append(unknown_words.cues(word, word.gram, best.word, best.fit))
                    kinds.append(tuple(kind))
    counts, table = Counter(kinds), DictVectorizer(sparse=False)
    weights = [
        (ODDS[place] if is_slip else 1)
        * counts[place, False]
        / counts[place, is_slip]
        * likeness_to_a_pupils(row, place, is_slip)
        for row, (place, is_slip) in zip(rows, kinds, strict=True)
    ]
    model = LogisticRegression(C=0.5, fit_intercept=False, max_iter=2000)
    features = table.fit_transform(rows)
    model.fit(features, [is_slip for _, is_slip in kinds], weights)
    named = dict(zip(table.feature_names_, model.coef_[0].round(2).tolist(), strict=True))
    unknown_words.WEIGHTS_FILE.write_text(json.dumps(named, indent=2) + "\n")
    called = model.predict(features)
    for kind, count in sorted(counts.items()):
        print(kind, count, f"{np.mean(called[[one == kind for one in kinds]]):.1%} called slips")


if __name__ == "__main__":
    main(*sys.argv[1:])
