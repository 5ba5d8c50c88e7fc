import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.ontology import THING, XSD, Hermit, RefusedError

DOLPHIN, MAMMAL, FISH, ANIMAL = (("Class", f"urn:t:{n}") for n in ("d", "m", "f", "a"))
ROLE = ("ObjectProperty", "urn:t:r")
ZOO = [
    ("SubClassOf", DOLPHIN, MAMMAL),
    ("SubClassOf", MAMMAL, ANIMAL),
    ("DisjointClasses", MAMMAL, FISH),
]
RUNAWAY = [
    ("SubClassOf", DOLPHIN, ("ObjectMinCardinality", 3000, ROLE, FISH)),
    ("SubClassOf", DOLPHIN, ("ObjectMaxCardinality", 2999, ROLE, ANIMAL)),
]


@pytest.mark.parametrize(
    ("subject", "predicate", "outcome"),
    [
        (DOLPHIN, FISH, "contradicted"),
        (DOLPHIN, ANIMAL, "supported"),
        (FISH, ANIMAL, "unknown"),
        (("ObjectIntersectionOf", DOLPHIN, FISH), ANIMAL, "incoherent"),
    ],
)
def test_a_claim_has_one_of_four_outcomes(hermit, subject, predicate, outcome):
    assert hermit.decide(ZOO, subject, predicate).outcome == outcome


def test_a_contradiction_comes_with_only_the_axioms_that_it_needs(hermit):
    assert hermit.decide(ZOO, DOLPHIN, FISH).justification == (ZOO[0], ZOO[2])


def test_support_is_proved_on_request(hermit):
    assert hermit.decide(ZOO, DOLPHIN, ANIMAL).justification == ()
    assert hermit.decide(ZOO, DOLPHIN, ANIMAL, prove=True).justification == (ZOO[0], ZOO[1])


CLASSES = st.sampled_from([("Class", f"urn:t:{number}") for number in range(5)])
KINDS = st.sampled_from(["SubClassOf", "SubClassOf", "DisjointClasses"])


@settings(derandomize=True, max_examples=30, deadline=None)
@given(
    st.lists(
        st.tuples(KINDS, CLASSES, CLASSES).filter(lambda a: a[1] != a[2]), unique=True, min_size=4
    ),
    CLASSES,
    CLASSES,
)
def test_a_justification_proves_its_outcome_and_no_part_of_it_does(hermit, axioms, one, other):
    judgement = hermit.decide(axioms, one, other, prove=True)
    proof = judgement.justification
    assert hermit.decide(proof, one, other).outcome == judgement.outcome
    for axiom in proof:
        rest = [each for each in proof if each != axiom]
        assert hermit.decide(rest, one, other).outcome != judgement.outcome


def test_text_that_looks_like_owl_stays_text(hermit):
    text = ("Literal", '") SubClassOf(owl:Thing owl:Nothing', f"{XSD}string")
    named = ("DataHasValue", ("DataProperty", "urn:t:name"), text)
    assert hermit.decide([("SubClassOf", FISH, named)], FISH, named).outcome == "supported"


def test_axioms_outside_owl_dl_are_refused_and_the_worker_lives_on(hermit):
    worker = hermit.worker.pid
    with pytest.raises(RefusedError, match="Non-simple"):
        hermit.decide(
            [("TransitiveObjectProperty", ROLE), ("AsymmetricObjectProperty", ROLE)], FISH, THING
        )
    assert hermit.worker.pid == worker


def test_threads_get_their_own_answers(hermit):
    with ThreadPoolExecutor(4) as pool:
        outcomes = pool.map(
            lambda kind: hermit.decide(ZOO, DOLPHIN, kind).outcome, [FISH, ANIMAL] * 10
        )
    assert list(outcomes) == ["contradicted", "supported"] * 10


def test_a_runaway_proof_is_stopped_and_the_next_question_is_answered():
    with Hermit(deadline=0.3) as hermit:
        first = hermit.worker.pid
        assert hermit.decide(RUNAWAY, DOLPHIN, FISH).outcome == "timeout"
        assert not psutil.pid_exists(first)
        hermit.deadline = 60
        assert hermit.decide(ZOO, DOLPHIN, FISH).outcome == "contradicted"
        second = hermit.worker.pid
    assert not psutil.pid_exists(second)


def test_a_worker_killed_in_the_middle_of_a_question_is_replaced(hermit):
    hermit.decide(ZOO, DOLPHIN, FISH)
    worker = psutil.Process(hermit.worker.pid)
    worker.suspend()
    threading.Timer(0.1, worker.kill).start()
    assert hermit.decide(ZOO, DOLPHIN, FISH).outcome == "contradicted"
    assert hermit.worker.pid != worker.pid


def test_the_worker_ends_when_its_parent_dies_without_closing_it():
    program = (
        "import os; from feedback_engine.ontology import Hermit;"
        "hermit = Hermit(); print(hermit.worker.pid, flush=True); input(); os._exit(1)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.communicate(b"\n")
    for _ in range(600):
        try:
            if not psutil.wait_procs([worker], 0.1)[1] or worker.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
    pytest.fail("The worker outlived its parent.")
