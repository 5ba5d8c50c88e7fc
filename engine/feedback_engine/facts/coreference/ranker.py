"""The learned resolver: a log-linear ranker of a pronoun's candidates."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import msgspec
from msgspec import Struct

from feedback_engine.facts.coreference.agreement import PERSONAL
from feedback_engine.facts.coreference.candidates import Candidate, subject_of
from feedback_engine.facts.coreference.entities import Entity
from feedback_engine.facts.coreference.mentions import Mention, ancestors, child
from feedback_engine.facts.coreference.word_lists import FOLDER

WEIGHTS_FILE = FOLDER / "ranker.json"


class Ranker(Struct, frozen=True):
    source: str
    weights: Mapping[str, float]

    def rank(self, pronoun: Mention, candidates: Sequence[Candidate]) -> dict[Entity, float]:
        """Each entity's probability: a softmax over mentions, summed by entity."""
        odds: dict[Entity, float] = {}
        for candidate, names in zip(candidates, describe(pronoun, candidates), strict=True):
            score = sum(self.weights.get(name, 0.0) for name in names)
            odds[candidate.entity] = odds.get(candidate.entity, 0.0) + math.exp(score)
        total = sum(odds.values())
        return {entity: value / total for entity, value in odds.items()}


@cache
def shipped_ranker() -> Ranker:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Ranker)


def describe(pronoun: Mention, candidates: Sequence[Candidate]) -> Iterator[list[str]]:
    """The names of the features that hold of each candidate."""
    own_subject = subject_of(pronoun.verb)
    above = {token.i for token in ancestors(pronoun.head)}
    role = pronoun.role
    subjects_passed = 0
    for rank, candidate in enumerate(candidates):
        mention = candidate.mention
        distance = min(pronoun.sentence - mention.sentence, 3)
        where = "same" if distance == 0 else "earlier"
        names = [
            f"sentences={distance}",
            f"sentences={distance} for {role}",
            f"rank={rank.bit_length()}",
            f"words={(pronoun.head.i - mention.head.i).bit_length()}",
            f"{mention.role}",
            f"{mention.role} {where} for {role}",
            f"depth={min(mention.depth, 2)} {where}",
            f"label={mention.head.dep_}",
            f"fit={candidate.fit:g}",
            f"subjects passed={min(subjects_passed, 2)}",
        ]
        if mention.head.i > pronoun.head.i:
            names += ["ahead", f"ahead for {role}"]
        if mention.is_main_subject:
            names.append(f"main subject {where}")
        if mention.role == "oblique":
            names.append(f"oblique of {mention.slot.head.head.pos_}")
        if distance == 0:
            if mention.slot == own_subject:
                names.append(f"own subject for {role}")
            if mention.slot.head.i in above:
                names += ["commands", f"commands as {mention.role} for {role}"]
            if mention.verb == pronoun.verb:
                names.append(f"same clause {mention.role} for {role}")
            if mention.head.i in above:
                names.append("governs")
        if pronoun.form in PERSONAL:
            names += _of_person(candidate)
        subjects_passed += mention.role == "subject" and mention.head.i < pronoun.head.i
        yield names


def _of_person(candidate: Candidate) -> list[str]:
    """What marks a likely "he" or "she". It says nothing of things, so "it" never sees it."""
    mention, entity = candidate.mention, candidate.entity
    names = [
        f"person: {mention.kind} of {entity.label.kind}",
        f"person: mentions={min(len(entity.mentions), 4)}",
        f"person: forms={len(mention.fits)}",
    ]
    if mention.kind == "name":
        before = mention.span.doc[max(mention.span.start - 1, 0)]
        names += [
            f"person: entity={mention.head.ent_type_}",
            f"person: words={min(len(mention.span), 3)}",
            f"person: field={mention.field}",
            f"person: gender known={entity.gender is not None}",
        ]
        if before.lower_ in ("(", "the", "by", "in", "of", "with", "to", "and", "as", "at", "``"):
            names.append(f"person: after {before.lower_}")
        if child(mention.head, "relcl", "appos", "acl"):
            names.append("person: described")
    return names
