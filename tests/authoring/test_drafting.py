import pytest

from feedback_engine import InputError
from feedback_engine.authoring.drafting import draft_sheet


def test_plain_statements_become_rows_and_doubtful_ones_do_not(tmp_path):
    (chapter := tmp_path / "chapter.txt").write_text(
        "Diamonds are made of carbon. Marble is not a sedimentary rock. Some rocks float. "
        "The capital of Veldoria is Tarn. People once believed that crystals were ice. "
        "Is talc soft? Diamonds are made of carbon."
    )
    assert draft_sheet(chapter)[2:] == [
        ("diamond", "is made of", "carbon", "0.9", "Diamonds are made of carbon."),
        (
            "marble",
            "is not a kind of",
            "sedimentary rock",
            "0.9",
            "Marble is not a sedimentary rock.",
        ),
        ("Veldoria", "has the capital", "Tarn", "0.9", "The capital of Veldoria is Tarn."),
    ]


def test_a_text_without_statements_is_named(tmp_path):
    (chapter := tmp_path / "chapter.txt").write_text("What do you think? Write it down.")
    with pytest.raises(InputError, match=r"chapter\.txt: no statement"):
        draft_sheet(chapter)


def test_a_row_keeps_the_texts_polarity_and_words(tmp_path):
    chapter = tmp_path / "chapter.txt"
    text = "No badger has ever been found in Iceland. The press reports the news. Otters eat eels."
    chapter.write_text(text, encoding="utf-8")
    rows = [row[:3] for row in draft_sheet(chapter)[2:]]
    assert ("badger", "has not been found in", "Iceland") in rows
    assert all(subject.lower() in text.lower() for subject, _, _ in rows)
