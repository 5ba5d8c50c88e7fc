from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.ontology import THING, Modules
from feedback_engine.ontology.syntax import signature

KINDS = [("Class", f"urn:t:c{number}") for number in range(5)]
ROLE, OTHER_ROLE = ("ObjectProperty", "urn:t:r"), ("ObjectProperty", "urn:t:s")
classes, roles = st.sampled_from(KINDS), st.sampled_from([ROLE, OTHER_ROLE])
individuals = st.sampled_from([("NamedIndividual", f"urn:t:i{number}") for number in range(2)])
expressions = st.recursive(
    classes,
    lambda inner: st.one_of(
        st.tuples(st.sampled_from(["ObjectIntersectionOf", "ObjectUnionOf"]), inner, inner),
        st.tuples(st.sampled_from(["ObjectSomeValuesFrom", "ObjectAllValuesFrom"]), roles, inner),
        st.tuples(
            st.sampled_from(["ObjectMinCardinality", "ObjectMaxCardinality"]),
            st.integers(0, 2),
            roles,
            inner,
        ),
        st.tuples(st.just("ObjectComplementOf"), inner),
        st.tuples(st.just("ObjectHasValue"), roles, individuals),
    ),
    max_leaves=3,
)
axioms = st.one_of(
    st.tuples(st.just("SubClassOf"), classes, expressions),
    st.tuples(st.sampled_from(["SubClassOf", "EquivalentClasses"]), expressions, expressions),
    st.lists(classes, min_size=2, max_size=3, unique=True).map(
        lambda some: ("DisjointClasses", *some)
    ),
    st.tuples(st.sampled_from(["ObjectPropertyDomain", "ObjectPropertyRange"]), roles, classes),
    st.tuples(st.sampled_from(["SubObjectPropertyOf", "InverseObjectProperties"]), roles, roles),
    st.tuples(st.just("ClassAssertion"), expressions, individuals),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(axioms, min_size=4, max_size=10, unique=True), classes, expressions)
def test_a_module_gives_the_verdict_of_the_whole_ontology(hermit, ontology, subject, predicate):
    module = Modules(ontology).module(signature(subject, predicate), whole=True)
    assert hermit.outcome([*module], subject, predicate) == hermit.outcome(
        ontology, subject, predicate
    )


def test_a_module_leaves_out_siblings_however_many():
    root, *kinds = (("Class", f"urn:t:k{number}") for number in range(1000))
    ontology = [*(("SubClassOf", kind, root) for kind in kinds), ("DisjointClasses", *kinds)]
    assert list(Modules(ontology).module(kinds[:2])) == [
        ("SubClassOf", kinds[0], root),
        ("SubClassOf", kinds[1], root),
        ("DisjointClasses", kinds[0], kinds[1]),
    ]


def test_only_a_whole_module_holds_unrelated_individuals():
    near, far = (("ClassAssertion", THING, ("NamedIndividual", f"urn:t:{n}")) for n in "ab")
    modules = Modules([near, far])
    assert list(modules.module([near[2]])) == [near]
    assert list(modules.module([near[2]], whole=True)) == [near, far]
