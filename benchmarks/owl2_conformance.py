"""The W3C OWL 2 conformance cases, through the engine's loader, modules and HermiT.

    python benchmarks/owl2_conformance.py DATA/owl2_conformance

Each DL case under the direct semantics is written to a folder with its imports and loaded as a
user's file would be. Its verdict is whether the module of the empty signature is consistent. A
case is answered if all this takes at most ten seconds, and if no axiom was set aside or the rest
is inconsistent anyway. Entailments are tested apart, each axiom against its own module, where the
axiom can be put as "this is that".
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

from feedback_engine.errors import InputError
from feedback_engine.ontology import THING, Hermit, Modules, load_ontology
from feedback_engine.ontology.syntax import nodes, signature

SECONDS = 10


def save(texts, path):
    path.write_text(texts.get("functional") or texts["rdfxml"], encoding="utf-8")
    return path


def as_claims(axiom):
    """Pairs of subject and predicate that hold exactly when the axiom does."""
    match axiom:
        case _ if any(node[0] == "AnonymousIndividual" for node in nodes(axiom)):
            return None
        case ("SubClassOf", kind, parent):
            return [(kind, parent)]
        case ("EquivalentClasses", one, other):
            return [(one, other), (other, one)]
        case ("DisjointClasses", one, other):
            return [(one, ("ObjectComplementOf", other))]
        case ("ClassAssertion", kind, individual):
            return [(("ObjectOneOf", individual), kind)]
        case ("ObjectPropertyAssertion", role, individual, value):
            return [(("ObjectOneOf", individual), ("ObjectHasValue", role, value))]
        case ("DataPropertyAssertion", role, individual, value):
            return [(("ObjectOneOf", individual), ("DataHasValue", role, value))]
    return None


def entails(modules, conclusion, hermit):
    """True, False, or None if some axiom could not be put or answered."""
    claims = [as_claims(axiom) for axiom in conclusion.axioms]
    outcomes = {
        hermit.decide(list(modules.module(signature(*claim), whole=True)), *claim).outcome
        for each in claims
        for claim in each or ()
    }
    if outcomes & {"unknown", "contradicted"}:
        return False
    return None if None in claims or not claims or "timeout" in outcomes else True


def run(case, folder, hermit):
    """The marks for the case's verdict and, if it has one, for its entailment."""
    for number, imported in enumerate(case["imports"]):
        save(imported, folder / f"import{number}.owl")
    start = time.perf_counter()
    ontology = load_ontology(save(case["premise"], folder / "premise.owl"), hermit)
    modules = Modules(ontology.axioms)
    (consistent,) = hermit.satisfiable(list(modules.module([], whole=True)), [THING])
    if time.perf_counter() - start > SECONDS:
        raise TimeoutError
    if consistent and ontology.set_aside:
        raise InputError(ontology.set_aside[0].message)
    yield "verdict", consistent == (case["expected"] == "consistent")
    for key, expected in ("entailed", True), ("not_entailed", False):
        if case[key]:
            try:
                conclusion = load_ontology(save(case[key], folder / "conclusion.owl"), hermit)
            except InputError:
                yield "entailment", None
            else:
                answer = entails(modules, conclusion, hermit)
                yield "entailment", None if answer is None else answer == expected


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    lines = (parser.parse_args().data / "cases.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if "DL" in case["species"]]
    tally = Counter()
    with Hermit(deadline=SECONDS) as hermit:
        for case in (case for case in cases if "DIRECT" in case["semantics"]):
            hermit.satisfiable([], [THING])  # a restart is not counted against the next case
            with tempfile.TemporaryDirectory() as folder:
                try:
                    marks = list(run(case, Path(folder), hermit))
                except (InputError, TimeoutError) as error:
                    marks = [("verdict", None)]
                    print(f"unanswered {case['id']}: {str(error) or 'out of time'}")
            for question, mark in marks:
                tally[question, mark] += 1
                if mark is False:
                    print(f"WRONG {question} {case['id']}")
    for question in ("verdict", "entailment"):
        right, wrong, unanswered = (tally[question, mark] for mark in (True, False, None))
        total = right + wrong + unanswered
        print(f"{question}: {right} right, {wrong} wrong, of {total} ({right / total:.1%})")


if __name__ == "__main__":
    main()
