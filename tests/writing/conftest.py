import pytest

from feedback_engine.language.parsing import parse_prose
from feedback_engine.writing import Proofreader


@pytest.fixture(scope="session")
def proofread():
    def check(text, *, terms=(), given=(), **options):
        return Proofreader(**options).check(
            parse_prose(text), lambda word: word.lower() in terms, given
        )

    return check
