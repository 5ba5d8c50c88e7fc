"""Fit rules/judgement/weights.json: how far to trust the entailment model, and when to ask it.

    python scripts/calibrate_judgement.py DATA

Each task is a cascade of logistic models. The last is fitted to the labels, and shifted so that
set shares of the true claims pass it. Each earlier one is a screen: it learns to foresee the last
from cheaper signs. A weight may only have the sign that its meaning gives it, and each data set has
an intercept of its own while fitting, so that no set's style is taken for a sign of error.

It reads only the tuning halves of benchmarks/labelled_texts.py, and the model-written texts in
scripts/data. It takes about half an hour.
"""

import random
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import compress
from pathlib import Path

import msgspec
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

sys.path.append(str(Path(__file__).parent.parent / "benchmarks"))

import labelled_texts as labelled

from feedback_engine import InputError
from feedback_engine.degree import PROBABLE, SURE
from feedback_engine.facts.claims import extract_claims
from feedback_engine.facts.coreference import resolve
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.passage import Layer
from feedback_engine.knowledge.sources import Sources, read_sources
from feedback_engine.language.parsing import parse_prose, parse_with_spacy
from feedback_engine.reading import Document
from feedback_engine.reasoning.evidence import EvidenceSearch, SourceSearch
from feedback_engine.reasoning.judgement.calibration import WEIGHTS, Stage
from feedback_engine.reasoning.judgement.judge import comparisons, is_guarded
from feedback_engine.storage import write_atomically
from feedback_engine.writing import Proofreader

WRITTEN = Path(__file__).parent / "data"
CLASH = {
    +1: "similarity covered explained same_subject turns turns_the_same renames absolute "
    "short_source screen_clashes clashes any_clashes confirmed "
    "sentence_clashes reversed denial_follows "
    "decisive_similarity",
    -1: "added inclusive shifts past pronoun screen_follows follows",
}
AGREEMENT = {
    +1: "similarity covered explained same_subject screen_follows follows confirmed",
    -1: "added turns renames screen_clashes clashes",
}
FLOORS = {
    "source": [{"similarity": 0.24}, {}, {"any_clashes": 0}, {"relevance": 0.43}],
    "reference": [{}, {}, {"clashes": -1}, {}],
    "figures": [{"similarity": 0.45}, {}, {"follows": -4}, {"confirmed": 3.5}],
    "knowledge": [
        {"similarity": 0.49, "explained": 0.45},
        {"screen_clashes": -2.5},
        {"clashes": 0},
        {"reversed": -1},
    ],
    "essay": [{"similarity": 0.45}, {"screen_clashes": -2.5}, {"clashes": 0}, {}],
    "misconception": [
        {"similarity": 0.49},
        {"screen_follows": -2.5},
        {"follows": 0},
        {"confirmed": -1},
    ],
    "support": [{"similarity": 0.3}, {}, {"follows": 1.5}],
}
"""By stage. The large model must itself give the answer, whatever the other signs say."""
ACCUSED = {
    "source": (0.0044, 0.0048),
    "reference": (0.03, 0.04),
    "figures": (0.016, 0.024),
    "knowledge": (0.0018, 0.0021),
    "misconception": (0.003, 0.004),
    "essay": (0.004, 0.005),
}
"""The shares of a task's true claims that draw a flag, and a flag or a question."""
PRAISED = 0.03
"""The share of the wrong claims that are taken to be supported."""
KEPT = (0.98, 0.96, 0.99)
"""Of what would pass the last stage, the share that each screen keeps. Support loses double."""
AGREES = 0.9
"""Support skips the large model where the screen agrees with it this often."""
STEEPER = 2
"""Support that is clear should also be sure."""
POOLED = {"statements": "summaries", "written retellings": "source essays"}
"""Sets that share an intercept."""
PENALTY = 6.0


@dataclass
class Example:
    name: str
    case: labelled.Case
    comparison: object
    is_wrong: bool
    stages: list = field(default_factory=list)

    def read(self, task):
        """Take the signs of each stage, until one is under its floor."""
        self.stages = []
        for signs, least in zip(self.comparison.signs(task), FLOORS[task], strict=False):
            if any(signs[name] < floor for name, floor in least.items()):
                return False
            self.stages.append(signs)
        return True

    @property
    def sets_the_bound(self):
        """Against a source, only what people wrote decides how much is accused."""
        return not self.is_wrong and self.name not in {"written passages", "written retellings"}

    def signs(self, stage):
        return {name: value for each in self.stages[: stage + 1] for name, value in each.items()}


def sample(cases, count):
    tuning = [case for case in cases if not case.is_held_out]
    kept = random.Random(0).sample(range(len(tuning)), min(count, len(tuning)))
    return [tuning[place] for place in sorted(kept)]


def marked_lines(name, lead):
    """Blocks of a true sentence (=), then sentences that go against it (-) and that do not."""
    for block in (WRITTEN / name).read_text("utf-8").split("\n\n")[1:]:
        first, *others = block.splitlines()
        for line in (line for line in others if line[0] in "-+?"):
            before = lead.format(first[2:])
            span = len(before), len(before) + len(line) - 2
            yield labelled.Case(
                labelled.TUNING, before + line[2:], None, (span,) * (line[0] == "-")
            )


def passage_lines():
    """Blocks of a title, numbered sentences, and then remarks marked as in `marked_lines`."""
    for block in (WRITTEN / "passages.txt").read_text("utf-8").split("\n\n")[1:]:
        lines = block.splitlines()
        source = " ".join(line.partition(" ")[2] for line in lines if line[0].isdigit())
        for line in (line for line in lines if line[0] in "-+?"):
            text = line[2:].rpartition("| ")[2]
            yield labelled.whole(labelled.TUNING, text, source, line[0] == "-")


def training_sets(data):
    """Each set by its name, with the layers that it teaches about."""
    source, packs, essay = [Layer.SOURCE], [Layer.BUILT_IN], [Layer.ESSAY]
    true = (WRITTEN / "true.txt").read_text("utf-8").splitlines()
    written = labelled.CALIBRATION_ESSAYS
    retellings = sample(labelled.essays_in(written, labelled.TUNING, ["source"]), 1000)
    return {
        "statements": (source, sample(labelled.statements(data), 300)),
        "summaries": (source, sample(labelled.summaries(data), 400)),
        "fever": (source, sample(labelled.fever(data), 160)),
        "scientsbank": (source, sample(labelled.scientsbank(data), 450)),
        "science answers": (source + packs, sample(labelled.science_answers(data), 200)),
        "source essays": (source + essay, sample(labelled.source_essays(data), 190)),
        "written passages": (source, sample(passage_lines(), 450)),
        "written retellings": (source, [case for case in retellings if case.source][:50]),
        "general facts": (packs, sample(labelled.general_facts(data), 500)),
        "common claims": (packs, sample(labelled.common_claims(data), 1000)),
        "prose": (packs + essay, sample(labelled.prose(data), 75)),
        "free essays": (packs + essay, sample(labelled.free_essays(data), 80)),
        "written essays": (
            packs,
            sample(labelled.essays_in(written, labelled.TUNING, ["fact"]), 130),
        ),
        "written facts": (packs, sample(marked_lines("facts.txt", ""), 900)),
        "written truths": (
            packs,
            sample((labelled.Case(labelled.TUNING, t) for t in true if t), 600),
        ),
        "written remarks": (essay, sample(marked_lines("own_words.txt", "{} "), 900)),
    }


@cache
def source_reader(text):
    return SourceSearch(Sources(read_sources(text)), parse_with_spacy)


def examples_of(name, case, layers, proofreader):
    knowledge = built_in_knowledge()
    source = source_reader(case.source) if case.source and Layer.SOURCE in layers else None
    parsed = parse_prose(Document(case.text))
    given = [source.sources.text] if source else []
    corrections = proofreader.check(parsed, knowledge.uses, given).corrections
    claims = extract_claims(parsed, resolve(parsed), corrections).claims
    packs = [(Layer.BUILT_IN, knowledge.collection)] * (Layer.BUILT_IN in layers)
    search = EvidenceSearch(parsed, claims, packs, source)
    for claim in claims:
        is_wrong, is_arguable = (
            any(claim.start < end and start < claim.end for start, end in spans)
            for spans in (case.wrong, case.arguable)
        )
        for layer, hits in search.hits(claim).items():
            if layer in layers and claim.stance(layer.against).confidence >= PROBABLE:
                for comparison in comparisons(claim, hits):
                    if not is_guarded(comparison) and (is_wrong or not is_arguable):
                        yield Example(name, case, comparison, is_wrong)
        search.let_stand(claim)


def gather(data):
    by_task, proofreader = defaultdict(list), Proofreader([], [])
    for name, (layers, cases) in training_sets(data).items():
        for case in cases:
            try:
                for example in examples_of(name, case, layers, proofreader):
                    by_task[example.comparison.task].append(example)
            except InputError:
                continue
    return by_task


def fit(examples, stage, labels, directions):
    """Ridge logistic regression with bounds on the weights."""
    rows = [example.signs(stage) for example in examples]
    ways = {name: way for way, names in directions.items() for name in names.split()}
    names = [name for name in rows[0] if name in ways]
    signs = np.array([[row[name] for name in names] for row in rows], float)
    sets = [POOLED.get(example.name, example.name) for example in examples]
    of_set = np.array([[one == other for other in sorted({*sets})] for one in sets], float)
    mean, scale = signs.mean(axis=0), signs.std(axis=0).clip(min=0.1)
    table = np.hstack([(signs - mean) / scale, of_set * 5])

    def loss(weights):
        scores = table @ weights
        error = np.logaddexp(0, scores).sum() - scores @ labels + PENALTY * weights @ weights / 2
        return error, table.T @ (expit(scores) - labels) + PENALTY * weights

    bounds = [(0, None) if ways[name] > 0 else (None, 0) for name in names]
    bounds += [(None, None)] * of_set.shape[1]
    fitted = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x[: len(names)] / scale
    weights = {"bias": -mean @ fitted, **dict(zip(names, fitted, strict=True))}
    return weights, (signs - mean) @ fitted


def stage_of(weights, least, *bounds):
    rounded = {name: round(float(weight), 3) for name, weight in weights.items() if weight}
    return Stage(rounded, least, *(round(float(expit(bound)), 4) for bound in bounds))


def screens(task, examples, passing, directions):
    """`passing` are the examples that the last stage accepts."""
    ids = set(map(id, passing))
    for stage, share in enumerate(KEPT[: 2 if task == "support" else 3]):
        examples = [example for example in examples if len(example.stages) > stage]
        labels = np.array([id(example) in ids for example in examples])
        weights, scores = fit(examples, stage, labels, directions)
        bounds = [np.quantile(scores[labels], (1 - share) * (2 if task == "support" else 1))]
        if task == "support" and stage:
            scores_of_repeats = np.where([e.signs(0)["added"] for e in examples], -np.inf, scores)
            order = np.argsort(-scores_of_repeats)[: np.isfinite(scores_of_repeats).sum()]
            agreement = np.cumsum(labels[order]) / np.arange(1, len(order) + 1)
            bounds.append(scores[order][np.flatnonzero(agreement >= AGREES).max(initial=0)])
            report(f"{task}, enough", examples, scores_of_repeats > bounds[1])
        yield stage_of(weights, FLOORS[task][stage], *bounds)
        report(f"{task}, screen {stage}", examples, scores >= bounds[0])
        examples = list(compress(examples, scores >= bounds[0]))


def refutation_cascade(task, examples):
    directions = AGREEMENT if task in {"misconception", "figures"} else CLASH
    read = [example for example in examples if example.read(task)]
    labels = np.array([example.is_wrong for example in read])
    weights, scores = fit(read, 3, labels, directions)
    counts = np.array([example.sets_the_bound for example in read])
    ranked = np.sort([*scores[counts], scores.min() - 0.1])[::-1]  # the floors may be enough
    true_claims = sum(example.sets_the_bound for example in examples)
    places = (min(round(share * true_claims), len(ranked) - 1) for share in ACCUSED[task])
    flag, question = (ranked[place] + 1e-3 for place in places)
    slope = (logit(SURE) - logit(PROBABLE)) / max(flag - question, 0.3)
    weights = {name: weight * slope for name, weight in weights.items()}
    weights["bias"] += logit(SURE) - slope * flag
    report(f"{task}, flags", read, scores >= flag)
    report(f"{task}, with questions", read, scores >= question)
    passing = compress(read, scores >= min(question, flag - 0.3))
    return [*screens(task, examples, passing, directions), stage_of(weights, FLOORS[task][3])]


def support_cascade(examples):
    """A claim is supported if it is true and the large model finds that it follows."""
    read = [example for example in examples if example.read("support")]
    labels = np.array([not example.is_wrong for example in read])
    weights, scores = fit(read, 2, labels, AGREEMENT)
    ranked = np.sort(scores[~labels])[::-1]
    least = ranked[round(PRAISED * sum(example.is_wrong for example in examples))] + 1e-3
    weights = {name: weight * STEEPER for name, weight in weights.items()}
    weights["bias"] += logit(PROBABLE) - least * STEEPER
    report("support", read, scores >= least)
    passing = compress(read, scores >= least)
    return [
        *screens("support", examples, passing, AGREEMENT),
        stage_of(weights, FLOORS["support"][2]),
    ]


def report(title, examples, passed):
    counts = defaultdict(lambda: np.zeros((2, 2), int))
    for example, is_passed in zip(examples, passed, strict=True):
        counts[example.name][int(example.is_wrong)] += is_passed, 1
    print(title, flush=True)
    for name, (true, wrong) in counts.items():
        print(f"    {name:16} wrong {wrong[0]:4} of {wrong[1]:4}, true {true[0]:4} of {true[1]:4}")


def calibrate(by_task):
    cascades = {task: refutation_cascade(task, by_task[task]) for task in ACCUSED}
    cascades["support"] = support_cascade(by_task["source"] + by_task["reference"])
    write_atomically(WEIGHTS, msgspec.json.format(msgspec.json.encode(cascades), indent=1) + b"\n")


if __name__ == "__main__":
    calibrate(gather(Path(sys.argv[1])))
