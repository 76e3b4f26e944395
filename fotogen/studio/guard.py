"""Only the studio's own page may talk to the studio, and that page may talk to nothing else."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        # Browsers leave the usual port out.
        ports = [f":{port}", *[""] * (port == 80)]
        self._hosts = {name + each for name in ("127.0.0.1", "localhost") for each in ports}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if scope["type"] == "http" and (reason := self._refusal(Headers(scope=scope), scope["path"])):
            app = PlainTextResponse(f"Refused: {reason}.", 403)
        await app(scope, receive, with_headers)

    def _refusal(self, headers: Headers, path: str) -> str | None:
        if (host := headers.get("host", "").lower()) not in self._hosts:
            return "the studio answers only at its own address"
        # A link may lead to the studio's page, but no other site may load anything else of it.
        foreign = path != "/" and headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        if foreign or headers.get("origin") not in (None, f"http://{host}"):
            return "the request comes from another site"
        return None
