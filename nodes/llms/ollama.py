"""What Ollama drops in silence: part of a prompt that is too long, and `options` on `/v1`."""

import logging
import os
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from oxygraph.nodes.llms.exchange import Reply
from oxygraph.nodes.network.proxies import UnusableProxy

logger = logging.getLogger("oxygraph")

PORT = 11434

_FINGERPRINT = "fp_ollama"
_SECONDS = 5
_MIN_COUNT = 500
_SAME_NAMES = ("temperature", "top_p", "seed", "stop", "frequency_penalty", "presence_penalty")
_PARAMETER_OF = {"num_predict": "max_tokens"} | {name: name for name in _SAME_NAMES}


def default_url() -> str:
    """Where Ollama's own client goes if it is given no address."""
    host = os.environ.get("OLLAMA_HOST") or f"127.0.0.1:{PORT}"
    return host if "://" in host else f"http://{host}"


def is_at(base_url: str) -> bool:
    """Returns whether an address has Ollama's port or its own route."""
    url = urlsplit(base_url)
    return url.port == PORT or url.path.rstrip("/").endswith("/api/chat")


def as_parameters(options: dict[str, Any]) -> dict[str, Any]:
    """Returns Ollama's `options` under OpenAI's names, and warns of those that have none."""
    for name in options.keys() - _PARAMETER_OF.keys():
        _warn_of_option(name)
    return {_PARAMETER_OF[name]: options[name] for name in options.keys() & _PARAMETER_OF.keys()}


@lru_cache  # once for each option
def _warn_of_option(name: str) -> None:
    logger.warning(
        "Ollama's OpenAI route does not take the option %r. Set it in the model's Modelfile, or "
        "use LangChainLLM with ChatOllama.",
        name,
    )


def may_cut_silently(base_url: str, reply: Reply, size: int) -> bool:
    """Whether the server is Ollama, or counted so few tokens that it may have dropped some."""
    has_dropped = _MIN_COUNT < reply.usage.get("input_tokens", 0) < size / 2
    return is_at(base_url) or reply.fingerprint == _FINGERPRINT or has_dropped


async def loaded_window(base_url: str, model: str, key: str) -> int:
    """The window that the server gave the model as it loaded it, or 0 if it does not say."""
    import httpx2

    from oxygraph.nodes.network.transport import ProxyTransport

    url = urlsplit(base_url)
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    root = url.path.partition("/v1")[0].partition("/api")[0].rstrip("/")
    try:
        async with httpx2.AsyncClient(
            transport=ProxyTransport(), timeout=_SECONDS, headers=headers
        ) as client:
            response = await client.get(url._replace(path=f"{root}/api/ps", query="").geturl())
        loaded: list[dict[str, Any]] = response.json()["models"]
        names = (model.lower(), f"{model.lower()}:latest")
        return next((int(m["context_length"]) for m in loaded if m["name"].lower() in names), 0)
    except (
        httpx2.HTTPError,
        httpx2.InvalidURL,
        UnusableProxy,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
    ) as error:
        logger.debug("The server did not list its loaded models: %s", type(error).__name__)
        return 0
