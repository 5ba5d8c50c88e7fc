"""Which of the expected points an essay makes."""

from feedback_engine.content.points import KeyPoint
from feedback_engine.content.values import Place, PointCoverage
from feedback_engine.language.embedding import embed
from feedback_engine.language.entailment import entailment
from feedback_engine.language.parsing import ParsedText

_RELATED = 0.45


def cover_point(parsed: ParsedText, sought: KeyPoint) -> PointCoverage:
    point = sought.text
    cosines = parsed.vectors @ embed([point])[0]
    if not len(cosines) or cosines.max() < _RELATED:
        return PointCoverage(point, "missing")
    sentence = parsed.sentences[int(cosines.argmax())]
    follows = entailment(sentence.text, point).truth > 0.5
    place = Place(sentence.start_char, sentence.end_char)
    return PointCoverage(point, "covered" if follows else "partial", (place,))
