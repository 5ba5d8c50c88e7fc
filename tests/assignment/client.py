"""A server's part in `test_losing_nothing`: it makes each change that it is sent, or dies in it."""

import json
import os
import sys
from itertools import count
from pathlib import Path

from feedback_engine import InputError
from feedback_engine.assignment.anchors import Anchor
from feedback_engine.assignment.assignment import Assignment
from feedback_engine.assignment.decisions import CommentEdit, Mark, Ruling
from feedback_engine.assignment.mistakes import Mistake
from feedback_engine.reading import Pile

DECISIONS = {
    "mark": Mark,
    "comment": CommentEdit,
    "reword": lambda value: Ruling("reword", Mistake("words", "r"), Anchor(0, "Whales"), value),
}


def act(assignment, tab, action, text=None, value=None):
    drafts = assignment.state().drafts.values()
    key = next((one.key for one in drafts if one.submission.text == text), None)
    if action == "upload":
        assignment.add(Pile((name, text.encode()) for name, text in value.items()), tab)
    elif action == "undo":
        with assignment.database.undoing(tab):
            pass
    elif action in ("remove", "restore"):
        assignment.set_presence(tab, key, action == "restore")
    else:
        assignment.record(tab, action, DECISIONS[action](value), key)


def die_in_write(connection, fatal):
    """Just before that statement of the next writing transaction, or else before its commit."""
    steps = None

    def trace(statement):
        nonlocal steps
        steps = count() if "IMMEDIATE" in statement else steps
        if steps and (next(steps) == fatal or statement == "COMMIT"):
            os._exit(9)

    connection.execute("PRAGMA cache_size = 0")  # so that half a change reaches the file
    connection.set_trace_callback(trace)


if __name__ == "__main__":
    assignment = Assignment(Path(sys.argv[1]))
    for line in sys.stdin:
        death, step = json.loads(line)
        if isinstance(death, int):
            die_in_write(assignment._open(create=True)._connection, death)
        try:
            act(assignment, sys.argv[2], **step)
        except InputError as error:
            sys.exit(str(error))
        if death:
            os._exit(9)
        sys.stdout.write("done\n")
        sys.stdout.flush()
