"""`Config`: OxyGent's `set_<section>_<key>` and `get_…`, over the process-wide settings."""

import json
import os
import re
from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from oxygraph.errors import ConfigError, describe, suggest
from oxygraph.settings import REPLACED, Settings, settings
from oxygraph.support.folders import own_paths
from oxygraph.support.replaced import forget_warnings, warn_replaced

__all__ = ["Config", "settings"]

# Accessors that OxyGent does not name after their section and key.
_OTHER_NAMES = {
    "redis_expire_time": ("redis_param", "expire_time"),
    "redis_max_size": ("redis_param", "max_size"),
    "redis_max_length": ("redis_param", "max_length"),
    "token_encoding_map": ("token_tracking", "encoding_map"),
    "token_default_encoding": ("token_tracking", "default_encoding"),
    "vearch_embedding_model_url": ("vearch", "embedding_model_url"),
}
# What a setter means when it is given no value. For a switch, that is True.
_IMPLIED: dict[tuple[str, str], Any] = {
    ("server", "allow_origins"): ["*"],
    ("server", "workers"): (os.cpu_count() or 1) * 2 + 1,
    ("message", "stream_batch_size"): 128,
}


def _apply(sections: dict[str, Any]) -> None:
    """Changes all the settings that are given, or else none."""
    models = {section: _updated(section, values) for section, values in sections.items()}
    replaced = {}
    for section, model in models.items():
        setattr(settings, section, model)
        for key, value in sections[section].items():
            name = section if section in REPLACED else f"{section}.{key}"
            if name in REPLACED and (name, value) != ("server.workers", 1):
                replaced[name] = REPLACED[name]
    warn_replaced(replaced)


def _updated(section: str, values: object) -> object:
    if section not in Settings.__pydantic_fields__:
        raise ConfigError(f"No settings section {section!r}. {suggest(section, vars(settings))}")
    if not isinstance(values, dict):
        raise ConfigError(f"The settings section {section!r} must be an object of keys.")
    model = getattr(settings, section).model_copy()
    for key, value in values.items():
        if key not in vars(model) and model.model_extra is None:
            raise ConfigError(f"No setting {section}.{key}. {suggest(key, vars(model))}")
        try:
            setattr(model, key, value)
        except ValueError as error:
            raise ConfigError(f"Bad setting {section}.{describe(error)}") from None
    return model


def _only(values: tuple[Any, ...], named: Mapping[str, object]) -> object:
    """A setter's one argument, under whatever name it was passed."""
    given = [*values, *named.values()]
    if len(given) != 1:
        raise TypeError(f"A setter of Config takes one value, not {len(given)}.")
    return given[0]


def _set(section: str, key: str, /, *values: object, **named: object) -> None:
    if not values and not named:
        if (section, key) in _IMPLIED:
            values = (_IMPLIED[section, key],)
        elif isinstance(_get(section, key), bool):
            values = (True,)
    _apply({section: {key: _only(values, named)}})


def _set_section(section: str, /, *values: object, **named: object) -> None:
    given = _only(values, named) or {}
    if section == "llm" and not given:  # OxyGent's way to send no default parameters
        (settings.llm.model_extra or {}).clear()
    _apply({section: given})


def _get(section: str, key: str) -> Any:
    return _get_section(section).get(key)


def _get_section(section: str, exclude: Collection[str] | None = None) -> dict[str, object]:
    return {key: value for key, value in getattr(settings, section) if key not in (exclude or ())}


@cache
def _accessors() -> dict[str, Callable[..., Any]]:
    found: dict[str, Callable[..., Any]] = {}
    keys = dict(_OTHER_NAMES)
    for section, model in settings:
        found[f"set_{section}_config"] = partial(_set_section, section)
        found[f"get_{section}_config"] = partial(_get_section, section)
        keys |= {f"{section}_{key}": (section, key) for key in type(model).__pydantic_fields__}
    for name, place in keys.items():
        found[f"set_{name}"], found[f"get_{name}"] = partial(_set, *place), partial(_get, *place)
    return found


def _expand(value: object, is_needed: bool) -> Any:
    """Fills in `${VARIABLE}`. One that is not set is an error, unless nothing here needs it."""
    if isinstance(value, dict):
        return {key: _expand(item, is_needed) for key, item in value.items()}
    if isinstance(value, list):
        return [_expand(item, is_needed) for item in value]
    if not isinstance(value, str):
        return value

    def value_of(match: re.Match[str]) -> str:
        if is_needed and match[1] not in os.environ:
            raise ConfigError(f"The settings file uses the unset variable {match[1]!r}.")
        return os.environ.get(match[1], "")

    return re.sub(r"\$\{(\w+)\}", value_of, value)


def _overlaid(base: object, overlay: object) -> Any:
    if not (isinstance(base, dict) and isinstance(overlay, dict)):
        return overlay
    return base | {key: _overlaid(base.get(key), value) for key, value in overlay.items()}


class _Accessors(type):
    def __getattr__(cls, name: str) -> Callable[..., object]:
        accessors = _accessors()
        if name not in accessors:
            raise AttributeError(f"Config has no {name!r}. {suggest(name, accessors)}")
        return accessors[name]

    def __dir__(cls) -> list[str]:
        return [*super().__dir__(), *_accessors()]

    @property
    def _config(cls) -> dict[str, dict[str, object]]:
        """A copy of all settings. Test suites written for OxyGent save and restore it."""
        return settings.model_dump()

    @_config.setter
    def _config(cls, sections: dict[str, dict[str, Any]]) -> None:
        for section, defaults in Settings():
            changed = {k: v for k, v in sections[section].items() if dict(defaults).get(k) != v}
            setattr(settings, section, type(defaults)(**changed))


class Config(metaclass=_Accessors):
    """`Config.set_server_port(9000)`, `Config.get_agent_llm_model()`, and so on for each key."""

    _env = "default"  # the section of the settings file that was loaded last

    @staticmethod
    def set_log_level(level: str) -> None:
        """Sets the root, terminal and file levels at once."""
        _apply({"log": dict.fromkeys(("level_root", "level_terminal", "level_file"), level)})

    @staticmethod
    def get_log_level() -> str:
        """The root level."""
        return settings.log.level_root

    @staticmethod
    def get_log_path() -> str:
        """The log file: the one that was set, or else app.log in the cache folder."""
        return settings.log.path or os.path.join(settings.cache.save_dir, "app.log")

    @staticmethod
    def set_module_config(module: str, key: Any, value: Any = None) -> None:
        """Sets one key of a section, or with a dict as `key` several."""
        _apply({module: key if isinstance(key, dict) else {key: value}})

    @staticmethod
    def get_module_config(module: str, key: str | None = None, default: Any = None) -> Any:
        """One key of a section, or without a key all of them."""
        section = _get_section(module) if module in Settings.__pydantic_fields__ else {}
        return section if key is None else section.get(key, default)

    @staticmethod
    def reset() -> None:
        """Restores every default."""
        forget_warnings()
        for section, model in Settings():
            setattr(settings, section, model)

    @classmethod
    def load_from_json(cls, path: str | Path = "./config.json", env: str | None = None) -> None:
        """Lays the file's `env` section (default: `$APP_ENV`) over its `default` section."""
        try:
            layers = json.loads(Path(path).read_bytes())
        except (OSError, ValueError) as error:
            raise ConfigError(f"Cannot read the settings file {path}: {error}") from None
        own_paths[Path(path).resolve()] = "the system's settings file"
        if not isinstance(layers, dict) or not all(isinstance(x, dict) for x in layers.values()):
            raise ConfigError(f'{path} must look like {{"default": {{"server": {{...}}}}}}.')
        env = env or os.environ.get("APP_ENV") or "default"
        if env not in layers:
            raise ConfigError(f"{path} has no section {env!r}. {suggest(env, layers)}")
        sections = _overlaid(layers.get("default", {}), layers[env])
        _apply({name: _expand(values, name not in REPLACED) for name, values in sections.items()})
        cls._env = env
