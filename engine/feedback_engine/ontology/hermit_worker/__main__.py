"""Answers each request with whether a function of this package succeeded, and what it gave."""

import sys
from importlib import import_module

from feedback_engine.processes import cause_of, serve


def start_java() -> None:
    sys.modules["numpy"] = None  # type: ignore[assignment]  # JPype would load it for nothing
    import_module(".proofs", __package__).warm_up()


def answer(module: str, function: str, arguments: tuple[object, ...]) -> tuple[bool, object]:
    try:
        return True, getattr(import_module(f".{module}", __package__), function)(*arguments)
    except Exception as error:
        return False, cause_of(error)


if __name__ == "__main__":
    serve(start_java, answer)
