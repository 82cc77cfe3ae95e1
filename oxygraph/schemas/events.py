"""The events of a run, as `mas.stream` yields them and `/sse/chat` sends them.

Test an event's `type`, and a type checker knows its other keys. An event that you send yourself,
with `request.send_message`, has the shape that you gave it: `cast` it to your own type.
"""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from oxygraph.schemas.attachments import DeliveredFile


class Usage(TypedDict, total=False):
    """The tokens and the cost of one or more model calls. A key is absent if it is not known."""

    input_tokens: int
    """The tokens of the prompt."""
    output_tokens: int
    """The tokens of the reply."""
    total_tokens: int
    """Both together."""
    cached_tokens: int
    """The part of the input that was read from the provider's cache."""
    cache_write_tokens: int
    """The part of the input that was written to that cache."""
    cache_write_1h_tokens: int
    """The part of those writes that lasts an hour, and so costs more."""
    reasoning_tokens: int
    """The part of the output that was reasoning."""
    estimated_tokens: int
    """The part of the total that is estimated from the text, because a model gave no count."""
    usd: float
    """The cost, in US dollars."""
    unpriced_tokens: int
    """In a sum: the tokens of models with no known price, which `usd` leaves out."""


class Interrupt(TypedDict):
    """A question that a paused run waits on."""

    id: str
    """The key under which `mas.resume` takes its answer."""
    value: Any
    """What was passed to `interrupt()`. For an approval, it has `action_requests`."""


class CallPlace(TypedDict):
    """Which call an event is about."""

    node_id: str
    """The call's id."""
    father_node_id: str
    """The id of the call that made it."""
    caller: str
    """The name of the component that made the call, or `user`."""
    callee: str
    """The name of the component that is called."""
    caller_category: str
    """The caller's `category`, or `user`."""
    callee_category: str
    """The callee's `category`: `llm`, `tool` or `agent`."""
    call_stack: list[str]
    """The names of all callers, from `user` down to the callee."""
    request_id: str
    """The client's id for the turn."""
    current_trace_id: str
    """The turn's id."""
    is_withheld: NotRequired[bool]
    """True if the arguments or the output are blank, because an output guard stands above."""


class CallStart(CallPlace):
    """The content of a `tool_call` event."""

    arguments: dict[str, Any]
    """The call's arguments. For a model, they hold only the last message."""
    started: float
    """When the call first began, in seconds since the epoch."""
    is_edited: NotRequired[bool]
    """True if a person has changed the arguments, when approving the call."""
    is_handoff: NotRequired[bool]
    """True if the callee takes the conversation over."""


class CallEnd(CallPlace):
    """The content of an `observation` event."""

    output: Any
    """What the call returned."""
    state: str
    """The name of its `OxyState`."""
    usage: NotRequired[Usage]
    """For a model, its tokens and cost."""
    has_attachments: NotRequired[bool]
    """True if the output is an `OxyOutput`, and not a dict that has the same keys."""
    is_reused: NotRequired[bool]
    """True if a retry or a restart has taken the result over, so that the call did not run."""
    is_edited: NotRequired[bool]
    """True if a person has given this output in the call's place."""
    is_unknown: NotRequired[bool]
    """True if the call may or may not have had its effect."""


class TextDelta(TypedDict):
    """The content of a `stream` or `stream_end` event."""

    delta: str
    """The next piece of the answer."""
    agent: str
    """The name of the agent that is answering."""
    node_id: str
    """The id of the model's call."""
    father_node_id: str
    """The id of the agent's call."""
    discarded: NotRequired[bool]
    """On `stream_end`, True takes back all the text of this model call."""


Handoff = TypedDict("Handoff", {"from": str, "to": str, "node_id": str})
"""The content of a `handoff` event: the agents' names under `from` and `to`, and the call's id."""


class Steering(TypedDict):
    """The content of a `steering` event."""

    text: str
    """The user's message, as the input guards have left it."""
    agent: str
    """The name of the agent whose model is shown it."""
    node_id: str
    """The id of that agent's call."""


class Todo(TypedDict):
    """One item of a to-do list."""

    content: str
    """What is to be done."""
    status: Literal["pending", "in_progress", "completed"]
    """How far it has come."""


class Todos(TypedDict):
    """The content of a `todos` event."""

    todos: list[Todo]
    """The whole list."""
    agent: str
    """The name of the agent whose list it is."""
    node_id: str
    """The id of that agent's call."""


class Retry(TypedDict):
    """The content of a `retry` event."""

    node_id: str
    """The call's id."""
    callee: str
    """The name of the component that has failed."""
    error: str
    """The cause. It is blank if an output guard stands above."""
    attempt: int
    """The number of the next attempt, from 2."""
    attempts: int
    """How many it has in all."""
    starts: float
    """When the next attempt begins, in seconds since the epoch."""


class Progress(TypedDict):
    """The content of a `progress` event."""

    node_id: str
    """The call's id."""
    callee: str
    """The name of the tool."""
    progress: float
    """How much is done, in the server's own unit."""
    total: float | None
    """How much there is to do, if the server knows."""
    message: str
    """What the server says about it. It is blank if an output guard stands above."""


class RestartPlace(TypedDict):
    """The content of a `re_run` event."""

    node_id: str
    """The id of the first call that is made anew."""


class ToolCallEvent(TypedDict):
    """A call of any component starts. A resumed run sends it again for a call that it re-enters."""

    type: Literal["tool_call"]
    content: CallStart


class ObservationEvent(TypedDict):
    """A call has ended."""

    type: Literal["observation"]
    content: CallEnd


class StreamEvent(TypedDict):
    """A model has written more of an answer, or has finished. Only answer text is streamed."""

    type: Literal["stream", "stream_end"]
    content: TextDelta


class ThinkEvent(TypedDict):
    """A model has reasoned. The content is its reasoning."""

    type: Literal["think"]
    content: str
    agent: str
    """The name of the agent that asked the model."""
    node_id: str
    """The id of the model's call."""


class HandoffEvent(TypedDict):
    """Another agent has taken the conversation over."""

    type: Literal["handoff"]
    content: Handoff


class SteeringEvent(TypedDict):
    """A message from `mas.steer` has joined the turn."""

    type: Literal["steering"]
    content: Steering


class TodosEvent(TypedDict):
    """An agent has written its to-do list, with `preset_tools.todo_tools`."""

    type: Literal["todos"]
    content: Todos


class CustomEvent(TypedDict):
    """The graph of a `GraphAgent` has sent an event. The content is what it has sent."""

    type: Literal["custom"]
    content: Any
    agent: str
    """The name of the agent."""
    node_id: str
    """The id of that agent's call."""
    name: NotRequired[str]
    """The event's name, if it came from `dispatch_custom_event`."""
    is_withheld: NotRequired[bool]
    """True if the content is None, because an output guard stands above."""


class RetryEvent(TypedDict):
    """An attempt at a call has failed, and another will follow."""

    type: Literal["retry"]
    content: Retry


class ProgressEvent(TypedDict):
    """An MCP server has reported how far a call has come."""

    type: Literal["progress"]
    content: Progress


class RestartEvent(TypedDict):
    """A restarted turn has stopped reusing the calls of the original."""

    type: Literal["re_run"]
    content: RestartPlace


class Closing(TypedDict):
    """What the last event of a run has beside its `type` and `content`."""

    current_trace_id: str
    """The turn's id."""
    request_id: str
    """The client's id for the turn."""
    state: str
    """The name of the run's `OxyState`."""
    agent: NotRequired[str]
    """After a handoff, the agent that has answered."""
    blocked: NotRequired[str]
    """`input` or `output`, if a guard has blocked it."""
    limit: NotRequired[str]
    """The name of the limit that has stopped the run."""
    resets_at: NotRequired[str]
    """If that is a daily limit, when it resets, in ISO 8601."""
    rejected: NotRequired[str]
    """The objection to an answer that was given only because the rounds ran out."""
    next_trace_id: NotRequired[str]
    """The turn that has the messages from `mas.steer` that came too late for this one."""
    unused_edit: NotRequired[bool]
    """True if a restart never made the call whose output was edited."""
    files: NotRequired[list[DeliveredFile]]
    """The files that the turn has handed to its user."""
    undelivered_files: NotRequired[list[dict[str, str]]]
    """The files for the user that were left out, each with its `file_name` and the `reason`."""
    unread_files: NotRequired[list[dict[str, Any]]]
    """The attachments that no model got in full, each with its `file_name` and the `reason`."""
    unknown_outcomes: NotRequired[list[dict[str, str]]]
    """The tools that were cut off and may have acted, each with its `callee` and `node_id`."""


class AnswerEvent(Closing):
    """The run has ended. The content is its output."""

    type: Literal["answer"]
    content: Any


class ErrorEvent(Closing):
    """The run has failed or was cancelled. The content is what the user is told."""

    type: Literal["error"]
    content: Any
    error: str
    """The cause."""


class InterruptEvent(Closing):
    """The run has paused. The content is the questions that it waits on."""

    type: Literal["interrupt"]
    content: list[Interrupt]


Event: TypeAlias = (
    ToolCallEvent
    | ObservationEvent
    | StreamEvent
    | ThinkEvent
    | HandoffEvent
    | SteeringEvent
    | TodosEvent
    | CustomEvent
    | RetryEvent
    | ProgressEvent
    | RestartEvent
    | AnswerEvent
    | ErrorEvent
    | InterruptEvent
)
"""Any event that oxygraph itself sends."""


class OutgoingEvent(TypedDict):
    """An event on its way to clients, as `func_process_message` gets it."""

    id: str
    """Its number in the run's stream."""
    event: str
    """Its name in server-sent events, usually `message`."""
    data: Any
    """The `Event`, or what `request.send_message` was given."""
