import pytest


def slips(writing):
    return {f.quote: f.suggestions[0] for f in writing.findings if f.kind == "spelling"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I recieved it yesturday.", {"recieved": "received", "yesturday": "yesterday"}),
        ("Becuase it rained, we stayed.", {"Becuase": "Because"}),
        ("She teached us alot.", {"teached": "taught", "alot": "a lot"}),
        ("I dont know if thats true.", {"dont": "don't", "thats": "that's"}),
        ("It is my freind’s dog.", {"freind’s": "friend’s"}),
        ("We met in Febuary.", {"Febuary": "February"}),
        ("We excercise in a practicle way.", {"excercise": "exercise", "practicle": "practical"}),
        ("THIS IS DANGERUS.", {"DANGERUS": "DANGEROUS"}),
    ],
)
def test_the_first_suggestion_is_the_word_that_was_meant(proofread, text, expected):
    assert slips(proofread(text)) == expected


def test_context_chooses_between_suggestions(proofread):
    assert slips(proofread("I drank a glass of watr.")) == {"watr": "water"}
    assert slips(proofread("He fought in the civil watr.")) == {"watr": "war"}


@pytest.mark.parametrize(
    "text",
    [
        "My neighbour realised that the colour of the aluminium was grey.",
        "Saeng and Kurmaskie met Oluwaseun in Tbilisi and Rio de Janeiro.",
        "Dear @PERSON1, I met @CAPS2 and Generic_Name at @LOCATION1.",
        "I loved it 😀🎉 and told https://exmaple.org/thng and me@exmaple.org.",
        "The café was naïve about co-operation and pre-war per capita income.",
        "It weighs 5 kg and holds 20 ml of H2O, says NASA.",
        "The thylakoids and mitochondria were unremarkable.",
        "I couldn’t say, and they’ve gone.",
        "Tevita plays rugby. Thandiwe plays netball.",
        "The oak, Quercus robur, shelters Sciurus vulgaris.",
        "The mens rea and the actus reus must both be proved.",
        "They served injera with berbere, and we ate bibimbap.",
        "Deepfakes and microplastics worry teachers.",
        "Wages fell (op. cit., pp. 12-14).",
    ],
)
def test_names_variants_and_codes_are_not_misspelt(proofread, text):
    assert slips(proofread(text)) == {}


def test_a_term_of_the_assignment_is_not_misspelt(proofread):
    assert slips(proofread("The dragin flew away.")) == {"dragin": "dragon"}
    assert slips(proofread("The dragin flew away.", terms={"dragin"})) == {}


def test_a_name_in_lower_case_needs_a_capital(proofread):
    (finding,) = proofread("We flew to australia.").findings
    assert (finding.rule, finding.suggestions) == ("name-capital", ("Australia",))


def test_corrections_are_given_by_token(proofread):
    assert proofread("A  dolfin swims.").corrections == {2: "dolphin"}


def test_a_doubtful_spelling_is_mentioned_but_not_offered_as_a_fix(proofread):
    (finding,) = proofread("I realy saw it is very baren there.").findings[1:]
    assert finding.suggestions == () and "Check its spelling" in finding.message


def test_a_word_of_the_source_is_the_first_suggestion(proofread):
    given = ["The dirigibles could not dock."]
    assert slips(proofread("The derigables flew.", given=given)) == {"derigables": "dirigibles"}


def test_a_term_with_a_wrong_plural_is_still_misspelt(engine):
    (finding,) = engine.check("They saved many lifes.").findings
    assert finding.suggestions[0] == "lives"
