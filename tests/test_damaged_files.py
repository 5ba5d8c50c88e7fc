"""Each reader that we wrote, given a sound file with a few slips: a result, or one clear line."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine import InputError
from feedback_engine.answers import read_answers, read_graded_answers, read_synonyms
from feedback_engine.assignment.assignment import Assignment
from feedback_engine.assignment.gradebooks import Gradebook
from feedback_engine.grading import Evidence, Grader
from feedback_engine.grading.training import train_grader
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.sheets import with_sheets
from feedback_engine.language.parsing import parse
from feedback_engine.ontology import Hermit, load_ontology
from feedback_engine.reading import Document, Pile, Student, Submission, parse_number
from feedback_engine.reading.structure import prose_of, with_structure
from feedback_engine.writing import Proofreader

EXAMPLES = Path(__file__).parents[1] / "examples"
SLIPS = [
    *"\"'\\,;:.-!?#$%&*|=@<>()[]{}/ \t\n\r\0é٣²\u2028\ufeff",
    *("", "0", "-1", "7", "0.5", "1e999", "9" * 30, "9" * 5000, "null", "true", "[]", "{}", '""'),
    *("\\ud800", "&#0;", "only", "not", "{next}", "{0}", "$absent"),
]
EDITS = st.lists(
    st.tuples(st.randoms(use_true_random=True), st.sampled_from(SLIPS) | st.none()),
    min_size=1,
    max_size=3,
)
TRIALS = settings(derandomize=True, database=None, deadline=None, max_examples=60)

OBO = """format-version: 1.4
ontology: zoo
idspace: Z http://example.org/zoo#
[Term]
id: Z:1
name: bat
synonym: "flittermouse" EXACT []
is_a: Z:2 ! mammal
relationship: has Z:3 {minCardinality="1", maxCardinality="2"}
intersection_of: Z:2
intersection_of: has Z:3
[Typedef]
id: has
xref: BFO:0000051
holds_over_chain: has has
[Instance]
id: Z:4
instance_of: Z:1
"""
SKOS = """@prefix s: <http://www.w3.org/2004/02/skos/core#> . @prefix : <urn:zoo:> .
:bat a s:Concept ; s:prefLabel "bat"@en ; s:broader :mammal , [ a s:Concept ] .
:animal s:narrower :mammal ; s:altLabel "beast" ; s:broader "life" .
"""
RULES = """version: 1
lists: {absolute: unique perfect}
rules:
  - id: very-unique
    match: {word: very quite, next: $absolute}
    forward: 1
    back: 0
    gain: 0
    fix: "{next}"
    message: Something is {next} or it is not.
    flags: {It is very unique.: It is unique.}
    spares: [It is very good.]
"""
SHEET = """knowledge sheet version 1
subject,relation,object,degree
glorp,is a kind of,bird,0.9
glorp,has,3 legs,usually
glorp,eats,only seeds; nuts,
glorp,is also called,zib,
Mount Zarn,has the height,1200 m,1
"""
DECISIONS = """{"version": 1, "decisions": [
{"action": "mark", "essay": {"who": "a.txt", "digest": "0f"}, "value": "4", "start": 3}]}"""
PAGE = "<h1>Bats</h1><p>A bat <b>is</b> a bird.<br>It&nbsp;flies.<!-- x --><ul><li>So</ul></p>"


def damaged(text, edits):
    """Each edit puts a slip in place of one word or mark, or with None repeats what follows."""
    pieces = re.findall(r"\d+\.\d+|\w+|\W", text)
    for random, slip in edits:
        at = random.randrange(len(pieces))
        pieces[at] = "".join(pieces[at : at + 8]) if slip is None else slip
    return "".join(pieces)


def survives(read, path, sound):
    path.write_text(sound, "utf-8")
    read(path)

    @TRIALS
    @given(EDITS)
    def trial(edits):
        path.write_text(damaged(sound, edits), "utf-8")
        try:
            read(path)
        except InputError as error:
            assert path.name in str(error)
            assert "\n" not in str(error)

    trial()


def read_essays(path):
    for essay in Pile([path]):
        assert len(prose_of(with_structure(Document(essay.text, essay.regions)))) == len(essay.text)
        assert "\n" not in essay.problem


def proofread_by(path):
    parsed = parse("Very unique things are quite perfect, and very unique")
    for finding in Proofreader([path]).check(parsed, lambda word: False).findings:
        assert 0 <= finding.start < finding.end <= len(parsed.text)


def fill_in(path):
    work = Submission("a", student=Student("onea", "11"), platform="Canvas")
    Gradebook(str(path), path.read_bytes()).fill([(work, "4.5")])


def example(name):
    return (EXAMPLES / name).read_text("utf-8")


FILES = {
    "essay.txt": (read_essays, "Name: A\n\nBats\n\nA bat is a bird, and it hunts\nat night.\n- So"),
    "essay.md": (read_essays, "# Bats\n\nA *bat* is a [bird](x).\n\n- It ~~swims~~ `flies`.\n"),
    "essay.html": (read_essays, PAGE),
    "essay.rtf": (read_essays, r"{\rtf1\ansi\ansicpg1252 It is a caf\'e9 \u8217? \par So.}"),
    "class.csv": (read_essays, 'Class 7\nid,text,name\n1,"It is, I think.",A\n2,It is.,B\n'),
    "class.jsonl": (read_essays, '{"id": 1, "text": "It is."}\n{"id": [2], "text": "It is."}'),
    "answers.csv": (read_answers, "id,question,reference,answer\n1,Why is it?,It is hot,Heat\n"),
    "graded.csv": (read_graded_answers, "id,question,reference,answer,score\n1,,a,b,1\n2,,a,c,2.5"),
    "synonyms.csv": (read_synonyms, example("answers/synonyms.csv")),
    "sheet.csv": (lambda path: with_sheets(built_in_knowledge(), [path], []), SHEET),
    "rules.yaml": (proofread_by, RULES),
    "decisions.json": (Assignment.copy_of, DECISIONS),
    "gradebook.csv": (fill_in, 'Student,ID,Section,Essay (7)\n Points,,,10\n"One, A",11,7B,\n'),
}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_or_refused_by_name(name, tmp_path):
    read, sound = FILES[name]
    survives(read, tmp_path / name, sound)


@pytest.fixture(scope="module")
def hermit():
    with Hermit(deadline=60) as hermit:
        yield hermit


@pytest.mark.parametrize(("name", "sound"), [("a.obo", OBO), ("a.ttl", SKOS)], ids=["OBO", "SKOS"])
def test_a_damaged_ontology_is_loaded_or_refused_by_name(name, sound, hermit, tmp_path):
    survives(lambda path: load_ontology(path, hermit), tmp_path / name, sound)


def test_a_damaged_grader_grades_on_its_scale_or_is_refused_by_name(tmp_path):
    evidence = [Evidence({"tests_passed": n, "warnings": n % 3}) for n in range(30)]
    path = tmp_path / "grader.json"
    train_grader(evidence, {"score": [n // 6 for n in range(30)]}).save(path)

    def grade_by(path):
        grader = Grader.load(path)
        if grader.needs <= evidence[7].features.keys():
            grade = grader.grade(evidence[7])
            assert grade.withheld or grade.scale.low <= grade.score <= grade.scale.high

    survives(grade_by, path, path.read_text("utf-8"))


@settings(TRIALS, max_examples=300)
@given(st.lists(st.text("0123456789.,+-e '٣٫²½−", max_size=9), min_size=1, max_size=3))
def test_any_cell_is_a_finite_number_or_is_refused(column):
    try:
        assert abs(parse_number(column[0], column)) < float("inf")
    except InputError as error:
        assert column[0] in str(error) or "empty" in str(error)
