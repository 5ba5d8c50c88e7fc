import pytest

from feedback_engine.errors import InputError
from feedback_engine.writing import Proofreader

RULE = """\
rules:
  - id: very-unique
    match: {word: very, next: unique on}
    forward: 1
    fix: "{next}"
    kind: style
    message: Something is “{next}” or it is not.
    flags: {It is very unique.: It is unique.}
    spares: [It is very rare.]
"""


@pytest.fixture
def rule_file(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "house.yaml"
        path.write_text(text, encoding=encoding)
        return path

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_users_rule_is_applied(proofread, rule_file, encoding):
    (finding,) = proofread("It is very unique.", rule_files=[rule_file(RULE, encoding)]).findings
    assert (finding.quote, finding.suggestions) == ("very unique", ("unique",))
    assert finding.message == "Something is “unique” or it is not."


def test_a_users_rule_replaces_the_built_in_one_of_its_id(proofread, rule_file):
    path = rule_file(RULE.replace("very-unique", "doubled-word"))
    assert proofread("We saw the the sea.", rule_files=[path]).findings == ()


@pytest.mark.parametrize("name", ["singular-subject", "agreement"])
def test_a_rule_or_its_whole_file_can_be_switched_off(proofread, name):
    writing = proofread("This cause many problems.", disabled_rules=[name])
    assert writing.findings == ()
    assert writing.features["agreement_error_rate"] == 0


def test_switching_off_an_unknown_rule_names_the_nearest():
    with pytest.raises(InputError, match='Did you mean "modal-of"'):
        Proofreader(disabled_rules=["modal_of"])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            RULE.replace("next: u", "nxt: u"),
            'rule 1 .*"nxt" is not a condition. Did you mean "next"',
        ),
        (RULE.replace("word: very", "is: plurl"), 'not a trait. Did you mean "plural"'),
        (RULE.replace("word: very", "word: $modl"), 'not a list. Did you mean "modal"'),
        (RULE.replace("word: very", "tag: NNZ"), "not a tag"),
        (RULE.replace("word: very", 'regex: "("'), "regex"),
        (RULE.replace('"{next}"', '"{next.__class__}"'), "not a slot"),
        (RULE.replace("    spares: [It is very rare.]\n", ""), "spares"),
        (RULE.replace("forward: 1", "forward: [1"), "line 5: is not valid YAML"),
        ("version: 2\nnew: field\n", "Upgrade"),
        ("", "holds no rules"),
        ("Just some prose.", "not a rule file"),
        ("lists: &a {x: y}\nrules: [*a]\n", "alias"),
        ("rules: " + "[" * 50 + "]" * 50, "nested"),
    ],
    ids=range(13),
)
def test_a_faulty_rule_file_is_refused_in_one_located_line(rule_file, text, complaint):
    with pytest.raises(InputError, match=rf"house\.yaml.*{complaint}") as refusal:
        Proofreader([rule_file(text)])
    assert "\n" not in str(refusal.value)


def test_a_missing_rule_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yaml: there is no such file"):
        Proofreader([tmp_path / "gone.yaml"])
