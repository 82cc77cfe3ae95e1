"""Decides who may send a request, before any route, mount or user's middleware sees it."""

from hashlib import sha256
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from oxygraph.config import settings
from oxygraph.errors import ConfigError
from oxygraph.nodes.functions import call_off_loop
from oxygraph.server.dependencies import OWNER
from oxygraph.server.errors import problem
from oxygraph.server.options import KEY_VARIABLE, ServerOptions

NEEDS_AUTHENTICATION = (
    f"Serving beyond loopback needs authentication. Set {KEY_VARIABLE}, or pass api_keys or "
    "func_authenticate. To let anyone who can reach the port in, pass allow_unauthenticated=True."
)
ANY_SITE_NEEDS_A_KEY = (
    "The '*' in server.allow_origins lets no page in, since this server has no key. "
    f"List the origins, or set {KEY_VARIABLE}."
)
ANONYMOUS = "anonymous"  # the user that all callers beyond loopback are, if they need no key


def allowed_origins(options: ServerOptions) -> list[str]:
    """Returns the origins whose pages may call. Without a key, "*" would be any page at all."""
    origins = [origin.lower().rstrip("/") for origin in settings.server.allow_origins]
    return [origin for origin in origins if origin != "*" or options.has_authentication]


class Access:
    """Refuses every request that is not on a public route and fails a check."""

    def __init__(self, app: ASGIApp, options: ServerOptions, public: APIRouter) -> None:
        self._app = app
        self._options = options
        self._public = public
        self._owners = owners_by_digest(options)
        self._origins = set(allowed_origins(options))
        self._hosts = {_host_name(host) for host in settings.server.allow_hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not self._is_public(scope):
            try:
                headers = Headers(scope=scope)
                self._check_address(scope, headers)
                self._check_origin(headers)
                scope[OWNER] = await self._identify(scope)
            except HTTPException as refusal:
                reply: ASGIApp = problem(
                    refusal.status_code, refusal.detail, refusal.headers, scope
                )
                if scope["type"] == "websocket":
                    reply = WebSocketClose(1008)
                return await reply(scope, receive, send)
        return await self._app(scope, receive, send)

    def _is_public(self, scope: Scope) -> bool:
        return any(route.matches(dict(scope))[0] is Match.FULL for route in self._public.routes)

    def _check_address(self, scope: Scope, headers: Headers) -> None:
        """Refuses an open server beyond loopback, and a Host that is not allowed.

        A foreign page can point its own DNS name at this machine, but not hide that name.
        """
        is_open = not self._options.has_authentication
        own_name = _own_name(scope)
        if is_open and not self._options.allow_unauthenticated and is_beyond_loopback(own_name):
            raise HTTPException(403, NEEDS_AUTHENTICATION)
        if (is_open or self._hosts) and "*" not in self._hosts:
            name = _host_name(headers.get("host", own_name))
            if name not in ("localhost", own_name, *self._hosts) and not _as_address(name):
                raise HTTPException(
                    403, f"The host {name!r} is not allowed. Add it to Config's server.allow_hosts."
                )

    def _check_origin(self, headers: Headers) -> None:
        """Refuses requests from other sites.

        A link or an image sends no Origin, so the browser's Sec-Fetch-Site is read first.
        """
        origin = headers.get("origin", "").lower()
        if origin and (origin in self._origins or "*" in self._origins):
            return
        if site := headers.get("sec-fetch-site"):
            is_own = site in ("same-origin", "none")
        else:
            is_own = not origin or origin.partition("://")[2] == headers.get("host", "").lower()
        if not is_own:
            raise HTTPException(
                403,
                "Requests from other sites are not allowed. "
                "Add the page's origin to Config's server.allow_origins.",
            )

    async def _identify(self, scope: Scope) -> str | None:
        if not self._options.has_authentication:
            return ANONYMOUS if is_beyond_loopback(_own_name(scope)) else None
        if digests := self._take_keys(scope):
            return self._owners[digests[0]]
        if authenticate := self._options.func_authenticate:
            request = Request(scope) if scope["type"] == "http" else HTTPConnection(scope)
            if (identity := await call_off_loop(authenticate, request)) not in (None, ""):
                return _checked_identity(identity)
        needed = "valid credentials"
        if self._owners:
            needed = "a valid API key, as a bearer token or in X-Api-Key"
        headers = {"WWW-Authenticate": "Bearer"}
        if not authenticate:  # so the page asks for a key, and does not send people off to sign in
            headers["X-Sign-In"] = "key"
        raise HTTPException(401, f"This server needs {needed}.", headers)

    def _take_keys(self, scope: Scope) -> list[bytes]:
        """Removes our own keys from the request, so that no hook, tool or log can pass them on."""
        digests, kept = [], []
        for name, value in scope["headers"]:
            # Digests are compared, so the time that it takes tells nothing about a key.
            if (key := _key_in(name, value)) and (digest := sha256(key).digest()) in self._owners:
                digests.append(digest)
            else:
                kept.append((name, value))
        scope["headers"] = kept
        return digests


def _own_name(scope: Scope) -> str:
    return str((scope.get("server") or ("",))[0])


def _key_in(name: bytes, value: bytes) -> bytes:
    if name == b"authorization" and value[:7].lower() == b"bearer ":
        return value[7:].strip()
    return value.strip() if name == b"x-api-key" else b""


def owners_by_digest(options: ServerOptions) -> dict[bytes, str | None]:
    """The identity of each key's holder, by the key's SHA-256."""
    keys = options.api_keys
    if isinstance(keys, dict):
        return {sha256(key.encode()).digest(): name for name, key in keys.items()}
    digests = [sha256(key.encode()).digest() for key in keys]
    if len(digests) == 1 and not options.func_authenticate:  # there is no one to tell apart
        return {digests[0]: None}
    return {digest: key_label(digest) for digest in digests}


def key_label(digest: bytes) -> str:
    """What a key is called if it has no name."""
    return f"key-{digest.hex()[:16]}"


def _checked_identity(identity: object) -> str:
    """Returns what `func_authenticate` gave as text, if it can tell callers apart.

    True would make all callers one, and an object's text may be new for each request.
    """
    if identity is False:
        raise HTTPException(401, "The credentials are not valid.", {"WWW-Authenticate": "Bearer"})
    if isinstance(identity, bool) or not isinstance(identity, str | int):
        kind = type(identity).__name__
        raise ConfigError(f"func_authenticate returned a {kind}. Return a text, or None to refuse.")
    if not str(identity).isprintable():
        raise HTTPException(401, "The identity is not printable.", {"WWW-Authenticate": "Bearer"})
    return str(identity)


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or host
    except ValueError:
        return host


def _as_address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(name)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_beyond_loopback(name: str) -> bool:
    """Returns whether a name is an IP address other than a loopback one."""
    address = _as_address(name)
    return address is not None and not address.is_loopback
