"""Self-contained web pages: one for each student, one for the class, and the gradebook."""

import base64
import hashlib
import re
import zlib
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from feedback_engine.assignment import Classroom, Marked
from feedback_engine.reading import Submission
from feedback_engine.rendering import highlights, wording
from feedback_engine.rendering.folder import CLASS_PAGE, GRADEBOOK, STUDENTS, fill_folder
from feedback_engine.rendering.gradebook import for_excel, gradebook, gradebook_row
from feedback_engine.report import Failure, Report

_TEMPLATES = Path(__file__).with_name("templates")
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def write_pages(
    results: Iterable[Marked | Report | Failure], folder: Path | str, given: tuple[str, ...] = ()
) -> None:
    """Fill a folder with pages. `given` are texts that all may quote, such as the source.

    Nothing in the folder changes until the last result is there.
    """
    fill_folder(Path(folder), page_files(map(Marked.of, results), given))


def page_files(results: Iterable[Marked], given: tuple[str, ...] = ()) -> dict[str, bytes]:
    """Each file's content, by its name."""
    classroom, rows, pages = Classroom(given), [], []
    for marked in results:
        classroom.add(marked)
        rows.append(gradebook_row(marked))
        pages.append(student_page(marked).encode())
    names = _file_names([entry.submission for entry in classroom.entries])
    return dict(zip(names, pages, strict=True)) | {
        GRADEBOOK: for_excel(gradebook(rows)).encode(),
        CLASS_PAGE: render("class.html", classroom=classroom, links=names).encode(),
    }


def student_page(marked: Marked) -> str:
    return render("student.html", marked=marked)


def render(template: str, folder: Path | None = None, /, **values: object) -> str:
    """Fill a template of ours, or one from `folder` that builds on ours."""
    page = _environment(folder).get_template(template).render(values)
    return _UNSHOWABLE.sub("\ufffd", page)


@cache
def _environment(folder: Path | None) -> jinja2.Environment:
    loader = jinja2.FileSystemLoader([_TEMPLATES, *filter(None, [folder])])
    environment = jinja2.Environment(
        loader=loader,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )

    def asset(name: str) -> Markup:
        return Markup(loader.get_source(environment, name)[0])

    def checksum(name: str) -> str:
        return base64.b64encode(hashlib.sha256(asset(name).encode()).digest()).decode()

    environment.globals.update(
        asset=cache(asset),
        checksum=cache(checksum),
        highlights=highlights,
        wording=wording,
    )
    return environment


def _file_names(submissions: list[Submission]) -> list[str]:
    """Where two would share a name neither gets it, so a name never passes to another student."""
    stems = list(map(_stem, submissions))
    shared, seen = Counter(stems), Counter[str]()
    names = []
    for stem, submission in zip(stems, submissions, strict=True):
        if shared[stem] > 1 or re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem):  # devices
            stem += f"-{zlib.crc32(ascii((submission.id, submission.text)).encode()):08x}"
        seen[stem] += 1
        names.append(f"{STUDENTS}/{stem}{f'-{seen[stem]}' if seen[stem] > 1 else ''}.html")
    return names


def _stem(submission: Submission) -> str:
    """Letters, digits and hyphens only, so that no id can lead a page out of its folder."""
    student = submission.student
    wish = f"{student.name[:50]} {student.id[:20]}" if student else submission.name[-60:]
    return re.sub(r"[\W_]+", "-", wish.casefold()).strip("-") or "essay"
