import pytest

FILLER = " School starts in the autumn. "


@pytest.fixture
def found(engine):
    def found(earlier, later):
        findings = engine.check_facts(earlier + FILLER + later).findings
        return [finding for finding in findings if finding.kind == "self"]

    return found


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("I have no cousins.", "I have two cousins."),
        ("I have never been to Norway.", "I have been to Norway twice."),
        ("Our team only tested paper bridges.", "Our team tested wooden bridges."),
        ("My kite has two tails.", "My kite has three tails."),
        ("I built the whole raft alone.", "My cousin and I built the raft together."),
    ],
)
def test_a_contradiction_shows_both_places(found, earlier, later):
    (finding,) = found(earlier, later)
    quoted = finding.because[0]
    assert finding.is_flag
    assert finding.quote in later
    assert (quoted.within, quoted.start, quoted.end) == ("text", 0, len(earlier))


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("My brother is tall.", "My sister is short."),
        ("My brother likes chess.", "My brother likes tennis."),
        ("I did not see the fox.", "I saw the fox."),
        ("My grades were bad.", "My grades are good."),
        ("Generic_Name has two brothers.", "Generic_Name has three brothers."),
        ("Ana prefers route B to route C.", "Ana prefers route D to route B."),
        ("My phone is useful because:", "My phone is useless because:"),
        ("Or that my laptop does not help me.", "My laptop does help me."),
        ("My room is tidy.", "Sometimes my room is not tidy."),
        ("Some dogs are friendly.", "Some dogs are not friendly."),
        ("I had five hens.", "Two died, so I fed my three hens."),
        ("I had never played a game of football.", "I played left tackle."),
        ("I had no friends at all.", "I made lots of friends."),
        ("My kite has two tails.", "Her kite has three tails."),
        ("I have never owned a pet of any kind.", "I walk my neighbour's dog before breakfast."),
        ("I had never seen snow before that day.", "When I saw the snow I ran outside."),
    ],
)
def test_other_things_and_other_times_are_spared(found, earlier, later):
    assert not found(earlier, later)


def test_a_never_in_a_story_is_only_asked_about(found):
    (finding,) = found("I never climbed the tower.", "I climbed the tower.")
    assert not finding.is_flag


def test_a_pronoun_is_not_taken_for_an_earlier_subject(found):
    assert not found("He is six years old. There is a goat as well.", "He is two years old.")


def test_an_opposite_is_at_least_asked_about(found):
    assert found("My brother is tall.", "My brother is short.")


def test_both_sides_of_a_general_question_draw_only_a_question(found):
    (finding,) = found("Uniforms are a good idea.", "Uniforms are not a good idea.")
    assert finding.severity == "warning"


def test_a_story_told_in_the_present_may_move_on(found):
    findings = found("So I do not give him the treat.", "I give him the treat.")
    assert not [finding for finding in findings if finding.is_flag]
