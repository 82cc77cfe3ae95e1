"""Routes each access to `shared_data` and `group_data` to a cell, in the running branch's name.

Each top-level key is a `Cell`, and each branch that uses a cell has a `View` of it. The engine
keeps three rules, on which replay depends:

1. It calls `leave` before a branch takes a step or ends, and `arrive` when the step has returned.
   So each visit lies between two steps, and the journal files it under the earlier one.
2. It calls `settle` before it journals a step or a result. So the changes that led to either are
   stored no later than that.
3. It holds the journal's lock throughout, since sync tools use the data from threads.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from oxygraph.nodes.calls.branches import Branch, current_branch
from oxygraph.nodes.calls.cells import Cell
from oxygraph.nodes.calls.data_dict import GROUP, SHARED, DataDict
from oxygraph.nodes.calls.headers import UNSTORED_KEYS, CallHeaders, Names
from oxygraph.nodes.calls.journal import Journal
from oxygraph.nodes.calls.views import View

_KEYS_OF = "k"  # the scope of the two cells that list the keys of `SHARED` and of `GROUP`


class RunData:
    """Both dicts of one attempt, as its journal has left them."""

    def __init__(
        self, journal: Journal, shared: Mapping[str, object], group: Mapping[str, object]
    ) -> None:
        self.shared = DataDict(self, SHARED, shared)
        self.group = DataDict(self, GROUP, group)
        self.graph_step: int | None = None  # the root graph's, for time travel
        self.header_names: Names = {}  # of the headers that the turn has been given
        self.headers: dict[str, CallHeaders] = {}  # by call
        self._journal = journal
        self._stores = {SHARED: self.shared, GROUP: self.group, _KEYS_OF: dict[Any, Any]()}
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
        """Returns a dict's keys. They are a cell too, so that replay finds the same ones."""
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
        """Sets the entries of `shared_data` that a resume has brought."""
        for key, value in shared_data.items():
            if name := self.shared.name_of(key):
                self._cell(name).give(value)
            else:
                self.shared[key] = value

    def restore(self, name: str, value: object) -> None:
        """Sets an entry in no branch's name."""
        with self._journal.lock:
            cell = self._cell(name)
            cell.admit(None)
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
            cell.admit(None)
            view = None
        elif (view := branch.views.get(name)) is None:
            if cell.graph_step != self.graph_step:
                cell.save()
            view = branch.views[name] = View(branch, cell)
            branch.block.with_data.add(branch)
        cell.graph_step = self.graph_step
        return cell, view
