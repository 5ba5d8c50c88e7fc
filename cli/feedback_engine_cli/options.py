"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from feedback_engine_cli import console

Source = Annotated[
    Path | None, Option("--source", metavar="FILE", help="The text that the class read.")
]
Sources = Annotated[
    list[Path] | None,
    Option("--source", metavar="FILE", help="A text that the class read. Repeatable."),
]
Points = Annotated[
    Path | None,
    Option("--points", metavar="FILE", help="What a full answer says: a point on each line."),
]
Prompt = Annotated[
    Path | None,
    Option("--prompt", metavar="FILE", help="The task that was set, to check the topic."),
]
Ontologies = Annotated[
    list[Path] | None,
    Option(
        "--ontology", metavar="FILE", help="Your own knowledge: a sheet or an ontology. Repeatable."
    ),
]
Grader = Annotated[
    Path | None, Option("--grader", metavar="FILE", help="A grader made by `train`.")
]
Rules = Annotated[
    list[Path] | None, Option("--rules", metavar="FILE", help="Your own writing rules. Repeatable.")
]
Disabled = Annotated[
    list[str] | None, Option("--disable", metavar="RULE", help="Switch a rule off. Repeatable.")
]
Parser = Annotated[Literal["spacy", "stanza"], Option("--parser", help="The parser to use.")]
Jobs = Annotated[
    int | None,
    Option("--jobs", "-j", min=1, metavar="N", help="By default, as many processes as fit."),
]
Format = Annotated[
    console.Format | None,
    Option("--format", "-f", help="By default text, or as --output's name ends."),
]
Output = Annotated[
    Path | None, Option("--output", "-o", metavar="PATH", help="Write here, not to the screen.")
]
