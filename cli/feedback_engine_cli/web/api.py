"""The HTTP API for other scorers."""

from typing import Literal

import msgspec
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from feedback_engine import Report
from feedback_engine.content import KeyPoint
from feedback_engine.reading.document import Document, Region, RegionKind
from feedback_engine.reading.limits import MAX_CHARACTERS
from feedback_engine_cli.web.dependencies import TheReview, page

router = APIRouter()

_SCHEMAS = "#/components/schemas/{name}"


class GivenPoint(BaseModel, extra="forbid"):
    text: str
    kind: Literal["expected", "misconception"] = "expected"
    weight: float = 1.0
    note: str = Field("", description="Said to a student who misses the point.")


class GivenRegion(BaseModel, extra="forbid"):
    kind: RegionKind
    start: int
    end: int


class Essay(BaseModel, extra="forbid"):
    text: str = Field(
        description=f"English, of at most {MAX_CHARACTERS:,} characters.", min_length=1
    )
    id: str = Field(
        "", description="Comes back in the report.", max_length=1000, coerce_numbers_to_str=True
    )
    source: str | None = Field(None, description="The text that the essay is about.")
    prompt: str | None = Field(None, description="The task that was set.")
    points: list[str | GivenPoint] | None = Field(None, description="What a full answer says.")
    regions: list[GivenRegion] = Field(
        [], description="Parts of the text that are not running prose."
    )


class Refusal(BaseModel):
    error: str = Field(description="One line: what is wrong, and what to do.")


@router.post(
    "/v1/check",
    responses={
        200: {
            "description": "The report, as `check --format json` gives it.",
            "content": {"application/json": {"schema": {"$ref": _SCHEMAS.format(name="Report")}}},
        },
        403: {"description": "The request came from a web site.", "model": Refusal},
        413: {"description": "The request is too large.", "model": Refusal},
        422: {"description": "The request or its text cannot be used.", "model": Refusal},
        503: {"description": "A model or the reasoner cannot start.", "model": Refusal},
    },
)
def check(essay: Essay, review: TheReview) -> Response:
    """Check one essay. Nothing of it is kept."""
    text = Document(essay.text, tuple(Region(**dict(one)) for one in essay.regions))
    points = [one if isinstance(one, str) else KeyPoint(**dict(one)) for one in essay.points or ()]
    report = review.ask(
        lambda engine: engine.check(
            text if text.regions else essay.text,
            id=essay.id,
            source=essay.source or None,
            prompt=essay.prompt or None,
            points=None if essay.points is None else points,
        )
    )
    return Response(report.to_json(), media_type="application/json")


@router.get("/health")
async def health() -> dict[str, str]:
    """Answers at once, even during a long check."""
    return {"status": "ok"}


@router.get("/docs", include_in_schema=False)
def docs(request: Request) -> HTMLResponse:
    return page("api.html", api=request.app.openapi(), address=str(request.base_url))


def describe_report(app: FastAPI) -> None:
    """FastAPI knows only pydantic's types, so the report's schema is added to what it makes."""
    _, schemas = msgspec.json.schema_components([Report], ref_template=_SCHEMAS)
    description = app.openapi()
    description["components"]["schemas"].update(schemas)
    app.openapi = lambda: description  # type: ignore[method-assign]
