"""A grader: a JSON file of numbers that turns evidence into a grade."""

from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.errors import InputError
from feedback_engine.grading.evidence import Evidence
from feedback_engine.grading.features.table import FEATURES, POINTS_GIVEN, SOURCE_GIVEN
from feedback_engine.grading.metrics import Agreement
from feedback_engine.grading.scale import Scale
from feedback_engine.grading.scorer import Scorer
from feedback_engine.grading.withholding import reason_not_generic
from feedback_engine.storage import write_atomically

FORMAT = "feedback-engine grader"
VERSION = 2
DEFAULT_GRADER = Path(__file__).with_name("default_grader.json")
COVERAGE = 0.9
"""How often a human's score should lie between a grade's `low` and `high`."""

_LARGEST_FILE = 200_000_000
_WITHOUT = {
    POINTS_GIVEN: "The grader learnt with key points. None were given, so they count as average.",
    SOURCE_GIVEN: "The grader learnt with a source. None was given, so its use counts as average.",
}


class Grade(Struct, frozen=True, kw_only=True):
    """A mark on `scale`, or the reason why there is none.

    `estimate` is the mark before rounding: `baseline`, the estimate for average work, plus the
    `contributions`, largest gain first. `traits` are unrounded. `label` is the mark as written.
    A `generic` grade comes from the shipped grader, which has seen none of this teacher's marks.
    `predictions` are the stacked features, by score column: with the report's, all that was graded.
    """

    score: float | None = None
    low: float | None = None
    high: float | None = None
    withheld: str | None = None
    contributions: dict[str, float] = {}
    traits: dict[str, float] = {}
    label: str | None = None
    estimate: float | None = None
    baseline: float | None = None
    scale: Scale
    note: str | None = None
    generic: bool = False
    predictions: dict[str, dict[str, float]] = {}

    @property
    def score_or_lowest(self) -> float:
        """For measuring agreement, where every piece of work needs a mark."""
        return self.scale.low if self.score is None else self.score


class _Header(Struct, frozen=True):
    format: str
    version: int


class Grader(Struct, frozen=True, kw_only=True):
    """`scorer` gives the grade. `margin` and `agreement` come from its cross-validation.

    `reach` bounds the interval if the scale was only guessed from a few marks, and may go further.
    """

    format: str = FORMAT
    version: int = VERSION
    model: str
    note: str | None = None
    generic: bool = False
    agreement: dict[str, Agreement]
    fewest_words: int = 0
    margin: float
    reach: Scale | None = None
    scorer: Scorer
    traits: tuple[Scorer, ...] = ()

    def __repr__(self) -> str:
        return f"<Grader of {self.scorer.name!r}: {self.model}, {len(self.needs)} features>"

    @staticmethod
    def load(path: Path | str) -> "Grader":
        """Read a grader file. It is data only: nothing in it is ever run."""
        try:
            with Path(path).open("rb") as stream:
                content = stream.read(_LARGEST_FILE)
            header = msgspec.json.decode(content, type=_Header)
            if header.format != FORMAT:
                raise ValueError(f"its format is {header.format!r}")
            if header.version <= VERSION:
                grader = msgspec.json.decode(content, type=Grader)
                for scorer in (grader.scorer, *grader.traits):
                    scorer.rehearse()
                return grader
        except OSError as error:
            raise InputError(f"{path}: the grader cannot be read: {error.strerror}.") from error
        except (ValueError, IndexError, RecursionError, msgspec.DecodeError) as error:
            raise InputError(
                f"{path}: not a grader, or a damaged one ({error}). "
                "Make one with `feedback-engine train`."
            ) from error
        raise InputError(
            f"{path}: this grader is of version {header.version}, and this feedback-engine reads "
            f"up to version {VERSION}. Upgrade feedback-engine, or train the grader again."
        )

    @staticmethod
    @cache
    def default() -> "Grader":
        """The generic 1-6 essay grader that ships with the engine."""
        return Grader.load(DEFAULT_GRADER)

    def to_bytes(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"

    def save(self, path: Path | str) -> None:
        write_atomically(Path(path), self.to_bytes())

    @property
    def needs(self) -> set[str]:
        """The names of the features and vectors that evidence must have."""
        return {one.name for scorer in (self.scorer, *self.traits) for one in scorer.features}

    def grade(self, evidence: Evidence) -> Grade:
        self._require(evidence)
        stacked = (scorer for scorer in (self.scorer, *self.traits) if scorer.signals)
        return self.regrade(evidence, {one.name: one.predictions(evidence) for one in stacked})

    def regrade(self, evidence: Evidence, predictions: dict[str, dict[str, float]]) -> Grade:
        """With an earlier grade's `predictions`, so that the evidence needs no vectors."""

        groundless = self._groundless(evidence)
        features = {name: n for name, n in evidence.features.items() if name not in groundless}
        notes = [self.note, *sorted({_WITHOUT[grounds] for grounds in groundless.values()})]

        def seen_by(scorer: Scorer) -> Evidence:
            return Evidence(features | predictions.get(scorer.name, {}))

        scale = self.scorer.scale
        if reason := self._objection(evidence):
            return replace(self.withhold(reason), predictions=predictions)
        baseline, points = self.scorer.explain(seen_by(self.scorer))
        estimate = baseline + sum(points.values())
        score, reach = float(scale.nearest(estimate)), self.reach or scale
        centre = np.clip(estimate, reach.low, reach.high)
        margin = self._margin_at(estimate - baseline)
        low, high = reach.nearest([centre - margin, centre + margin]).tolist()
        if self.generic and (reason := reason_not_generic(evidence.features, score == scale.low)):
            return replace(self.withhold(reason), predictions=predictions)
        return Grade(
            score=score,
            low=min(low, score),
            high=max(high, score),
            contributions=_ranked(points),
            traits={trait.name: _trait_score(trait, seen_by(trait)) for trait in self.traits},
            label=scale.label(score),
            estimate=round(estimate, 3),
            baseline=round(baseline, 3),
            scale=scale,
            note=" ".join(filter(None, notes)) or None,
            generic=self.generic,
            predictions=predictions,
        )

    def withhold(self, reason: str) -> Grade:
        return Grade(withheld=reason, scale=self.scorer.scale, note=self.note, generic=self.generic)

    def _margin_at(self, distance: float) -> float:
        """A few marks leave the prior's slope in doubt, which tells most far from the average."""
        known = self.agreement.get(self.scorer.name)
        if not (known and self.scorer.prior):
            return self.margin
        return float(np.hypot(self.margin, distance / np.sqrt(known.count)))

    def _require(self, evidence: Evidence) -> None:
        missing = self.needs - {*evidence.features, *evidence.vectors}
        for scorer in (self.scorer, *self.traits):
            for name, signal in scorer.signals.items():
                if name not in evidence.vectors or evidence.vectors[name].size != signal.size:
                    missing.add(name)
        if missing:
            raise InputError(
                f'The grader needs the feature "{min(missing)}", which is not measured here: it '
                "was trained on another kind of work or by another version. Train it again."
            )

    def _objection(self, evidence: Evidence) -> str | None:
        features = evidence.features
        if evidence.withheld or features.get("words", self.fewest_words) >= self.fewest_words:
            return evidence.withheld
        is_cut = features.get("repeated_share") or features.get("digression_share")
        text = "Without its repeated or unrelated sentences, the text" if is_cut else "The text"
        return f"{text} is too short to grade: it needs at least {self.fewest_words} words."

    def _groundless(self, evidence: Evidence) -> dict[str, str]:
        """Features learnt with key points or a source, where this essay was checked without."""
        return {
            name: grounds
            for name in self.needs & FEATURES.keys()
            if (grounds := FEATURES[name].grounds) in _WITHOUT and not evidence.features[grounds]
        }


def _ranked(points: dict[str, float]) -> dict[str, float]:
    ranked = sorted(points.items(), key=lambda item: -item[1])
    return {aspect: round(total, 3) for aspect, total in ranked if round(total, 3)}


def _trait_score(trait: Scorer, evidence: Evidence) -> float:
    (estimate,) = trait.estimate([evidence]).clip(trait.scale.low, trait.scale.high)
    return round(float(estimate), 2)
