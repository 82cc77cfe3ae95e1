"""The dict that users' code knows as `shared_data` or `group_data`.

Every method ends in `RunData.read`, `write` or `keys_of`, so that no access bypasses the journal.
There are two exceptions: HTTP headers, which belong to the running call, and keys that cannot be
stored, which last only for one attempt.
"""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any

from oxygraph.nodes.calls.headers import UNSTORED_KEYS, CallHeaders
from oxygraph.nodes.calls.merging import MISSING
from oxygraph.support.codec import MAX_DEPTH
from oxygraph.support.counts import Count
from oxygraph.support.unstored import Unstored

if TYPE_CHECKING:
    from oxygraph.nodes.calls.data import RunData

# An entry's name in the journal is a letter and its key. A capital marks a key that is a number.
SHARED, GROUP = "s", "g"


def as_replayed(value: Any, _path: tuple[int, ...] = ()) -> object:
    """Returns the value, with each `DataDict` in it read through the journal.

    A JSON encoder would read the live entries, which hold the changes of later code too.
    """
    if type(value) is DataDict:
        return value.as_replayed()
    if type(value) not in (dict, list, tuple) or id(value) in _path or len(_path) > MAX_DEPTH:
        return value
    path = (*_path, id(value))
    if type(value) is dict:
        return {key: as_replayed(item, path) for key, item in value.items()}
    return [as_replayed(item, path) for item in value]


def _is_there(value: object) -> bool:
    return value is not MISSING and type(value) is not Unstored


if TYPE_CHECKING:
    _Dict = dict[Any, Any]
else:

    class _Dict(MutableMapping, dict):
        """A dict whose methods all go through the few that a subclass defines."""


class DataDict(_Dict):
    """`shared_data` or `group_data`, with each access routed through the journal.

    It subclasses dict so that `isinstance` checks pass. Its copies are plain dicts.
    """

    def __init__(self, run_data: "RunData", scope: str, values: Mapping[str, object]) -> None:
        dict.__init__(self, values)
        self._run_data, self._scope = run_data, scope

    def name_of(self, key: object) -> str | None:
        """Returns an entry's name in the journal, or None if the entry is never stored."""
        if type(key) in (int, Count):
            return f"{self._scope.upper()}{key}"
        if not isinstance(key, str) or (self._scope == SHARED and key in UNSTORED_KEYS):
            return None
        return self._scope + key if key.isascii() or key.isprintable() else None

    def stored_form(self) -> dict[Any, Any]:
        """Returns the live entries, for a result or a question that holds the whole dict."""
        return {key: value for key, value in dict.items(self) if self.name_of(key)}

    def as_replayed(self) -> dict[Any, Any]:
        """Returns the entries that the running branch sees, less those that cannot be stored."""
        names = {key: self.name_of(key) for key in self}
        return {
            k: self[k] for k, name in names.items() if name and not self._run_data.is_local(name)
        }

    def _read(self, key: object) -> object:
        if name := self.name_of(key):
            return self._run_data.read(name)
        if headers := self._headers_under(key):
            return headers.read(str(key))
        return dict.get(self, key, MISSING)

    def _headers_under(self, key: object) -> CallHeaders | None:
        """Each call has its own values under the keys of the HTTP headers."""
        is_header = self._scope == SHARED and key in UNSTORED_KEYS
        return self._run_data.running_headers() if is_header else None

    def __getitem__(self, key: object) -> object:
        value = self._read(key)
        if value is MISSING:
            raise KeyError(key)
        if type(value) is Unstored:
            scope = "shared_data" if self._scope == SHARED else "group_data"
            raise value.unstored_error(f"{scope}[{key!r}]")
        return value

    def __contains__(self, key: object) -> bool:
        """A value that could not be stored counts as absent, so that code can make it anew."""
        return _is_there(self._read(key))

    def setdefault(self, key: object, default: object = None) -> Any:
        if not _is_there(value := self._read(key)):
            value = self[key] = default
        return value

    def __setitem__(self, key: object, value: object) -> None:
        if name := self.name_of(key):
            self._run_data.write(name, value)
        elif headers := self._headers_under(key):
            headers.values[str(key)] = value
        else:
            dict.__setitem__(self, key, value)

    def __delitem__(self, key: object) -> None:
        if self._read(key) is MISSING:
            raise KeyError(key)
        if name := self.name_of(key):
            self._run_data.write(name, MISSING)
        elif headers := self._headers_under(key):
            del headers.values[str(key)]
        else:
            dict.__delitem__(self, key)

    def __iter__(self) -> Iterator[Any]:
        stored: list[object] = []
        local: list[object] = []
        for key, value in list(dict.items(self)):
            name = self.name_of(key)
            is_stored = name and _is_there(value) and not self._run_data.is_local(name)
            (stored if is_stored else local).append(key)
        if headers := self._headers_under(UNSTORED_KEYS[0]):
            local += headers.values
        keys = dict.fromkeys([*self._run_data.keys_of(self._scope, stored), *local])
        return iter([key for key in keys if key in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __reversed__(self) -> Iterator[object]:
        return iter([*iter(self)][::-1])

    def copy(self) -> dict[Any, Any]:
        return {key: self[key] for key in self}

    def __or__(self, other: Any) -> Any:
        return self.copy() | other

    def __ior__(self, other: Any) -> Any:
        self.update(other)
        return self

    def __repr__(self) -> str:
        return repr(self.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self.copy(),)
