"""All that a teacher can decide. These are stored as JSON: their names and fields are a format."""

from typing import Literal

from msgspec import Struct

from feedback_engine.assignment.anchors import Anchor
from feedback_engine.assignment.mistakes import Mistake
from feedback_engine.content import KeyPoint, Status
from feedback_engine.reading import Document

Action = Literal["accept", "dismiss", "reword", "true"]


class _Decision(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class Ruling(_Decision, frozen=True):
    """On the finding at `place` in a draft or, with no place, on that mistake in every draft.

    A ruling for the class is also kept with each draft that it met, so that it holds there
    whatever becomes of the finding's wording. `value` is the teacher's wording, or the rows that
    were added to the knowledge sheet.
    """

    action: Action
    mistake: Mistake
    place: Anchor | None = None
    value: str = ""
    whole_class: bool = False


class Mark(_Decision, frozen=True):
    """`accepted` is a suggestion that the teacher took over, as against a mark of their own."""

    value: str = ""
    accepted: bool = False


class CommentEdit(_Decision, frozen=True):
    """A comment on the words at `place`, or on the whole draft.

    A later one with the same `key` takes its place, and one with no text takes it away.
    """

    text: str = ""
    key: str = ""
    place: Anchor | None = None


class Correction(_Decision, frozen=True):
    """The teacher's status for a point. None gives the engine's back."""

    point: str
    status: Status | None = None


class Presence(_Decision, frozen=True):
    """A draft is added, removed or restored."""

    present: bool


class Authorship(_Decision, frozen=True):
    """Whose draft this is, by the student's number."""

    student: int


class Name(_Decision, frozen=True):
    value: str


class Prompt(_Decision, frozen=True):
    text: str = ""


class SourceFile(_Decision, frozen=True):
    """With no document, the source of that name is removed."""

    name: str
    document: Document | None = None


class Points(_Decision, frozen=True):
    points: tuple[KeyPoint, ...] = ()


class Marking(_Decision, frozen=True):
    """The scale of marks, as the teacher would write it."""

    scale: str = ""


class Export(_Decision, frozen=True):
    """A platform's gradebook, and the column of it that takes the marks."""

    name: str = ""
    content: bytes = b""
    column: str = ""


class Options(_Decision, frozen=True):
    """Digests of what the command line last gave, so that it does not undo an edit at a restart."""

    prompt: str = ""
    points: str = ""
    sources: dict[str, str] = {}


class Unplaced(_Decision, frozen=True):
    """A decision of version 1 whose essay has not been seen, with a digest of that essay's text."""

    who: str
    digest: str
    decision: Mark | Ruling


Decision = (
    Ruling
    | Mark
    | CommentEdit
    | Correction
    | Presence
    | Authorship
    | Name
    | Prompt
    | SourceFile
    | Points
    | Marking
    | Export
    | Options
    | Unplaced
)
