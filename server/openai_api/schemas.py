"""The part of a chat completion request that an agent can honour."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PositiveInt, field_validator

from oxygraph.support.codec import to_text


class TextPart(BaseModel):
    """A piece of text in a message."""

    type: Literal["text"]
    text: str


class ImageUrl(BaseModel):
    """Where an image is."""

    url: str = Field(pattern=r"^(data:image/|https?://)")  # never a path on this machine
    detail: str | None = None


class ImagePart(BaseModel):
    """An image in a message."""

    type: Literal["image_url"]
    image_url: ImageUrl


class CompletionMessage(BaseModel):
    """One message of the conversation that a client sends."""

    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[Annotated[TextPart | ImagePart, Field(discriminator="type")]] | None = None
    tool_calls: list[Any] | None = Field(default=None, description="Of the client's own tools")

    def for_agent(self) -> dict[str, object]:
        """Returns the message as an agent takes it.

        Text in parts is joined, since most agents and hooks expect a query to be text. The
        client's own tool rounds become text too, since the agent does not have those tools.
        """
        content: Any = self.content or ""
        if not isinstance(content, str):
            texts = [part.text for part in content if isinstance(part, TextPart)]
            parts = [part.model_dump(exclude_none=True) for part in content]
            content = "\n".join(texts) if len(texts) == len(parts) else parts
        if self.role in ("tool", "function"):
            return {"role": "user", "content": f"(A tool returned: {to_text(content)})"}
        if self.role == "assistant" and self.tool_calls:
            content = f"{to_text(content)}\n(I called: {to_text(self.tool_calls)})".lstrip()
        return {"role": "system" if self.role == "developer" else self.role, "content": content}


class StreamOptions(BaseModel):
    """Whether a stream ends with the usage."""

    include_usage: bool = False


class ResponseFormat(BaseModel):
    """The format that a client asks the answer to have."""

    type: Literal["text"]


class Sampling(BaseModel):
    """The sampling parameters, which reach the called agent's model as `llm_params`."""

    temperature: float | None = None
    top_p: float | None = None
    max_tokens: PositiveInt | None = None
    max_completion_tokens: PositiveInt | None = None
    presence_penalty: float | None = None
    frequency_penalty: float | None = None
    seed: int | None = None
    stop: str | list[str] | None = None


class CompletionRequest(Sampling):
    """A request for a chat completion. Its `model` is an agent's name."""

    model: str = Field(min_length=1, max_length=200, description="An agent's name")
    messages: list[CompletionMessage] = Field(min_length=1, description="The last is the user's")
    user: str | None = Field(default=None, description="Keeps apart people who share a key")
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    n: Literal[1] | None = None
    response_format: ResponseFormat | None = None
    tools: list[Any] | None = Field(
        default=None, description="The agent answers without calling them"
    )
    tool_choice: Any = Field(default=None, json_schema_extra={"enum": ["auto", "none", None]})

    @field_validator("messages")
    @classmethod
    def _ends_with_a_query(cls, messages: list[CompletionMessage]) -> list[CompletionMessage]:
        if messages[-1].role != "user" or messages[-1].content is None:
            raise ValueError("the last message must have the role 'user', and content")
        return [m for m in messages if m.role != "assistant" or m.content or m.tool_calls]

    @field_validator("tool_choice")
    @classmethod
    def _allows_an_answer(cls, choice: Any) -> Any:
        if choice not in (None, "auto", "none"):
            raise ValueError("an agent calls its own tools and answers in text, so send 'auto'")
        return choice

    @property
    def llm_params(self) -> dict[str, object]:
        """The sampling parameters that the client has set."""
        return self.model_dump(include=set(Sampling.model_fields), exclude_none=True)
