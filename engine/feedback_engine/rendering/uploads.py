"""Zips to hand back: the students' pages under the names by which Moodle and Canvas take them."""

import io
from collections.abc import Iterable
from zipfile import ZIP_DEFLATED, ZipFile

from feedback_engine.assignment import Marked
from feedback_engine.assignment.gradebooks import Gradebook
from feedback_engine.errors import InputError
from feedback_engine.reading import Submission
from feedback_engine.reading.students import moodle_feedback
from feedback_engine.rendering.pages import student_page

NO_PLATFORM = "No essay came in a file from Moodle or Canvas, so neither could take feedback back."


def zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def feedback_zip(results: Iterable[Marked], gradebook: Gradebook | None) -> tuple[bytes, list[str]]:
    """The zip, and the students whose page the platform could not take."""
    files: dict[str, bytes] = {}
    left_out = []
    for marked in results:
        names = upload_names(marked.submission, gradebook)
        files |= dict.fromkeys(names, student_page(marked).encode())
        left_out += [] if names else [marked.submission.name]
    if not files:
        raise InputError(NO_PLATFORM)
    return zipped(files), left_out


def upload_names(work: Submission, gradebook: Gradebook | None) -> list[str]:
    """Only Moodle's worksheet tells who is in a group. Each member then gets the page."""
    if gradebook and gradebook.platform == "Moodle":
        plugin = "onlinetext" if "_assignsubmission_onlinetext" in work.id else "file"
        return [moodle_feedback(student, plugin) for student in gradebook.participants(work)]
    return [origin.feedback for origin in work.origins if origin.feedback][:1]
