import time
from contextlib import closing
from itertools import count

import pytest

from feedback_engine import InputError
from feedback_engine.assignment import Decisions
from feedback_engine.assignment.desk import MAX_ESSAYS, Desk
from feedback_engine.reading import Submission

TEXT = "A dolphin is a fish. We recieve it."
ONE, TWO = Submission("class/one.txt", TEXT), Submission("class/two.txt", TEXT)


def settled(desk):
    while desk.waiting:
        time.sleep(0.01)
    return list(desk.results())


def kinds(desk):
    return [[finding.kind for finding in marked.report.findings] for marked in settled(desk)]


@pytest.fixture
def desk(tmp_path):
    with closing(Desk(tmp_path)) as desk:
        desk.add([ONE, TWO])
        yield desk


def test_the_latest_decision_stands_for_one_student_or_the_class(desk):
    flag = settled(desk)[0].report.findings[0]
    desk.decide(ONE, flag, "dismiss")
    assert kinds(desk) == [["spelling"], ["fact", "spelling"]]
    assert settled(desk)[0].report.verdicts["contradicted"] == 0
    desk.decide(ONE, flag, "dismiss", whole_class=True)
    desk.decide(ONE, flag, "reword", wording="Think of its lungs.")
    assert kinds(desk) == [["fact", "spelling"], ["spelling"]]
    assert settled(desk)[0].report.findings[0].message == "Think of its lungs."
    desk.undo()
    assert kinds(desk) == [["spelling"], ["spelling"]]


def test_too_many_essays_are_refused_before_the_rest_is_read(desk):
    numbers = count()
    with pytest.raises(InputError, match="at most 5,000"):
        desk.add(Submission(str(next(numbers)), TEXT) for _ in range(2 * MAX_ESSAYS))
    assert next(numbers) == MAX_ESSAYS + 1
    assert desk.pile == [ONE, TWO]


def test_a_review_is_all_there_after_a_restart_and_one_server_at_a_time_changes_it(desk, tmp_path):
    desk.decide(ONE, settled(desk)[0].report.findings[0], "dismiss")
    desk.set_mark(TWO, "4,5")
    with closing(Desk(tmp_path)) as second:
        assert settled(second) == settled(desk)
        with pytest.raises(InputError, match="another server"):
            second.undo()


def test_a_mark_follows_the_essay_to_another_path_but_not_to_a_rewrite(desk, tmp_path):
    desk.set_mark(ONE, "A-")
    for mark in ("-1", "good", "=1+1"):
        with pytest.raises(InputError):
            desk.set_mark(ONE, mark)
    decisions = Decisions.load(tmp_path / "decisions.json")
    essays = [Submission("downloads/class/one.txt", TEXT), TWO, Submission(ONE.id, "Rewritten.")]
    assert [decisions.apply(essay, None).mark for essay in essays] == ["A-", None, None]


def test_what_is_true_in_this_class_joins_the_teachers_own_sheet_until_undone(tmp_path):
    sheet, before = tmp_path / "mine.csv", "Subject;Relation;Object\r\nglorp;is a kind of;bird\r\n"
    sheet.write_bytes(before.encode())
    with closing(Desk(tmp_path / "review", sheet=sheet)) as desk:
        desk.add([ONE, Submission("other words", "Dolphins are fish.")])
        report = settled(desk)[0].report
        desk.hold_true(report, report.findings[0])
        assert kinds(desk) == [["spelling"], []]
        assert desk.check("A glorp is a bird.").verdicts["supported"] == 1
        desk.undo()
        assert kinds(desk) == [["fact", "spelling"], ["fact"]]
        assert "dolphin" not in sheet.read_text()


@pytest.mark.parametrize(
    ("content", "cause"), [('{"version": 2}', "Upgrade"), ('{"version": 1, "dec', "damaged")]
)
def test_a_newer_or_damaged_file_of_decisions_is_refused_and_kept(tmp_path, content, cause):
    (tmp_path / "decisions.json").write_text(content)
    with pytest.raises(InputError, match=cause):
        Desk(tmp_path)
    assert (tmp_path / "decisions.json").read_text() == content
