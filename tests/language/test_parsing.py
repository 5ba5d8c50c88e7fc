from feedback_engine.language.parsing import parse


def test_a_text_too_long_to_parse_at_once_keeps_its_characters_and_its_sentences():
    sentence = f"The ferry crossed the {'very ' * 8}cold lake."
    text = "  ".join([sentence] * 320)
    parsed = parse(text)
    assert len(text) > 20_000
    assert parsed.doc.text == text
    assert [each.text for each in parsed.sentences] == [sentence] * 320
