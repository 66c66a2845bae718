"""What a request must satisfy before it reaches a server that runs code."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from banrye.core.text import Text

MAX_REQUEST = 8 << 20  # bytes; the largest valid case, a full-size puzzle, is under 5 MiB
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "content-security-policy": POLICY,
    "referrer-policy": "same-origin",  # the address holds the token
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}
FOREIGN = Text(ko="이 컴퓨터의 banrye 페이지에서 온 요청만 받습니다.", en="Only banrye's own local page may ask.")
NO_TOKEN = Text(
    ko="터미널에서 banrye web이 알려 준 주소를 그대로 여세요.", en="Open the exact address that banrye web printed."
)
NO_LENGTH = Text(ko="요청에 Content-Length가 없습니다.", en="The request gives no Content-Length.")
TOO_LARGE = Text(ko=f"너무 큽니다 (최대 {MAX_REQUEST >> 20} MiB).", en=f"Larger than {MAX_REQUEST >> 20} MiB.")


class Guard:
    """The token is the first part of every path. A cookie would also go to every other server on this machine."""

    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self.app = app
        self.token = token
        self.hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}

    def refusal(self, scope: Scope) -> tuple[int, Text] | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host"), headers.get("origin")
        reads = scope["method"] in ("GET", "HEAD")
        if host not in self.hosts:  # a site that points its own name at this machine
            return 403, FOREIGN
        if origin != f"http://{host}" and not (reads and origin is None):
            return 403, FOREIGN
        given = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(given.encode(errors="replace"), self.token.encode()):
            return 403, NO_TOKEN
        if "transfer-encoding" in headers:  # without it, the server reads no more than the stated length
            return 411, NO_LENGTH
        length = headers.get("content-length", "0")
        return None if length.isdecimal() and int(length[:20]) <= MAX_REQUEST else (413, TOO_LARGE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        if scope["type"] != "http":
            return
        app = self.app
        if refusal := self.refusal(scope):
            status, why = refusal
            app = PlainTextResponse(f"{why.ko}\n{why.en}\n", status)
        await app(scope, receive, send_guarded)
