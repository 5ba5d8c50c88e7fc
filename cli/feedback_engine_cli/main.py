"""The `feedback-engine` command."""

import io
import os
import signal
import sys
from typing import Annotated, NoReturn

from typer import Exit, Option, Typer

from feedback_engine import FeedbackError
from feedback_engine.machine import ONE_BLAS_THREAD, collect_seldom
from feedback_engine_cli import console, ontology
from feedback_engine_cli.answers import answers
from feedback_engine_cli.check import check
from feedback_engine_cli.evaluate import evaluate
from feedback_engine_cli.points import points
from feedback_engine_cli.serve import serve
from feedback_engine_cli.setup import setup
from feedback_engine_cli.slides import slides
from feedback_engine_cli.train import train

app = Typer(
    help="Tell a student what is wrong in an essay, and why.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (check, serve, points, train, evaluate, answers, slides, setup):
    app.command()(command)
app.add_typer(ontology.app, name="ontology")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        console.write_output([f"feedback-engine {version('feedback-engine')}\n"], None)
        raise Exit


@app.callback()
def _common(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    collect_seldom()
    os.environ.update(ONE_BLAS_THREAD | dict(os.environ))
    if isinstance(sys.stdout, io.TextIOWrapper):  # the same bytes on every system and locale
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # tidy up first
    try:
        app(prog_name="feedback-engine")
    except FeedbackError as error:
        _give_up(str(error))
    except OSError as error:  # such as a name that is too long, or a device that is full
        place = f"{error.filename}: " if error.filename else ""
        _give_up(f"{place}{error.strerror or error}.")
    except MemoryError:
        _give_up("The memory ran out. Close other programs, or use fewer --jobs.")


def _give_up(message: str) -> NoReturn:
    """A traceback would exit with 1, which tells a script that the essays were checked."""
    console.say(message)
    sys.exit(console.UNUSABLE)
