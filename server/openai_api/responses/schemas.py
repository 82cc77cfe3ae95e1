"""A request for a response. A field that an agent cannot honour is refused, with what to do."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    PositiveInt,
    Tag,
    field_validator,
    model_validator,
)

from oxygraph.server.openai_api.efforts import Effort, Verbosity
from oxygraph.server.openai_api.schemas import (
    TEXT_OR_PARTS,
    CompletionMessage,
    File,
    FilePart,
    ImagePart,
    ImageUrl,
    ResponseFormat,
    Text,
    TextPart,
)
from oxygraph.support.codec import to_text

ASK_USER = "ask_user"
"""The function that a response calls to put its agent's question to the client."""

_REFUSED = {
    "items": "a conversation begins empty. Send them in the input of its first response",
    "prompt": "the agent has its own prompt. Send instructions, to add to it",
    "summary": "a response has no reasoning items. Send 'auto'",
    "max_tool_calls": "the agent's own limits decide that. Set them on the server",
    "truncation": "a prompt is always fitted to its model. Send 'auto'",
    "file_url": "this server opens no address. Send file_data, or a file_id from POST /v1/files",
}
# Values that ask for what happens anyway.
_USUAL: dict[str, tuple[object, ...]] = {
    "truncation": ("auto",),
    "service_tier": ("auto", "default"),
    "summary": ("auto",),
    "top_logprobs": (0,),
    "stream_options": ({"include_obfuscation": False},),
    "detail": ("auto",),
}


class _Exact(BaseModel):
    """Refuses each field that it does not declare, unless that is empty or asks for nothing."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_others(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        for name, value in given.items():
            if isinstance(value, dict):
                value = {key: item for key, item in value.items() if item is not None}
            if name not in cls.model_fields and value not in (None, [], {}, *_USUAL.get(name, ())):
                cause = _REFUSED.get(name, "an agent has no such setting. Leave it out")
                raise ValueError(f"{name[:80]}: {cause}")
        return {name: value for name, value in given.items() if value is not None}


class InputText(BaseModel):
    """A piece of text in a message."""

    type: Literal["input_text", "output_text", "refusal"]
    text: str = ""
    refusal: str = ""

    @model_validator(mode="after")
    def _has_its_text(self) -> Self:
        if not self.model_fields_set & {"text", "refusal"}:
            raise ValueError("the part lacks its field 'text'")
        return self

    def as_part(self) -> TextPart:
        return TextPart(type="text", text=self.text or self.refusal)


class InputImage(BaseModel):
    """An image in a message."""

    type: Literal["input_image"]
    image_url: str | None = Field(default=None, pattern=r"^(data:image/|https?://)")
    file_id: str | None = None
    detail: str | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.image_url is None) == (self.file_id is None):
            raise ValueError("an image needs either image_url or file_id")
        return self

    def as_part(self) -> ImagePart | FilePart:
        if self.image_url is None:
            return FilePart(type="file", file=File(file_id=self.file_id))
        url = ImageUrl(url=self.image_url, detail=self.detail)
        return ImagePart(type="image_url", image_url=url)


class InputFile(_Exact, File):
    """A file in a message."""

    type: Literal["input_file"]

    def as_part(self) -> FilePart:
        return FilePart(type="file", file=self)


_Part = Annotated[InputText | InputImage | InputFile, Field(discriminator="type")]


class InputMessage(BaseModel):
    """Something that was said."""

    type: Literal["message"] = "message"
    role: Literal["system", "developer", "user", "assistant"]
    content: Annotated[Text | Annotated[list[_Part], Tag("parts")], TEXT_OR_PARTS]

    def as_message(self) -> CompletionMessage:
        content = self.content
        parts = content if isinstance(content, str) else [part.as_part() for part in content]
        return CompletionMessage(role=self.role, content=parts)


class EarlierCall(BaseModel):
    """A call in the history: of the client's own tool, or one that a paused turn asked with."""

    type: Literal["function_call", "mcp_approval_request"]
    id: str | None = None
    call_id: str | None = None
    name: str
    arguments: str

    def as_message(self) -> CompletionMessage:
        call = {"name": self.name, "arguments": self.arguments}
        return CompletionMessage(role="assistant", tool_calls=[call])


class CallOutput(BaseModel):
    """The answer to a question, or what the client's own tool returned."""

    type: Literal["function_call_output"]
    call_id: str
    output: str | list[InputText]

    @property
    def text(self) -> str:
        output = self.output
        return output if isinstance(output, str) else "\n".join(part.text for part in output)

    def as_message(self) -> CompletionMessage:
        return CompletionMessage(role="tool", content=self.text)


class ApprovalResponse(BaseModel):
    """A person's decision on a call."""

    type: Literal["mcp_approval_response"]
    approval_request_id: str
    approve: bool = Field(strict=True)
    reason: str | None = None

    @property
    def call_id(self) -> str:
        return self.approval_request_id

    @property
    def decision(self) -> dict[str, str]:
        """The decision as a paused run takes it."""
        if self.approve:
            return {"type": "approve"}
        return {"type": "reject"} | ({"message": self.reason} if self.reason else {})

    def as_message(self) -> CompletionMessage:
        return CompletionMessage(role="tool", content=to_text(self.decision))


def _typed(item: Any) -> Any:
    """A message may leave its type out."""
    if not isinstance(item, dict):
        return item
    if item.get("type") == "item_reference":
        raise ValueError("an item cannot be referred to. Send it whole, or previous_response_id")
    return {"type": "message"} | item


Reply = CallOutput | ApprovalResponse
Item = InputMessage | EarlierCall | Reply


class TextOptions(_Exact):
    """What the answer is to be like."""

    format: ResponseFormat | None = None
    verbosity: Verbosity | None = None


class Reasoning(_Exact):
    """How much the model is to think."""

    effort: Effort | None = None


Metadata = Annotated[
    dict[Annotated[str, Field(max_length=64)], Annotated[str, Field(max_length=512)]],
    Field(max_length=16),
]


class ConversationFields(_Exact):
    """What a client sets of a conversation."""

    metadata: Metadata = {}


class ResponseRequest(_Exact):
    """A request for a response. Its `model` is an agent's name."""

    model: str = Field(min_length=1, max_length=200, description="An agent's name")
    input: list[Annotated[Item, Field(discriminator="type"), BeforeValidator(_typed)]] = Field(
        min_length=1, description="A query as text, or items that end with one, or with answers"
    )
    instructions: str | None = Field(default=None, description="For this turn only")
    previous_response_id: str | None = None
    conversation: str | None = Field(default=None, description="From POST /v1/conversations")
    stream: bool = False
    background: bool = False
    store: bool = Field(default=True, description="If false, the turn is deleted after a minute")
    text: TextOptions | None = None
    temperature: float | None = None
    top_p: float | None = None
    max_output_tokens: PositiveInt | None = None
    reasoning: Reasoning | None = None
    metadata: Metadata = {}
    user: str | None = Field(default=None, description="Keeps apart people who share a key")
    safety_identifier: str | None = Field(default=None, description="The same as `user`")
    prompt_cache_key: str | None = Field(default=None, description="Keeps chats apart, as `user`")
    tools: list[dict[str, Any]] = Field(default=[], description="Only those that answer pauses")
    tool_choice: Any = Field(default="auto", json_schema_extra={"enum": ["auto", "none"]})
    parallel_tool_calls: bool = Field(default=True, description="If false, one question at a time")
    include: list[str] = Field(default=[], description="For kinds of items that no response has")

    @field_validator("input", mode="before")
    @classmethod
    def _as_items(cls, given: Any) -> Any:
        """Another model's reasoning is encrypted, or is for that model alone."""
        if isinstance(given, list):
            return [i for i in given if not (isinstance(i, dict) and i.get("type") == "reasoning")]
        return [{"role": "user", "content": given}] if isinstance(given, str) else given

    @field_validator("conversation", mode="before")
    @classmethod
    def _as_id(cls, given: Any) -> Any:
        return given.get("id", given) if isinstance(given, dict) else given

    @field_validator("include")
    @classmethod
    def _asks_for_no_logprobs(cls, include: list[str]) -> list[str]:
        if "message.output_text.logprobs" in include:
            raise ValueError("an agent's answer has no logprobs. Leave that out")
        return include

    @model_validator(mode="after")
    def _can_be_honoured(self) -> Self:
        if self.tool_choice not in ("auto", "none"):
            raise ValueError("tool_choice: an agent calls its own tools, so send 'auto'")
        if self.tool_choice == "auto" and not all(map(self._answers_pauses, self.tools)):
            raise ValueError(
                "tools: an agent calls only its own. Give it the tool on the server, or send "
                f"tool_choice 'none'. For its pauses, a client may declare the function {ASK_USER}"
                ", and an mcp tool whose server_label is the model"
            )
        if self.conversation and self.previous_response_id:
            raise ValueError("conversation: send either that or previous_response_id")
        if not self.store and (self.previous_response_id or self.conversation or self.background):
            raise ValueError(
                "store: a background response, or one that follows on from another, is stored. "
                "Leave store out, or send the history as input and wait for the answer"
            )
        return self

    def _answers_pauses(self, tool: dict[str, Any]) -> bool:
        if tool.get("type") == "mcp":
            return tool.get("server_label") == self.model and not tool.get("server_url")
        return (tool.get("type"), tool.get("name")) == ("function", ASK_USER)

    @property
    def format(self) -> ResponseFormat | None:
        """The format that the answer is to have."""
        return self.text.format if self.text else None

    @property
    def efforts(self) -> dict[str, str | None]:
        """The levels that the client wants, by their names in `llm_params`."""
        effort = self.reasoning.effort if self.reasoning else None
        return {"reasoning_effort": effort, "verbosity": self.text.verbosity if self.text else None}

    @property
    def llm_params(self) -> dict[str, object]:
        """The sampling parameters that the client has set."""
        params = self.model_dump(include={"temperature", "top_p"}, exclude_none=True)
        return params | ({"max_tokens": self.max_output_tokens} if self.max_output_tokens else {})
