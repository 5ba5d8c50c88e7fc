"""`feedback-engine serve`: the review app and the HTTP API."""

import gc
import socket
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from feedback_engine import InputError
from feedback_engine.reading import Pile
from feedback_engine_cli import console, options
from feedback_engine_cli.settings import Settings, read_materials


def serve(
    inputs: Annotated[
        list[str] | None, Argument(metavar="[INPUT]...", help="Essays to add to the pile at once.")
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8000,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Opens the API, but not the review, to other machines.")
    ] = "127.0.0.1",
    folder: Annotated[
        Path, Option(metavar="PATH", help="Where the essays and your decisions are kept.")
    ] = Path("feedback-review"),
    source: options.Sources = None,
    prompt: options.Prompt = None,
    points: options.Points = None,
    ontology: options.Ontologies = None,
    grader: options.Grader = None,
    rules: options.Rules = None,
    disable: options.Disabled = None,
    parser: options.Parser = "spacy",
) -> None:
    """Review a class in your browser, and answer other programs over HTTP."""
    settings = Settings(ontology or (), grader, rules or (), disable or (), parser)
    given = read_materials(source or (), prompt, points)
    sheet = next((path for path in settings.ontologies if path.suffix.lower() == ".csv"), None)
    with _listen(host, port) as listener:
        import uvicorn

        from feedback_engine.assignment.review import Review
        from feedback_engine_cli.web import create_app
        from feedback_engine_cli.web.actions import intake

        own = settings.own_grader()
        review = Review(folder, settings.engine, settings.fingerprint, sheet, given, own)
        with closing(review):
            skip = filter(None, (folder, *(source or ()), prompt, points, *settings.files))
            added = review.assignment.add(Pile(inputs, skip)) if inputs else []
            kept = review.state().materials
            app = create_app(review, host)
            name = f"[{host}]" if ":" in host else host
            console.say(f"Open http://{name}:{listener.getsockname()[1]} in a browser.")
            console.say(f"Your work is kept in {folder}. Ctrl-C stops the server.")
            if added:
                console.say(f"{intake(added)}.")
            for part in given.__struct_fields__:
                if getattr(given, part) and getattr(given, part) != getattr(kept, part):
                    console.say(f"Your changes to the {part} on the page still hold.")
            config = uvicorn.Config(
                app,
                log_level="warning",
                proxy_headers=False,
                ws="none",
                timeout_graceful_shutdown=5,
            )
            _collect_often()
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])


def _collect_often() -> None:
    """Collecting seldom suits a command, but a server would hoard hundreds of finished parses."""
    gc.freeze()
    gc.set_threshold(2_000)


def _listen(host: str, port: int) -> socket.socket:
    """Before the models load, so that a port in use is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}, port {port}: {str(error.strerror).partition(' (')[0]}. "
            "Choose another with --port."
        ) from error
    # Without it, each reply on a connection that is kept open waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
