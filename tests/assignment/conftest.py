import time
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from feedback_engine.assignment.review import Review


@pytest.fixture
def open_review(engine):
    """Opens a folder on the suite's one engine, whose reports `edit` may change."""
    with ExitStack() as reviews:

        def open_review(folder, edit=lambda report: report):
            lent = SimpleNamespace(check=lambda text: edit(engine.check(text)), close=lambda: None)
            review = Review(folder, lambda *_: lent, [str(id(edit))])
            return reviews.enter_context(closing(review))

        yield open_review


@pytest.fixture(scope="session")
def settled():
    def settled(review):
        state = review.state()
        while review.checking.waiting:
            time.sleep(0.01)
        return review.results(state)

    return settled
