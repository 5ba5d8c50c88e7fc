import pickle

import pytest

from feedback_engine import Engine, InputError
from feedback_engine.content import KeyPoint, key_points, parse_points

WIND, LAW = "Strong winds made docking unsafe.", "A law banned low flights over the city."


def test_blank_repeated_and_commented_lines_are_passed_over():
    lines = ["# from the passage", f"1. {WIND}", " ", f"- {WIND.upper()}", "...", LAW]
    assert key_points(lines) == (KeyPoint(WIND), KeyPoint(LAW))


def test_a_line_can_name_a_misconception():
    assert key_points(["misconception: Helium burns."]) == (
        KeyPoint("Helium burns.", "misconception"),
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_file_has_a_point_on_each_line_however_it_is_typed(encoding):
    lines = ["the café’s roof could not bear the load of the ship", "the winds were too strong"]
    points = parse_points("points.txt", "\r\n".join(lines).encode(encoding))
    assert [point.text for point in points] == lines


def test_a_sheet_gives_kinds_weights_and_notes():
    sheet = f"Unit 4\nPoint;Kind;Weight;Note\n{WIND};;1,5;See page 2\n;;;\n{LAW};Misconception;;"
    assert parse_points("points.csv", sheet.encode()) == (
        KeyPoint(WIND, weight=1.5, note="See page 2"),
        KeyPoint(LAW, "misconception"),
    )


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("points.txt", b"\n# nothing\n", "there are no points"),
        ("points.txt", b"\x89PNG\r\n" + bytes(300), "binary"),
        ("points.txt", "".join(f"It was in {n}.\n" for n in range(51)).encode(), "more than 50"),
        ("points.txt", b"It was windy. " * 40, "more than 500 characters"),
        ("points.txt", "Ветер был слишком сильным.".encode(), "not in English"),
        ("points.csv", b"idea\nIt was windy.", 'no column "point"'),
        ("points.csv", b"point,kind\nIt was windy.,wrong", 'row 2: "wrong" is not a kind'),
        ("points.csv", b"point,weight\nIt was windy.,0", "row 2: a weight must be"),
        ("points.csv", b"point,weight\nIt was windy.,lots", 'row 2, column "weight"'),
    ],
    ids=range(9),
)
def test_an_unusable_file_gets_one_line_that_names_it(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message) as refusal:
        key_points(tmp_path / name)
    assert str(refusal.value).count(name) == 1
    assert "\n" not in str(refusal.value)


def test_an_engine_keeps_its_points_and_a_check_may_bring_its_own():
    text = "It was unsafe to dock there, because the winds were so strong."
    with Engine(points=[WIND, LAW]) as first, pickle.loads(pickle.dumps(first)) as engine:
        assert [point.status for point in engine.check(text).points] == ["covered", "missing"]
        assert [point.text for point in engine.check(text, points=[LAW]).points] == [LAW]
        assert engine.check(text, points=[]).points == ()
