import os

import pytest

from feedback_engine.caching import cached, expiring_folder, keep, key_of, recall


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FEEDBACK_ENGINE_CACHE", str(tmp_path))


def test_a_file_that_is_cut_or_changed_anywhere_counts_as_missing(tmp_path):
    keep(path := tmp_path / "kept", b"some content")
    assert recall(path) == b"some content"
    whole = path.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            assert not recall(path)


def test_a_result_is_built_once_and_only_the_latest_are_kept(tmp_path):
    assert [cached("words", ["a"], build, 2) for build in (list, dict)] == [[], []]
    for key in "bcd":
        cached("words", [key], list, 2)
    assert len(list(tmp_path.glob("words/*.pickle"))) == 2


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "words").write_text("A file in the folder's place.")
    assert cached("words", ["a"], list, 1) == []


def test_a_path_stands_for_what_it_holds(tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text("before")
    before = key_of(sheet), key_of(tmp_path)
    sheet.write_text("after")
    assert not {*before} & {key_of(sheet), key_of(tmp_path)}


def test_idle_folders_of_students_work_are_deleted(tmp_path):
    for name in ("idle", "recent"):
        expiring_folder("runs", name, 7).mkdir()
    os.utime(tmp_path / "runs/idle", (0, 0))
    expiring_folder("runs", "new", 7)
    assert [path.name for path in (tmp_path / "runs").iterdir()] == ["recent"]
