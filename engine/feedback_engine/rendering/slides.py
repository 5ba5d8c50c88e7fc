"""Reviewed decks for the terminal, a gradebook and the web."""

from collections.abc import Iterator, Sequence

from feedback_engine.reading.escaping import csv_line, printable
from feedback_engine.reading.labels import file_labels
from feedback_engine.rendering import wording
from feedback_engine.rendering.pages import render
from feedback_engine.report import Failure
from feedback_engine.slides import FEATURES, DeckReport, Neighbour

Results = Sequence[DeckReport | Failure]


def slides_text(results: Results) -> Iterator[str]:
    for number, report in enumerate(each for each in results if isinstance(each, DeckReport)):
        yield ("\n" if number else "") + "".join(f"{printable(line)}\n" for line in _lines(report))


def slides_csv(results: Results) -> Iterator[str]:
    yield csv_line(("id", "grade", *FEATURES, "findings", "advice", "warnings", "error"))
    for result in results:
        if isinstance(result, Failure):
            yield csv_line((result.id, *[None] * (len(FEATURES) + 4), result.error))
            continue
        findings = " ".join(f"Slide {each.slide}: {each.message}" for each in result.findings)
        advice = " ".join(f"{_place(each.slides)}: {each.message}" for each in result.advice)
        remarks = (findings, advice, " ".join(result.warnings), None)
        yield csv_line((result.id, result.grade, *result.features.values(), *remarks))


def slides_page(results: Results) -> str:
    return render(
        "slides.html",
        results=results,
        names=file_labels(one.id for one in results),
        features=FEATURES,
        place=_place,
        differences=_differences,
    )


def _lines(report: DeckReport) -> Iterator[str]:
    yield report.id + (f"  Grade: {report.grade}" if report.grade else "")
    for finding in report.findings:
        yield from ("", f"  Slide {finding.slide}  {wording.label(finding)}: “{finding.quote}”")
        yield f"    {finding.message}"
        yield from (f"      - {each.statement}   ({each.origin})" for each in finding.because)
    if report.advice:
        yield from ("", "  Advice")
        yield from (f"    {_place(each.slides)}: {each.message}" for each in report.advice)
    if report.nearest:
        yield from ("", "  Nearest graded decks")
        yield from (f"    {it.deck} ({it.grade}): {_differences(it)}" for it in report.nearest)
    yield from ("", "  Features")
    yield from (
        f"    {FEATURES[key].name:<24}{value:>5g}" for key, value in report.features.items()
    )
    for warning in report.warnings:
        yield from ("", f"  {warning}")


def _place(slides: Sequence[int]) -> str:
    if not slides:
        return "Whole deck"
    return f"Slide{'s' * (len(slides) > 1)} {', '.join(map(str, slides))}"


def _differences(neighbour: Neighbour) -> str:
    parts = (
        f"{FEATURES[each.feature].name} {each.there:g} (here {each.here:g})"
        for each in neighbour.differences
    )
    return ", ".join(parts) or "alike in every feature"
