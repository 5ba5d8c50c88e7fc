import pytest


@pytest.fixture(scope="session")
def engine():
    from feedback_engine import Engine

    with Engine() as engine:
        yield engine


@pytest.fixture(scope="session")
def facts_of():
    from feedback_engine.facts.claims import extract_claims
    from feedback_engine.facts.coreference import resolve
    from feedback_engine.language.parsing import parse_prose

    def facts_of(text):
        parsed = parse_prose(text)
        return extract_claims(parsed, resolve(parsed), {}).facts

    return facts_of
