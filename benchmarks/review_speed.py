"""How long a teacher waits in the review of a large class.

    python benchmarks/review_speed.py DATA/asap_aes [--essays 120] [--folder PATH]

Each figure is the median of five, from sending a change until the page has been drawn again.
The class has a scale and ten marks, so each step also changes its suggested marks.
The floor is the time that checking one of these essays took, in the same run. A folder that is
named keeps the reports for the next run, which then has no floor.
"""

import argparse
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from starlette.testclient import TestClient

from feedback_engine.assignment.review import Review
from feedback_engine.reading import Submission, read_table
from feedback_engine_cli.web import create_app

FALSE = [
    "dolphin is a fish",
    "bat is a bird",
    "spider is an insect",
    "whale is a fish",
    "frog is a reptile",
]


def settle(review):
    review.state()
    while review.checking.waiting:
        time.sleep(0.05)


def measure(review, texts):
    works = [Submission(str(n), f"{text} A {FALSE[n % 5]}.") for n, text in enumerate(texts)]
    started = time.perf_counter()
    keys = [one.key for one in review.assignment.add(works)]
    settle(review)
    print(f"checking one essay: {1000 * (time.perf_counter() - started) / len(keys):.0f} ms")
    client = TestClient(create_app(review), "http://localhost", client=("127.0.0.1", 1))

    client.post("/review/scale", json={"text": "0-3"}).raise_for_status()
    review.set_marks("tab", {key: str(n % 4) for n, key in enumerate(keys[:10])})

    def ruling(key, action, whole_class=False):
        findings = review.report(review.state().drafts[key]).findings
        *_, flag = (one for one in findings if one.kind == "fact")
        place = {"rule": flag.rule, "start": flag.start, "end": flag.end}
        return "decision", place | {"action": action, "whole_class": whole_class}

    steps = {
        "a mark": lambda key: ("mark", {"mark": str(keys.index(key) % 4)}),
        "a dismissal": lambda key: ruling(key, "dismiss"),
        "a ruling for the class": lambda key: ruling(key, "accept", whole_class=True),
        "the class page": None,
        "“true”": lambda key: ruling(key, "true"),
    }
    for number, (name, step) in enumerate(steps.items()):
        times = []
        for key in keys[-5 * number - 5 :][:5]:
            started = time.perf_counter()
            if step:
                path, body = step(key)
                client.post(f"/essays/{key}/{path}", json=body).raise_for_status()
            client.get(f"/essays/{key}" if step else "/").raise_for_status()
            times.append(time.perf_counter() - started)
        print(f"{name}: {1000 * statistics.median(times):.0f} ms")
    while review.assignment.database.history():
        review.undo("", review.assignment.database.history()[0].number)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--essays", type=int, default=120)
    parser.add_argument("--folder", type=Path)
    arguments = parser.parse_args()
    rows = read_table(arguments.data / "essays.csv.gz", ["text"]).rows
    texts = [row["text"] for row in rows if row["prompt"] == "4"][: arguments.essays]
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Review(arguments.folder or Path(folder))) as review,
    ):
        measure(review, texts)
