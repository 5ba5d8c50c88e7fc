from feedback_engine.authoring.asking import ask


def test_a_true_claim_is_shown_with_its_proof(engine):
    (answer,) = ask(engine, "A dolphin is a mammal.")
    assert (answer.verdict, answer.severity, answer.terms) == (
        "supported",
        None,
        ("dolphin", "mammal"),
    )
    assert answer.because[-1].statement.endswith("is a mammal.")


def test_each_fact_of_a_sentence_has_its_own_verdict(engine):
    answers = ask(engine, "Dolphins are fish and widgets are gadgets.")
    assert [(a.verdict, a.severity) for a in answers] == [
        ("contradicted", "error"),
        ("unknown", None),
    ]
    assert "widgets" in answers[1].message


def test_a_claim_that_is_not_asserted_says_what_stopped_it(engine):
    (answer,) = ask(engine, "Perhaps a dolphin is a fish.")
    assert (answer.verdict, "hedge" in answer.message) == ("not_asserted", True)
