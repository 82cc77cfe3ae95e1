"""An exception as plain values, so that replayed code can catch it again."""

from contextlib import suppress
from typing import Any

from oxygraph.storage.values.classes import find_class, name_of
from oxygraph.support.unstored import Unstored


def error_fields(error: Exception) -> list[Any] | None:
    """Returns None if the error would not read the same when rebuilt."""
    attributes = {name: _data(value) for name, value in vars(error).items()}
    fields = [*name_of(type(error)), [*map(_data, error.args)], attributes]
    with suppress(Exception):
        if str(error_from(fields)) == str(error):
            return fields
    return None


def error_from(fields: list[Any]) -> Exception:
    """Rebuilds an error without its `__init__`. Raises `LookupError` if its class is not loaded."""
    module, path, arguments, attributes = fields
    kind = find_class(module, path)
    if not issubclass(kind, Exception):
        raise LookupError(path)
    error = kind.__new__(kind, *arguments)
    error.args = tuple(arguments)
    vars(error).update(attributes)
    return error


def _data(value: object) -> object:
    """Leaves out objects, such as a request with its credentials."""
    if isinstance(value, dict):
        return {key: _data(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(_data, value)]
    is_data = isinstance(value, str | int | float | None)
    return value if is_data else Unstored(type(value).__name__, None)
