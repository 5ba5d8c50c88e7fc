"""Read rule files, and run their rules over a text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from feedback_engine.errors import InputError
from feedback_engine.reading import decode
from feedback_engine.reading.limits import MEGABYTE, read_file
from feedback_engine.storage import RULES
from feedback_engine.writing.patterns import Lists, PatternError, Test
from feedback_engine.writing.rules import Rule, RuleText
from feedback_engine.writing.words import Remark, Word

VERSION = 1

_FOLDER = RULES / "grammar"
_LISTS = _FOLDER / "lists.yaml"
_DEEPEST = 40
# The base loader reads every value as text, so the words "on" and "no" stay words.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _RuleFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    version: int = VERSION
    lists: dict[str, str] = {}
    rules: list[dict[str, Any]] = []


class Rulebook:
    """On one word, the rules that name it speak first, then those that name its tag."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = sorted(rules, key=_generality)
        self._anchored: dict[str, list[tuple[int, int, Test]]] = defaultdict(list)
        for number, rule in enumerate(self._rules):
            for offset, key in rule.anchors or [(0, "")]:
                self._anchored[key].append((offset, number, rule.matches))

    def check(self, words: Sequence[Word]) -> Iterator[Remark]:
        places = range(len(words))
        found = {
            (at - offset, number)
            for at, word in enumerate(words)
            for key in {word.lower, word.lemma, word.tag, ""}
            for offset, number, matches in self._anchored.get(key, ())
            if (not offset or at - offset in places) and matches(words[at - offset])
        }
        for at, number in sorted(found):
            if not words[at].is_misspelt and (remark := self._rules[number].remark(words[at])):
                yield remark


def _generality(rule: Rule) -> int:
    return 0 if "word" in rule.text.match else 1 if "tag" in rule.text.match else 2


@cache
def built_in_rules() -> tuple[Rule, ...]:
    return tuple(rule for path in sorted(_FOLDER.glob("*.yaml")) for rule in read_rules(path))


def read_rules(path: Path) -> list[Rule]:
    file = _read(path)
    lists = {**_built_in_lists(), **file.lists}
    if not file.rules and path != _LISTS:
        raise InputError(f'{path}: holds no rules. List them under "rules:".')
    return [_compile(path, number, rule, lists) for number, rule in enumerate(file.rules, 1)]


def _compile(path: Path, number: int, entry: dict[str, Any], lists: Lists) -> Rule:
    try:
        return Rule.compile(msgspec.convert(entry, RuleText, strict=False), path.stem, lists)
    except (msgspec.ValidationError, PatternError) as error:
        name = f' ("{entry["id"]}")' if "id" in entry else ""
        raise InputError(f"{path}, rule {number}{name}: {error}") from error


@cache
def _built_in_lists() -> Lists:
    return _read(_LISTS).lists


def _read(path: Path) -> _RuleFile:
    try:
        text = decode(read_file(path, MEGABYTE))
        if path.parent != _FOLDER:
            _require_plain(text)
        data = yaml.load(text, _LOADER) or {}
        if isinstance(data, dict) and str(data.get("version", VERSION)) != str(VERSION):
            raise InputError(
                f"it is in version {data['version']} of the rule format, and this program reads "
                f"version {VERSION}. Upgrade feedback-engine."
            )
        return msgspec.convert(data, _RuleFile, strict=False)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: is not valid YAML: {error.problem}.") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: is not a rule file: {str(error).splitlines()[0]}") from error


def _require_plain(text: str) -> None:
    """Aliases and deep nesting let a small file exhaust memory or the stack."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise InputError('it uses a YAML alias. Name shared words under "lists:" instead.')
        if depth > _DEEPEST:
            raise InputError(f"it is nested more than {_DEEPEST} levels deep.")
