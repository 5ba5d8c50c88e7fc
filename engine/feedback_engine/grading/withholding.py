"""Text that no grader should grade: its number would mean nothing, or reward a trick."""

from collections.abc import Mapping

_MOST_REPEATED = 0.4
_MOST_COPIED = 0.8
_MOST_UNKNOWN = 0.5
_FEWEST_TO_JUDGE_ORDER = 25
_LEAST_ORDER = -0.05
_LEAST_UNITY = 0.15
_SHORTEST_GENERIC, _USUAL_GENERIC = 150, 300
"""In words: the shortest of the essays that the generic grader learnt from, and a usual one."""
_MOST_STORY = 0.25


def reason_to_withhold(features: Mapping[str, float]) -> str | None:
    if features.get("unread_pages"):
        return "Some pages could not be read."
    if features["repeated_share"] > _MOST_REPEATED:
        return "Much of the text is repeated."
    disordered = (
        features["words"] >= _FEWEST_TO_JUDGE_ORDER and features["word_order"] < _LEAST_ORDER
    )
    if disordered or features["lexical_error_share"] > _MOST_UNKNOWN:
        return "The text could not be read as English sentences."
    if features.get("unity", 1) < _LEAST_UNITY:
        return "The text seems to be several texts, on unrelated subjects."
    if features.get("copied_share", 0) >= _MOST_COPIED:
        return "Most of the text is copied from the prompt or the source."
    if features.get("off_topic"):
        return "The text is off topic: it does not answer the prompt."
    return None


def reason_not_generic(features: Mapping[str, float], is_lowest: bool) -> str | None:
    """The generic grader cannot tell a good short answer from a weak essay, nor judge a story."""
    if features["story_share"] > _MOST_STORY:
        unlike = "reads as a story"
    elif features["words"] < (_USUAL_GENERIC if is_lowest else _SHORTEST_GENERIC):
        unlike = "is too short for it to judge"
    elif is_lowest and not features["is_argument"]:
        unlike = "does not read as one"
    else:
        return None
    return (
        f"The generic grader knows only full-length arguments, and this text {unlike}. "
        "For a grade, a teacher can mark five essays in `feedback-engine serve`, or give them to "
        "`feedback-engine train`."
    )
