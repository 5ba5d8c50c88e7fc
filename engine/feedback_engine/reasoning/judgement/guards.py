"""When a sentence must not be held against a claim, however they seem to clash.

Each guard carries pairs of a source and a text that it must match and must spare.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from feedback_engine.degree import PROBABLE
from feedback_engine.facts.claims import Claim
from feedback_engine.knowledge.passage import Layer
from feedback_engine.reasoning.evidence import is_redacted
from feedback_engine.reasoning.judgement.comparison import Comparison
from feedback_engine.reasoning.judgement.wording import content, denies, has

_WRITER = {"i", "me", "my"}
_POINTING = {"this", "that", "these", "those", "he", "she", "it", "they"}
_UNFINISHED = (" because.", " so.", " and.", " but.")
_LABEL = re.compile(r"[B-HJ-Z]\.?")


class Guard(NamedTuple):
    name: str
    applies: Callable[[Comparison], bool]
    matches: tuple[str, str]
    spares: tuple[str, str]
    """With an empty source, one sentence is held against the packs, and two against each other."""


def _is_about_the_writer(comparison: Comparison) -> bool:
    subject = {word.text.lower() for word in comparison.claim.subject.words}
    return comparison.layer != Layer.ESSAY and bool(subject & _WRITER)


def _is_about_some(comparison: Comparison) -> bool:
    """General knowledge says nothing of some of a kind, or of things that go unnamed."""
    claim, subject = comparison.claim, comparison.claim.subject
    if comparison.layer != Layer.BUILT_IN:
        return False
    is_there = bool(claim.clause and claim.clause.subject.i > claim.clause.verb.i)  # "there is no"
    if claim.is_anonymous or is_there:
        return not comparison.misconception  # which must be said in full, subject and all
    if is_named(claim):
        return False
    if subject.quantifier in {"some", "one"}:
        return not (has(subject.meaning, "shares") and has(comparison.premise, "shares"))
    is_definite = subject.meaning.lower().startswith("the ") and subject.words[-1].tag == "NNS"
    return is_definite and subject.meaning.lower() not in comparison.premise.lower()


def may_have_changed(comparison: Comparison) -> bool:
    """What the writer did once they need not do again, unless it was "never" or "only"."""
    claims = comparison.remarks
    is_told = any(_is_past(claim) or _is_the_writers_act(claim) for claim in claims)
    return is_told and not any(has(claim.text, "absolutes") for claim in claims)


def was_never_so_far(claim: Claim) -> bool:
    """In a story, "I never swam" may hold only until the day that it tells of."""
    is_told = claim.clause and claim.clause.verb.tag_ == "VBD"
    return bool(is_told) and any(word.text.lower() == "never" for _, word in claim.words)


def _is_past(claim: Claim) -> bool:
    return bool(claim.clause and claim.clause.past and not claim.clause.is_passive)


def _is_the_writers_act(claim: Claim) -> bool:
    is_an_act = claim.clause and claim.clause.verb.lemma_ not in {"be", "have"}
    return bool(is_an_act) and claim.subject.text.lower() in _WRITER


def _story_moves_on(comparison: Comparison) -> bool:
    """What was so once need not be so later, or now."""
    if comparison.layer != Layer.ESSAY:
        return False
    return any(map(_is_past, comparison.remarks)) and may_have_changed(comparison)


def _is_another_case(comparison: Comparison) -> bool:
    """An explanation goes from case to case, so only the same words about one can clash.

    The writer, and anyone who is named, stay who they are.
    """
    if comparison.layer != Layer.ESSAY:
        return False
    claims = comparison.remarks
    subjects = [{word.text.lower() for word in claim.subject.words} for claim in claims]
    names = [{w.text for w in claim.subject.words if w.tag == "NNP"} for claim in claims]
    labels = [{w.text for _, w in claim.words if _LABEL.fullmatch(w.text)} for claim in claims]
    if labels[0] - labels[1] and labels[1] - labels[0]:
        return True  # "point P" and "point R"
    if all(subject & {*_WRITER, "we", "our"} for subject in subjects) or names[0] & names[1]:
        return False
    if subjects[0].isdisjoint(subjects[1]) and any(claim.is_anonymous for claim in claims):
        return True  # the model sees only "he", and would take it for the other's subject
    ours, theirs = (content(claim.text) for claim in claims)
    is_pointed_at = any(subject & _POINTING for subject in subjects)
    return is_pointed_at or max(len(ours - theirs), len(theirs - ours)) > 1


def _has_another_subject(comparison: Comparison) -> bool:
    """What a pack affirms or counts of one thing may be denied of another, or counted otherwise."""
    claim = comparison.claim
    if comparison.layer != Layer.BUILT_IN or comparison.misconception or is_named(claim):
        return False
    is_another = content(claim.subject.meaning).isdisjoint(content(comparison.premise))
    return is_another and bool(comparison.numbers.differing or denies(claim.text))


def _compares_with_the_unsaid(comparison: Comparison) -> bool:
    """What is small may still be bigger than whatever the essay has in mind."""
    claim = comparison.claim
    compares = any(word.tag == "JJR" and token.dep_ == "acomp" for token, word in claim.words)
    is_unsaid = " than " not in f"{claim.text} {comparison.premise}"
    return comparison.layer == Layer.BUILT_IN and compares and is_unsaid


def is_named(claim: Claim) -> bool:
    return any(word.tag.startswith("NNP") for word in claim.subject.words)


def _is_redacted(comparison: Comparison) -> bool:
    """To the model a placeholder is another name, and so a wrong one."""
    return is_redacted(comparison.claim)


def _is_a_fragment(comparison: Comparison) -> bool:
    """It can answer a question, but retells nothing. Nor does half a sentence bind its writer."""
    if comparison.layer == Layer.ESSAY:
        return not all(map(_is_finished, comparison.remarks))
    return comparison.task == "source" and not comparison.claim.subject.words


def _is_finished(claim: Claim) -> bool:
    breaks_off = claim.text.lower().endswith(_UNFINISHED) or claim.written.startswith("Or ")
    return bool(claim.subject.words) and not breaks_off


def _is_a_command(comparison: Comparison) -> bool:
    claim = comparison.claim
    is_bidden = claim.clause is None and any(word.tag == "VB" for _, word in claim.words[:1])
    return comparison.layer == Layer.BUILT_IN and is_bidden


def _prefers_another_word(comparison: Comparison) -> bool:
    """ "Not a sea but a lake" need not deny that it is a sea. Proof can still test the lake."""
    claim = comparison.claim
    is_a_denial = claim.clause and claim.clause.negated and claim.clause.verb.lemma_ == "be"
    return comparison.layer == Layer.BUILT_IN and bool(is_a_denial) and " but " in claim.text


def _reports_a_stranger(comparison: Comparison) -> bool:
    claim = comparison.claim
    speaker = content(claim.subject.meaning)
    is_known = not speaker.isdisjoint(content(comparison.premise))
    return claim.is_a_report and not (is_known and comparison.layer == Layer.SOURCE)


def _has_numbers_in_doubt(comparison: Comparison) -> bool:
    numbers = comparison.numbers
    is_a_denial = comparison.misconception or denies(comparison.claim.text)
    was_once = comparison.layer == Layer.BUILT_IN and _is_past(comparison.claim)
    may_change = was_once and not any(word.tag == "NNP" for _, word in comparison.claim.words)
    return numbers.in_doubt or bool(numbers.differing and (is_a_denial or may_change))


def _source_does_not_assert(comparison: Comparison) -> bool:
    said = content(comparison.claim.text)
    claims = comparison.decisive.claims() if comparison.layer == Layer.SOURCE else ()
    nearest = max(claims, key=lambda claim: len(content(claim.text) & said), default=None)
    if nearest is None:
        return False
    is_hearsay = nearest.is_a_report and not content(nearest.subject.meaning) & said
    return is_hearsay or nearest.stance("source").confidence < PROBABLE


BEFORE_READING = (
    Guard(
        "about-the-writer",
        _is_about_the_writer,
        matches=("The mill has a green roof.", "My house has a red roof."),
        spares=("The mill has a green roof.", "The mill has a red roof."),
    ),
    Guard(
        "about-some",
        _is_about_some,
        matches=("", "Those bats are completely blind."),
        spares=("", "Bats are completely blind."),
    ),
    Guard(
        "story-moves-on",
        _story_moves_on,
        matches=("", "I did not see the fox. I saw the fox."),
        spares=("", "I never saw the fox. I saw the fox."),
    ),
    Guard(
        "another-case",
        _is_another_case,
        matches=("", "One cell moves to the end of the sac. This cell moves to the middle."),
        spares=("", "The pond is deep. The pond is shallow."),
    ),
    Guard(
        "another-subject",
        _has_another_subject,
        matches=("", "A person cannot adapt by natural selection."),
        spares=("", "Natural selection does not cause adaptations."),
    ),
    Guard(
        "compares-with-the-unsaid",
        _compares_with_the_unsaid,
        matches=("", "Asteroids are larger and consist of rock or metal."),
        spares=("", "Asteroids are huge and consist of rock or metal."),
    ),
    Guard(
        "redacted",
        _is_redacted,
        matches=("Agnes grew up in Leeds.", "Agnes grew up in @LOCATION1."),
        spares=("Agnes grew up in Leeds.", "Agnes grew up in York."),
    ),
    Guard(
        "fragment",
        _is_a_fragment,
        matches=("He rode on. It was hot. He thought of water. He stopped.", "Never any water."),
        spares=("The ice melts faster in the sun.", "Slower in the sun."),
    ),
    Guard(
        "command",
        _is_a_command,
        matches=("", "Think about it, quicker reflexes, sharper eyes!"),
        spares=("", "You have to think about your reflexes."),
    ),
    Guard(
        "prefers-another-word",
        _prefers_another_word,
        matches=("", "A peanut is not a nut but a legume."),
        spares=("", "A whale is not a mammal."),
    ),
    Guard(
        "reports-a-stranger",
        _reports_a_stranger,
        matches=("The mill has a green roof.", "Tom thinks that the mill has a red roof."),
        spares=("Agnes said that she was rich.", "Agnes said that she was poor."),
    ),
    Guard(
        "numbers-in-doubt",
        _has_numbers_in_doubt,
        matches=("A bee has four wings.", "A bee has two pairs of wings."),
        spares=("A bee has four wings.", "A bee has two wings."),
    ),
)
BEFORE_ACCUSING = (
    Guard(
        "source-does-not-assert",
        _source_does_not_assert,
        matches=("Villagers believed that the cellar was haunted.", "The cellar was not haunted."),
        spares=("The cellar was flooded.", "The cellar was not flooded."),
    ),
)
