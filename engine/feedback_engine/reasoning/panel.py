"""The symbolic judges, sitting together. Where they disagree, nobody is blamed."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from feedback_engine.degree import PROBABLE
from feedback_engine.facts.fact import Fact
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.learning import ESSAY, learn
from feedback_engine.language.parsing import ParsedText
from feedback_engine.ontology import Hermit
from feedback_engine.reasoning.knowledge_judge import KnowledgeJudge
from feedback_engine.reasoning.ruling import Judge, Ruling


class Panel:
    """A judge for the layers of knowledge, and one for each third party's ontology."""

    def __init__(self, knowledge: Knowledge, ontologies: Sequence[Judge], hermit: Hermit) -> None:
        self._knowledge = knowledge
        self._hermit = hermit
        self._judges = [*ontologies, KnowledgeJudge(knowledge, hermit)]
        self._built_in = KnowledgeJudge(knowledge.built_in, hermit)

    def rulings(self, parsed: ParsedText, facts: Sequence[Fact]) -> Iterator[Ruling]:
        """Facts enter in reading order. One that clashes is left out, and the rest go on."""
        essay = Knowledge(below=self._knowledge)
        waiting: list[Fact] = []
        spoken_of: set[str] = set()
        for fact in facts:
            while waiting and waiting[0].sentence < fact.sentence:
                spoken_of |= _nouns(waiting[0])
                learn(essay, waiting.pop(0), parsed, ESSAY)
            ruling = self.rule(fact)
            is_open = ruling.verdict == "unknown" and fact.degree.confidence >= PROBABLE
            if is_open and spoken_of & _nouns(fact):
                own = KnowledgeJudge(essay, self._hermit).judge(fact)
                ruling = own if (own.verdict, own.kind) == ("contradicted", "self") else ruling
            if is_open and ruling.verdict == "unknown":
                waiting.append(fact)
            yield ruling

    def rule(self, fact: Fact, *, prove: bool = False) -> Ruling:
        if not fact.is_asserted:
            return Ruling(verdict="not_asserted", message=f"Stance: {', '.join(fact.cues)}.")
        if fact.degree.confidence < PROBABLE:
            return Ruling(verdict="unknown", message="The parse or a pronoun is too doubtful.")
        rulings = [judge.judge(fact, prove=prove) for judge in self._judges]
        if supported := [ruling for ruling in rulings if ruling.verdict == "supported"]:
            return supported[0]
        if clashes := [ruling for ruling in rulings if ruling.verdict == "contradicted"]:
            excuse = self._excuse(fact, clashes[0])
            return Ruling(verdict="unknown", message=excuse) if excuse else clashes[0]
        return max(reversed(rulings), key=lambda ruling: (ruling.timed_out, len(ruling.terms)))

    def overrides(self, fact: Fact, ruling: Ruling) -> bool:
        """Whether a teacher or a source takes the student's side against the built-in knowledge."""
        if ruling.verdict not in {"supported", "unknown"} or fact.degree.confidence < PROBABLE:
            return False
        return self._built_in.judge(fact).verdict not in {ruling.verdict, "supported"}

    def _excuse(self, fact: Fact, clash: Ruling) -> str:
        for words in fact.subject.rivals:
            other = replace(fact, subject=replace(fact.subject, words=words, quantifier="generic"))
            if any(judge.judge(other).verdict == "supported" for judge in self._judges):
                return f'It is true if "{fact.subject.text}" means "{other.subject.meaning}".'
        was_added_to = len(self._judges) > 1 or self._knowledge.below is not None
        if (
            was_added_to
            and clash.kind == "fact"
            and self._built_in.judge(fact).verdict == "supported"
        ):
            return "The added knowledge disagrees with the built-in knowledge about this."
        return ""


def _nouns(fact: Fact) -> set[str]:
    """Their first letters, which the singular and the plural share."""
    words = (*fact.subject.words, *fact.object.words)
    return {word.text.lower()[:3] for word in words if word.tag.startswith("NN")}
