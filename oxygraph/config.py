"""Process-wide defaults: one typed model behind OxyGent's `Config.set_<section>_<key>`."""

import json
import logging
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveFloat, PositiveInt

from oxygraph.errors import ConfigError, describe, suggest

logger = logging.getLogger("oxygraph")

Level = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"],
    BeforeValidator(lambda level: level.upper() if isinstance(level, str) else level),
]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", validate_assignment=True, hide_input_in_errors=True)


class AppSettings(Section):
    name: str = "app"
    version: str = "1.0.0"


class AgentSettings(Section):
    llm_model: str = "default_llm"
    prompt: str = ""
    short_memory_size: int = Field(10, ge=0)
    welcome_message: str = "Hello. What can I do for you?"


class LivePromptSettings(Section):
    is_active: bool = False  # the default of `use_live_prompt`
    editors: list[str] = []  # who may read and edit them, where callers have identities


class LLMSettings(Section):
    """Keys other than these two are default `llm_params`, such as `temperature`."""

    model_config = ConfigDict(extra="allow")
    semaphore: PositiveInt = 16
    timeout: PositiveFloat = 300


class ToolSettings(Section):
    allowed_hosts: list[str] | None = None  # for `http_tools`; None is any host
    semaphore: PositiveInt = 1024
    timeout: PositiveFloat = 60


class CacheSettings(Section):
    save_dir: str = "./cache_dir"


class LogSettings(Section):
    level_root: Level = "INFO"
    level_terminal: Level = "INFO"
    level_file: Level = "INFO"
    path: str | None = None  # default: app.log in the cache folder
    format: Literal["text", "json"] = "text"


class MessageSettings(Section):
    is_send_tool_call: bool = True
    is_send_observation: bool = True
    is_send_think: bool = True
    is_send_answer: bool = True
    is_send_full_arguments: bool = False
    is_show_in_terminal: bool = False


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


class TelemetrySettings(Section):
    metrics: bool = False  # each component's latency and tokens, for Prometheus
    spans: bool = False  # an OpenTelemetry span for each call
    worker_port: int | None = Field(None, ge=1, le=65535)  # for a worker's /ready and /metrics


class Settings(Section):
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


settings = Settings()

_REPLACED = {
    "es": "the checkpointer: pass MAS(storage=...)",
    "redis": "the run's event log: see Config.set_run_redis_url for several machines",
    "vearch": "the LangGraph store's semantic index: pass MAS(embeddings=...)",
}


def _update(section: str, values: dict[str, Any]) -> None:
    if section in _REPLACED:
        if values:
            logger.warning("The %r settings are replaced by %s.", section, _REPLACED[section])
        return
    if section not in Settings.model_fields:
        raise ConfigError(f"No settings section {section!r}. {suggest(section, vars(settings))}")
    if not isinstance(values, dict):
        raise ConfigError(f"The settings section {section!r} must be an object of keys.")
    model = getattr(settings, section)
    for key, value in values.items():
        if key not in vars(model) and model.model_extra is None:
            raise ConfigError(f"No setting {section}.{key}. {suggest(key, vars(model))}")
        try:
            setattr(model, key, value)
        except ValueError as error:
            raise ConfigError(f"Bad setting {section}.{describe(error)}") from None


def _set(section: str, key: str, value: Any) -> None:
    _update(section, {key: value})


def _get(section: str, key: str) -> Any:
    return getattr(getattr(settings, section), key)


def _get_section(section: str) -> dict[str, Any]:
    return dict(getattr(settings, section))


def _accessors() -> dict[str, Callable[..., Any]]:
    found: dict[str, Callable[..., Any]] = {
        f"set_{section}_config": partial(_update, section) for section in _REPLACED
    }
    for section, model in settings:
        found[f"set_{section}_config"] = partial(_update, section)
        found[f"get_{section}_config"] = partial(_get_section, section)
        for key in type(model).model_fields:
            found[f"set_{section}_{key}"] = partial(_set, section, key)
            found[f"get_{section}_{key}"] = partial(_get, section, key)
    return found


def _expand(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _expand(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_expand(item) for item in value]
    if not isinstance(value, str):
        return value
    try:
        return re.sub(r"\$\{(\w+)\}", lambda match: os.environ[match[1]], value)
    except KeyError as error:
        raise ConfigError(f"The settings file uses the unset variable {error}.") from None


class _Accessors(type):
    def __getattr__(cls, name: str) -> Callable[..., Any]:
        accessors = _accessors()
        if name not in accessors:
            raise AttributeError(f"Config has no {name!r}. {suggest(name, accessors)}")
        return accessors[name]

    def __dir__(cls) -> list[str]:
        return [*super().__dir__(), *_accessors()]


class Config(metaclass=_Accessors):
    """`Config.set_server_port(9000)`, `Config.get_agent_llm_model()`, and so on for each key."""

    @staticmethod
    def set_log_level(level: str) -> None:
        """Sets the root, terminal and file levels at once."""
        _update("log", dict.fromkeys(("level_root", "level_terminal", "level_file"), level))

    @staticmethod
    def get_log_level() -> str:
        return settings.log.level_root

    @staticmethod
    def reset() -> None:
        """Restores every default."""
        for section, model in Settings():
            setattr(settings, section, model)

    @staticmethod
    def load_from_json(path: str | Path = "./config.json", env: str | None = None) -> None:
        """Lays the file's `env` section (default: `$APP_ENV`) over its `default` section."""
        try:
            layers = json.loads(Path(path).read_bytes())
        except (OSError, ValueError) as error:
            raise ConfigError(f"Cannot read the settings file {path}: {error}") from None
        if not isinstance(layers, dict) or not all(isinstance(x, dict) for x in layers.values()):
            raise ConfigError(f'{path} must look like {{"default": {{"server": {{...}}}}}}.')
        env = env or os.environ.get("APP_ENV") or "default"
        if env not in layers:
            raise ConfigError(f"{path} has no section {env!r}. {suggest(env, layers)}")
        base, overlay = layers.get("default", {}), layers[env]
        for section, values in (base | overlay).items():
            if isinstance(values, dict) and isinstance(base.get(section), dict):
                values = base[section] | values
            _update(section, values if section in _REPLACED else _expand(values))
