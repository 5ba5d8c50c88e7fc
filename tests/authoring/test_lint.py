import pytest

from feedback_engine.authoring.ontology_lint import lint_ontology
from feedback_engine.authoring.sheet_lint import lint_layer, lint_sheet
from feedback_engine.knowledge.built_in import built_in_knowledge

KINDS = "gadget,has the separate kinds,widget; sprocket"


def summary(problems):
    return [(problem.rule, int(problem.place.rpartition(" ")[2])) for problem in problems]


def test_the_built_in_knowledge_does_not_contradict_itself(hermit):
    assert [
        problem for problem in lint_layer(built_in_knowledge(), hermit) if problem.because
    ] == []


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        ([KINDS, "widget,has,spring"], []),
        (["widget,can,fly", "toy widget,is a kind of,widget", "toy widget,cannot,fly"], []),
        (
            ["widget,is kind,gadget", "widget,eats,oil,1.5", ",eats,oil"],
            [("unreadable", row) for row in (2, 3, 4)],
        ),
        (["widget,has,spring", "widget,does not have,spring"], [("inconsistent", 3)]),
        (["Zorb,is larger than,Yorb", "Yorb,is larger than,Zorb"], [("inconsistent", 3)]),
        ([KINDS, "Zorb,is a,widget", "Zorb,is a,sprocket"], [("inconsistent", 4)]),
        (["dolphin,is a kind of,fish"], [("clash", 2)]),
        (["spider,has,6 legs"], [("clash", 2)]),
        (["excursionist,is not a kind of,tourist"], [("clash", 2)]),
        (["widget,needs,oil,0.3"], [("unused", 2)]),
        (["widget,has,small levers that move when the big wheel turns round"], [("label", 2)]),
    ],
)
def test_a_sheets_faults_are_found_by_row(hermit, sheet, rows, found):
    assert summary(lint_sheet(sheet(*rows), hermit)) == found


def test_an_impossible_kind_is_reported_once_with_the_rows_to_blame(hermit, sheet):
    path = sheet(KINDS, "doodad,is a kind of,widget; sprocket", "toy doodad,is a kind of,doodad")
    (problem,) = lint_sheet(path, hermit)
    assert problem.rule == "unsatisfiable"
    assert {reason.origin for reason in problem.because} == {f"{path}, row 2", f"{path}, row 3"}


ONTOLOGY = """@prefix : <urn:zoo#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:Widget a owl:Class ; owl:disjointWith :Sprocket . :Sprocket a owl:Class . :Fish a owl:Class .
"""


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        (":Doodad a owl:Class ; rdfs:subClassOf :Widget, :Sprocket .", "unsatisfiable"),
        (":zorb a :Widget, :Sprocket .", "inconsistent"),
        (":Dolphin a owl:Class ; rdfs:subClassOf :Fish .", "clash"),
        (":Z_0004711 a owl:Class .", "label"),
        (":Doodad a owl:Class ; rdfs:subclassOf :Widget .", "unused"),
    ],
)
def test_an_ontologys_faults_are_found_by_line(hermit, tmp_path, line, rule):
    (path := tmp_path / "zoo.ttl").write_text(ONTOLOGY + line)
    assert summary(lint_ontology(path, hermit)) == [(rule, 4)]


def test_an_impossible_class_is_found_though_others_depend_on_it(hermit, tmp_path):
    lines = [":Doodad a owl:Class ; rdfs:subClassOf :Widget, :Sprocket ."]
    lines += [f":Toy{n} a owl:Class ; rdfs:subClassOf :Widget ." for n in range(30)]
    lines += [":ToyDoodad a owl:Class ; rdfs:subClassOf :Doodad ."]
    (path := tmp_path / "zoo.ttl").write_text(ONTOLOGY + "\n".join(lines))
    assert sorted(summary(lint_ontology(path, hermit))) == [("unsatisfiable", n) for n in (4, 35)]


def test_every_inconsistency_is_shown_at_once(hermit, tmp_path):
    clashes = ":zorb a :Widget, :Sprocket .\n:Cog owl:disjointWith :Pin .\n:blip a :Cog, :Pin ."
    (path := tmp_path / "zoo.ttl").write_text(ONTOLOGY + clashes)
    assert [rule for rule, _ in summary(lint_ontology(path, hermit))].count("inconsistent") == 2
