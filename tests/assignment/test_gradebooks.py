import io
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from feedback_engine import InputError
from feedback_engine.assignment import Marked
from feedback_engine.assignment.gradebooks import Gradebook
from feedback_engine.reading import Pile, Student
from feedback_engine.rendering.uploads import feedback_zip

MOODLE = (
    'Identifier,"Full name",Status,Group,Grade,"Maximum Grade","Last modified (grade)",Feedback\n'
    '"Participant 11","Élève D\'Un",Submitted,"Team A",{},10.00,-,"Two\nlines, ""quoted"""\n'
    '"Participant 12","Student Two",Submitted,"Team B",{},10.00,-,\n'
    '"Participant 13","Student Three",Submitted,"Team B",{},10.00,-,\n'
)
CANVAS = (
    "Student,ID,SIS User ID,Section,Quiz (5),Whale essay (6),Current Score\r\n"
    "    Points Possible,,,,20.00,10.00,(read only)\r\n"
    '"One, Student",101,007,7B,18.00,{},90.00\r\n'
    '"Two, Student",23456,008,7B,EX,{},\r\n'
)


def marked(marks):
    pile = Pile((name, b"The whale swims.") for name in marks)
    return list(zip(pile, marks.values(), strict=True))


def moodle(name):
    return f"{name}_assignsubmission_file/essay.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_moodles_worksheet_comes_back_with_only_the_marks_changed(encoding):
    marks = marked(
        {moodle("Élève DUn_11"): "7.5", moodle("Student Two_12"): None, moodle("X_9"): "3"}
    )
    filled = Gradebook("a.csv", MOODLE.format("", "6.00", "").encode(encoding)).fill(marks)
    assert filled.content == MOODLE.format("7.5", "6.00", "").encode(encoding)
    assert [note.partition(": ")[2] for note in filled.notes] == [
        "Student Two.",
        "X (9).",
        "Student Three.",
    ]


def test_a_student_who_was_renamed_in_the_review_keeps_their_row():
    ((work, _),) = marked({moodle("Student Two_12"): None})
    marks = [(replace(work, student=Student("Nickname", "12")), "5")]
    filled = Gradebook("a.csv", MOODLE.format("", "", "").encode()).fill(marks)
    assert filled.content.decode() == MOODLE.format("", "5", "")


def test_a_groups_number_is_not_taken_for_a_participants():
    gradebook = Gradebook("a.csv", MOODLE.format("", "", "").encode())
    marks = marked({moodle("Team B_11"): "8", moodle("Team C_12"): "2"})
    assert gradebook.fill(marks).content.decode() == MOODLE.format("", "8", "8")
    content, left_out = feedback_zip((Marked(work) for work, _ in marks), gradebook)
    names = ZipFile(io.BytesIO(content)).namelist()
    assert ([name.split("_")[1] for name in names], left_out) == (["12", "13"], ["Team C"])


def test_an_anonymous_worksheet_in_another_language_keeps_its_decimal_commas():
    sheet = (
        "ID;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\nTeilnehmer/in4;;{};10,00;-"
    )
    marks = marked({moodle("Teilnehmerin_4"): "7.5"})
    assert Gradebook("a", sheet.format("").encode()).fill(marks).content.decode() == sheet.format(
        "7,5"
    )


def test_canvas_needs_its_column_named_and_no_anonymous_id_is_taken_for_a_users():
    gradebook = Gradebook("a.csv", CANVAS.format("", "").encode())
    marks = marked({"onestudent_101_9001_a.txt": "11", "anon_23456_9002_a.txt": "5"})
    for column in ("", "Essay 2"):
        with pytest.raises(InputError, match=r'--column one of: "Quiz \(5\)", "Whale essay \(6\)"'):
            gradebook.fill(marks, column)
    filled = gradebook.fill(marks, "whale essay")
    assert filled.content.decode() == CANVAS.format("11", "")
    assert "maximum: onestudent" in filled.notes[0]
    assert "Anonymous (23456)" in filled.notes[1]


def test_blackboard_is_matched_by_user_name():
    sheet = '"Last Name"\t"Username"\t"Whales [Total Pts: 10 Score] |77"\n"One"\t"s1"\t"{}"\n'
    marks = marked({"Whales_s1_attempt_2026-01-02-10-00-00_a.txt": "9"})
    filled = Gradebook("a.xls", sheet.format("").encode("utf-16")).fill(marks)
    assert filled.content == sheet.format("9").encode("utf-16")


def test_a_name_is_matched_only_if_one_row_has_it():
    sheet = "First Name,Last Name,Mark\nStudent,One,{}\nStudent,Two,\nStudent,Two,\n"
    marks = marked(
        {f"Submitted files/{who} Student/W/Version 1/a.txt": "4" for who in ("One", "Two")}
    )
    filled = Gradebook("a.csv", sheet.format("").encode()).fill(marks)
    assert (filled.content.decode(), filled.marks) == (sheet.format("4"), 1)


def test_feedback_goes_back_under_the_names_that_each_platform_reads():
    names = [moodle("One_11"), "two_LATE_102_9002_my_essay.txt", "three_103_text.html", "four.txt"]
    content, left_out = feedback_zip(map(Marked, dict(marked(dict.fromkeys(names)))), None)
    assert ZipFile(io.BytesIO(content)).namelist() == [
        "One_11_assignsubmission_file_feedback.html",
        "two_LATE_102_9002_feedback.html",
    ]
    assert left_out == ["three", "four.txt"]
