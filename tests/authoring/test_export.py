import io

import owlready2
import pytest

from feedback_engine import Degree, InputError
from feedback_engine.authoring.export import export
from feedback_engine.ontology import load_ontology
from feedback_engine.ontology.english import Phrasebook
from feedback_engine.ontology.exchange import write_rdfxml
from feedback_engine.ontology.loading.texts import OntologyText
from feedback_engine.ontology.theory import Theory

ROWS = (
    "widget,has,spring,0.9/0.2/0.1,A <b> & a ]]> stay text.",
    "toy widget,is a kind of,widget",
    "toy widget,does not have,spring",
    "widget,is also called,thingamajig",
    "Zorb Tower,has the height,12.5 m",
    "Zorb Tower,is in,Luxor",
)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "sheet.csv"
    path.write_text("\n".join(["subject,relation,object,degree,note", *ROWS]))
    return export(path)


def read(text, hermit):
    return load_ontology(OntologyText("export.owl", text), hermit)


def said(ontology):
    return {
        Phrasebook(ontology.labels).sentence(a): degree for a, degree in ontology.axioms.items()
    }


def test_a_default_keeps_its_degree_and_leaves_room_for_its_exception(exported, hermit):
    ontology = read(exported, hermit)
    assert said(ontology)["A widget is a toy widget or has a spring."] == Degree(0.9, 0.2, 0.1)
    assert Theory(ontology, hermit).impossible(ontology.entities) == []
    assert not ontology.set_aside


def test_an_export_reads_back_unchanged(exported, hermit):
    ontology = read(exported, hermit)
    assert [",".join(row.values()) for row in ontology.rows] == list(ROWS)
    assert read(write_rdfxml(ontology, hermit, {}), hermit) == ontology


def test_an_edited_export_is_read_for_its_axioms(exported, hermit):
    edited = read(exported.replace(">12.5<", ">20<"), hermit)
    assert not edited.rows
    assert "Zorb Tower has 20 as height in m." in said(edited)


def test_an_export_of_a_later_version_is_refused(exported, hermit):
    with pytest.raises(InputError, match="version 2 export"):
        read(exported.replace("version&quot;:1", "version&quot;:2"), hermit)


def test_owlready2_loads_an_export(exported):
    ontology = (
        owlready2.World().get_ontology("urn:test").load(fileobj=io.BytesIO(exported.encode()))
    )
    toy = ontology.search_one(label="toy widget")
    assert ontology.search_one(label="widget") in toy.ancestors()


def test_an_essays_claims_carry_how_they_were_judged(tmp_path, hermit):
    (essay := tmp_path / "essay.txt").write_text(
        "Whales are fish. Frogs are amphibians. Perhaps bats are birds."
    )
    degrees = said(read(export(essay), hermit))
    assert degrees["A frog is an amphibian."] == Degree()
    assert degrees["A whale is a fish."].falsity > 0.85
    assert degrees["A bat is a bird."].indeterminacy > 0.4
