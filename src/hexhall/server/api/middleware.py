"""What holds for every HTTP exchange: a cap on the body, and strict headers on the answer."""

from starlette.datastructures import Headers
from starlette.routing import compile_path
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hexhall.calls import ROUTED
from hexhall.learn.trees import MAX_TREE_BYTES
from hexhall.records import MAX_RECORD_BYTES
from hexhall.server.api.refusals import response_to
from hexhall.server.errors import ApiError

#: Workers come under `script-src`. WebAssembly may be compiled, but no text may be run as code.
#: A worker learns that it is to stop thinking by reading a blob.
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self' blob:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
#: The paths whose bodies have a cap of their own. The first that matches counts.
_OWN_CAPS = [
    (compile_path(path)[0], most)
    for path, most in [
        *((spec.path, spec.max_bytes) for spec in ROUTED if spec.max_bytes),
        ("/api/games", MAX_RECORD_BYTES),
        # This body holds the players, and the record as a string, which escapes can double in size.
        ("/api/games/from-device", 3 * MAX_RECORD_BYTES),
        ("/api/analyses/{analysis}", MAX_TREE_BYTES),
    ]
]
#: Where a class list is sent.
_LIST_ROUTES, _MOST_LIST_BYTES = "/api/groups/", 131_072
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


class HttpGuard:
    """Refuses a body past the limit before any route sees it, and adds the security headers."""

    def __init__(self, app: ASGIApp, max_body_bytes: int) -> None:
        self._app = app
        self._limit = max_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                if scope["path"].startswith("/api/"):
                    message["headers"].append((b"cache-control", b"no-store"))
            await send(message)

        try:
            waiting = [await self._whole_body(scope, receive)]
        except ApiError as error:
            return await response_to(error)(scope, receive, send_with_headers)

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self._app(scope, replay, send_with_headers)

    async def _whole_body(self, scope: Scope, receive: Receive) -> Message:
        size, body = int(Headers(scope=scope).get("content-length", 0)), b""
        limit = next((most for path, most in _OWN_CAPS if path.match(scope["path"])), self._limit)
        if scope["path"].startswith(_LIST_ROUTES):
            limit = max(limit, _MOST_LIST_BYTES)
        while size <= limit:
            message = await receive()
            if message["type"] != "http.request":
                return message
            body += message.get("body", b"")
            size = len(body)
            if size <= limit and not message.get("more_body"):
                return {"type": "http.request", "body": body}
        raise ApiError(413, "too_large", f"A request holds at most {limit:,} bytes.")
