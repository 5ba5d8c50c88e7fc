"""The questions that the engine puts to HermiT."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Self

from msgspec import Struct

from feedback_engine.errors import InputError
from feedback_engine.ontology.syntax import Axiom, Expression
from feedback_engine.processes import ChildProcess

Outcome = Literal["contradicted", "supported", "unknown", "incoherent", "timeout"]

_OUTCOMES: dict[tuple[bool, bool], Outcome] = {
    (True, True): "unknown",
    (True, False): "supported",
    (False, True): "contradicted",
    (False, False): "incoherent",
}
# As a package of its own, so that the child imports nothing else of `ontology`.
_PROGRAM = (
    f"import runpy, sys; sys.path.append({str(Path(__file__).parent)!a});"
    "runpy.run_module('hermit_worker', run_name='__main__')"
)


class Consequence(Struct, frozen=True):
    outcome: Outcome
    justification: tuple[Axiom, ...] = ()


class RefusedError(InputError):
    """HermiT or the OWL API will not take these axioms or this file."""


class Worker:
    """`hermit_worker`, in a child process so that a deadline can end it. Any thread may call."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._child = ChildProcess("The reasoner", _PROGRAM, {"MALLOC_ARENA_MAX": "2"}, quiet=True)

    @property
    def pid(self) -> int | None:
        return self._child.pid

    def call(self, module: str, function: str, *arguments: object, seconds: float) -> Any:
        """Run a function of `hermit_worker`. TimeoutError if it runs out of time or memory."""
        with self._turn:
            try:
                succeeded, reply = self._child.ask(module, function, arguments, seconds=seconds)
            except ChildProcessError as error:
                raise TimeoutError from error
        if not succeeded:
            raise RefusedError(reply)
        return reply

    def close(self) -> None:
        with self._turn:
            self._child.stop()


class Hermit:
    """HermiT in a child process, which starts at once and again whenever it is found dead.

    `deadline` is the seconds allowed for one verdict. Axioms outside OWL 2 DL raise RefusedError.
    """

    def __init__(self, deadline: float = 10.0) -> None:
        self.deadline = deadline
        self.worker = Worker()

    def decide(
        self,
        premises: Sequence[Axiom],
        subject: Expression,
        predicate: Expression,
        *,
        prove: bool = False,
    ) -> Consequence:
        """Whether the premises rule out, or demand, that the subject is the predicate.

        A contradiction always comes with its justification; `prove` asks for one for support
        and for incoherence too.
        """
        try:
            outcome = self.outcome(premises, subject, predicate)
            if outcome == "unknown" or not (prove or outcome == "contradicted"):
                return Consequence(outcome)
            impossible = {
                "contradicted": ("ObjectIntersectionOf", subject, predicate),
                "supported": ("ObjectIntersectionOf", subject, ("ObjectComplementOf", predicate)),
                "incoherent": subject,
            }[outcome]
            return Consequence(outcome, self.justify(premises, impossible))
        except TimeoutError:
            return Consequence("timeout")

    def outcome(
        self, premises: Sequence[Axiom], subject: Expression, predicate: Expression
    ) -> Outcome:
        """The verdict alone. This and the questions below raise TimeoutError at the deadline."""
        cases = (predicate, ("ObjectComplementOf", predicate))
        can_be, can_fail = self.satisfiable(
            premises, [("ObjectIntersectionOf", subject, case) for case in cases]
        )
        return _OUTCOMES[can_be, can_fail]

    def satisfiable(
        self, premises: Sequence[Axiom], expressions: Sequence[Expression]
    ) -> tuple[bool, ...]:
        """Whether each expression can have a member."""
        return tuple(
            self.worker.call("proofs", "satisfiable", premises, expressions, seconds=self.deadline)
        )

    def justify(self, premises: Sequence[Axiom], impossible: Expression) -> tuple[Axiom, ...]:
        """A minimal set of the premises that make an expression unsatisfiable, in their order."""
        return tuple(
            self.worker.call("proofs", "justify", premises, impossible, seconds=3 * self.deadline)
        )

    def first_refused(self, axioms: Sequence[Axiom]) -> tuple[int, str] | None:
        """The place of the first axiom that HermiT will not take after the others, and why."""
        refusal: tuple[int, str] | None = self.worker.call(
            "proofs", "refusal", axioms, seconds=3 * self.deadline
        )
        return refusal

    def close(self) -> None:
        self.worker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
