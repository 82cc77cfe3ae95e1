"""The settings, as one typed model. Programs change them through `Config`."""

from enum import Enum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveFloat, PositiveInt

from oxygraph.support.documented import Documented

Level = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"],
    BeforeValidator(lambda level: level.upper() if isinstance(level, str) else level),
]
ColorName = Annotated[
    Literal["DEFAULT", "BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE"],
    BeforeValidator(lambda color: color.name if isinstance(color, Enum) else str(color).upper()),
]

QUERY_SCHEMA = {
    "type": "object",
    "properties": {"query": {"description": "The task, with all that is needed to do it"}},
    "required": ["query"],
}


class Section(Documented, BaseModel):
    """The base class of the sections of `Config`."""

    model_config = ConfigDict(extra="forbid", validate_assignment=True, hide_input_in_errors=True)


class AppSettings(Section):
    """The `app` section: what the system calls itself."""

    name: str = "app"
    """The default `name` of a MAS."""
    version: str = "1.0.0"
    """The version that the server reports."""


class OxySettings(Section):
    """The `oxy` section: defaults for every component. Models and tools override some."""

    semaphore: PositiveInt = 1024
    """How many calls of one component may run at once."""
    timeout: PositiveFloat = 3600
    """How many seconds one attempt may take."""
    retries: int = Field(default=1, ge=0)
    """How many attempts a call gets, including the first. Unless this is set, a model gets 3."""
    delay: float = Field(default=1.0, ge=0)
    """How many seconds to wait between attempts."""


class RequestSettings(Section):
    """The `oxy_request` section: defaults for the fields of `OxyRequest`."""

    is_save_history: bool = True
    """Whether calls enter the agents' short memories."""
    is_send_message: bool = True
    """Whether calls add events to the run's stream."""
    is_async_storage: bool = True
    """Has no effect: a call's result is always committed before it is used."""


class AgentSettings(Section):
    """The `agent` section: defaults for the fields of agents."""

    input_schema: dict[str, Any] = QUERY_SCHEMA
    """The JSON Schema of the arguments that a calling model must send."""
    llm_model: str = "default_llm"
    """The name of the model that agents ask."""
    prompt: str = ""
    """The system prompt. If it is empty, each kind of agent has a short one."""
    short_memory_size: int | None = Field(default=None, ge=0)
    """If set, an agent is shown only so many earlier turns, and forgets the others."""
    welcome_message: str = "Hello. What can I do for you?"
    """The greeting on the web page."""


class LivePromptSettings(Section):
    """The `live_prompt` section: editing prompts while the system runs."""

    is_active: bool = False
    """The default of every agent's `use_live_prompt`."""
    editors: list[str] = []
    """The users who may read and edit prompts, on a server whose callers have identities."""
    es_polling_interval: float = 2
    """Has no effect: a live prompt is read anew for each call."""


class LLMSettings(Section):
    """The `llm` section. Any other key, such as `temperature`, is a default for `llm_params`."""

    model_config = ConfigDict(extra="allow")
    semaphore: PositiveInt = 16
    """How many calls of one model may run at once."""
    timeout: PositiveFloat = 300
    """How many seconds one attempt of a model may take."""


class ToolSettings(Section):
    """The `tool` section: defaults for tools."""

    allowed_hosts: list[str] | None = None
    """The only hosts that `http_tools` may reach, and that media may be fetched from.

    An entry is `host`, `host:port`, a network such as `10.1.0.0/16`, or `*` for any public host.
    None is any public host in a served system or a user's turn, and else any host.
    """
    user_files_dir: str = "./user_files"
    """Where each user has a folder, which is the default root of the file tools in their turns."""
    semaphore: PositiveInt = 1024
    """How many calls of one tool may run at once."""
    timeout: PositiveFloat = 60
    """How many seconds one attempt of a tool may take."""
    mcp_is_keep_alive: bool = True
    """The default of every MCP client's `is_keep_alive`."""
    is_concurrent_init: bool = True
    """Whether components start at the same time, and not one after another."""


class CacheSettings(Section):
    """The `cache` section: where files are kept."""

    save_dir: str = "./cache_dir"
    """The folder of the default SQLite database and of the log."""


class LogSettings(Section):
    """The `log` section. The level `DEBUG` adds model calls and tracebacks."""

    level_root: Level = "INFO"
    """The lowest level that is logged at all."""
    level_terminal: Level = "INFO"
    """The lowest level that is shown in the terminal."""
    level_file: Level = "INFO"
    """The lowest level that is written to the file."""
    path: str | None = None
    """The log file. The default is `app.log` in the cache folder."""
    format: Literal["text", "json"] = "text"
    """Whether each entry is a line of text or a JSON object."""
    is_detailed_tool_call: bool = True
    """Whether the line for a call's start quotes its arguments."""
    is_detailed_observation: bool = True
    """Whether the line for a call's end quotes its output."""
    color_tool_call: ColorName = "YELLOW"
    """The colour of the line for a call's start."""
    color_observation: ColorName = "CYAN"
    """The colour of the line for a call's end."""
    color_is_on_background: bool = False
    """Whether those colours go on the background, and not on the text."""
    is_bright: bool = False
    """Whether the bright form of each colour is used."""
    only_message_color: bool = True
    """Whether only the message is coloured, and not the time and the level too."""


class MessageSettings(Section):
    """The `message` section: which events a run sends."""

    is_send_tool_call: bool = True
    """Whether a `tool_call` event is sent when a call starts."""
    is_send_observation: bool = True
    """Whether an `observation` event is sent when a call ends."""
    is_send_think: bool = True
    """Whether a model's reasoning is sent as a `think` event."""
    is_send_answer: bool = True
    """Whether a run ends with an `answer` event."""
    is_send_full_arguments: bool = False
    """Whether `tool_call` events carry the whole prompt and memory, and not only what is new."""
    is_show_in_terminal: bool = False
    """Whether each event is also logged."""
    is_stored: bool = False
    """Has no effect: every run's events are stored."""
    stream_batch_size: PositiveInt = 256
    """Has no effect: every run's events are stored."""


class RunSettings(Section):
    """The `run` section: how many runs a process takes, and how processes share them."""

    max_active: PositiveInt = 1024
    """How many runs one process works on at once."""
    max_queued: int = Field(default=4096, ge=0)
    """How many more may wait. Past that, a new run is refused with `Overloaded`."""
    max_attempts: PositiveInt = 3
    """How many processes may die during one run before it is marked as failed."""
    max_result_bytes: PositiveInt = 2**27
    """The largest result that a call may return. A larger one fails the call."""
    drain_seconds: float = Field(default=10, ge=0)
    """How many seconds active runs get to finish their step when the system closes."""
    takeover_seconds: PositiveFloat = 30
    """With PostgreSQL: how long a worker may be silent before another takes its runs over."""
    redis_url: str | None = Field(default=None, repr=False)
    """With PostgreSQL: a Redis server that relays events between processes."""
    worker: bool = True
    """With PostgreSQL: whether a server also takes runs from the queue."""
    pool_size: PositiveInt = 8
    """With PostgreSQL: how many connections each process keeps for reads and writes."""


class QuotaSettings(Section):
    """The `quota` section: what each user of a server may have at once. Operators have no quota."""

    runs: PositiveInt = 256
    """How many runs may be active or waiting."""
    delayed_runs: int = Field(default=100, ge=0)
    """How many runs may wait for their `after_seconds` to pass."""
    crons: int = Field(default=100, ge=0)
    """How many crons, enabled or not."""
    upload_bytes: int = Field(default=2**30, ge=0)
    """How many bytes of stored files. Each file counts with its text, and 4 KiB more."""


class ServerSettings(Section):
    """The `server` section: where the server listens, and what it accepts."""

    host: str = "127.0.0.1"
    """The address to listen on. Any but loopback needs authentication."""
    port: int = Field(default=8080, ge=0, le=65535)
    """The port to listen on. 0 takes a free one."""
    auto_open_webpage: bool = True
    """Whether to open the web page in a browser when the server starts."""
    log_level: Level = "WARNING"
    """The lowest level of uvicorn's own log."""
    allow_origins: list[str] = []
    """The origins of other web pages that may call the server."""
    allow_hosts: list[str] = []
    """More host names under which the server may be reached."""
    max_body_bytes: PositiveInt = 4 * 2**20
    """The largest request body."""
    max_upload_bytes: PositiveInt = 20 * 2**20
    """The largest uploaded file."""
    max_nesting: PositiveInt = 64
    """How deeply the JSON of a request may nest."""
    workers: PositiveInt = 1
    """Has no effect: start several processes on one PostgreSQL database instead."""


class TelemetrySettings(Section):
    """The `telemetry` section: metrics and spans."""

    metrics: bool = False
    """Whether each component's latency and tokens are measured, for Prometheus."""
    spans: bool = False
    """Whether each call makes an OpenTelemetry span."""
    worker_port: int | None = Field(default=None, ge=1, le=65535)
    """The port on which a worker answers `/ready` and `/metrics`."""


class StorageSettings(Section):
    """The `storage` section: the default storage, under OxyGent's names."""

    es_engine: Literal["LocalEs", "MemoryEs"] = "LocalEs"
    """`LocalEs` stores runs in a SQLite file, and `MemoryEs` keeps them in memory."""


class TokenSettings(Section):
    """The `token_tracking` section: counting tokens."""

    enabled: bool = True
    """Whether a run's response has the total `usage` of its model calls."""
    encoding_map: dict[str, str] = {}
    """Has no effect: tokens are counted by the model's provider."""
    default_encoding: str = "o200k_base"
    """Has no effect: tokens are counted by the model's provider."""


class SchemaSettings(Section):
    """OxyGent's `es_schema` section. It can be read back, and has no effect."""

    shared_data: dict[str, Any] = {"type": "text"}
    group_data: dict[str, Any] = {"type": "text"}


class QueueSettings(Section):
    """OxyGent's `redis_param` section. It can be read back, and has no effect."""

    expire_time: int = 86400
    max_size: int = 1024
    max_length: int = 20480


class ForeignSettings(Section):
    """The settings of a service that is not used here. They are kept for a program to read."""

    model_config = ConfigDict(extra="allow")

    def __repr_args__(self) -> list[tuple[str, Any]]:
        return []  # these settings hold passwords


class WebhookSettings(Section):
    """The `webhook` section: where the LangGraph API's webhooks may go, and what signs them."""

    allow_hosts: list[str] = []
    """The allowed targets: `host`, `host:port` or `*.domain`. If empty, webhooks are refused."""
    secret: str | None = Field(default=None, repr=False)
    """The signing key. The default is the variable OXYGRAPH_WEBHOOK_SECRET."""


class Settings(Section):
    """All the sections of `Config`."""

    oxy: OxySettings = OxySettings()
    oxy_request: RequestSettings = RequestSettings()
    app: AppSettings = AppSettings()
    agent: AgentSettings = AgentSettings()
    live_prompt: LivePromptSettings = LivePromptSettings()
    llm: LLMSettings = LLMSettings()
    tool: ToolSettings = ToolSettings()
    cache: CacheSettings = CacheSettings()
    log: LogSettings = LogSettings()
    message: MessageSettings = MessageSettings()
    run: RunSettings = RunSettings()
    quota: QuotaSettings = QuotaSettings()
    server: ServerSettings = ServerSettings()
    telemetry: TelemetrySettings = TelemetrySettings()
    webhook: WebhookSettings = WebhookSettings()
    storage: StorageSettings = StorageSettings()
    token_tracking: TokenSettings = TokenSettings()
    es: ForeignSettings = ForeignSettings()
    es_settings: ForeignSettings = ForeignSettings()
    es_schema: SchemaSettings = SchemaSettings()
    redis: ForeignSettings = ForeignSettings()
    redis_param: QueueSettings = QueueSettings()
    vearch: ForeignSettings = ForeignSettings()


settings = Settings()

_DATABASE = "runs are kept in SQLite or PostgreSQL: pass MAS(storage=...)"
_EVENT_LOG = "each run has a stored event log; for several machines, see Config.set_run_redis_url"
_USAGE = "tokens are counted by the model's provider"

REPLACED = {
    "es": _DATABASE,
    "es_settings": _DATABASE,
    "es_schema": _DATABASE,
    "redis": _EVENT_LOG,
    "redis_param": _EVENT_LOG,
    "message.is_stored": _EVENT_LOG,
    "message.stream_batch_size": _EVENT_LOG,
    "vearch": "tools are searched in a LangGraph store: pass MAS(embeddings=...)",
    "server.workers": "start several `oxygraph serve` or `oxygraph worker` on one PostgreSQL",
    "oxy_request.is_async_storage": "a call's result is always committed before it is used",
    "live_prompt.es_polling_interval": "a live prompt is read anew for each call",
    "token_tracking.encoding_map": _USAGE,
    "token_tracking.default_encoding": _USAGE,
}
"""By section or key, what does the job here. Such a setting can be read back, and does nothing."""
