"""Whether a text argues a case, or is a story, a report or an answer about a reading.

A logistic model reads only words that carry no topic. scripts/fit_genre.py fits it.
"""

import math
import re
from collections import Counter

from feedback_engine.content.roles import words_of
from feedback_engine.logistic import load_weights, log_odds
from feedback_engine.storage import RULES

WEIGHTS_FILE = RULES / "content" / "genre.json"
BIAS = ""

_FEWEST_WORDS = 70
_ASKS_FOR_ARGUMENT = re.compile(
    r"\b(persua\w+|argu(e|ing|ment\w*)|convinc\w+|agree|(take|your) (a )?(position|stand|opinion)"
    r"|do you (think|believe)|for or against)\b|(^|[.?!:]\s+)should\b",
    re.IGNORECASE | re.MULTILINE,
)
_ASKS_FOR_OTHER = re.compile(
    r"\b(story|narrat\w+|report|describe|summar\w+|explains?|retell)\b", re.IGNORECASE
)
_ASKED = 3.0
"""What the prompt's wording adds to the log odds, or takes from them."""


def argument_odds(text: str, prompt: str = "") -> float:
    """The log odds that the text is an argument."""
    words = words_of(text)
    if len(words) < _FEWEST_WORDS:
        return -math.inf
    odds = log_odds(load_weights(WEIGHTS_FILE, dict[str, float]), usage(words))
    if _ASKS_FOR_ARGUMENT.search(prompt):
        return odds + _ASKED
    return odds - _ASKED if _ASKS_FOR_OTHER.search(prompt) else odds


def usage(words: list[str]) -> dict[str, float]:
    """The root of each word's uses in a hundred words."""
    rates = {word: math.sqrt(100 * uses / len(words)) for word, uses in Counter(words).items()}
    return {BIAS: 1.0, **rates}
