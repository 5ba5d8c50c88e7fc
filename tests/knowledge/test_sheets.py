import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine import Degree, Engine, InputError
from feedback_engine.knowledge.base import Knowledge
from feedback_engine.knowledge.built_in import built_in_knowledge
from feedback_engine.knowledge.sheets import add_sheets, with_sheets
from feedback_engine.reading import Row

HEADER = "subject,relation,object,degree,note\n"


@pytest.fixture
def sheet(tmp_path):
    def save(rows, header=HEADER):
        path = tmp_path / "biology.csv"
        path.write_text(header + rows, encoding="utf-8")
        return path

    return save


def said(path):
    layer = with_sheets(built_in_knowledge(), [path])
    return [(s.subject, s.relation, s.object, s.negated) for s in layer.statements]


def test_letter_case_number_and_articles_do_not_matter(sheet):
    tidy = said(sheet("whale,does not eat,plant\nquokka,is a kind of,mammal\n"))
    assert said(sheet("Whales,Don't eat,Plants\nA quokka,IS A TYPE OF,Mammal\n")) == tidy


def test_a_near_miss_of_a_relation_is_located_and_corrected(sheet):
    with pytest.raises(InputError, match=r'row 3, column "relation".*Did you mean "is a kind of"'):
        said(sheet("a cat,is a,mammal\nwhale,is kind,mammal\n"))


@pytest.mark.parametrize(
    ("cell", "degree"),
    [("", Degree()), ("0.7", Degree(0.7)), ("70%", Degree(0.7)), ("1/0.2/0", Degree(1, 0.2, 0))],
)
def test_degrees(sheet, cell, degree):
    layer = with_sheets(built_in_knowledge(), [sheet(f"cat,eats,fish,{cell}\n")])
    assert layer.statements[0].degree == degree


@pytest.mark.parametrize("row", ["cat,eats,fish,1.5", "cat,is a,", ",eats,fish"])
def test_a_bad_cell_is_located(sheet, row):
    with pytest.raises(InputError, match="row 2, column"):
        said(sheet(row))


def test_a_sheet_from_a_later_release_is_refused(sheet):
    with pytest.raises(InputError, match="version 2"):
        said(sheet("cat,eats,fish\n", header=f"knowledge sheet version 2\n{HEADER}"))


def test_a_teachers_rows_chain_with_the_packs_and_never_blame_the_truth(sheet):
    rows = (
        "glimmerback,is a kind of,whale\n"
        "shark,is a kind of,mammal\n"
        "Port Vell,is a,city\nPort Vell,is in,Portugal\n"
        "tarn,has the misconception,Tarns are salty,,Tarns hold fresh water.\n"
    )
    with Engine(ontologies=[sheet(rows)]) as engine:

        def flags(text):
            return [finding for finding in engine.check_facts(text).findings if finding.is_flag]

        origins = {reason.origin for reason in flags("The glimmerback is a fish.")[0].because}
        assert "biology.csv" in origins
        assert len(origins) > 1
        assert flags("Port Vell is in Asia.")
        assert flags("I learned that tarns are very salty.")[0].message == "Tarns hold fresh water."
        assert not flags("The shark is a fish.")
        assert not flags("The shark is a mammal.")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.text(max_size=12),
    st.sampled_from(["is a", "is the", "has", "cannot", "is", "wrote"]) | st.text(max_size=12),
    st.text(max_size=12) | st.sampled_from(["only ", "3 legs; 0", ";"]),
)
def test_any_row_is_read_or_refused_by_its_place(subject, relation, object_):
    row = Row("sheet.csv", 2, {"subject": subject, "relation": relation, "object": object_})
    layer = Knowledge(built_in_knowledge())
    try:
        add_sheets(layer, [("sheet.csv", [row])])
    except InputError as error:
        assert str(error).startswith("sheet.csv, row 2")
    else:
        assert layer.statements or layer.aliases
