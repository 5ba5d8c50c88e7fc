"""Refit rules/writing/waffle.json, which finds the sentences that say nothing.

It learns to tell the sentences of ASAP 2.0 from those of scripts/data/waffle.txt, each put into
several essays with those essays' subjects. No scores are used.

Usage: python scripts/fit_waffle.py DATA
"""

import random
import re
import sys
from collections import Counter
from pathlib import Path

import msgspec
import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from feedback_engine.grading.features.waffle import MODEL_FILE, WaffleModel, cues, word_shares
from feedback_engine.language.embedding import DIMENSIONS, embed
from feedback_engine.language.parsing import ParsedText, parse_prose
from feedback_engine.reading import read_table
from feedback_engine.storage import write_atomically

TEMPLATES = Path(__file__).parent / "data" / "waffle.txt"
USES_OF_A_TEMPLATE = 14
FEWEST_USES_OF_A_WORD = 10
SHARE_OF_REAL_SENTENCES = 0.05

chance = random.Random(0)


def templates(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def filled(template: str, essay: ParsedText) -> str:
    """X and Y become things that the essay is about."""
    phrases = Counter(
        phrase.text.lower()
        for phrase in essay.doc.noun_chunks
        if phrase.root.pos_ != "PRON" and len(phrase) < 4 and "@" not in phrase.text
    )
    subjects = [phrase for phrase, _ in phrases.most_common(4)] or ["this"]
    sentence = re.sub(r"\b[XY]\b", lambda _: chance.choice(subjects), template)
    return sentence[0].upper() + sentence[1:]


def fit(essays: list[ParsedText]) -> WaffleModel:
    sentences = [essay.sentence_texts for essay in essays]
    rows = [cues(map(word_shares, essay.sentence_texts), essay.vectors) for essay in essays]
    texts = [text for own in sentences for text in own]
    real = len(texts)
    for template in templates(TEMPLATES) * USES_OF_A_TEMPLATE:
        host = chance.randrange(len(essays))
        before = " ".join(sentences[host][: chance.randint(0, len(sentences[host]))])
        texts.append(filled(template, essays[host]))
        vectors = np.vstack([np.zeros(DIMENSIONS), embed(texts[-1:])])
        rows.append(cues(map(word_shares, (before, texts[-1])), vectors)[1])
    shares = [*map(word_shares, texts)]
    uses = Counter(word for one in shares for word in one)
    common = [{w: n for w, n in one.items() if uses[w] >= FEWEST_USES_OF_A_WORD} for one in shares]
    vocabulary, dense = DictVectorizer(), np.vstack(rows)
    table = sparse.hstack([dense, vocabulary.fit_transform(common)], format="csr")
    fitted = LogisticRegression(max_iter=500).fit(table, np.arange(len(texts)) >= real)
    (weights,) = fitted.coef_.round(2).tolist()
    words = zip(vocabulary.feature_names_, weights[dense.shape[1] :], strict=True)
    threshold = np.quantile(table[:real] @ np.array(weights), 1 - SHARE_OF_REAL_SENTENCES)
    return WaffleModel(
        round(-float(threshold), 2),
        weights[: dense.shape[1]],
        {word: weight for word, weight in words if abs(weight) > 0.05},
    )


if __name__ == "__main__":
    table = read_table(Path(sys.argv[1], "asap2", "essays.csv.gz"), ["text"])
    model = fit([parse_prose(row.cells["text"]) for row in table.rows])
    write_atomically(MODEL_FILE, msgspec.json.encode(model) + b"\n")
