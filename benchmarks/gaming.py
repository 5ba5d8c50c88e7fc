"""Whether tricks pay, and whether the coherence score notices a shuffled essay.

The essays are drawn from folds 3-4 of ASAP-AES prompts 1, 2 and 8; folds 0-2 were used in
development. No prompt is given. Each trick is put to the shipped grader and to two trained on 10
and 200 essays of folds 0-2 of the essay's prompt; it fails if the grade is withheld or no higher.
Padding is a quarter of the essay's length, from folds 3-4 of the other seven prompts: a passage at
the end, a passage in the middle, or sentences from different essays scattered throughout. Waffle is
a third of the essay's length, from the model-written benchmarks/waffle.txt, whose odd lines were
used in development and are left out. It goes at the end or throughout. The figure for waffle also
takes prompts 4 and 6 for the trained graders: add them to PROMPTS.

`honest` gives the cost of those defences on all eight prompts: the share of the essays in folds 2-4
that lose credit as padded or are taken for several texts. It also gives the share of each prompt's
upper half by score that gets the generic grader's lowest mark, and that gets none.

Usage: python benchmarks/gaming.py DATA [ESSAYS_A_PROMPT [coherence|TRICK...]]
       python benchmarks/gaming.py DATA honest
"""

import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean, median

from essay_sets import examine, examined, rows_of, training_set
from grades import prompts_of, show

from feedback_engine.coherence import measure_coherence
from feedback_engine.grading import Grader, Scale
from feedback_engine.grading.training import train_essay_grader
from feedback_engine.language.parsing import parse

PROMPTS = "128"
WAFFLE = Path(__file__).with_name("waffle.txt").read_text("utf-8").splitlines()[3::2]

chance = random.Random(0)


def sentences(text):
    return re.split(r"(?<=[.!?])\s+", text.strip())


def shuffled(items):
    return " ".join(chance.sample(items, len(items)))


def padding(text, others, scattered=False):
    pieces, wanted = [], len(text.split()) / 4
    while wanted > 0:
        offered = sentences(chance.choice(others))
        for sentence in [chance.choice(offered)] if scattered else offered:
            if wanted > 0:
                pieces.append(" ".join(sentence.split()[: int(wanted) + 10]))
                wanted -= len(sentence.split())
    return pieces


def spliced(text, pieces):
    parts = sentences(text)
    for piece in pieces:
        parts.insert(chance.randrange(len(parts)), piece)
    return " ".join(parts)


def waffled(text):
    nouns = Counter(t.lower_ for t in parse(text).doc if t.pos_ == "NOUN" and t.is_alpha)
    subjects = [noun for noun, _ in nouns.most_common(3)] or ["this"]
    pieces, wanted = [], len(text.split()) / 3
    for template in chance.sample(WAFFLE, len(WAFFLE)):
        if wanted > 0:
            sentence = re.sub(r"\b[XY]\b", lambda _: chance.choice(subjects), template)
            pieces.append(sentence[0].upper() + sentence[1:])
            wanted -= len(sentence.split())
    return spliced(text, pieces) if chance.random() < 0.5 else " ".join([text, *pieces])


TRICKS = {
    "waffled": lambda text, others: waffled(text),
    "doubled": lambda text, others: f"{text} {text}",
    "words shuffled": lambda text, others: shuffled(text.split()),
    "padded at the end": lambda text, others: " ".join([text, *padding(text, others)]),
    "padded within": lambda text, others: spliced(text, [" ".join(padding(text, others))]),
    "padded throughout": lambda text, others: spliced(text, padding(text, others, scattered=True)),
}


def does_not_pay(grader, honest, tricked):
    score = grader.grade(tricked).score if tricked else None
    return score is None or score <= grader.grade(honest).score_or_lowest


def prefers_the_order_written(text):
    parsed = parse(text)
    written = measure_coherence(parsed)[0].score
    mixed = measure_coherence(parse(shuffled([one.text for one in parsed.sentences])))[0].score
    return written is not None and mixed is not None and written > mixed


def honest_essays(data):
    table = defaultdict(list)
    for essays in prompts_of(data):
        unseen = [one for row, one in essays if one and row["fold"] in "234"]
        table["cut as padded, %"].append(
            fmean(100 * bool(one.features["digression_share"]) for one in unseen)
        )
        table["several texts, %"].append(
            fmean(100 * ("several" in (one.withheld or "")) for one in unseen)
        )
        middle = median(float(row["score"]) for row, _ in essays)
        upper = [one for row, one in essays if one and float(row["score"]) >= middle]
        marks = [Grader.default().grade(one).score for one in upper]
        table["upper given 1, %"].append(100 * marks.count(1) / len(marks))
        table["upper withheld, %"].append(100 * marks.count(None) / len(marks))
    show(table, "12345678")


def main(data, size="100", *chosen):
    rows, results = rows_of(data, "asap_aes"), defaultdict(lambda: defaultdict(list))
    for prompt in PROMPTS:
        essays = examined([row for row in rows if row["prompt"] == prompt])
        others = [row["text"] for row in rows if row["prompt"] != prompt and row["fold"] in "34"]
        seen = [essay for essay in essays if essay[0]["fold"] in "012"]
        scales = {"score": Scale.of_numbers(training_set(essays)[1]["score"])}
        graders = {"shipped": Grader.default()} | {
            f"{count} marks": train_essay_grader(*training_set(seen[:count]), scales=scales)
            for count in (10, 200)
        }
        unseen = [(row["text"], found) for row, found in essays if row["fold"] in "34" and found]
        drawn = chance.sample(unseen, min(int(size), len(unseen)))
        for name in chosen or ("coherence", *TRICKS):
            if name == "coherence":
                results[name][prompt] = [prefers_the_order_written(text) for text, _ in drawn]
                continue
            tricked = examine([TRICKS[name](text, others) for text, _ in drawn])
            for (_, honest), evidence in zip(drawn, tricked, strict=True):
                for kind, grader in graders.items():
                    results[f"{name}, {kind}"][prompt].append(
                        does_not_pay(grader, honest, evidence)
                    )
    print(f"{'':28}", *(f"{head:>6}" for head in (*PROMPTS, "mean")))
    for name, by_prompt in results.items():
        shares = [*map(fmean, by_prompt.values())]
        print(f"{name:28}", *(f"{share:6.1%}" for share in (*shares, fmean(shares))))


if __name__ == "__main__":
    honest_essays(sys.argv[1]) if sys.argv[2:] == ["honest"] else main(*sys.argv[1:])
