import pytest

from feedback_engine import Engine

BOATS = "Every block of granite had to be carried from the mainland in a small open boat"
INVENTED = "the tower swayed so badly that the keepers could not sleep"


@pytest.fixture
def read(content, lighthouse):
    return lambda text, prompt=None: content(text, source=lighthouse, prompt=prompt)


def rules(result):
    return [(finding.rule, finding.severity) for finding in result.findings]


@pytest.mark.parametrize(
    "quotation",
    [
        BOATS,
        "Evry block of granit had to be caried from the main land",
        "Every block of granite … in a small open boat",
        "Storms washed away the first two foundations... no ship was lost there",
        "[The keepers] lived on salted fish and on rainwater",
        "THE BUILDERS NEARLY GAVE UP",
    ],
)
def test_a_real_quotation_may_be_shortened_and_miscopied(read, quotation):
    result = read(f'The text says, "{quotation}." That was hard.')
    assert rules(result) == []
    assert [use.how for use in result.source_use] == ["quoted"]


@pytest.mark.parametrize(
    "frame",
    [
        'The author writes, "{}."',
        "“{}” (paragraph 2).",
        "According to the text, '{}'.",
        'It says: "{}"',
    ],
)
def test_an_invented_quotation_is_reported_with_the_nearest_real_sentence(read, lighthouse, frame):
    result = read(frame.format(INVENTED))
    (finding,) = result.findings
    assert (finding.rule, finding.kind, finding.basis) == ("misquotation", "source", "match")
    assert finding.is_flag
    assert INVENTED in finding.quote
    (reason,) = finding.because
    assert lighthouse[reason.start : reason.end] == reason.statement
    assert "keepers" in reason.statement
    assert result.source_use == ()


@pytest.mark.parametrize(
    ("quotation", "message"),
    [
        ("Before the lamp was lit, sixty ships had been wrecked", "“sixty” where the source has"),
        ("The keepers were allowed to leave the rock during the winter", "leaves out “not”"),
        ("The lighthouse on Gull Rock was not finished in 1874", "adds “not”"),
    ],
)
def test_a_changed_number_or_negation_is_no_slip(read, quotation, message):
    (finding,) = read(f'The text says, "{quotation}."').findings
    assert message in finding.message


def test_a_quotation_that_is_half_real_is_no_accusation(read):
    text = 'The text says, "storms washed away the first two keepers with their families and dogs".'
    assert [(f.rule, f.severity) for f in read(text).findings] == [("misquotation", "warning")]


def test_a_paraphrase_in_quotation_marks_is_only_noted(read):
    assert rules(read('The text says "the keepers ate fish and drank rain".')) == [
        ("misquotation", "note")
    ]


@pytest.mark.parametrize(
    "text",
    [
        'As my grandmother says, "a calm sea never made a good sailor."',
        'Winston Churchill said, "if you are going through hell, keep going."',
        'The story "The Long Winter Of The Keepers" is like this one.',
        'The text says that the rock was "no fun".',
        '"Row harder or we will all drown," Tom said. "I cannot feel my hands any more," said Al. '
        '"Then we have to go back home," Tom replied.',
    ],
)
def test_what_is_not_credited_to_the_source_is_not_checked(read, text):
    assert rules(read(text)) == []


def test_copying_is_found_whatever_its_case_and_punctuation(read):
    result = read(f"I think that {BOATS.upper()} bravely.")
    assert [(f.rule, f.quote) for f in result.findings] == [("copied-text", BOATS.upper())]
    assert result.features["copied_share"] == pytest.approx(16 / 20)


@pytest.mark.parametrize("marks", ['""', "“”", "‘’", "''"])
def test_a_quotation_is_not_copying(read, marks):
    assert rules(read(f"It says {marks[0]}{BOATS}{marks[1]} daily.")) == []


def test_restating_the_question_is_not_copying(read):
    prompt = f"{BOATS}. Explain what this tells us about the people who built the lighthouse there."
    assert rules(read(f"{prompt} They were brave.", prompt)) == []


def test_an_unclosed_mark_is_one_finding_and_spoils_no_later_quotation(read):
    text = f'It says, "Storms washed away the first two foundations. Then it says, "{BOATS}."'
    result = read(text)
    assert rules(result) == [("unclosed-quotation", "warning")]
    assert result.findings[0].start == text.index('"')
    assert [use.how for use in result.source_use] == ["quoted", "quoted"]


def test_a_retold_detail_points_to_its_sentence(read):
    (use,) = read("I like the sea. The keepers ate salted fish and collected rainwater.").source_use
    assert use.how == "retold"
    assert use.passage.statement.startswith("They lived on salted fish")


def test_a_quotation_is_asked_for_only_if_the_task_wants_evidence(read):
    text, task = "It was very hard to build. The men were brave.", "Why was it hard to build?"
    assert rules(read(text, task)) == []
    assert rules(read(text, f"{task} Use details from the text.")) == [("no-quotation", "note")]


def test_a_content_rule_can_be_switched_off():
    with Engine(disabled_rules=["unclosed-quotation"]) as engine:
        assert not engine.check('She said, "The wind is rising.').findings
