"""The local web app: the review pages for a teacher, and the HTTP API for other programs."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from feedback_engine import FeedbackError, InputError
from feedback_engine.assignment.review import Review
from feedback_engine_cli.web import actions, api, marking, materials, views
from feedback_engine_cli.web.access import AccessControl


def create_app(review: Review, host: str = "127.0.0.1") -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the network, and its telemetry
    # would log refused essays.
    silent: Any = dict.fromkeys(("tracing", "metrics", "logs", "auto_configure"), False)
    app = FastAPI(
        title="feedback-engine", version="1", docs_url=None, redoc_url=None, telemetry=silent
    )
    app.state.review = review
    app.include_router(api.router)
    for module in (views, actions, marking, materials):
        app.include_router(module.router, include_in_schema=False)
    for kind in (FeedbackError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    app.add_middleware(AccessControl, host=host)
    api.describe_report(app)
    return app


def _refusal(request: Request, error: Exception) -> Response:
    """Every refusal has one shape: `{"error": one line}`."""
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        return JSONResponse({"error": ascii(f"{place}: {first['msg']}.")[1:-1]}, 422)
    return JSONResponse({"error": str(error)}, 422 if isinstance(error, InputError) else 503)
