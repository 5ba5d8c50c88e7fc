"""The wiring: one text goes through every stage and comes out as a Report."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, get_args

from msgspec.structs import replace

from feedback_engine.coherence import Coherence, measure_coherence
from feedback_engine.coherence.topic import check_topic
from feedback_engine.content import KeyPoint, PointCoverage, key_points
from feedback_engine.content.check import RULE_IDS, Content, check_content
from feedback_engine.content.coverage import cover_points
from feedback_engine.degree import Logic
from feedback_engine.errors import InputError
from feedback_engine.facts.claims import Extraction, extract_claims
from feedback_engine.facts.coreference import Coreference, resolve
from feedback_engine.facts.fact import Fact
from feedback_engine.finding import Finding
from feedback_engine.grading import Evidence, Grader, gather_evidence
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.sheets import is_sheet, with_sheets
from feedback_engine.knowledge.sources import GivenSources, Sources, read_sources, refuse_file_name
from feedback_engine.language import embedding, entailment
from feedback_engine.language.downloads import parser_folder
from feedback_engine.language.parsing import ParsedText, parse, parse_prose, parser_named
from feedback_engine.ontology import Hermit, load_ontology
from feedback_engine.places import Place
from feedback_engine.reading import Document, read_document, require_english_text
from feedback_engine.reading.characters import VisibleText
from feedback_engine.reading.limits import require_length
from feedback_engine.reasoning.check import SemanticCheck, Semantics
from feedback_engine.reasoning.essay_ontology import as_owlready2, as_rdflib, essay_rdfxml
from feedback_engine.reasoning.evidence import SourceSearch
from feedback_engine.reasoning.proof.provers import Provers
from feedback_engine.reasoning.verdict import Assessment
from feedback_engine.report import Report
from feedback_engine.writing import Proofreader, Writing

Points = str | PathLike[str] | Iterable[str | KeyPoint]

_REMEMBERED_SOURCES = 8
_indexed = lru_cache(2)(Sources)  # a review makes a new engine at each edit, with the same sources
_PADDED = (
    "Some sentences seem unrelated to the rest, so the suggested grade gives them no credit. "
    "That may be a mistake: a teacher should check it."
)


@dataclass(frozen=True)
class _Reading:
    """A text, with what the stages before the reasoner make of it."""

    visible: VisibleText
    parsed: ParsedText
    writing: Writing
    coreference: Coreference
    extraction: Extraction
    source: SourceSearch | None
    prompt: ParsedText | None


@dataclass(frozen=True)
class _Examination:
    reading: _Reading
    semantics: Semantics
    content: Content
    coherence: Coherence
    findings: tuple[Finding, ...]
    evidence: Evidence


class Engine:
    """Checks texts for one assignment. It is safe across threads, and it pickles.

    `ontologies` are paths of knowledge sheets or OWL files, rdflib graphs or owlready2 ontologies.
    `source` and `prompt` are text, or the `Path` of a document. `grader` is a `Grader` or its path.
    `points` are the ideas to look for: the path of a points file, or a list of sentences.
    """

    def __init__(
        self,
        ontologies: Iterable[Any] = (),
        source: GivenSources | None = None,
        prompt: str | PathLike[str] | None = None,
        grader: Grader | str | PathLike[str] | None = None,
        *,
        points: Points | None = None,
        rule_files: Sequence[str | PathLike[str]] = (),
        disabled_rules: Sequence[str] = (),
        parser: str = "spacy",
        logic: Logic = "neutrosophic",
    ) -> None:
        if logic not in get_args(Logic):
            raise InputError(f'"{logic}" is not a logic. Choose from {", ".join(get_args(Logic))}.')
        added = [ontologies] if isinstance(ontologies, str | PathLike) else list(ontologies)
        sheets = [Path(entry).absolute() for entry in added if is_sheet(entry)]
        self._points = key_points(points or ())
        self._hermit = Hermit()  # first, so that Java starts while the models load
        try:
            self._parser = parser_named(parser)
            loaded = [load_ontology(entry, self._hermit) for entry in added if not is_sheet(entry)]
            exported = [ontology.sheet for ontology in loaded if ontology.rows]
            self._provers = Provers(
                with_sheets(built_in_knowledge(), sheets, exported),
                [each for each in loaded if not each.rows],
                self._hermit,
            )
            self._logic = logic
            self._silenced = RULE_IDS.intersection(disabled_rules)
            writing_rules = [rule for rule in disabled_rules if rule not in RULE_IDS]
            self._proofreader = Proofreader([Path(path) for path in rule_files], writing_rules)
            self._grader = _grader(grader)
            sources = read_sources(source)
            self._read_source = lru_cache(_REMEMBERED_SOURCES)(self._read_new_source)
            self._source = self._read_new_source(sources) if sources else None
            prompt_text = _text_of(prompt, "prompt")
            self._read_prompt = lru_cache(_REMEMBERED_SOURCES)(partial(parse, parser=self._parser))
            self._prompt = self._read_prompt(prompt_text) if prompt_text else None
        except BaseException:
            self.close()
            raise
        self._recipe = partial(
            Engine,
            [*sheets, *loaded],
            sources,
            prompt_text,
            self._grader,
            points=self._points,
            rule_files=[Path(path).absolute() for path in rule_files],
            disabled_rules=tuple(disabled_rules),
            parser=parser,
            logic=logic,
        )

    def check(
        self,
        text: str | Document,
        *,
        id: str = "",
        source: str | None = None,
        prompt: str | None = None,
        points: Points | None = None,
    ) -> Report:
        """Check one text. What is given here replaces the engine's own, for this text alone."""
        examined = self._examine(text, source, prompt, points)
        chains = examined.reading.coreference.chains
        visible = examined.reading.visible
        report = Report(
            id=id,
            text=visible.document.text,
            findings=examined.findings,
            facts=examined.semantics.facts,
            coreferences=tuple(
                tuple(Place(span.start_char, span.end_char) for span in chain) for chain in chains
            ),
            degree=examined.semantics.degree,
            coherence=examined.coherence,
            features=dict(examined.evidence.features),
            grade=self._grader.grade(examined.evidence),
            warnings=examined.reading.parsed.document.warnings
            + examined.semantics.warnings
            + (_PADDED,) * bool(examined.coherence.unrelated),
            points=examined.content.points,
            argument=examined.content.argument,
            source_use=examined.content.source_use,
        ).with_fresh_advice()
        return replace(visible.restored(report), text=visible.original)

    def check_many(self, texts: Iterable[str]) -> list[Report]:
        """A report for each text, with its position as its id."""
        if isinstance(texts, str):
            raise InputError("check_many takes several texts. Use check for one.")
        return [self.check(text, id=str(number)) for number, text in enumerate(texts)]

    def check_facts(self, text: str | Document, *, source: str | None = None) -> Semantics:
        """Only the facts and the semantic findings, for text that is not an essay."""
        reading = self._read(text, source)
        return reading.visible.restored(self._reason(reading)[0])

    def find(self, idea: str, text: str | Document) -> PointCoverage:
        """Whether a text makes one point, and where. Nothing else is checked."""
        visible = VisibleText(text)
        parsed = parse_prose(visible.document, self._parser)
        (found,), _ = cover_points(
            parsed, [KeyPoint(idea)], self._prompt.text if self._prompt else ""
        )
        return visible.restored(found)

    def examine(self, text: str | Document, *, source: str | None = None) -> Evidence:
        """All that a grader sees of a text."""
        return self._examine(text, source).evidence

    def explain(self, text: str, *, source: str | None = None) -> list[tuple[Fact, Assessment]]:
        """Each fact with the verdict that `check` gives it, and the reasons for or against."""
        return self._reason(self._read(text, source), justify=True)[1]

    def ontology(
        self,
        text: str,
        *,
        source: str | None = None,
        library: Literal["owlready2", "rdflib"] = "owlready2",
    ) -> Any:
        """The text's facts with their degrees, and the knowledge that proves or refutes them."""
        readers = {"owlready2": as_owlready2, "rdflib": as_rdflib}
        if library not in readers:
            raise InputError(f'"{library}" is not a library. Choose "owlready2" or "rdflib".')
        return readers[library](essay_rdfxml(self.explain(text, source=source), self._hermit))

    def close(self) -> None:
        """End the reasoner's process now. It also ends with this program."""
        self._hermit.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._recipe, ()

    def _examine(
        self,
        text: str | Document,
        source: str | None,
        prompt: str | None = None,
        points: Points | None = None,
    ) -> _Examination:
        sought = self._points if points is None else key_points(points)
        reading = self._read(text, source, prompt)
        parsed = reading.parsed
        semantics, _ = self._reason(reading)
        coherence, breaks = measure_coherence(parsed)
        passage = reading.source.sources if reading.source else None
        topic = check_topic(parsed, reading.prompt, passage)
        content = check_content(parsed, sought, reading.prompt, passage)
        of_content = (one for one in content.findings if one.rule not in self._silenced)
        of_ideas = (*semantics.findings, *of_content, *topic.findings)
        found = (*of_ideas, *breaks, *reading.writing.findings)
        findings = tuple(
            _quoted(finding, parsed.document.text) for finding in sorted(found, key=_position)
        )
        features = reading.writing.features | topic.features | content.features | semantics.features
        evidence = gather_evidence(parsed, findings, coherence, features, reading.writing.grams)
        if unread := parsed.document.warnings:
            evidence = replace(evidence, withheld=" ".join(unread))
        return _Examination(reading, semantics, content, coherence, findings, evidence)

    def _read(
        self, text: str | Document, own_source: str | None, own_prompt: str | None = None
    ) -> _Reading:
        if not isinstance(text, str | Document):
            raise InputError(f"The text must be a string, not {type(text).__name__}.")
        require_length(len(text if isinstance(text, str) else text.text))
        visible = VisibleText(text)
        require_english_text(visible.document.text)
        source = (
            self._read_source(own_source) if own_source and own_source.strip() else self._source
        )
        asked = _text_of(own_prompt, "prompt") if own_prompt and own_prompt.strip() else None
        prompt = self._read_prompt(asked) if asked else self._prompt
        parsed = parse_prose(visible.document, self._parser)
        given = [passage.text for passage in (source and source.sources, prompt) if passage]
        writing = self._proofreader.check(parsed, self._provers.knows, given)
        coreference = resolve(parsed)
        extraction = extract_claims(parsed, coreference, writing.corrections)
        return _Reading(visible, parsed, writing, coreference, extraction, source, prompt)

    def _read_new_source(self, given: GivenSources) -> SourceSearch:
        return SourceSearch(_indexed(read_sources(given)), self._parser)

    def _reason(
        self, reading: _Reading, *, justify: bool = False
    ) -> tuple[Semantics, list[tuple[Fact, Assessment]]]:
        return SemanticCheck(
            reading.parsed, reading.extraction, self._provers, reading.source, self._logic, justify
        ).run()


def download_models() -> None:
    """Fetch every model now, so that no later check needs the network."""
    parser_folder()
    embedding.MODEL.folder()
    for model in entailment.MODELS:
        model.folder()
    built_in_knowledge()


def _text_of(given: str | PathLike[str] | None, role: str) -> str | None:
    if given is None:
        return None
    text = given if isinstance(given, str) else read_document(Path(given))
    refuse_file_name(text, role)
    try:
        require_english_text(text)
    except InputError as error:
        raise InputError(f"{f'the {role}' if given is text else given}: {error}") from None
    return text


def _grader(given: Grader | str | PathLike[str] | None) -> Grader:
    if given is None:
        return Grader.default()
    return given if isinstance(given, Grader) else Grader.load(Path(given))


def _position(finding: Finding) -> tuple[int, int]:
    return finding.start, finding.end


def _quoted(finding: Finding, text: str) -> Finding:
    """The stages saw the text with some regions blanked; a quote comes from the real one."""
    return replace(finding, quote=text[finding.start : finding.end])
