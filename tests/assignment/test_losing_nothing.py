"""Two processes change one folder at random, and are restarted and killed."""

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from feedback_engine.assignment.assignment import Assignment
from feedback_engine.assignment.decisions import CommentEdit, Mark, Ruling

STEPS = 120
KINDS = {Mark: "mark", CommentEdit: "comment", Ruling: "reword"}


class Client:
    def __init__(self, folder, tab):
        self.tab = tab
        self._command = [sys.executable, Path(__file__).with_name("client.py"), folder, tab]
        self._start()

    def send(self, step, death=None):
        self._process.stdin.write(json.dumps([death, step]) + "\n")
        self._process.stdin.flush()

    def wait(self, death=None):
        assert self._process.stdout.readline() == ("" if death else "done\n")
        if death:
            assert self.close() == 9
            self._start()

    def restart(self):
        assert self.close() == 0
        self._start()

    def close(self):
        self._process.communicate()
        return self._process.returncode

    def _start(self):
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, text=True)


class Model:
    """Each draft is known by its text. `log` has the steps that stand, each with its effects."""

    def __init__(self):
        self.writers, self.log = {}, []

    def said(self, text):
        return {
            what: value for _, effects in self.log for (on, what), value in effects if on == text
        }

    def is_present(self, text):
        said = self.said(text)
        return said.get("present", bool(said))

    def take(self, tab, action, text=None, value=None):
        if action == "undo":
            self.log.pop(max(at for at, (its, _) in enumerate(self.log) if its == tab))
            return
        if action == "upload":
            effects = []
            for name, text in value.items():
                is_wanted = len(value) == 1 or not self.said(text)
                if not self.is_present(text) and is_wanted:
                    effects.append(((text, "present"), True))
                self.writers.setdefault(text, name if "assignsubmission" in name else text)
        elif action in ("remove", "restore"):
            effects = [((text, "present"), action == "restore")]
        else:
            effects = [((text, action), value)]
        if effects:
            self.log.append((tab, effects))

    def expected(self):
        students = {}
        for text, writer in self.writers.items():
            said = self.said(text) | {"present": self.is_present(text)}
            students.setdefault(writer, []).append((text, said))
        return list(students.values())


def stored(folder):
    with closing(Assignment(folder)) as assignment:
        state = assignment.state()
    students = {}
    for draft in state.drafts.values():
        said = {
            KINDS[type(one)]: one.text if isinstance(one, CommentEdit) else one.value
            for one in state.decisions(draft)
            if type(one) in KINDS
        }
        entry = draft.submission.text, said | {"present": draft.present}
        students.setdefault(draft.student, []).append(entry)
    return list(students.values())


def some_files(random):
    """Few names and few texts, so that repeats, resubmissions and namesakes are common."""
    files = {}
    for writer in sorted(random.sample(range(5), random.randint(1, 3))):
        name = f"S_{writer}_assignsubmission_file/a.txt" if writer < 3 else f"essay{writer}.txt"
        files[name] = f"Whales are seen by {writer} of us on day {random.randrange(4)}."
    return files


def some_step(random, model, tab):
    present = [text for text in model.writers if model.is_present(text)]
    gone = [text for text in model.writers if text not in present]
    actions = ["upload", *["undo"] * 2 * any(its == tab for its, _ in model.log)]
    actions += [*KINDS.values(), "mark", "remove"] * bool(present) + ["restore"] * bool(gone)
    match action := random.choice(actions):
        case "upload":
            return {"action": action, "value": some_files(random)}
        case "undo":
            return {"action": action}
    text = random.choice(gone if action == "restore" else present)
    return {"action": action, "text": text, "value": str(random.randrange(1000))}


@pytest.mark.parametrize("seed", range(2))
def test_random_uploads_decisions_undos_restarts_and_kills_lose_nothing(tmp_path, seed):
    random, model, folder = Random(seed), Model(), tmp_path / "review"
    with closing(Client(folder, "one")) as one, closing(Client(folder, "two")) as two:
        for _ in range(STEPS):
            client, other = random.sample([one, two], 2)
            step, fate = some_step(random, model, client.tab), random.random()
            # A number is the statement at which it dies; "after" is between commit and reply.
            death = random.randint(1, 12) if fate < 0.04 else "after" if fate < 0.06 else None
            steps = [(client, step, death)]
            beside = some_step(random, model, other.tab)
            if "text" in step and beside.get("text") not in (None, step["text"]):
                steps.append((other, beside, None))
            for who, what, end in steps:
                who.send(what, end)
            for who, what, end in steps:
                who.wait(end)
                if not isinstance(end, int):
                    model.take(who.tab, **what)
            if fate > 0.98:
                other.restart()
            assert stored(folder) == model.expected()
    assert len(model.writers) > 10
