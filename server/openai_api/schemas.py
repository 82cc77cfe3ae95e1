"""The part of a chat completion request that an agent can honour."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    Discriminator,
    Field,
    PositiveInt,
    Tag,
    field_validator,
    model_validator,
)

from oxygraph.schemas.attachments import with_attachments
from oxygraph.server.openai_api.efforts import Effort, Verbosity
from oxygraph.support.codec import to_text

# The SDKs send a request again after a 409 or a 5xx, which would run its tools again.
DO_NOT_RETRY = {"X-Should-Retry": "false"}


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


class File(BaseModel):
    """A file's content, or the id of one that is stored."""

    file_data: str | None = Field(default=None, description="Base64, alone or as a data URL")
    file_id: str | None = None
    filename: str | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.file_data is None) == (self.file_id is None):
            raise ValueError("a file needs either file_data or file_id")
        return self


class FilePart(BaseModel):
    """A file in a message. It becomes an attachment."""

    type: Literal["file"]
    file: File


# With it, an error speaks only of the form that the client has sent.
TEXT_OR_PARTS = Discriminator(lambda content: "parts" if isinstance(content, list) else "text")
Text = Annotated[str, Tag("text")]
_Part = Annotated[TextPart | ImagePart | FilePart, Field(discriminator="type")]


class CompletionMessage(BaseModel):
    """One message of the conversation that a client sends."""

    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: Annotated[Text | Annotated[list[_Part], Tag("parts")], TEXT_OR_PARTS] | None = None
    tool_calls: list[Any] | None = Field(default=None, description="Of the client's own tools")

    @property
    def is_blank(self) -> bool:
        """Whether it is an assistant's that says nothing, as a client keeps after an error."""
        return self.role == "assistant" and not (self.content or self.tool_calls)

    @property
    def says_nothing(self) -> bool:
        """Whether it has no file or picture, and no text but spaces."""
        if isinstance(self.content, list):
            return all(isinstance(p, TextPart) and not p.text.strip() for p in self.content)
        return not (self.content or "").strip()

    @property
    def files(self) -> list[File]:
        """The files among its parts."""
        parts = self.content if isinstance(self.content, list) else ()
        return [part.file for part in parts if isinstance(part, FilePart)]

    def for_agent(self, attachments: Sequence[str] = ()) -> dict[str, object]:
        """Returns the message as an agent takes it, given the stored names of its files.

        Text in parts is joined, since most agents and hooks expect a query to be text. The
        client's own tool rounds become text too, since the agent does not have those tools.
        """
        content: Any = self.content or ""
        if not isinstance(content, str):
            content = [part for part in content if not isinstance(part, FilePart)]
            texts = [part.text for part in content if isinstance(part, TextPart)]
            parts = [part.model_dump(exclude_none=True) for part in content]
            content = "\n".join(texts) if len(texts) == len(parts) else parts
        content = with_attachments(content, [*attachments])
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

    type: Literal["text", "json_object", "json_schema"]
    json_schema: dict[str, Any] | None = Field(default=None, description="Its `schema` counts")
    schema_: dict[str, Any] | None = Field(
        default=None, alias="schema", description="The same, as a response's request has it"
    )

    @property
    def wanted_schema(self) -> Any:
        """The JSON Schema that the answer is to fit."""
        return self.schema_ or (self.json_schema or {}).get("schema")

    @model_validator(mode="after")
    def _has_its_schema(self) -> Self:
        if self.type == "json_schema" and not isinstance(self.wanted_schema, dict):
            raise ValueError("the type 'json_schema' needs a schema, which is an object")
        return self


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
    reasoning_effort: Effort | None = None
    verbosity: Verbosity | None = None
    response_format: ResponseFormat | None = None
    tools: list[Any] | None = Field(
        default=None, description="The agent answers without calling them"
    )
    tool_choice: Any = Field(default=None, json_schema_extra={"enum": ["auto", "none", None]})

    @field_validator("messages")
    @classmethod
    def _ends_with_a_query(cls, messages: list[CompletionMessage]) -> list[CompletionMessage]:
        rounds = ("tool", "function")  # as after a handoff within the client
        asked = [message for message in messages if message.role == "user"]
        if messages[-1].role not in ("user", *rounds) or not asked or asked[-1].content is None:
            raise ValueError("the last message must have the role 'user', and content")
        return [m for m in messages if not m.is_blank]

    @field_validator("tool_choice")
    @classmethod
    def _allows_an_answer(cls, choice: Any) -> Any:
        if choice not in (None, "auto", "none"):
            raise ValueError("an agent calls its own tools and answers in text, so send 'auto'")
        return choice

    @property
    def efforts(self) -> dict[str, str | None]:
        """The levels that the client wants, by their names in `llm_params`."""
        return {"reasoning_effort": self.reasoning_effort, "verbosity": self.verbosity}

    @property
    def llm_params(self) -> dict[str, object]:
        """The sampling parameters that the client has set."""
        return self.model_dump(include=set(Sampling.model_fields), exclude_none=True)
