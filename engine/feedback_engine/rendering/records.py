"""Reports and other results as JSON, for other programs."""

import re
from collections.abc import Iterable, Iterator

import msgspec

from feedback_engine.assignment import Marked

# JSON allows these bare, but some readers end a line at them and a terminal may obey them.
_HAZARD = re.compile(r"[\x7f-\x9f\u2028\u2029]")


def json_lines(results: Iterable[msgspec.Struct]) -> Iterator[str]:
    return (_encoded(result) + "\n" for result in results)


def json_array(results: Iterable[msgspec.Struct]) -> Iterator[str]:
    opening = "["
    for result in results:
        yield f"{opening}\n{_encoded(result)}"
        opening = ","
    yield "[]\n" if opening == "[" else "\n]\n"


def _encoded(result: msgspec.Struct) -> str:
    text = msgspec.json.encode(_record(result) if isinstance(result, Marked) else result)
    return _HAZARD.sub(lambda match: f"\\u{ord(match[0]):04x}", text.decode())


def _record(marked: Marked) -> dict[str, object]:
    submission = marked.submission
    failure = {"id": submission.id, "error": submission.problem}
    fields = msgspec.structs.asdict(marked.report) if marked.report else failure
    known = {
        "student": submission.student,
        "teacher_mark": marked.mark,
        "teacher_comment": marked.comment,
        "teacher_notes": marked.comments,
    }
    return fields | {key: value for key, value in known.items() if value}
