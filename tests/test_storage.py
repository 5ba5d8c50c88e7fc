import os

import pytest

from feedback_engine import InputError
from feedback_engine.storage import private_cache, write_atomically


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path):
    def chunks():
        yield b"half"
        raise OSError(28, "No space left on device")

    path = tmp_path / "marks.csv"
    write_atomically(path, b"old")
    with pytest.raises(InputError, match="No space left"):
        write_atomically(path, chunks())
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [
        ("marks.csv", b"old")
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_what_comes_from_students_work_is_for_its_owner_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("FEEDBACK_ENGINE_CACHE", str(tmp_path))
    (tmp_path / "features").mkdir()
    (path := tmp_path / "features/essay").write_bytes(b"open to all")
    write_atomically(private_cache("features") / "essay", b"secret", private=True)
    assert [one.stat().st_mode & 0o777 for one in (path.parent, path)] == [0o700, 0o600]
