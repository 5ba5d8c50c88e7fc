"""Where the results of `check` go, and in what form."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from feedback_engine import InputError, rendering
from feedback_engine.assignment import Marked
from feedback_engine.assignment.gradebooks import MAX_BYTES, Gradebook
from feedback_engine.reading import limits, naming
from feedback_engine.rendering.folder import (
    CLASS_PAGE,
    GRADEBOOK,
    STUDENTS,
    is_earlier_output,
    require_replaceable,
)
from feedback_engine.storage import write_atomically
from feedback_engine_cli import console


class Delivery:
    """Whatever could go wrong with the output is refused here, before the work."""

    def __init__(
        self,
        output: Path | None,
        format_: console.Format | None,
        gradebook: Path | None,
        column: str | None,
        inputs: list[Path],
    ) -> None:
        self._output = None if str(output) == "-" else output
        self._format = format_ or console.format_of(self._output)
        suffix = output.suffix.lower() if output else ""
        self._is_zip = suffix == ".zip"
        self._is_folder = bool(
            self._output and self._format == "html" and suffix not in (".html", ".htm", ".zip")
        )
        self._gradebook, self._column = None, ""
        if gradebook:
            with naming(gradebook):
                content = limits.read_file(gradebook, MAX_BYTES)
            self._gradebook = Gradebook(str(gradebook), content)
            self._filled_name = f"filled-{gradebook.name}"
            if not (self._is_zip or self._is_folder or self._format in ("text", "csv")):
                raise InputError("--gradebook comes back as a table. Try --output marks.csv.")
            self._column = "" if self._is_zip else self._gradebook.column(column or "")
        elif column:
            raise InputError("--column names a column of --gradebook. Give that too.")
        if self._output:
            self._require_harmless(self._output, inputs)

    def require_room_for(self, count: int) -> None:
        if self._format == "html" and count != 1 and not (self._is_folder or self._is_zip):
            raise InputError(f"{count} essays make a folder of pages. Name one: --output feedback")

    def send(self, results: Iterable[Marked], given: tuple[str, ...]) -> None:
        """`given` are the texts that all may quote."""
        if self._output and self._is_zip:
            self._write_zip(results, self._output)
        elif self._output and self._is_folder:
            from feedback_engine.rendering.pages import write_pages

            results = list(results) if self._gradebook else results
            write_pages(results, self._output, given)
            if self._gradebook:
                self._fill(results, self._output / self._filled_name)
            console.say(f"Open {self._output / CLASS_PAGE} in a browser.")
        elif self._gradebook:
            self._fill(results, self._output)
        else:
            console.write_output(self._rendered(results), self._output)

    def _rendered(self, results: Iterable[Marked]) -> Iterator[str]:
        if self._format == "json":
            yield from rendering.json_array(results)
        elif self._format == "jsonl":
            yield from rendering.json_lines(results)
        elif self._format == "csv":
            table = rendering.gradebook(map(rendering.gradebook_row, results))
            yield rendering.for_excel(table) if self._output else table
        elif self._format == "html":
            from feedback_engine.rendering.pages import student_page

            yield from map(student_page, results)
        elif self._output:
            yield from rendering.terminal_text(results)
        else:
            usable = (marked for marked in results if marked.report)  # the rest have been named
            width = min(shutil.get_terminal_size((88, 24)).columns, 100)
            yield from rendering.terminal_text(usable, width=width, colour=console.wants_colour())

    def _fill(self, results: Iterable[Marked], output: Path | None) -> None:
        assert self._gradebook
        marks = ((marked.submission, marked.final_mark) for marked in results)
        filled = self._gradebook.fill(marks, self._column)
        if output:
            write_atomically(output, filled.content, private=True)
        else:
            sys.stdout.buffer.write(filled.content)
        for note in filled.notes:
            console.say(note)
        advice = "" if filled.marks else " Marks come from --decisions or from your own --grader."
        console.say(f'Marks filled in under "{self._column}": {filled.marks}.{advice}')

    def _write_zip(self, results: Iterable[Marked], output: Path) -> None:
        from feedback_engine.rendering.uploads import feedback_zip

        content, left_out = feedback_zip(results, self._gradebook)
        write_atomically(output, content, private=True)
        if left_out:
            console.say(f"The platform cannot take back a page for: {'; '.join(left_out)}.")

    def _require_harmless(self, output: Path, inputs: list[Path]) -> None:
        """Nothing of the user's may be replaced, or hidden from the run."""
        among_essays = any(output.resolve().is_relative_to(given.resolve()) for given in inputs)
        console.require_apart(output, inputs)
        if not self._is_folder:
            if output.is_dir() or not output.exists():  # a device is tried when its turn comes
                console.require_writable(output)
            require_replaceable([output] if among_essays else [])
            return
        console.require_writable(output, folder=True)
        for written in (output / CLASS_PAGE, output / GRADEBOOK):
            console.require_apart(written, inputs)
            require_replaceable([written])
        pages = (output / STUDENTS).resolve()
        is_ours = is_earlier_output(output / CLASS_PAGE) or not any(output.glob("[!.]*"))
        if any(given.resolve().is_relative_to(pages) for given in inputs) or (
            among_essays and not is_ours
        ):
            raise InputError(f"{output}: this folder holds inputs. Write to another place.")
