"""The settings, as one typed model. Programs change them through `Config`."""

from enum import Enum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveFloat, PositiveInt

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


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", validate_assignment=True, hide_input_in_errors=True)


class AppSettings(Section):
    name: str = "app"
    version: str = "1.0.0"


class OxySettings(Section):
    """Defaults for every component. Models and tools have their own `semaphore` and `timeout`."""

    semaphore: PositiveInt = 1024
    timeout: PositiveFloat = 3600
    retries: int = Field(1, ge=0)  # attempts in all; unless it is set, a model has 3
    delay: float = Field(1.0, ge=0)


class RequestSettings(Section):
    """Defaults for the fields of `OxyRequest`."""

    is_save_history: bool = True
    is_send_message: bool = True
    is_async_storage: bool = True


class AgentSettings(Section):
    input_schema: dict[str, Any] = QUERY_SCHEMA
    llm_model: str = "default_llm"
    prompt: str = ""
    short_memory_size: int = Field(10, ge=0)
    welcome_message: str = "Hello. What can I do for you?"


class LivePromptSettings(Section):
    is_active: bool = False  # the default of `use_live_prompt`
    editors: list[str] = []  # who may read and edit them, where callers have identities
    es_polling_interval: float = 2


class LLMSettings(Section):
    """Keys other than these two are default `llm_params`, such as `temperature`."""

    model_config = ConfigDict(extra="allow")
    semaphore: PositiveInt = 16
    timeout: PositiveFloat = 300


class ToolSettings(Section):
    allowed_hosts: list[str] | None = None  # for `http_tools`; None is any host
    semaphore: PositiveInt = 1024
    timeout: PositiveFloat = 60
    mcp_is_keep_alive: bool = True
    is_concurrent_init: bool = True  # if not, components start one after another


class CacheSettings(Section):
    save_dir: str = "./cache_dir"


class LogSettings(Section):
    level_root: Level = "INFO"
    level_terminal: Level = "INFO"
    level_file: Level = "INFO"
    path: str | None = None  # default: app.log in the cache folder
    format: Literal["text", "json"] = "text"
    is_detailed_tool_call: bool = True  # whether a call's first line quotes its arguments
    is_detailed_observation: bool = True  # whether its last line quotes its output
    color_tool_call: ColorName = "YELLOW"
    color_observation: ColorName = "CYAN"
    color_is_on_background: bool = False
    is_bright: bool = False
    only_message_color: bool = True  # if not, the time and the level are coloured too


class MessageSettings(Section):
    is_send_tool_call: bool = True
    is_send_observation: bool = True
    is_send_think: bool = True
    is_send_answer: bool = True
    is_send_full_arguments: bool = False
    is_show_in_terminal: bool = False
    is_stored: bool = False
    stream_batch_size: PositiveInt = 256


class RunSettings(Section):
    max_active: PositiveInt = 1024
    max_queued: int = Field(4096, ge=0)
    max_attempts: PositiveInt = 3  # how many dead processes a run may leave before it fails
    max_result_bytes: PositiveInt = 2**27  # a call with a larger result fails
    drain_seconds: float = Field(10, ge=0)
    takeover_seconds: PositiveFloat = 30
    redis_url: str | None = Field(None, repr=False)
    worker: bool = True  # with PostgreSQL: whether a server also works off the queue
    pool_size: PositiveInt = 8  # with PostgreSQL: connections for reads and writes, per process


class ServerSettings(Section):
    host: str = "127.0.0.1"
    port: int = Field(8080, ge=0, le=65535)
    auto_open_webpage: bool = True
    log_level: Level = "WARNING"
    allow_origins: list[str] = []
    allow_hosts: list[str] = []
    max_body_bytes: PositiveInt = 4 * 2**20
    max_upload_bytes: PositiveInt = 20 * 2**20
    max_nesting: PositiveInt = 64
    workers: PositiveInt = 1


class TelemetrySettings(Section):
    metrics: bool = False  # each component's latency and tokens, for Prometheus
    spans: bool = False  # an OpenTelemetry span for each call
    worker_port: int | None = Field(None, ge=1, le=65535)  # for a worker's /ready and /metrics


class StorageSettings(Section):
    es_engine: Literal["LocalEs", "MemoryEs"] = "LocalEs"  # the default storage: a file, or memory


class TokenSettings(Section):
    enabled: bool = True  # whether a run's response has the total of its models' `usage`
    encoding_map: dict[str, str] = {}
    default_encoding: str = "o200k_base"


class SchemaSettings(Section):
    shared_data: dict[str, Any] = {"type": "text"}
    group_data: dict[str, Any] = {"type": "text"}


class QueueSettings(Section):
    expire_time: int = 86400
    max_size: int = 1024
    max_length: int = 20480


class ForeignSettings(Section):
    """The settings of a service that is not used here. They are kept for a program to read."""

    model_config = ConfigDict(extra="allow")

    def __repr_args__(self) -> list[tuple[str, Any]]:
        return []  # they hold passwords


class WebhookSettings(Section):
    """Where the webhooks of the LangGraph API may go, and what signs them."""

    allow_hosts: list[str] = []
    """Each is `host`, `host:port` or `*.domain`. With none, webhooks are refused."""
    secret: str | None = Field(None, repr=False)
    """The signing key. The default is the variable OXYGRAPH_WEBHOOK_SECRET."""


class Settings(Section):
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
