"""The one path from a text's claims to their verdicts: evidence, then proof, then judgement."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from msgspec import Struct

from feedback_engine.degree import PROBABLE, SURE, Degree, Logic
from feedback_engine.facts.claims import Claim, Extraction
from feedback_engine.facts.fact import Fact
from feedback_engine.finding import SEMANTIC_KINDS, Finding
from feedback_engine.knowledge.keys import roots
from feedback_engine.knowledge.passage import Layer
from feedback_engine.language.parsing import ParsedText
from feedback_engine.reasoning.evidence import EvidenceSearch, Hit, SourceSearch
from feedback_engine.reasoning.findings import Objection, findings_of
from feedback_engine.reasoning.inference import MODEL_ORIGIN, Inference, unknown
from feedback_engine.reasoning.judgement import judge
from feedback_engine.reasoning.judgement.comparison import Comparison
from feedback_engine.reasoning.proof.provers import Provers
from feedback_engine.reasoning.verdict import Assessment, JudgedFact, Verdict, assess

_TIMED_OUT = "The reasoner ran out of time on some claims; they are counted as unknown."
_STATING = 2
"""The nearest sentences of the source, and of the essay, whose statements may be premises."""


class Semantics(Struct, frozen=True):
    findings: tuple[Finding, ...]
    facts: tuple[JudgedFact, ...]
    degree: Degree
    """The shares of the asserted facts that are supported, unknown and contradicted."""
    warnings: tuple[str, ...]

    @property
    def features(self) -> dict[str, float]:
        flags = Counter(finding.kind for finding in self.findings if finding.is_flag)
        verdicts = Counter(fact.verdict for fact in self.facts)
        return {
            **{f"{kind}_errors": flags[kind] for kind in SEMANTIC_KINDS},
            "semantic_warnings": len(self.findings) - flags.total(),
            **{f"claims_{verdict}": verdicts[verdict] for verdict in get_args(Verdict)},
        }


@dataclass
class SemanticCheck:
    """Of one text. With `justify`, support comes with its proof too."""

    parsed: ParsedText
    extraction: Extraction
    provers: Provers
    source: SourceSearch | None
    logic: Logic = "neutrosophic"
    justify: bool = False

    def __post_init__(self) -> None:
        claims, collections = self.extraction.claims, self.provers.collections
        self._search = EvidenceSearch(self.parsed, claims, collections, self.source)
        self._proofs: dict[Fact, list[Inference]] = {}
        self._judged: dict[Fact, list[Inference]] = defaultdict(list)
        self._claim_of: dict[Fact, Claim] = {}
        self._objections: list[Objection] = []
        self._unstated: list[tuple[Fact, Assessment]] = []

    def run(self) -> tuple[Semantics, list[tuple[Fact, Assessment]]]:
        for claim in self.extraction.claims:
            self._check(claim)
        assessed = [(fact, self._assess(fact)) for fact in self.extraction.facts]
        for fact, assessment in assessed:
            if assessment.inference in self._proofs.get(fact, ()):
                said = self._claim_of[fact].text if fact in self._claim_of else ""
                self._objections.append(Objection(fact.start, fact.end, said, assessment))
        restated = {(fact.start, fact.end) for fact, each in self._unstated if each.severity}
        assessed = [pair for pair in assessed if (pair[0].start, pair[0].end) not in restated]
        assessed = sorted(assessed + self._unstated, key=lambda pair: (pair[0].end, pair[0].start))
        counts = Counter(assessment.verdict for _, assessment in assessed)
        asserted = max(1, counts.total() - counts["not_asserted"])
        shares = counts["supported"], counts["unknown"], counts["contradicted"]
        timed_out = any(each.timed_out for found in self._proofs.values() for each in found)
        semantics = Semantics(
            findings=findings_of(self._objections, self.parsed.text),
            facts=tuple(_judged(fact, assessment) for fact, assessment in assessed),
            degree=Degree(*(count / asserted for count in shares)),
            warnings=(self.source.sources.warnings if self.source else ())
            + (_TIMED_OUT,) * timed_out,
        )
        return semantics, assessed

    def _check(self, claim: Claim) -> None:
        self._claim_of |= dict.fromkeys(claim.facts, claim)
        hits = self._search.hits(claim) if self._assertion(claim, Layer.SOURCE) else {}
        stating = [hit for layer in hits.values() for hit in layer[:_STATING]]
        proofs = [self._prove(fact, stating) for fact in claim.facts]
        refuted = [each for found in proofs for each in found if each.verdict == "contradicted"]
        is_refuted = any(each.surely("contradicted", SURE) for each in refuted)
        supports = self._proved_whole(claim)
        refutations: list[tuple[Claim, Inference]] = []
        if not (supports or is_refuted) and self._assertion(claim, Layer.ESSAY):
            proved = (
                ()
                if claim.is_a_report
                else self.provers.on_claim(claim, hits.get(Layer.TEACHER, ()))
            )
            refutations += ((claim, each) for each in proved if not self._is_overruled(each))
        for comparison in self._comparisons(claim, hits):
            firm = (s for s in _probable(supports) if not (s.against and comparison.misconception))
            if any(each.layer >= comparison.layer for each in firm):
                continue
            if any(each.layer == Layer.TEACHER for each in refuted):
                break  # the model is not asked to doubt what the teacher's own axioms prove
            if found := judge.support(comparison):
                supports.append(found)
            is_refuted |= any(each.surely("contradicted", SURE) for _, each in refutations)
            if not (is_refuted or found) and (clash := judge.refutation(comparison)):
                refutations += [] if self._is_overruled(clash[1]) else [clash]
        self._record(claim, supports, refutations)
        if not (is_refuted or refutations):
            self._search.let_stand(claim)

    def _comparisons(self, claim: Claim, hits: dict[Layer, list[Hit]]) -> Iterator[Comparison]:
        for layer, found in hits.items():
            if found and self._assertion(claim, layer):
                yield from judge.comparisons(claim, found)

    def _assertion(self, claim: Claim, layer: Layer) -> Degree | None:
        """How firmly the claim is made, as a passage of this layer sees it; None if it is not."""
        degree = claim.stance(layer.against) & Degree(indeterminacy=claim.doubt)
        return degree.under(self.logic) if degree.under(self.logic).confidence >= PROBABLE else None

    def _prove(self, fact: Fact, hits: list[Hit]) -> list[Inference]:
        if fact not in self._proofs:
            self._proofs[fact] = [unknown("The parse or a pronoun is too doubtful.")]
            if fact.degree.under(self.logic).confidence >= PROBABLE:
                found = self.provers.on_fact(fact, hits, justify=self.justify)
                self._proofs[fact] = [each for each in found if not self._is_overruled(each)]
        return self._proofs[fact]

    def _proved_whole(self, claim: Claim) -> list[Inference]:
        """The weakest proof of its facts, if those say all that the claim does."""
        proved = {fact: _probable(self._proofs[fact]) for fact in claim.facts}
        said = [_roots(fact) for fact in proved if proved[fact]]
        if not said or not roots(claim.text) <= frozenset().union(*said):
            return []
        best = (max(found, key=lambda each: each.layer) for found in proved.values() if found)
        return [min(best, key=lambda each: (each.layer, each.degree.confidence))]

    def _is_overruled(self, inference: Inference) -> bool:
        """Whatever a teacher goes against is held against nobody, in any wording."""
        if inference.verdict != "contradicted" or inference.layer == Layer.TEACHER:
            return False
        stated = [each.statement for each in inference.because if each.origin != MODEL_ORIGIN]
        grounds = stated if inference.basis == "proof" else stated[:1]
        return any(judge.overrules(hit, s) for s in grounds for hit in self._search.teachers(s)[:1])

    def _record(
        self, claim: Claim, supports: list[Inference], refutations: list[tuple[Claim, Inference]]
    ) -> None:
        """What was inferred of a whole claim holds for its facts, or for those at issue."""
        judged = [each for each in supports if each.basis != "proof"]
        for fact in claim.facts:
            self._judged[fact] += judged
        for blamed, refutation in refutations:
            assertion = self._assertion(claim, refutation.layer) or Degree(indeterminacy=1)
            assessment = assess([*supports, refutation], assertion, self.logic)
            self._objections.append(Objection(blamed.start, blamed.end, claim.text, assessment))
            at_issue = _at_issue(blamed, refutation)
            for fact in at_issue:
                self._judged[fact].append(refutation)
            severities = (self._assess(fact).severity for fact in at_issue)
            if assessment.severity and assessment.severity not in severities:
                self._unstated.append((blamed.as_fact(), assessment))
        if judged and not refutations and not any(fact.is_asserted for fact in claim.facts):
            assertion = self._assertion(claim, judged[0].layer) or Degree(indeterminacy=1)
            if (assessment := assess(judged, assertion, self.logic)).verdict == "supported":
                self._unstated.append((claim.as_fact(), assessment))

    def _assess(self, fact: Fact) -> Assessment:
        if fact.stance.under(self.logic).confidence < PROBABLE:
            degree = Degree(0, round(1 - fact.stance.confidence, 6))
            return Assessment("not_asserted", degree, unknown(f"Stance: {', '.join(fact.cues)}."))
        inferences = [*self._prove(fact, []), *self._judged[fact]]
        return assess(inferences, fact.degree.under(self.logic), self.logic)


def _probable(inferences: list[Inference]) -> list[Inference]:
    return [each for each in inferences if each.surely("supported", PROBABLE)]


def _at_issue(claim: Claim, refutation: Inference) -> list[Fact]:
    """The facts with the most of the wrong words, if they have half of them."""
    overlaps = {fact: len(_roots(fact) & refutation.at_issue) for fact in claim.facts}
    least = max([len(refutation.at_issue) / 2, *overlaps.values()])
    return [fact for fact, overlap in overlaps.items() if overlap >= least]


def _roots(fact: Fact) -> frozenset[str]:
    return roots(f"{fact.subject.meaning} {fact.relation} {fact.object.meaning}")


def _judged(fact: Fact, assessment: Assessment) -> JudgedFact:
    return JudgedFact(
        subject=fact.subject.text,
        relation=fact.relation,
        object=fact.object.text,
        negated=fact.negated,
        start=fact.start,
        end=fact.end,
        degree=assessment.degree,
        verdict=assessment.verdict,
    )
