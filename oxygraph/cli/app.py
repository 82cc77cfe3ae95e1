"""Finds the system that an APP argument names."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from oxygraph.errors import ConfigError
from oxygraph.mas import MAS


def load_app(app: str) -> MAS:
    """The APP's own unstarted `mas`, or else one made of its `oxy_space`."""
    module = _import(app)
    if isinstance(mas := getattr(module, "mas", None), MAS):
        return mas
    oxy_space = getattr(module, "oxy_space", None)
    if not isinstance(oxy_space, list | tuple):
        raise ConfigError(
            f"{app} must define, at its top level, a list `oxy_space = [...]` or `mas = MAS(...)`."
        )
    return MAS(oxy_space=oxy_space)


def load_function(place: str) -> Callable[..., object]:
    """The function that `FILE.py:NAME` or `MODULE:NAME` names. The APP is not imported again."""
    where, _, name = place.rpartition(":")
    path = str(Path(where).absolute())
    loaded = [
        m for m in [*sys.modules.values()] if getattr(m, "__dict__", {}).get("__file__") == path
    ]
    function = getattr(loaded[-1] if loaded else _import(where), name, None)
    if not callable(function):
        raise ConfigError(f"{where} has no function {name!r}.")
    return cast(Callable[..., Any], function)


def _import(name: str) -> ModuleType:
    is_file = name.endswith(".py") or Path(name).name != name
    return _import_file(Path(name)) if is_file else _import_module(name)


def _import_file(path: Path) -> ModuleType:
    """Imports a file, which may import its neighbours. Its main block does not run."""
    name = path.stem if path.stem not in sys.modules else f"{path.stem}_app"
    spec = spec_from_file_location(name, path.absolute()) if path.is_file() else None
    if spec is None or spec.loader is None:
        raise ConfigError(f"There is no Python file {path}.")
    sys.path.insert(0, str(path.absolute().parent))
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import_module(name: str) -> ModuleType:
    missing = ConfigError(f"There is no module {name!r}. APP is like app.py or package.module.")
    if not all(name.split(".")):
        raise missing
    sys.path.insert(0, str(Path.cwd()))
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):  # else it is the APP's own import that failed
            raise missing from None
        raise
