"""What `create_app` and `start_web_service` accept. Limits and origins are in `Config`."""

import os
from typing import Any, Self

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from oxygraph.config import settings
from oxygraph.errors import ConfigError, describe, suggest
from oxygraph.nodes.oxy import Hook

KEY_VARIABLE = "OXYGRAPH_API_KEY"


def _keys_from_environment() -> list[str]:
    return [key.strip() for key in os.environ.get(KEY_VARIABLE, "").split(",") if key.strip()]


class MountOptions(BaseModel):
    """The arguments of `FastAPI.mount`."""

    model_config = ConfigDict(extra="forbid")

    path: str = Field(pattern=r"^(/|$)")
    app: Hook
    name: str | None = None


class ServerOptions(BaseModel):
    """The server's options, validated. `AppArguments` describes each of them."""

    model_config = ConfigDict(
        arbitrary_types_allowed=True, hide_input_in_errors=True, validate_default=True
    )

    first_query: str | list[str] = ""
    welcome_message: str = Field(default_factory=lambda: settings.agent.welcome_message)

    func_filter: Hook | None = None  # payload -> payload
    func_interceptor: Hook | None = None  # payload -> a reply, or None to go on
    routers: list[APIRouter] = []
    middlewares: list[Any] = []  # classes, or Starlette's `Middleware(cls, **options)`
    mounts: list[MountOptions] = []
    public_routers: list[APIRouter] = []  # served without authentication

    # Keys, or keys by their holder's name.
    api_keys: list[str] | dict[str, str] = Field(default_factory=_keys_from_environment, repr=False)
    func_authenticate: Hook | None = None  # request -> an identity, or None to refuse
    operators: frozenset[str] = frozenset()
    allow_unauthenticated: bool = False

    enable_mcp_server: bool = False
    enable_a2a_server: bool = False
    a2a_base_path: str = Field(default="/a2a", pattern=r"^/[^/]")

    @classmethod
    def read(cls, options: dict[str, Any]) -> Self:
        """Validates the options, or raises `ConfigError`. None stands for an option's default."""
        for name in options:
            if name not in cls.model_fields:
                raise ConfigError(f"No server option {name!r}. {suggest(name, cls.model_fields)}")
        try:
            return cls(**{name: value for name, value in options.items() if value is not None})
        except ValidationError as error:
            raise ConfigError(f"Bad server option {describe(error)}") from None

    @field_validator("api_keys", mode="before")
    @classmethod
    def _accept_one_key(cls, keys: Any) -> Any:
        return [keys] if isinstance(keys, str) else keys

    @field_validator("api_keys")
    @classmethod
    def _check_keys(cls, keys: list[str] | dict[str, str]) -> list[str] | dict[str, str]:
        secrets = list(keys.values() if isinstance(keys, dict) else keys)
        if not all(key and key.isascii() and key.isprintable() for key in secrets):
            raise ValueError("each key must be printable ASCII, and not empty")
        if any(key != key.strip() for key in secrets):
            raise ValueError("a key cannot start or end with a space")
        if len(set(secrets)) < len(secrets):
            raise ValueError("the same key is given twice")
        if not all(name and name.isprintable() for name in keys):
            raise ValueError("each name must be printable, and not empty")
        return keys

    @property
    def has_authentication(self) -> bool:
        """Whether callers must identify themselves."""
        return bool(self.api_keys or self.func_authenticate)

    @property
    def has_users(self) -> bool:
        """Whether the server admits any caller who is not an operator."""
        keys = self.api_keys
        if self.func_authenticate or not keys:
            return bool(self.func_authenticate) or self.allow_unauthenticated
        return len(keys) > 1 and not (isinstance(keys, dict) and keys.keys() <= self.operators)

    @property
    def key_holder(self) -> str:
        """The name of the only key, if there is just one and it has a name."""
        keys = self.api_keys
        is_sole = isinstance(keys, dict) and len(keys) == 1 and not self.func_authenticate
        return next(iter(keys)) if is_sole else ""
