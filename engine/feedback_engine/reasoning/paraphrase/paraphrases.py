"""The checks that need the entailment model, behind one door."""

from collections.abc import Iterator, Sequence

from feedback_engine.degree import SURE
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.ontology import Hermit
from feedback_engine.reasoning.paraphrase.assertions import Text
from feedback_engine.reasoning.paraphrase.brief import against_a_brief_source, is_brief
from feedback_engine.reasoning.paraphrase.counts import against_own_counts
from feedback_engine.reasoning.paraphrase.exclusion import conclude
from feedback_engine.reasoning.paraphrase.own_words import against_own_words
from feedback_engine.reasoning.paraphrase.passage import against_a_passage
from feedback_engine.reasoning.paraphrase.school_knowledge import against_the_packs
from feedback_engine.reasoning.paraphrase.source_index import SourceIndex
from feedback_engine.reasoning.paraphrase.sweeping import against_sweeping_remarks
from feedback_engine.reasoning.ruling import Dispute, Ruling


class Paraphrases:
    def __init__(self, knowledge: Knowledge, hermit: Hermit) -> None:
        self._knowledge = knowledge
        self._hermit = hermit

    def judge(
        self, essay: Text, settled: Sequence[Ruling], source: SourceIndex | None
    ) -> Iterator[Dispute]:
        """Rule on what the symbolic rulings, one for each fact, left open."""
        flagged = {
            index
            for index, (fact, ruling) in enumerate(zip(essay.facts, settled, strict=True))
            if ruling.verdict == "contradicted" and (ruling.degree & fact.degree).confidence >= SURE
        }
        links = [
            *against_own_words(essay),
            *against_own_counts(essay),
            *against_sweeping_remarks(essay),
            *against_the_packs(essay, flagged, self._knowledge),
        ]
        if source and is_brief(essay) and is_brief(source.text):
            links += against_a_brief_source(essay, source)
        elif source:
            links += against_a_passage(essay, source)
        return filter(None, (conclude(link, self._hermit) for link in links))
