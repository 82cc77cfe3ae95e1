"""Which proxy a URL goes through. Every client asks here, so the variables mean the same to all.

The rules are httpx2's. It has no public way to ask for them, so two private names are used.
"""

from importlib.util import find_spec
from typing import Any
from urllib.request import getproxies

from oxygraph.errors import CallFailed
from oxygraph.support.private_names import private_import


class UnusableProxy(CallFailed):
    """The environment names a proxy for this URL that the client cannot speak to."""


def proxy_for(url: str, *, speaks_socks: bool = False) -> str | None:
    """Returns the proxy for a URL, or None. A variable that does not apply to it is not read.

    Raises `UnusableProxy`, whose message leaves out the proxy's address and password.
    """
    if not getproxies():
        return None
    from httpx2 import URL, InvalidURL

    pattern_of = private_import("httpx2._utils", "URLPattern", "httpx2")
    read_proxies = private_import("httpx2._utils", "get_environment_proxies", "httpx2")

    try:
        target = URL(url)
    except InvalidURL as error:
        raise UnusableProxy(f"No proxy can be chosen for a malformed URL: {error}") from None
    proxies: dict[Any, str | None] = {pattern_of(key): to for key, to in read_proxies().items()}
    rule = min((pattern for pattern in proxies if pattern.matches(target)), default=None)
    if rule is None or (proxy := proxies[rule]) is None:
        return None
    try:
        fault = _fault_of(URL(proxy).scheme, speaks_socks)
    except InvalidURL:
        fault = "is not a valid URL. Correct it"
    if fault:
        variable = f"{rule.scheme or 'all'}_proxy".upper()
        raise UnusableProxy(f"{variable} {fault}, or add {target.host} to NO_PROXY.")
    return proxy


def _fault_of(scheme: str, speaks_socks: bool) -> str:
    if scheme in ("http", "https"):
        return ""
    if not scheme.startswith("socks"):
        return "must start with http:// or https://. Correct it"
    if not speaks_socks:
        return "names a SOCKS proxy, which this client cannot use. Name an HTTP proxy"
    if scheme not in ("socks5", "socks5h"):
        return "names a SOCKS proxy, which must start with socks5://. Correct it"
    return "" if find_spec("socksio") else "names a SOCKS proxy. Run `pip install socksio`"
