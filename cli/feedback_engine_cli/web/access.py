"""Keep other web sites, other machines and oversized requests away from the essays."""

import re
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from feedback_engine.reading.limits import MEGABYTE

MAX_REQUEST_BYTES = 5 * MEGABYTE
MAX_UPLOAD_BYTES = 200 * MEGABYTE

_UPLOADS = ("/files", "/review/sources")
_FOR_OTHER_MACHINES = ("/v1/check", "/health", "/docs", "/openapi.json")
_HOST = re.compile(r"(?:\[(?P<v6>[^\]]+)\]|(?P<name>[^:]+))(?::\d+)?")
_RESPONSE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class AccessControl:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._names = {"localhost", host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        limit = MAX_UPLOAD_BYTES if scope["path"].endswith(_UPLOADS) else MAX_REQUEST_BYTES
        too_large = f"The request is over the limit of {limit // MEGABYTE} MB. Split it up."
        received = 0

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, too_large)
            return message

        async def sealing(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        app = self._app
        if objection := self._objection(scope, headers):
            app = JSONResponse({"error": objection}, 403)
        elif int(headers.get("content-length", 0)) > limit:
            app = JSONResponse({"error": too_large}, 413)
        return await app(scope, counting, sealing)

    def _objection(self, scope: Scope, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        # Another site can point its own name at this machine, and would then count as our origin.
        if not self._is_ours(host):
            return "This server does not answer to that name. Use the address that it printed."
        is_link = scope["method"] == "GET" and headers.get("sec-fetch-dest") == "document"
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if headers.get("origin", f"http://{host}") != f"http://{host}" or (
            is_foreign and not is_link
        ):
            return "Requests from other web sites are refused."
        if scope["path"] not in _FOR_OTHER_MACHINES and not _is_loopback(scope["client"][0]):
            return "The review pages open only on the machine that runs the server."
        return None

    def _is_ours(self, host: str) -> bool:
        match = _HOST.fullmatch(host)
        name = (match["v6"] or match["name"]) if match else ""
        try:
            ip_address(name)
        except ValueError:
            return name in self._names
        return True


def _is_loopback(address: str) -> bool:
    return ip_address(address.removeprefix("::ffff:")).is_loopback
