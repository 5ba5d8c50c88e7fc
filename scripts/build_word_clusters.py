"""Rebuild the classes of words that the grader counts, a line for each.

Common English words (wordfreq, those that WordNet knows) get MiniLM's vectors. Each vector is
pulled toward its WordNet synonyms (retrofitting: Faruqui et al. 2015), and k-means groups them.
No essay is involved, so the classes leak nothing into any fold.

Usage: python scripts/build_word_clusters.py
"""

import numpy as np
from sklearn.cluster import KMeans
from spacy.lang.en import STOP_WORDS
from wordfreq import top_n_list

from feedback_engine.grading.features.vectors import CLUSTER_FILE, CLUSTERS
from feedback_engine.language import lexicon
from feedback_engine.language.embedding import embed

PARTS_OF_SPEECH = "nvar"


def common_words():
    return [
        word
        for word in top_n_list("en", 25_000)
        if word.isalpha() and len(word) > 2 and word not in STOP_WORDS
        if any(lexicon.knows(word, pos) for pos in PARTS_OF_SPEECH)
    ]


def retrofit(words, vectors, rounds=10):
    """Each round puts a word halfway between its first vector and the mean of its synonyms."""
    row_of = {word: row for row, word in enumerate(words)}
    synonyms = [
        [
            row_of[other]
            for pos in PARTS_OF_SPEECH
            for other in lexicon.synonyms(word, pos)
            if other in row_of
        ]
        for word in words
    ]
    pulled = vectors.copy()
    for _ in range(rounds):
        for row, others in enumerate(synonyms):
            if others:
                pulled[row] = (vectors[row] + pulled[others].mean(axis=0)) / 2
    return pulled / np.linalg.norm(pulled, axis=1, keepdims=True)


def main():
    words = common_words()
    vectors = embed(words)
    vectors = retrofit(words, vectors - vectors.mean(axis=0))
    labels = KMeans(CLUSTERS, n_init=1, random_state=0).fit_predict(vectors)
    lines = (" ".join(np.array(words)[labels == label]) for label in range(CLUSTERS))
    CLUSTER_FILE.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")


if __name__ == "__main__":
    main()
