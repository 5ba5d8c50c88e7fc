import sqlite3
from contextlib import closing
from itertools import count

import pytest

from feedback_engine import InputError
from feedback_engine.assignment.assignment import MAX_ESSAYS, Assignment
from feedback_engine.assignment.batches import Work
from feedback_engine.assignment.decisions import Mark, Name, Prompt, SourceFile
from feedback_engine.assignment.scale import parse_mark, stated_scale
from feedback_engine.assignment.state import Materials
from feedback_engine.reading import Document, Pile, Submission

ONE, TWO = "The whale swims in the sea.", "The seal lies on the rocks."


@pytest.fixture
def assignment(tmp_path):
    with closing(Assignment(tmp_path / "review")) as assignment:
        yield assignment


def upload(assignment, files, tab="tab"):
    return assignment.add(Pile((name, text.encode()) for name, text in files.items()), tab)


def drafts(assignment):
    students = assignment.state().students
    return {one.name: [draft.submission.text for draft in one.drafts] for one in students}


def test_nothing_is_written_before_the_first_change(tmp_path):
    with closing(Assignment(tmp_path / "review", Materials("Write."))) as assignment:
        assert assignment.state().materials.prompt == "Write."
        assert not list(tmp_path.iterdir())
        upload(assignment, {"a.txt": ONE})
    with closing(Assignment(tmp_path / "review")) as assignment:
        assert assignment.state().materials.prompt == "Write."


def test_the_same_files_by_another_path_are_the_same_essays(assignment, tmp_path):
    for name, text in {"essay.txt": ONE, "One/a.txt": TWO, "Two/a.txt": TWO}.items():
        (tmp_path / "pile" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "pile" / name).write_text(text)
    first = assignment.add(Pile([tmp_path / "pile"]))
    again = assignment.add(Pile([(tmp_path / "pile").rename(tmp_path / "renamed")]))
    assert [(one.key, "known") for one in first] == again


def test_a_copy_in_another_students_folder_is_another_essay(assignment):
    upload(assignment, {"class/One/a.txt": ONE, "class/Two/a.txt": TWO})
    upload(assignment, {"class/Three/a.txt": ONE, "class/Four/a.txt": TWO})
    assert len(drafts(assignment)) == 4


def test_a_name_alone_raises_a_question_and_the_answer_can_be_changed(assignment):
    (first,), (second,) = upload(assignment, {"a.txt": ONE}), upload(assignment, {"a.txt": TWO})
    assert drafts(assignment) == {"a.txt": [ONE], "a.txt (2)": [TWO]}
    assert len(assignment.state().questions) == 1
    assignment.attribute("tab", {second.key: first.key})
    assignment.record("tab", "Named", Name("Student One"), first.key)
    assert drafts(assignment) == {"Student One": [ONE, TWO]}
    assert upload(assignment, {"a.txt": TWO}) == [(second.key, "known")]
    assignment.separate("tab", second.key)
    assert drafts(assignment) == {"Student One": [ONE], "a.txt": [TWO]}
    assert not assignment.state().questions


def test_a_tables_id_and_name_together_settle_who_it_is(assignment):
    upload(assignment, {"a.csv": f"id,name,text\n1,One,{ONE}\n2,Two,{ONE}"})
    upload(assignment, {"b.csv": f"id,name,text\n1,One,{TWO}\n2,Three,{TWO}"})
    assert drafts(assignment) == {"One": [ONE, TWO], "Two": [ONE], "Three": [TWO]}


def test_a_platforms_id_outlives_anonymous_marking_and_an_unreadable_resubmission(assignment):
    upload(assignment, {"Participant_7_assignsubmission_file/a.txt": ONE})
    upload(assignment, {"Student One_7_assignsubmission_file/a.txt": ONE})
    upload(assignment, {"Student One_7_assignsubmission_file/a.txt": ""})
    (student,) = assignment.state().students
    assert (student.name, student.current.submission.text) == ("Student One", ONE)


def test_an_unreadable_resubmission_leaves_the_earlier_draft_in_a_run_too():
    name = "Submitted files/One/Whales/Version {}/a.txt".format
    work = Work.of(*Pile([(name(1), ONE.encode()), (name(2), b"")]))
    assert (work.submission.text, work.submission.files[-1].left_out) == (ONE, "the file is empty.")


def test_what_was_removed_stays_so_until_it_alone_is_chosen_again(assignment):
    files = {"a.txt": ONE, "b.txt": TWO}
    assignment.set_presence("tab", upload(assignment, files)[0].key, False)
    assert [one.outcome for one in upload(assignment, files)] == ["removed", "known"]
    assert upload(assignment, {"a.txt": ONE}, tab="")[0].outcome == "removed"
    assert upload(assignment, {"a.txt": ONE})[0].outcome == "restored"


def test_undoing_an_upload_spares_an_essay_that_another_tab_marked(assignment):
    first, _ = upload(assignment, {"a.txt": ONE, "b.txt": TWO})
    assignment.record("other", "Marked", Mark("4"), first.key)
    with assignment.database.undoing("tab"):
        pass
    assert drafts(assignment) == {"a.txt": [ONE]}


def test_options_apply_when_they_change_and_an_edit_outlives_a_restart(tmp_path):
    def restarted(*names):
        given = Materials("Write.", tuple((name, Document(f"See {name}.")) for name in names))
        return closing(Assignment(tmp_path, given))

    with restarted("one", "two") as assignment:
        assignment.record("tab", "Removed", SourceFile("one"))
        assignment.record("tab", "Set", Prompt("Discuss."))
    for names, kept in [(("one", "two"), ["two"]), ((), ["two"]), (("three",), ["three"])]:
        with restarted(*names) as assignment:
            materials = assignment.state().materials
            assert (materials.prompt, list(dict(materials.sources))) == ("Discuss.", kept)


def test_too_many_essays_are_refused_before_the_rest_is_read(assignment):
    numbers = count()
    with pytest.raises(InputError, match="at most 5,000"):
        assignment.add(Submission(str(next(numbers)), ONE) for _ in range(2 * MAX_ESSAYS))
    assert next(numbers) == MAX_ESSAYS + 1
    assert not drafts(assignment)


def test_a_newer_or_damaged_file_is_refused_and_kept(tmp_path):
    path = tmp_path / "assignment.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    for content, cause in [(path.read_bytes(), "Upgrade"), (b"My notes. " * 20, "damaged")]:
        path.write_bytes(content)
        with pytest.raises(InputError, match=cause):
            Assignment(tmp_path)
        assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("scale", "typed", "stored"),
    [
        ("", " 4,5 ", "4.5"),
        ("", "b+", "B+"),
        ("0-10", "7/10", "7"),
        ("Fail, Pass", "pass", "Pass"),
        ("0-10", "", ""),
        *(("", typed, None) for typed in ("7/10", "7/1000", "-1", "good", "=1+1")),
        *(("0-10", typed, None) for typed in ("11", "7/20", "B")),
    ],
)
def test_a_mark_is_read_on_its_scale(scale, typed, stored):
    if stored is None:
        with pytest.raises(InputError, match="scale"):
            parse_mark(typed, stated_scale(scale))
    else:
        assert parse_mark(typed, stated_scale(scale)) == stored
