import pytest

from feedback_engine.content import key_points
from feedback_engine.content.check import check_content
from feedback_engine.knowledge.sources import Sources, read_sources
from feedback_engine.language.parsing import parse, parse_prose


@pytest.fixture(scope="session")
def lighthouse():
    return (
        "The lighthouse on Gull Rock was finished in 1874, after six years of work. "
        "Storms washed away the first two foundations, and the builders nearly gave up. "
        "Every block of granite had to be carried from the mainland in a small open boat, "
        "and the crew could land only at low tide. "
        "The keepers were not allowed to leave the rock during the winter. "
        "They lived on salted fish and on rainwater that they collected from the roof. "
        "Before the lamp was lit, forty ships had been wrecked on the reef. "
        "Afterwards no ship was lost there for half a century."
    )


@pytest.fixture(scope="session")
def content():
    def content(text, *, points=(), prompt=None, source=None):
        sources = Sources(read_sources(source)) if source else None
        return check_content(
            parse_prose(text), key_points(points), prompt and parse(prompt), sources
        )

    return content
