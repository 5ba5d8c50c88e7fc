"""From the facts of a text to its verdicts and semantic findings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.degree import PROBABLE, SURE, Degree, Logic
from feedback_engine.facts.fact import Fact
from feedback_engine.finding import SEMANTIC_KINDS, Finding
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.learning import SOURCE, learn
from feedback_engine.knowledge.sources import Sources
from feedback_engine.language.parsing import ParsedText
from feedback_engine.ontology import Hermit
from feedback_engine.reasoning.findings import findings_of
from feedback_engine.reasoning.knowledge_judge import KnowledgeJudge
from feedback_engine.reasoning.panel import Panel
from feedback_engine.reasoning.paraphrase import Paraphrases, SourceIndex
from feedback_engine.reasoning.paraphrase.assertions import Text
from feedback_engine.reasoning.readings import second_readings
from feedback_engine.reasoning.ruling import Dispute, Judge, Ruling
from feedback_engine.reasoning.verdict import JudgedFact, Verdict

_TIMED_OUT = "The reasoner ran out of time on some claims; they are counted as unknown."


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


@dataclass(frozen=True)
class Source:
    """A source text, read once for the whole class."""

    index_of_all: Sources
    knowledge: Knowledge
    index: SourceIndex


class FactChecker:
    def __init__(
        self, knowledge: Knowledge, ontologies: Sequence[Judge], hermit: Hermit, logic: Logic
    ) -> None:
        self._knowledge = knowledge
        self._ontologies = ontologies
        self._hermit = hermit
        self._logic = logic
        self._paraphrases = Paraphrases(knowledge, hermit)

    def read_source(self, sources: Sources, parsed: ParsedText, facts: Sequence[Fact]) -> Source:
        layer = Knowledge(below=self._knowledge)
        for fact in facts:
            learn(layer, fact, parsed, SOURCE)
        return Source(sources, layer, SourceIndex(parsed, facts))

    def check(self, parsed: ParsedText, facts: Sequence[Fact], source: Source | None) -> Semantics:
        facts = [self._cut(fact) for fact in facts]
        rulings = list(self.panel(source).rulings(parsed, facts))
        disputes = [self._graded(d) for d in self._disputes(parsed, facts, rulings, source)]
        upheld = _unless_the_source_agrees([d for d in disputes if _confidence(d) >= PROBABLE])
        verdicts = _verdicts(rulings, upheld)
        counts = Counter(verdicts)
        asserted = max(1, len(verdicts) - counts["not_asserted"])
        shares = counts["supported"], counts["unknown"], counts["contradicted"]
        timed_out = any(r.timed_out for r in (*rulings, *(d.ruling for d in disputes)))
        return Semantics(
            findings=findings_of(upheld, parsed.text),
            facts=tuple(map(_judged, facts, verdicts)),
            degree=Degree(*(count / asserted for count in shares)),
            warnings=(_TIMED_OUT,) if timed_out else (),
        )

    def panel(self, source: Source | None) -> Panel:
        return Panel(self._layers(source), self._ontologies, self._hermit)

    def _layers(self, source: Source | None) -> Knowledge:
        return source.knowledge if source else self._knowledge

    def _disputes(
        self, parsed: ParsedText, facts: list[Fact], rulings: list[Ruling], source: Source | None
    ) -> Iterator[Dispute]:
        """The symbolic clashes, then what the entailment model finds in the rest."""
        for index, (fact, ruling) in enumerate(zip(facts, rulings, strict=True)):
            if ruling.verdict == "contradicted":
                joint = replace(ruling, degree=ruling.degree & fact.degree)
                yield Dispute(fact.start, fact.end, (index,), joint)
        layers, panel, text = self._layers(source), self.panel(source), Text(parsed, facts)
        for dispute in chain(
            second_readings(text, rulings, layers, KnowledgeJudge(layers, self._hermit)),
            self._paraphrases.judge(text, rulings, source.index if source else None),
        ):
            overridden = (panel.overrides(facts[i], rulings[i]) for i in dispute.facts)
            if dispute.ruling.kind != "fact" or not any(overridden):
                yield dispute

    def _graded(self, dispute: Dispute) -> Dispute:
        degree = dispute.ruling.degree.under(self._logic)
        return replace(dispute, ruling=replace(dispute.ruling, degree=degree))

    def _cut(self, fact: Fact) -> Fact:
        doubt = Degree(indeterminacy=fact.doubt).under(self._logic).indeterminacy
        return replace(fact, stance=fact.stance.under(self._logic), doubt=doubt)


def _confidence(dispute: Dispute) -> float:
    return dispute.ruling.degree.confidence


def _unless_the_source_agrees(disputes: list[Dispute]) -> list[Dispute]:
    """For its own assignment, a source outranks the packs."""
    agreed = {i for d in disputes if d.ruling.verdict == "supported" for i in d.facts}
    return [d for d in disputes if d.ruling.verdict == "supported" or agreed.isdisjoint(d.facts)]


def _verdicts(rulings: list[Ruling], disputes: list[Dispute]) -> list[Verdict]:
    """A clash that is only probable leaves its fact unknown."""
    sure = {i: d.ruling.verdict for d in disputes if _confidence(d) >= SURE for i in d.facts}
    return [
        sure.get(index, "unknown")
        if ruling.verdict in {"unknown", "contradicted"}
        else ruling.verdict
        for index, ruling in enumerate(rulings)
    ]


def _judged(fact: Fact, verdict: Verdict) -> JudgedFact:
    return JudgedFact(
        subject=fact.subject.text,
        relation=fact.relation,
        object=fact.object.text,
        negated=fact.negated,
        start=fact.start,
        end=fact.end,
        degree=fact.degree,
        verdict=verdict,
    )
