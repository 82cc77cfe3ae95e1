"""What the models behind an OpenAI-compatible URL share: the address, the request, the secrets."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import SplitResult, parse_qs, parse_qsl, urlsplit

from pydantic import Field, PrivateAttr

from oxygraph.errors import ConfigError, describe
from oxygraph.nodes.llms import ollama
from oxygraph.nodes.llms.base import BaseLLM
from oxygraph.nodes.llms.endpoint import Server
from oxygraph.nodes.llms.errors import ModelError
from oxygraph.nodes.llms.exchange import Prompt, Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.nodes.network.credentials import own_headers
from oxygraph.schemas.hooks import HeadersHook

ROUTE = "/chat/completions"

_GEMINI_HOST = "generativelanguage.googleapis.com"


class _FixedHeaders(dict[str, str]):
    """Fixed headers that can also be called.

    In OxyGent `headers` is always a function of the request, so subclasses call it.
    """

    def __call__(self, request: object = None) -> dict[str, str]:
        return dict(self)


class RemoteLLM(BaseLLM):
    """The base class of models that are reached over HTTP. A subclass implements `_post`."""

    api_key: str | None = Field(default="", repr=False, exclude=True)
    """The provider's API key. Leave it out for a server that needs none.

    None, which `os.getenv` gives for an unset variable, is an error at start-up.
    """
    base_url: str | None = Field(default=None, repr=False)
    """The API's address, such as `https://api.openai.com/v1` or `http://localhost:11434`."""
    model_name: str | None = ""
    """The provider's name for the model."""
    headers: Mapping[str, str] | HeadersHook = Field(default={}, repr=False, exclude=True)
    """Headers to send, or a function of the request that returns them.

    They can replace `Authorization`.
    """

    _url: SplitResult = PrivateAttr()
    _key: str = PrivateAttr("")
    _model: str = PrivateAttr("")

    async def init(self) -> None:
        owner = f"{type(self).__name__} {self.name!r}"
        if not callable(self.headers):
            self.headers = _FixedHeaders(self.headers)
        given = {
            "api_key": self.api_key,
            "base_url": self.base_url or None,
            "model_name": self.model_name,
        }
        if unset := [field for field, value in given.items() if value is None]:
            variables = ", ".join(f"DEFAULT_LLM_{field.upper()}" for field in unset)
            keyless = " For a server with no key, leave api_key out." if "api_key" in unset else ""
            raise ConfigError(
                f"{owner} has no {', '.join(unset)}. If the program reads the environment, set the "
                f"variable (usually {variables}). If that is in a .env file, begin the program "
                f"with dotenv.load_dotenv().{keyless}"
            )
        key, address, model = (str(value).strip() for value in given.values())
        if not (key.isascii() and key.isprintable()):
            raise ConfigError(f"The api_key of {owner} has a character that a header cannot hold.")
        try:
            url = urlsplit(address)
            if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
                raise ValueError
        except ValueError:
            raise ConfigError(
                f"The base_url of {owner} must look like https://host/v1, with a valid port if any."
            ) from None
        if url.hostname == _GEMINI_HOST:  # Gemini's own URLs hold the model and the key
            key = key or parse_qs(url.query).get("key", [""])[0]
            model = model or "".join(re.findall(r"/models/([^/:]+)", url.path))
        self._url, self._key, self._model = completions_url(url, has_key=bool(key)), key, model

    def _describe_server(self) -> Server:
        return Server(self._model, (self.base_url or "").strip(), self._key, "openai")

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        sent = await self._headers_for(prompt) if self.headers else {}
        try:
            return await self._post(prompt, sent, live)
        except ModelError as error:
            query = (value for _, value in parse_qsl(self._url.query))
            tokens = (value.rpartition(" ")[2] for value in sent.values())
            raise error.without([self._key, self._url.password or "", *tokens, *query]) from None

    async def _headers_for(self, prompt: Prompt) -> dict[str, str]:
        headers = await own_headers(self.name, self.headers, prompt.request)
        return {name.title(): value for name, value in headers.items()}

    async def _post(self, prompt: Prompt, headers: dict[str, str], live: LiveText) -> Reply:
        raise NotImplementedError

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        """The request. A parameter that is None is left out."""
        body: dict[str, Any] = {"model": self._model, "stream": True} | prompt.params
        body |= body.pop("extra_body", None) or {}
        if isinstance(body.get("options"), dict) and ollama.is_at(self.base_url or ""):
            body |= ollama.as_parameters(body["options"])
        if body["stream"]:
            body.setdefault("stream_options", {"include_usage": True})
        body["messages"] = prompt.messages
        if prompt.tools:
            body["tools"] = prompt.tools
        return {key: value for key, value in body.items() if value is not None}

    def _unreachable(self, error: BaseException, *, transient: bool = True) -> ModelError:
        host = self._url.netloc.rpartition("@")[2]
        return ModelError(
            f"The connection to the model {self.name!r} at {host} failed: {describe(error)}",
            transient=transient,
        )


def completions_url(url: SplitResult, *, has_key: bool) -> SplitResult:
    """The Chat Completions route for a base URL, or for one of Ollama's or Gemini's own."""
    path = url.path.rstrip("/")
    if url.hostname == _GEMINI_HOST:
        return url._replace(path=f"/v1beta/openai{ROUTE}", query="")
    if path.endswith("/api/chat"):
        path = path.removesuffix("/api/chat") + "/v1"
    elif (url.port == ollama.PORT and path in ("", "/api")) or not (path or has_key):
        path = "/v1"  # where local servers have it
    return url._replace(path=path.removesuffix(ROUTE) + ROUTE, fragment="")
