import pytest

from feedback_engine.ontology import Hermit


@pytest.fixture(scope="package")
def hermit():
    with Hermit(deadline=60) as hermit:
        yield hermit


@pytest.fixture
def sheet(tmp_path):
    def save(*rows):
        path = tmp_path / "sheet.csv"
        path.write_text("\n".join(["subject,relation,object,degree,note", *rows]), "utf-8")
        return path

    return save
