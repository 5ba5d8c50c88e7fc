"""How far a text has each part of an argument.

These are the role network's probabilities, whatever the text's genre. The parts that a report
names appear all at once when a text is taken for an argument, which would make its grade jump.
"""

import numpy as np

from feedback_engine.content.roles import ROLES, role_probabilities
from feedback_engine.language.parsing import ParsedText

FEATURES = {
    "position": "How surely some sentence states a position",
    "log_reasons": "Logarithm of 1 + the expected number of reasons followed by evidence",
    "other_side": "How surely some sentence considers the other side",
    "conclusion": "How surely some sentence concludes",
}
_MOST_SENTENCES = 2_000


def argument_parts(parsed: ParsedText) -> dict[str, float]:
    spans = [(sentence.start_char, sentence.end_char) for sentence in parsed.sentences]
    if not 0 < len(spans) <= _MOST_SENTENCES:
        return dict.fromkeys(FEATURES, 0.0)
    table = role_probabilities(parsed.text, spans, parsed.vectors)
    chances = dict(zip(ROLES, table.T, strict=True))
    return {
        "position": chances["position"].max(),
        "log_reasons": np.log1p(chances["reason"][:-1] @ chances["evidence"][1:]),
        "other_side": (chances["counterargument"] + chances["rebuttal"]).max(),
        "conclusion": chances["conclusion"].max(),
    }
