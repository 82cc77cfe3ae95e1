"""`shared_data` and `group_data`: dicts whose every access goes through the journal."""

from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from typing import TYPE_CHECKING, Any

from oxygraph.nodes.calls.branches import Branch, current_branch
from oxygraph.nodes.calls.cells import Cell, View
from oxygraph.nodes.calls.headers import UNSTORED_KEYS, CallHeaders, Names
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.merging import MISSING
from oxygraph.support.codec import MAX_DEPTH
from oxygraph.support.counts import Count
from oxygraph.support.unstored import Unstored

# An entry's name in the journal is a letter and its key. A capital marks a key that is a number.
SHARED, GROUP, _KEYS_OF = "s", "g", "k"


class RunData:
    """Both dicts of one attempt, as its journal has left them."""

    def __init__(
        self, journal: Journal, shared: Mapping[str, object], group: Mapping[str, object]
    ) -> None:
        self.shared = _Data(self, SHARED, shared)
        self.group = _Data(self, GROUP, group)
        self.graph_step: int | None = None  # the root graph's, for time travel
        self.header_names: Names = {}  # of the headers that the turn has been given
        self.headers: dict[str, CallHeaders] = {}  # by call
        self._journal = journal
        self._stores: dict[str, dict[Any, Any]] = {SHARED: self.shared, GROUP: self.group}
        self._stores[_KEYS_OF] = {}
        self._cells: dict[str, Cell] = {}
        self._visited: set[Cell] = set()
        for name in list(journal.versions):
            self._cell(name)

    def open_headers(self, call_key: str, callers: CallHeaders | None) -> CallHeaders:
        """Gives a new call its caller's headers, or else the turn's."""
        if callers:
            opened = callers.for_callee(call_key)
        else:
            given = {key: value for key, value in dict.items(self.shared) if key in UNSTORED_KEYS}
            opened = CallHeaders(self._journal, call_key, given, self.header_names)
        self.headers[call_key] = opened
        return opened

    def running_headers(self) -> CallHeaders | None:
        """Returns the headers of the running call, if that is one of this attempt's."""
        branch = current_branch.get()
        is_ours = branch and branch.block.journal is self._journal
        return self.headers.get(branch.block.place[0]) if branch and is_ours else None

    def read(self, name: str) -> Any:
        """Returns an entry as the running branch should see it."""
        with self._journal.lock:
            cell, view = self._enter(name)
            return view.read() if view else cell.value

    def write(self, name: str, value: object) -> None:
        """Sets an entry on behalf of the running branch."""
        with self._journal.lock:
            cell, view = self._enter(name)
            if view:
                view.write(value)
            else:
                cell.assign(value)

    def keys_of(self, scope: str, stored: Sequence[object]) -> list[Any]:
        """Which keys a dict has is an entry of its own, so that replay finds the same ones."""
        with self._journal.lock:
            name = _KEYS_OF + scope
            if self._cell(name).value != stored:
                self.restore(name, stored)
            return list(self.read(name))

    def is_local(self, name: str) -> bool:
        """Returns whether an entry holds a value that cannot be stored, such as a lock."""
        with self._journal.lock:
            return self._cell(name).is_local

    def give(self, shared_data: Mapping[str, object]) -> None:
        """Takes what a resume has added."""
        for key, value in shared_data.items():
            if name := self.shared.name_of(key):
                self._cell(name).give(value)
            else:
                self.shared[key] = value

    def restore(self, name: str, value: object) -> None:
        """Sets an entry in no branch's name."""
        with self._journal.lock:
            cell = self._cell(name)
            cell.receive(None)
            cell.graph_step = self.graph_step
            cell.assign(value)
            cell.save()

    def settle(self) -> None:
        """Journals the visits that are under way."""
        if self._visited:
            with self._journal.lock:
                while self._visited:
                    self._visited.pop().save()

    def leave(self, branch: Branch) -> None:
        """Ends a branch's visits to the entries that it has used."""
        if branch.views:
            with self._journal.lock:
                for view in branch.views.values():
                    view.leave()

    def arrive(self, branch: Branch, step_id: str) -> None:
        """Lets a branch that has finished a step go on with the mutable values that it holds."""
        branch.last_step = step_id
        if branch.views:
            with self._journal.lock:
                branch.views = {n: view for n, view in branch.views.items() if view.holds_something}
                for view in branch.views.values():
                    view.arrive()

    def _cell(self, name: str) -> Cell:
        if name not in self._cells:
            scope, key = name[0], int(name[1:]) if name[0].isupper() else name[1:]
            self._cells[name] = Cell(self._journal, name, self._stores[scope.lower()], key)
        return self._cells[name]

    def _enter(self, name: str) -> tuple[Cell, View | None]:
        cell, branch = self._cell(name), current_branch.get()
        self._visited.add(cell)
        if branch is None or branch.block.journal is not self._journal or self._journal.is_detached:
            cell.receive(None)
            view = None
        elif (view := branch.views.get(name)) is None:
            if cell.graph_step != self.graph_step:
                cell.save()
            view = branch.views[name] = View(branch, cell)
            branch.block.with_data.add(branch)
        cell.graph_step = self.graph_step
        return cell, view


def as_replayed(value: Any, _path: tuple[int, ...] = ()) -> object:
    """The value, with each `shared_data` or `group_data` in it read through the journal.

    A JSON encoder would read the live entries, which hold the changes of later code too.
    """
    if type(value) is _Data:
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


class _Data(_Dict):
    """`shared_data` or `group_data`, with each access routed through the journal.

    It subclasses dict so that `isinstance` checks pass. Its copies are plain dicts.
    """

    def __init__(self, run_data: RunData, scope: str, values: Mapping[str, object]) -> None:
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
        """The entries as they stand, for a result or a question that holds the whole dict."""
        return {key: value for key, value in dict.items(self) if self.name_of(key)}

    def as_replayed(self) -> dict[Any, Any]:
        """The entries that the running branch sees, less those that a later attempt will lack."""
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
        """A value that was lost is not there, so that code can make it anew."""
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
