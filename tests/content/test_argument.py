import pytest

OPENING = (
    "Have you ever fallen asleep in your first lesson? Many students do it every week. "
    "I believe that our school should start an hour later in the morning."
)
REASONS = (
    "First, students would get more sleep. For example, my brother goes to bed at eleven because "
    "of homework and has to get up at six. He is so tired that he cannot remember what his "
    "teachers say.\n\n"
    "Another reason is that students would be safer. In the winter we walk to the bus in the "
    "dark. Last year a girl on my street was almost hit by a car because the driver could not "
    "see her."
)
OTHER_SIDE = (
    "Some people may argue that a later start would leave no time for sports. However, this is "
    "not true, because teams could still practise until six."
)
ENDING = "In conclusion, our school should start later, so that we are rested and safe."


def essay(*paragraphs):
    return "\n\n".join(paragraphs)


def rules(result):
    return [finding.rule for finding in result.findings]


def test_the_parts_of_a_full_argument_are_named_in_order(content):
    text = essay(OPENING, REASONS, OTHER_SIDE, ENDING)
    result = content(text)
    parts = [(part.role, text[part.start : part.end].split()[0]) for part in result.argument]
    assert parts == [
        ("lead", "Have"),
        ("position", "I"),
        ("reason", "First,"),
        ("evidence", "For"),
        ("reason", "Another"),
        ("evidence", "In"),
        ("counterargument", "Some"),
        ("rebuttal", "However,"),
        ("conclusion", "In"),
    ]
    assert result.findings == ()


@pytest.mark.parametrize(
    ("paragraphs", "rule"),
    [
        ((OPENING, REASONS, ENDING), "no-counterargument"),
        ((OPENING, OTHER_SIDE, REASONS), "no-conclusion"),
        (
            (OPENING, REASONS, OTHER_SIDE, "In conclusion, our school should not start later."),
            "reversed-conclusion",
        ),
    ],
)
def test_what_an_argument_lacks_is_a_finding(content, paragraphs, rule):
    result = content(essay(*paragraphs))
    assert [(finding.rule, finding.kind) for finding in result.findings] == [(rule, "argument")]


@pytest.mark.parametrize(
    "text",
    [
        "I think that school should start later, because we are all tired.",
        "Last summer I went to the lake with my cousin. We got up early and rowed out before the "
        "sun was up. I was cold and I wanted to go home, but she told me to wait. After an hour "
        "my line jumped, and I pulled so hard that I fell over the seat. We laughed until the "
        "fish got away. When we came back my aunt had made pancakes, and I ate six of them. I "
        "never caught anything that year, but it was still the best morning of the holidays.",
        "Otters are mammals that live in rivers and along coasts. They have thick fur, which "
        "traps air and keeps them warm. Their food is mostly fish, crabs and frogs. Sea otters "
        "use stones to open shells, and they sleep on their backs in the water. A mother has one "
        "pup at a time and carries it on her chest. They were once hunted for their fur. In "
        "conclusion, otters are interesting animals, and I think they are very clever.",
    ],
    ids=["short answer", "story", "report"],
)
def test_other_writing_has_no_argument(content, text):
    result = content(text)
    assert (result.argument, result.findings) == ((), ())
