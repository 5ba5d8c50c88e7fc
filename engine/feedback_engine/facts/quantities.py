"""Numbers as people write them, with their units and the leeway that the wording allows."""

import math
import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.facts.units import conversion

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * value for value, word in enumerate(_TENS.split(), start=2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SCALES |= {"trillion": 1e12}

_DIGITS = r"-?(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,18})(?:\.\d{1,12})?(?![,.]?\d)"
_SPELT = rf"(?:{'|'.join([*_VALUES, *_SCALES])})\b"
_POWER = r" ?[x×*] ?10 ?(?:\^ ?\(?-?\d{1,2}\)?|⁻?[⁰¹²³⁴-⁹]{1,2})"
_NUMBER = rf"(?:{_DIGITS}(?:{_POWER})?|{_SPELT})(?:(?: ?- ?| |(?<=hundred) and ){_SPELT}){{0,6}}"
_AMOUNT = (
    r"(?:(?:just|exactly|only|the year|year) )?"
    r"(?:(?P<about>about|around|roughly|approximately|nearly|almost|some|circa|close to) "
    r"|(?P<above>above|over|more than|greater than|higher than|after) "
    r"|(?P<below>below|under|less than|fewer than|lower than|before) "
    r"|(?P<least>at least) |(?P<most>at most|up to) |(?P<between>between|from) )?"
    rf"(?:ad )?(?P<low>{_NUMBER})"
    rf"(?:(?P<first_era> bce?)?%? ?(?:to|-|–|(?(between)and|(?!))) ?(?P<high>{_NUMBER}))?"
)
_QUANTITY = re.compile(rf"{_AMOUNT}(?P<unit>.*)")
_MEASURE = (
    r"%|per ?cent|(?:degrees?|°) ?(?:c|f|celsius|centigrade|fahrenheit)|degrees?|b\.?c\.?e?|ad|ce"
    r"|(?:square |cubic )?(?:(?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er))s?|miles?|feet"
    r"|foot|inch(?:es)?|yards?|ton(?:ne)?s?|k?m/[hs]|[kcm]?m|[km]?g|ml|mph)"
    r"|(?:light[ -])?years?|(?:second|minute|hour|day|week|month|decade)s?|centur(?:y|ies)"
)
_IN_PROSE = re.compile(
    rf"(?<![\w.,/-]){_AMOUNT}(?:[ -]?(?:{_MEASURE})(?: (?:per|an) (?:second|hour))?)?"
    r"(?![\w/]|-\w+th)",
    re.IGNORECASE,
)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = re.compile(rf"^(?:(?:the )?{_DAY} (?:of )?)?{_MONTH} (?:{_DAY} )?(?:, |of )?(?=\d{{3,4}})")
_UNIT_SPELLINGS = (
    (r"^(?:(?:degrees?|°) ?(?:c|celsius|centigrade)|celsius)$", "degC"),
    (r"^(?:(?:degrees?|°) ?(?:f|fahrenheit)|fahrenheit)$", "degF"),
    (r"^k$", "kelvin"),
    (r"^(?:%|per cent)$", "percent"),
    (r"^(?:ad|ce|a\.d\.?|c\.e\.?)$", ""),
    (r"^b\.?c\.?(?:e\.?)?$", "bc"),
    (r"^earth ", ""),
    (r"^light[ -]+years?$", "light_year"),
    (r"^km ?/ ?h$", "kph"),
    (r" (?:per|an?) ", " / "),
)
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_JUST_BEYOND = 1e-6
_ABOUT = 0.2
_ROUNDING = 0.05


class Quantity(Struct, frozen=True):
    """An interval. `unit` is a unit of measure, the thing counted, or empty."""

    low: float
    high: float
    unit: str
    text: str
    approximate: bool = False

    def with_leeway(self, *, exact: bool) -> "Quantity":
        """Widen it to all that the writer could mean. Years and small counts are `exact`."""
        low, high = self.low, self.high
        return replace(
            self, low=low - self._leeway(low, exact), high=high + self._leeway(high, exact)
        )

    def _leeway(self, value: float, exact: bool) -> float:
        if math.isinf(self.low) or math.isinf(self.high):
            return 0
        if self.approximate:
            return abs(value) * _ABOUT
        if exact and abs(value) < 10_000:
            return 0
        digits = f"{abs(value):.0f}"
        last_place = 10.0 ** (len(digits) - len(digits.rstrip("0")))
        rounded_off = min(last_place / 2, abs(value) * _ABOUT) if abs(value) > 100 else 0
        return max(abs(value) * _ROUNDING, rounded_off)

    def converted(self, unit: str) -> "Quantity | None":
        """The same amount in another unit, or None if the two do not measure the same thing."""
        if unit == self.unit:
            return self
        if convert := conversion(self.unit, unit):
            return replace(self, low=convert(self.low), high=convert(self.high), unit=unit)
        return None


def parse_quantity(text: str) -> Quantity | None:
    """Read "four chambers", "about 1.5 million km", "below 7", "44 BC" or "July 4, 1776"."""
    match = _QUANTITY.fullmatch(_DATE.sub("", text.lower().replace("−", "-")))
    if not match or re.match(r"(?:st|nd|rd|th|'?s)\b|.*\d", match["unit"]):
        return None
    low, high = _value(match["low"]), _value(match["high"] or match["low"])
    scale = _SCALES.get((match["high"] or "").rpartition(" ")[2], 1)
    if low * scale <= high:  # "2 to 3 million"
        low *= scale
    unit = match["unit"].strip(" -.")
    for spelling, standard in _UNIT_SPELLINGS:
        unit = re.sub(spelling, standard, unit)
    if unit == "bc":
        low, high, unit = -low, -high, ""
    elif match["first_era"]:
        low = -low
    low, high = sorted((low, high))
    if match["above"] or match["least"]:
        low, high = low + (_JUST_BEYOND if match["above"] else 0), math.inf
    elif match["below"] or match["most"]:
        low, high = -math.inf, high - (_JUST_BEYOND if match["below"] else 0)
    return Quantity(low, high, unit, text, approximate=bool(match["about"]))


def find_quantities(text: str) -> Iterator[tuple[int, int, Quantity]]:
    """The amounts in a sentence, and where each stands. A thing counted is no part of one."""
    for match in _IN_PROSE.finditer(text):
        lead = re.match(r"(?i)(?:after|before|from(?!.* to )|some|the year|year) ", match[0])
        start = match.start() + (lead.end() if lead else 0)
        if quantity := parse_quantity(text[start : match.end()]):
            yield start, match.end(), quantity


def _value(number: str) -> float:
    if power := re.search(_POWER, number):
        exponent = re.sub(r"[^\d-]", "", power[0].partition("10")[2].translate(_RAISED))
        return _value(number.replace(power[0], "")) * 10.0 ** int(exponent)
    total = group = 0.0
    for part in re.findall(rf"{_DIGITS}|{_SPELT}", number):
        if part not in _SCALES:
            group += _VALUES[part] if part in _VALUES else float(part.replace(",", ""))
        elif _SCALES[part] < 1000:
            group = (group or 1) * _SCALES[part]
        else:
            total, group = total + (group or 1) * _SCALES[part], 0
    return total + group
