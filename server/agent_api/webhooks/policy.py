"""Where a webhook may go, and how its receiver can tell that it is ours."""

import base64
import hmac
import os
import time

from yarl import URL

from oxygraph.config import settings
from oxygraph.errors import InvalidRequest

SECRET_VARIABLE = "OXYGRAPH_WEBHOOK_SECRET"


def allowed_url(given: str) -> URL:
    """The URL as it will be requested. Raises unless this server may send a webhook there."""
    try:
        url = URL(given)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.raw_host or "@" in url.raw_authority:
        raise InvalidRequest("webhook: give an http or https URL, with no user name in it.")
    if not any(_matches(url, allowed.lower()) for allowed in settings.webhook.allow_hosts):
        raise InvalidRequest(
            f"webhook: the host {url.raw_host!r} is not allowed on port {url.port}. "
            "The server's operator can add it to Config's webhook.allow_hosts."
        )
    _signing_key()
    return url


def signed_headers(webhook_id: str, body: bytes) -> dict[str, str]:
    """The headers that the Standard Webhooks specification asks for."""
    now = str(int(time.time()))
    digest = hmac.digest(_signing_key(), f"{webhook_id}.{now}.".encode() + body, "sha256")
    return {
        "content-type": "application/json",
        "webhook-id": webhook_id,
        "webhook-timestamp": now,
        "webhook-signature": f"v1,{base64.b64encode(digest).decode()}",
    }


def _matches(url: URL, allowed: str) -> bool:
    host = url.host_subcomponent or ""
    for name in (host, f"{host}:{url.port}"):
        if name == allowed or (allowed.startswith("*.") and name.endswith(allowed[1:])):
            return True
    return False


def _signing_key() -> bytes:
    secret = settings.webhook.secret or os.environ.get(SECRET_VARIABLE, "")
    try:
        if key := base64.b64decode(secret.removeprefix("whsec_"), validate=True):
            return key
    except ValueError:
        pass
    raise InvalidRequest(
        f"webhook: the server has no key to sign it with. Its operator must set {SECRET_VARIABLE}, "
        "or Config's webhook.secret, to a key in base64, as from `openssl rand -base64 32`."
    )
