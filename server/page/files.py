"""Serves the page's files. They hold no data, so they need no key."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.staticfiles import StaticFiles

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # modules of two versions must never meet
}

router = APIRouter(include_in_schema=False)
_files = StaticFiles(directory=Path(__file__).parent.parent / "web")


@router.get("/")
async def page(request: Request) -> Response:
    """Serves the web page."""
    return await file("index.html", request)


@router.get("/web/index.html")
async def oxygent_address() -> Response:
    """Redirects from the address that OxyGent's page has."""
    return RedirectResponse("../")  # relative, since the app may be mounted under a prefix


@router.get("/web/{name}")
async def file(name: str, request: Request) -> Response:
    """Serves one of the page's files."""
    response = await _files.get_response(name, request.scope)
    response.headers.update(_HEADERS)
    if name.endswith(".js"):  # Windows may call it text/plain, which a browser will not run
        response.headers["Content-Type"] = "text/javascript; charset=utf-8"
    return response
