import json

import owlready2
import pytest
import rdflib

from feedback_engine import Degree, InputError
from feedback_engine.ontology import THING, load_ontology

ZOO = "http://example.org/zoo#"
LION, CAT = ("Class", f"{ZOO}Lion"), ("Class", f"{ZOO}Cat")
LIONS_ARE_CATS = ("SubClassOf", LION, CAT)
PREFIXES = f"""@prefix : <{ZOO}> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""
TURTLE = f'{PREFIXES}:Cat a owl:Class . :Lion rdfs:subClassOf :Cat ; rdfs:label "café lion" .'
GRAPH = rdflib.Graph().parse(data=TURTLE, format="turtle")
SYNTAXES = {
    "turtle": TURTLE,
    **{name: GRAPH.serialize(format=name) for name in ("xml", "json-ld", "nt")},
    "functional": f"""Prefix(:=<{ZOO}>) Ontology(SubClassOf(:Lion :Cat)
        AnnotationAssertion(rdfs:label :Lion "café lion"))""",
    "manchester": f"""Prefix: : <{ZOO}>\nOntology: <urn:zoo>\nClass: Cat
        Class: Lion Annotations: rdfs:label "café lion" SubClassOf: Cat""",
    "owlxml": f"""<Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="{ZOO[:-1]}">
        <SubClassOf><Class IRI="#Lion"/><Class IRI="#Cat"/></SubClassOf><AnnotationAssertion>
        <AnnotationProperty IRI="http://www.w3.org/2000/01/rdf-schema#label"/><IRI>#Lion</IRI>
        <Literal>café lion</Literal></AnnotationAssertion></Ontology>""",
    "obo": f"""format-version: 1.2\nidspace: Z {ZOO}\n
        [Term]\nid: Z:Lion\nname: café lion\nis_a: Z:Cat ! cat\n""",
}


def functional(axioms):
    return f"Prefix(:=<{ZOO}>) Ontology(<urn:zoo> {axioms})"


@pytest.mark.parametrize("syntax", SYNTAXES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_syntax_gives_the_same_ontology_whatever_the_file_is_called(load, syntax, encoding):
    ontology = load(SYNTAXES[syntax].replace("\n", "\r\n"), encoding=encoding)
    assert list(ontology.axioms) == [LIONS_ARE_CATS]
    assert ontology.labels == {LION[1]: ("café lion",)}


def test_an_rdflib_graph_is_an_ontology(hermit):
    assert list(load_ontology(GRAPH, hermit).axioms) == [LIONS_ARE_CATS]


def test_an_owlready2_ontology_brings_its_imports(hermit):
    world = owlready2.World()
    base, zoo = world.get_ontology("http://example.org/base#"), world.get_ontology(ZOO)
    zoo.imported_ontologies.append(base)
    animal = type("Animal", (owlready2.Thing,), {"namespace": base})
    cat = type("Cat", (animal,), {"namespace": base})
    type("Lion", (cat,), {"namespace": zoo})
    axioms = load_ontology(zoo, hermit).axioms
    assert ("SubClassOf", LION, ("Class", cat.iri)) in axioms
    assert ("SubClassOf", ("Class", cat.iri), ("Class", animal.iri)) in axioms


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (" \n", "empty"),
        ("<!DOCTYPE html><html><body>Not found</body></html>", "web page"),
        ("Lions are cats.", "not an ontology"),
        ("<?xml version='1.0'?><note/>", "neither RDF/XML nor OWL/XML"),
        ('{"name": "zoo"}', "holds no classes"),
        ('{"name":\n', "line 2: broken JSON"),
        (SYNTAXES["xml"][:-20], r"line \d+: broken XML"),
        (f"{PREFIXES}:Lion a owl:Class\n:Cat a owl:Class .", "line 5: broken Turtle"),
        (
            f"{PREFIXES}:Lion a owl:Class ; rdfs:subClassOf [ a owl:Restriction ] .",
            'incomplete.*"Lion"',
        ),
        (functional("\nSubClassOf(:Lion)"), "line 2: broken functional syntax"),
        (SYNTAXES["manchester"] + "t", "line 4: broken Manchester syntax: Encountered Catt"),
        ("[Term]\nid: Z:1\nis_a\n", "line 3"),
        (
            functional(f"SubClassOf(:A {'ObjectComplementOf(' * 2000}:B{')' * 2000})"),
            "nested too deeply",
        ),
    ],
    ids=range(13),
)
def test_a_broken_file_is_refused_with_its_name_place_and_cause(load, text, complaint):
    with pytest.raises(InputError, match=rf"zoo\.owl.*{complaint}"):
        load(text)


def test_manchester_syntax_that_the_owl_api_trips_on_is_read(load):
    ontology = load(f"""Prefix: : <{ZOO}>\nPrefix: other: <urn:other#>\nOntology: <urn:zoo>
        Annotations: other:title "Zoo"
        ObjectProperty: eats\nDataProperty: age Range: integer
        Class: Lion SubClassOf: eats max 1 and other:Animal""")
    assert ("Class", "urn:other#Animal") in ontology.entities
    assert len(ontology.axioms) == 2


def test_an_obo_relation_is_transitive_and_only_exact_synonyms_name_a_term(load):
    ontology = load("""[Term]\nid: Z:1\nname: petal\nrelationship: part_of Z:2 ! flower
        synonym: "corolla leaf" EXACT []\nsynonym: "flower" BROAD []
        [Term]\nid: Z:3\nis_obsolete: true
        [Typedef]\nid: part_of\nxref: BFO:0000050\nis_transitive: true""")
    obo = "http://purl.obolibrary.org/obo/"
    part_of = ("ObjectProperty", f"{obo}BFO_0000050")
    assert list(ontology.axioms) == [
        (
            "SubClassOf",
            ("Class", f"{obo}Z_1"),
            ("ObjectSomeValuesFrom", part_of, ("Class", f"{obo}Z_2")),
        ),
        ("TransitiveObjectProperty", part_of),
    ]
    assert ontology.labels[f"{obo}Z_1"] == ("petal", "corolla leaf")
    assert ("Class", f"{obo}Z_3") not in ontology.entities


def test_an_escaped_space_in_obo_is_a_space(load):
    ontology = load("[Term]\nid: Z:1\nname: sea\\Wlion\nis_a: Z:2")
    assert ("sea lion",) in ontology.labels.values()


@pytest.mark.parametrize("link", [":Lion skos:broader :Cat", ":Cat skos:narrower :Lion"])
def test_a_skos_hierarchy_is_read_as_probable_subclasses(load, link):
    ontology = load(f"{PREFIXES}:Lion a skos:Concept . :Cat a skos:Concept . {link} .")
    assert ontology.axioms == {LIONS_ARE_CATS: Degree(0.75)}
    assert set(ontology.entities) == {LION, CAT}


def graded(value):
    return f"""{TURTLE} :fuzzyLabel a owl:AnnotationProperty .
        [] a owl:Axiom ; owl:annotatedSource :Lion ; owl:annotatedProperty rdfs:subClassOf ;
        owl:annotatedTarget :Cat ;
        :fuzzyLabel '<fuzzyOwl2 fuzzyType="axiom"><Degree value="{value}"/></fuzzyOwl2>' ."""


def test_a_fuzzy_owl_degree_is_read(load):
    assert load(graded(0.7)).axioms == {LIONS_ARE_CATS: Degree(0.7)}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (graded(1.4), "between 0 and 1"),
        (f"{PREFIXES}:Lion a owl:Class ; rdfs:subclassOf :Cat .", "subclassOf"),
        (functional('DataPropertyAssertion(:nap :leo "P1D"^^xsd:duration)'), "duration"),
        (functional('DataPropertyAssertion(:age :leo "old"^^xsd:decimal)'), "old"),
        (functional("TransitiveObjectProperty(:in) FunctionalObjectProperty(:in)"), "transitive"),
        (
            functional(
                "DLSafeRule(Body(DataPropertyAtom(:age Variable(:x) Variable(:y)) BuiltInAtom("
                '<http://www.w3.org/2003/11/swrlb#lessThan> Variable(:y) "2"^^xsd:integer))'
                "Head(ClassAtom(:Cub Variable(:x))))"
            ),
            "lessThan",
        ),
    ],
    ids=range(6),
)
def test_what_hermit_cannot_take_is_set_aside_and_named(load, hermit, text, reason):
    ontology = load(text)
    (omission,) = ontology.set_aside
    assert reason in omission.message
    assert hermit.satisfiable([*ontology.axioms], [THING]) == (True,)


def test_a_relation_between_individuals_needs_no_declaration(load):
    ontology = load(f"{TURTLE} :leo a :Lion ; :hunts :tom . :tom a :Cat .")
    assert "ObjectPropertyAssertion" in {axiom[0] for axiom in ontology.axioms}


def test_a_large_file_is_read_from_the_cache_and_a_damaged_cache_is_rebuilt(load, tmp_path):
    text = SYNTAXES["obo"] + "! padding\n" * 30_000
    first = load(text)
    (kept,) = tmp_path.glob("cache/ontologies/*.pickle")
    assert load(text) == first
    sound = kept.read_bytes()
    changed = [sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in range(0, 200, 40)]
    for damaged in (sound[:20], *changed):
        kept.write_bytes(damaged)
        assert load(text) == first


def importing(iri):
    return (
        f"{PREFIXES}<urn:zoo> a owl:Ontology ; owl:imports <{iri}> . :Lion rdfs:subClassOf :Cat ."
    )


def imported(iri):
    return f"Prefix(:=<{ZOO}>) Ontology(<{iri}> Import(<urn:zoo>) SubClassOf(:Cat :Animal))"


def test_an_import_is_found_nearby_by_the_iri_that_it_declares(load, tmp_path, server):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "any name.ofn").write_text(imported(iri := f"{server.address}/base"))
    assert len(load(importing(iri)).axioms) == 2
    assert not server.requests


def test_a_manchester_file_reads_its_import_and_names_the_one_that_is_missing(load, tmp_path):
    head = f"Prefix: : <{ZOO}>\nOntology: <urn:zoo>\nImport: <urn:base>\n"
    text = f"{head}Class: Lion SubClassOf: Cat"
    (tmp_path / "base.ofn").write_text(imported("urn:base"))
    assert len(load(text).axioms) == 2
    with pytest.raises(InputError, match="it imports urn:more, which is not at hand"):
        load(text.replace("Class: Lion", "Import: <urn:more>\nClass: Lion"))


def test_an_import_is_found_through_the_catalog(load, tmp_path):
    (tmp_path / "other name.ofn").write_text(imported("urn:unrelated"))
    (tmp_path / "catalog-v001.xml").write_text(
        '<catalog><uri name="urn:base" uri="other%20name.ofn"/></catalog>'
    )
    assert len(load(importing("urn:base")).axioms) == 2


@pytest.mark.parametrize(
    "template",
    [
        importing("ADDRESS"),
        functional("Import(<ADDRESS>)"),
        "Ontology: <urn:zoo>\nImport: <ADDRESS>\n",
        '<Ontology xmlns="http://www.w3.org/2002/07/owl#"><Import>ADDRESS</Import></Ontology>',
        "format-version: 1.2\nimport: ADDRESS\n",
        json.dumps({"@context": "ADDRESS", "@id": "urn:zoo"}),
        json.dumps([{"@graph": {"@context": [{"@import": "ADDRESS"}]}}]),
        '<!DOCTYPE r SYSTEM "ADDRESS"><r/>',
        '<!DOCTYPE r [<!ENTITY e SYSTEM "ADDRESS">]><r>&e;</r>',
        '<!DOCTYPE r [<!ENTITY % e SYSTEM "ADDRESS"> %e;]><r/>',
    ],
    ids=range(10),
)
def test_nothing_is_fetched_and_what_is_missing_is_named(load, tmp_path, server, template):
    address = f"{server.address}/base.owl"
    (tmp_path / "catalog.xml").write_text(
        f'<catalog><uri name="{address}" uri="{address}"/></catalog>'
    )
    with pytest.raises(InputError, match=address):
        load(template.replace("ADDRESS", address))
    assert not server.requests


def test_an_entity_cannot_read_a_local_file(load, tmp_path):
    (private := tmp_path / "private.txt").write_text("marks")
    with pytest.raises(InputError, match="never read"):
        load(f'<!DOCTYPE r [<!ENTITY e SYSTEM "{private.as_uri()}">]><r>&e;</r>')


def test_a_file_past_javas_default_xml_limits_is_read(load):
    assert len(load(SYNTAXES["xml"].replace("café", "&lt;" * 100_001)).axioms) == 1


def test_entities_that_expand_without_end_are_refused(load):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    with pytest.raises(InputError, match="broken XML"):
        load(f'<!DOCTYPE r [<!ENTITY e0 "ha">{entities}]><r>&e10;</r>')


def test_a_python_module_named_in_a_file_is_not_run(load, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    monkeypatch.syspath_prepend(tmp_path)
    role = "http://www.lesfleursdunormal.fr/static/_downloads/owlready_ontology.owl#python_module"
    assert load(f'{TURTLE} <urn:zoo> a owl:Ontology ; <{role}> "planted" .').axioms
    assert not (tmp_path / "ran").exists()
