"""The scored essay sets, put through the engine. Evidence is cached, so a second run is quick."""

from pathlib import Path

from feedback_engine.evidence_cache import EvidenceCache
from feedback_engine.grading import Evidence
from feedback_engine.reading import Submission, read_table


def rows_of(data, name):
    return read_table(Path(data, name, "essays.csv.gz"), ["text"]).rows


def examine(texts, **settings):
    """Evidence for each text, or None where the engine refuses it."""
    essays = [Submission(str(number), text) for number, text in enumerate(texts)]
    results = EvidenceCache(**settings).gather(essays)
    return [result if isinstance(result, Evidence) else None for result in results]


def examined(rows):
    return list(zip(rows, examine([row.cells["text"] for row in rows]), strict=True))


def training_set(essays, columns=("score",)):
    """The evidence and the scores of the essays that the engine did not refuse."""
    usable = [(row, evidence) for row, evidence in essays if evidence]
    scores = {name: [float(row[name]) for row, _ in usable] for name in columns}
    return [evidence for _, evidence in usable], scores
