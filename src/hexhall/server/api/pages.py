"""Serving the built page from memory."""

import gzip
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from hexhall.server.api.open_graph import tags_for

FOLDER = Path(__file__).parents[1] / "page"

router = APIRouter(include_in_schema=False)

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True)
class _File:
    """A file of the page, plain and gzipped."""

    media_type: str
    plain: bytes
    packed: bytes


@cache
def _files() -> dict[str, _File]:
    found = {path: path.read_bytes() for path in FOLDER.glob("*") if path.suffix in _TYPES}
    return {
        path.name: _File(_TYPES[path.suffix], content, gzip.compress(content))
        for path, content in found.items()
    }


def _find(name: str) -> _File:
    if name not in _files():
        raise HTTPException(404, "There is no such file.")
    return _files()[name]


def _send(request: Request, file: _File, caching: str) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(file.plain, 200, headers, file.media_type)
    return Response(file.packed, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)


@router.api_route("/assets/{name}", methods=["GET", "HEAD"])
async def asset(request: Request, name: str) -> Response:
    """An asset's name holds a hash of its content, so it can be kept for good."""
    return _send(request, _find(name), "public, max-age=31536000, immutable")


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(request: Request, path: str) -> Response:
    """The page finds its own screen from the path."""
    if path.startswith("api/") or ("." in path and not path.startswith(("r/", "group/"))):
        raise HTTPException(404, "There is no such route.")
    index, tags = _find("index.html"), await tags_for(request, path, _files())
    html = index.plain.replace(b"</head>", f"{tags}</head>".encode(errors="replace"), 1)
    return _send(request, _File(index.media_type, html, gzip.compress(html)), "no-cache")
