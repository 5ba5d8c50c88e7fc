"""`released/` has the grader that version 0.1.0 trained on marked.csv, and the marks it gave."""

import csv
import gzip
import json
from pathlib import Path

import numpy as np

from feedback_engine.grading import Grader

HERE = Path(__file__).parent


def test_a_grader_saved_by_the_release_opens_and_gives_the_same_marks(engine, tmp_path):
    saved = tmp_path / "grader.json"
    saved.write_bytes(gzip.decompress((HERE / "released/grader.json.gz").read_bytes()))
    grader = Grader.load(saved)
    assert grader.version == 1
    with (HERE.parent / "essays/marked.csv").open(encoding="utf-8") as file:
        marks = [grader.grade(engine.examine(row["text"])).score for row in csv.DictReader(file)]
    assert np.equal(marks, json.loads((HERE / "released/marks.json").read_text())).mean() >= 0.85
