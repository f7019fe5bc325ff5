"""Serving the built page from memory."""

import gzip
from dataclasses import dataclass
from functools import cache, cached_property

from fastapi import APIRouter, HTTPException, Request, Response

from hexhall.bots import wasm
from hexhall.bots.wasm.building import NO_MODULE
from hexhall.server.api.open_graph import tags_for
from hexhall.server.errors import ApiError
from hexhall.server.site.built_page import FOLDER, SERVICE_WORKER

router = APIRouter(include_in_schema=False)

_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
_PACKED_ALREADY = ("application/octet-stream", "image/png")


@dataclass(frozen=True)
class _File:
    media_type: str
    plain: bytes

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.plain, 6)


@cache
def _files() -> dict[str, _File]:
    """All are read at once, so that an upgrade on disk cannot mix two pages."""
    paths = (path for path in FOLDER.glob("*") if path.suffix in _TYPES)
    return {path.name: _File(_TYPES[path.suffix], path.read_bytes()) for path in paths}


def _find(name: str) -> _File:
    if name not in _files():
        raise HTTPException(404, "There is no such file.")
    return _files()[name]


def _send(request: Request, file: _File, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
    if not takes_gzip or file.media_type in _PACKED_ALREADY:
        return Response(file.plain, 200, headers, file.media_type)
    return Response(file.packed, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)


@router.api_route(f"/{SERVICE_WORKER}", methods=["GET", "HEAD"])
async def service_worker(request: Request) -> Response:
    return _send(request, _find(SERVICE_WORKER), "no-cache")


@router.api_route("/favicon.ico", methods=["GET", "HEAD"])
async def favicon(request: Request) -> Response:
    """Browsers ask for this beside any answer that is not the page, such as a record's."""
    name = next((name for name in _files() if name.startswith("icon-192")), "")
    return _send(request, _find(name), "public, max-age=86400")


@router.api_route("/assets/{name}", methods=["GET", "HEAD"])
async def asset(request: Request, name: str) -> Response:
    """An asset's name holds a hash of its content, so it can be kept for good."""
    file = _kernels(request) if name == wasm.file_name() else _find(name)
    is_lasting = file.plain != NO_MODULE
    return _send(request, file, "public, max-age=31536000, immutable" if is_lasting else "no-store")


def _kernels(request: Request) -> _File:
    module = request.app.state.services.bots.compiler.for_browsers()
    if module is None:
        message = "The bots are being prepared for browsers. Try again soon."
        raise ApiError(503, "bots_busy", message, {"Retry-After": "5"}, cause="preparing")
    return _File(_TYPES[".bin"], module)


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(request: Request, path: str) -> Response:
    """The page finds its own screen from the path."""
    if path.startswith("api/") or ("." in path and not path.startswith(("r/", "group/"))):
        raise HTTPException(404, "There is no such route.")
    index, tags = _find("index.html"), await tags_for(request, path, _files())
    html = index.plain.replace(b"</head>", f"{tags}</head>".encode(errors="replace"), 1)
    return _send(request, _File(index.media_type, html), "no-cache")
