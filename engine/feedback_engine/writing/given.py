"""The words of the source and the prompt. A writer who repeats them has made no slip."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import islice

from feedback_engine.writing.words import Remark, spaced

_TOKEN = re.compile(r"\w+(?:'\w+)?|[,.;:?!]")
_RUN = 5


class GivenText:
    def __init__(self, texts: tuple[str, ...]) -> None:
        tokens = _tokens("\n".join(texts))
        self._running = f" {' '.join(tokens)} "
        distinct = set(tokens)
        self._spellings = {one.lower(): one for one in sorted(distinct) if one[0].isalpha()}
        self._by_initial: defaultdict[str, list[str]] = defaultdict(list)
        for word in filter(str.isalpha, self._spellings):
            self._by_initial[word[0]].append(word)

    def spelling_of(self, word: str) -> str | None:
        """With a capital, if the text never has it without one."""
        return self._spellings.get(word.lower())

    def starting_with(self, initial: str) -> list[str]:
        return self._by_initial.get(initial, [])

    def has_same_wording(self, remark: Remark) -> bool:
        """Whether the remark's word stands inside a run of words that the text has too."""
        word = remark.word
        before = [*islice(word.earlier(), _RUN - 2)][::-1]
        around = [*before, word, *islice(word.later(), _RUN - 2)]
        runs = (around[at : at + _RUN] for at in range(len(around) - _RUN + 1))
        return bool(self._spellings) and any(
            f" {' '.join(_tokens(spaced(run)))} " in self._running for run in runs
        )


given_text = lru_cache(8)(GivenText)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.replace("’", "'"))
