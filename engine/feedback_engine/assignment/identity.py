"""Whose work a submission is, and whether the assignment has it already.

A platform's id or a table's id and name settle who wrote it. A file's name never does: it only
helps to recognise the same file again, or raises a question for the teacher.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from feedback_engine.assignment.state import Draft, Portfolio, State
from feedback_engine.reading import Submission
from feedback_engine.reading.submissions import path_parts

_PLAIN_TEXT = (".txt", ".md", ".markdown")


class Identity(NamedTuple):
    """The student whose work it is or, failing that, one whose work it might be."""

    student: Portfolio | None = None
    namesake: int | None = None


def identify(pile: Sequence[Submission], state: State) -> list[Identity]:
    """Two submissions of one pile are never taken for one student's."""
    known: dict[Hashable, dict[int, list[Draft]]] = defaultdict(lambda: defaultdict(list))
    for draft in state.drafts.values():
        known[_handle(draft.submission)][draft.student].append(draft)
    taken: set[int] = set()

    def candidates(work: Submission) -> list[Draft]:
        drafts = [
            draft
            for student, drafts in known.get(_handle(work), {}).items()
            for draft in drafts
            if student not in taken and (work.student or _may_be_same_path(draft.submission, work))
        ]
        return sorted(drafts, key=lambda draft: -_shared_ending(draft.submission.id, work.id))

    identities = {}
    for at, work in enumerate(pile):
        is_named = work.platform or (work.student and work.student.id)
        for draft in candidates(work):
            if is_named or is_same_work(draft.submission, work):
                identities[at] = Identity(state.author(draft))
                taken.add(draft.student)
                break
    for at, work in enumerate(pile):
        if at in identities or work.problem:
            continue
        if namesake := next((draft for draft in candidates(work) if draft.present), None):
            identities[at] = Identity(namesake=namesake.student)
            taken.add(namesake.student)
    return [identities.get(at, Identity()) for at in range(len(pile))]


def is_same_work(stored: Submission, work: Submission) -> bool:
    """The same files or the same text. The reader may have improved since the files were read."""
    digests = sorted(file.digest for file in stored.files)
    if any(digests) and digests == sorted(file.digest for file in work.files):
        return True
    if stored.problem or work.problem:
        return stored.problem == work.problem and not (any(digests) and work.platform)
    is_of_version_1 = bool(stored.files) and not any(digests)
    return stored.text == work.text or (is_of_version_1 and _is_better_reading(stored, work))


def folded(name: str) -> list[str]:
    """A name's words, without letter case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", name.casefold()))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def ends_alike(one: str, other: str) -> bool:
    """Whether one path is the other, or the end of it."""
    return _shared_ending(one, other) == min(len(path_parts(one)), len(path_parts(other)))


def _handle(work: Submission) -> Hashable:
    """What any two submissions of one student have in common, if nobody renamed a file."""
    if work.platform and work.student:
        return work.platform, work.student.id or work.student.name
    if work.student:
        return work.student.id, tuple(folded(work.student.name))
    return path_parts(work.id)[-1].casefold()


def _may_be_same_path(stored: Submission, work: Submission) -> bool:
    """`One/essay.docx` and `Two/essay.docx` are two students', even if one copied the other."""
    return not (stored.files and work.files) or ends_alike(stored.label, work.label)


def _shared_ending(one: str, other: str) -> int:
    pairs = zip(path_parts(one.casefold())[::-1], path_parts(other.casefold())[::-1], strict=False)
    return [*(mine == theirs for mine, theirs in pairs), False].index(False)


def _is_better_reading(stored: Submission, work: Submission) -> bool:
    """Version 1 kept no digest of a file. A reader drops, moves or parts words, but adds none."""
    old, new = (re.findall(r"[^\W\d_]+", " ".join(folded(one.text))) for one in (stored, work))
    if work.id.lower().endswith(_PLAIN_TEXT):
        return stored.text.split() == work.text.split()
    dropped = "".join((Counter(old) - Counter(new)).elements())
    added = Counter(new) - Counter(old)
    return 2 * len(new) >= len(old) and all(word in dropped or len(word) == 1 for word in added)
