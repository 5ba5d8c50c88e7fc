import gzip
import io
from zipfile import ZipFile

import pytest

from feedback_engine.reading import Pile, Student, limits

ESSAY = "Whales live in the sea. They breathe air with their lungs, and they feed their young milk."
MORE = "Seals come ashore to rest. They lie on the rocks all day, and hunt for fish at night."
BLACKBOARD = "Whales_s_one_attempt_2026-09-2{}-10-15-02"
RECEIPT = "Name: Student One (s_one)\n\nSubmission Field:\n{}\n\nComments:\nThere are none.\n"
NO_TEXT = "There is no student submission text data for this assignment."


def zipped(files):
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def pile_of(files):
    return list(Pile([("class.zip", zipped(files))]))


@pytest.mark.parametrize(
    ("entry", "student"),
    [
        ("Élève Un_4711_assignsubmission_file_/essay.txt", Student("Élève Un", "4711")),
        ("Student Two_12_assignsubmission_file_my_essay.txt", Student("Student Two", "12")),
        ("Participant_3_assignsubmission_onlinetext/onlinetext.html", Student("Participant", "3")),
        ("Default group_assignsubmission_file/essay.txt", Student("Default group", "")),
        ("threestudent_LATE_8801_5523_part_1_2_b.txt", Student("threestudent", "8801")),
        ("fourstudent_8802_text.html", Student("fourstudent", "8802")),
        ("学生_105_9005_essay.txt", Student("学生", "105")),
        ("9c_team2_107_9007_essay.txt", Student("9c_team2", "107")),
        ("LATE_anon_12345_9009_essay.txt", Student("Anonymous", "12345")),
        ("Submitted files/Student Five/Whales/Version 1/a.txt", Student("Student Five", "")),
        ("Whales_six_attempt_2026-09-25-10-15-02_a.txt", Student("six", "six")),
        ("essay_1.txt", None),
        ("report_2026_03_seals.txt", None),
        ("homework_12_2026_seals.txt", None),
        ("unit_3_4_notes.txt", None),
    ],
)
def test_a_platforms_file_names_give_the_student(entry, student):
    (submission,) = pile_of({entry: ESSAY, "__MACOSX/x": "x"})
    assert (submission.id, submission.student) == (f"class.zip/{entry}", student)


def test_a_students_files_make_one_text_without_notes_copies_or_tables():
    folder = "Student One_11_assignsubmission_file"
    (one,) = pile_of(
        {
            f"{folder}/part 1.txt": ESSAY,
            f"{folder}/part 2.html": f"<h1>Seals</h1><p>{MORE[:60]}.</p>",
            f"{folder}/copy.md": ESSAY,
            f"{folder}/data.csv": "id,text\n1,It swims.\n",
            "Student One_11_assignsubmission_onlinetext/onlinetext.html": "<p>It is attached.</p>",
        }
    )
    assert one.text == f"{ESSAY}\n\nSeals\n\n{MORE[:60]}."
    assert "Seals" in [one.text[region.start : region.end] for region in one.regions]
    assert [file.text for file in one.files if file.left_out] == [ESSAY, "", "It is attached."]


def test_canvas_gives_typed_text_without_its_heading_and_no_essay_for_a_link():
    link, typed, nested = pile_of(
        {
            "one_103_link.html": "<h1>Whales: One</h1><p>We are taking you to the link.</p>",
            "three_104_text.html": f"<h1>Say why whales are fish: Three</h1><p>{ESSAY}</p>",
            "two_105_9001_work.zip": zipped({"essay.txt": MORE}),
        }
    )
    assert ("link" in link.problem, typed.text) == (True, ESSAY)
    assert (nested.student, nested.text) == (Student("two", "105"), MORE)


def test_blackboards_receipt_names_the_student_and_attempts_are_drafts():
    (one,) = pile_of(
        {
            f"{BLACKBOARD.format(1)}.txt": RECEIPT.format(MORE),
            f"{BLACKBOARD.format(2)}.txt": RECEIPT.format(NO_TEXT),
            f"{BLACKBOARD.format(2)}_essay.txt": ESSAY,
        }
    )
    assert one.student == Student("Student One", "s_one")
    assert [draft.text for draft in one.drafts] == [MORE, ESSAY]


def test_teams_versions_are_drafts_and_working_files_are_passed_over():
    (one,) = pile_of(
        {
            "Submitted files/Student One/Whales/Version 10/a.txt": ESSAY,
            "Submitted files/Student One/Whales/Version 2/a.txt": MORE,
            "Working files/Student One/Whales/a.txt": "It is not finished.",
        }
    )
    assert [draft.text for draft in one.drafts] == [MORE, ESSAY]


def test_a_second_download_adds_drafts_and_no_students():
    names = [f"Student {n}_{n}_assignsubmission_file/essay.txt" for n in (1, 2)]
    second = zipped(dict(zip(names, (ESSAY, MORE), strict=True)))
    pile = Pile([("all (1).zip", second), ("all.zip", zipped(dict.fromkeys(names, ESSAY)))])
    assert [[draft.text for draft in one.drafts] for one in pile] == [[ESSAY], [ESSAY, MORE]]


def test_a_folder_named_by_two_paths_is_read_once(tmp_path):
    (tmp_path / "a.txt").write_text(ESSAY)
    assert len(Pile([tmp_path, tmp_path / ".." / tmp_path.name])) == 1


def test_essays_of_one_name_are_told_apart(tmp_path):
    paths = [tmp_path / folder / "Whales.txt" for folder in ("One", "Two")]
    for path in paths:
        path.parent.mkdir()
        path.write_text(ESSAY)
    for inputs in ([tmp_path], paths, [path.parent for path in paths]):
        assert [one.name for one in Pile(inputs)] == ["One/Whales.txt", "Two/Whales.txt"]
    tables = [
        (f"{name}.csv", b"id,text\n1,It swims.\nA s/o " + name.encode() + b",It is.")
        for name in "BC"
    ]
    assert [one.name for one in Pile(tables)] == ["1 (B.csv)", "A s/o B", "1 (C.csv)", "A s/o C"]


def test_a_zip_that_does_not_declare_its_utf8_names_keeps_them():
    content = zipped({"xxlxxve.txt": ESSAY}).replace(b"xxlxxve", "Élève".encode())
    assert [one.name for one in Pile([("class.zip", content)])] == ["Élève.txt"]


def test_the_gzipped_tables_of_a_zip_share_one_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLE_BYTES", limits.MEGABYTE)
    table = gzip.compress(b"id,text\n1," + b"a" * 600_000)
    (refused,) = pile_of({"1.csv.gz": table, "2.csv.gz": table})
    assert "the limit" in refused.problem


def test_a_name_in_a_table_is_the_same_however_it_is_spaced():
    table = 'id,name,text\n1,Sam\u00a0Lee,It swims.\n2,"Sam\nLee ",It dives.'.encode()
    assert [one.name for one in Pile([("a.csv", table)])] == ["Sam Lee"] * 2
