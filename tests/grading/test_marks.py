import pytest

from feedback_engine import InputError
from feedback_engine.grading import Scale, read_mark_columns
from feedback_engine.reading import read_table


@pytest.fixture
def read(tmp_path):
    def read(cells, scale=None):
        rows = "".join(f"essay\t{cell}\n" for cell in cells.split(" "))
        (tmp_path / "marks.tsv").write_text("text\tscore\n" + rows, encoding="utf-8")
        table = read_table(tmp_path / "marks.tsv", ["text", "score"])
        marks, scales = read_mark_columns(table, ["score"], scale)
        return marks["score"], scales["score"]

    return read


@pytest.mark.parametrize(
    ("cells", "stated", "marks", "scale"),
    [
        ("0 1 3", None, [0, 1, 3], Scale(0, 3, 1)),
        ("1,5 2 4", None, [1.5, 2, 4], Scale(1.5, 4, 0.5)),
        ("55% 70% 90%", None, [55, 70, 90], Scale(55, 90, 5)),
        ("a F c", None, [4, 0, 2], Scale.of_letters("FDCBA")),
        ("B− A B+", None, [0, 4, 2], Scale.of_letters(["B-", "B", "B+", "A-", "A"])),
        ("Good poor", "poor, fair, good", [2, 0], Scale.of_letters(["poor", "fair", "good"])),
        ("2 3", "0-10 by 0.5", [2, 3], Scale(0, 10, 0.5)),
        ("55% 70", "Percent", [55, 70], Scale(0, 100, 1)),
        ("b C", "letters", [3, 2], Scale.of_letters("FDCBA")),
    ],
)
def test_marks_are_read_on_their_scale(read, cells, stated, marks, scale):
    assert read(cells, stated) == (marks, scale)


def test_a_lone_zero_is_a_real_score(read):
    assert read("0 " + " ".join(map(str, range(90, 101))))[1].low == 0


@pytest.mark.parametrize(
    ("cells", "stated", "complaint"),
    [
        ("1  3", None, 'row 3, column "score": there is no score'),
        ("1 B 3", None, 'row 3, column "score": "B" is not a number'),
        ("A B Z", None, 'row 4, column "score": "Z" is not on the scale B, A'),
        ("1 7", "1-6", 'row 3, column "score": "7" is not on the scale 1 to 6'),
        ("1 2 3 4 5 6 2 3 4 44", None, 'row 11, column "score": 44 is far off'),
        ("3 3.0 3", None, 'column "score": every score is 3'),
        ("b B", None, 'column "score": every score is B'),
        ("1 2", "6-1", "is not a scale"),
    ],
)
def test_a_bad_mark_is_located(read, cells, stated, complaint):
    with pytest.raises(InputError, match=complaint):
        read(cells, stated)
