"""A call as a span, in the words of OpenTelemetry's conventions for generative AI."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from opentelemetry import trace
from opentelemetry.trace import Span, SpanKind, StatusCode

from oxygraph.nodes.llms.base import BaseLLM
from oxygraph.nodes.llms.endpoint import Server
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest, OxyResponse

_OPERATIONS = {"llm": "chat", "tool": "execute_tool", "agent": "invoke_agent"}
_USAGE_ATTRIBUTES = {
    "input_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
    "cached_tokens": "gen_ai.usage.cache_read.input_tokens",
    "reasoning_tokens": "gen_ai.usage.reasoning.output_tokens",
    "usd": "oxygraph.usd",
}
# The providers that the conventions name, by their domains and by LangChain's names for them.
_PROVIDERS = {
    "anthropic": ("anthropic.com",),
    "aws.bedrock": ("amazonaws.com", "amazon_bedrock"),
    "azure.ai.openai": ("openai.azure.com", "azure"),
    "cohere": ("cohere.com", "cohere.ai"),
    "deepseek": ("deepseek.com",),
    "gcp.gemini": ("generativelanguage.googleapis.com", "google_genai"),
    "gcp.vertex_ai": ("aiplatform.googleapis.com", "google_vertexai"),
    "groq": ("groq.com",),
    "mistral_ai": ("mistral.ai", "mistral"),
    "perplexity": ("perplexity.ai",),
    "x_ai": ("x.ai", "xai"),
}
_PROVIDER_BY_SIGN = {sign: name for name, signs in _PROVIDERS.items() for sign in signs}
_OWN_PROVIDER = "oxygraph"  # the provider of agents, and of models that run in this process


class Spans:
    """Makes spans that hold names, states and counts, and no content."""

    def __init__(self) -> None:
        self._tracer = trace.get_tracer("oxygraph")

    @contextmanager
    def around(self, request: OxyRequest) -> Iterator[Span]:
        """The call's span, which is the current one meanwhile."""
        operation = _OPERATIONS.get(request.callee_category, "invoke_workflow")
        subject, attributes = _subject(operation, request.frame.oxy)
        attributes |= {
            "gen_ai.operation.name": operation,
            "gen_ai.conversation.id": request.group_id,
            "oxygraph.component": request.callee,
            "oxygraph.trace_id": request.current_trace_id,
            "oxygraph.node_id": request.node_id,
        }
        with self._tracer.start_as_current_span(
            f"{operation} {subject}",
            kind=SpanKind.CLIENT if operation == "chat" else SpanKind.INTERNAL,
            attributes=attributes,
            record_exception=False,
            set_status_on_exception=False,
        ) as span:
            yield span

    def describe_reply(self, span: Span, response: OxyResponse, usage: dict[str, float]) -> None:
        """Adds what a model's reply cost, and why it ended."""
        span.set_attributes({_USAGE_ATTRIBUTES[key]: amount for key, amount in usage.items()})
        if reason := response.extra.get("finish_reason"):
            span.set_attribute("gen_ai.response.finish_reasons", [str(reason)])

    def describe_end(self, span: Span, state: str, error_type: str) -> None:
        """`error_type` is empty for a call that failed without an exception."""
        span.set_attribute("oxygraph.state", state)
        if state == "failed":
            span.set_attribute("error.type", error_type or "_OTHER")
            span.set_status(StatusCode.ERROR)


def _subject(operation: str, oxy: Oxy) -> tuple[str, dict[str, Any]]:
    """What follows the operation in the span's name, and the attributes that describe it."""
    if operation == "execute_tool":
        return oxy.name, {"gen_ai.tool.name": oxy.name, "gen_ai.tool.type": "function"}
    if operation == "invoke_agent":
        return oxy.name, {"gen_ai.agent.name": oxy.name, "gen_ai.provider.name": _OWN_PROVIDER}
    if operation == "invoke_workflow":
        return oxy.name, {"gen_ai.workflow.name": oxy.name}
    server = oxy.described_server if isinstance(oxy, BaseLLM) else Server()
    model = server.model or oxy.name
    attributes: dict[str, object] = {"gen_ai.request.model": model}
    attributes["gen_ai.provider.name"] = _provider(server)
    if server.host:
        url = urlsplit(server.url)
        port = url.port or (443 if url.scheme == "https" else 80)
        attributes |= {"server.address": server.host, "server.port": port}
    return model, attributes


def _provider(server: Server) -> str:
    """An unknown host gets the name of the API that it speaks."""
    labels = server.host.split(".")
    domains = (".".join(labels[start:]) for start in range(len(labels)))
    known = (_PROVIDER_BY_SIGN.get(sign) for sign in (*domains, server.api))
    return next(filter(None, known), server.api or _OWN_PROVIDER)
