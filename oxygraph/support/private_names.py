"""Reads another library's private names, so that a release without one fails with a clear error.

LangGraph's private names have a module of their own, `langgraph_internals.py`.
"""

from importlib import import_module
from typing import Any

from oxygraph.errors import ConfigError


def private_attribute(owner: object, name: str, package: str) -> Any:
    """Returns an attribute that `package` does not document. Raises `ConfigError` if it is gone.

    Call it before overriding a method too, since an override that nothing calls fails in silence.
    """
    try:
        return getattr(owner, name)
    except AttributeError:
        raise _missing(name, package) from None


def private_import(module: str, name: str, package: str) -> Any:
    """Returns a name from a private module of `package`. Raises `ConfigError` if either is gone."""
    try:
        return private_attribute(import_module(module), name, package)
    except ImportError:
        raise _missing(module, package) from None


def _missing(name: str, package: str) -> ConfigError:
    return ConfigError(
        f"The installed version of {package} has no {name}, which oxygraph depends on. "
        f"Install a version of {package} that has it, or upgrade oxygraph."
    )
