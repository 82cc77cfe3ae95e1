"""The HTTP headers in `shared_data`: which call sees which, and which have been lost.

Their values are credentials, and are never stored. Their names are, so that a later attempt can
tell a turn that had none from one that has lost them.
"""

import re
from collections.abc import Collection, Mapping

from oxygraph.errors import CallFailed
from oxygraph.nodes.calls.journal import HEADERS, Journal
from oxygraph.nodes.calls.merging import MISSING

# The headers of the request that began the turn, and those that the program has set.
INHERITED, DYNAMIC = UNSTORED_KEYS = ("_headers", "headers")

# Headers that describe one hop, one body or one MCP session, and so are never handed on.
NOT_FORWARDED = re.compile(
    r"host|connection|keep-alive|te|trailer|transfer-encoding|upgrade|expect|range|last-event-id"
    r"|accept|accept-encoding|origin|referer|(content|proxy|if|sec|mcp)-.*"
)
_FROM_ANY_CLIENT = ("user-agent", "accept-language", "cache-control", "pragma", "priority")
_CREDENTIAL = re.compile(r"auth|token|key|secret|cookie|session|jwt|user|tenant")

Names = Mapping[str, Collection[str]]  # of headers, by their key in `shared_data`


class HeadersLost(CallFailed):
    """A call needs headers that its turn had, and has no longer."""


def without_headers(shared_data: Mapping[str, object]) -> dict[str, object]:
    """Returns `shared_data` without the HTTP headers, which are never stored."""
    return {key: value for key, value in shared_data.items() if key not in UNSTORED_KEYS}


def header_names(shared_data: Mapping[str, object], *earlier: Names) -> dict[str, list[str]]:
    """Returns the `earlier` names, and those of the headers that may identify a caller."""
    found = {
        key: _names(shared_data.get(key)).union(*(names.get(key, ()) for names in earlier))
        for key in UNSTORED_KEYS
    }
    return {key: sorted(names) for key, names in found.items() if names}


def _names(headers: object) -> set[str]:
    names = {str(name).lower() for name in headers} if isinstance(headers, Mapping) else ()
    return {n for n in names if n not in _FROM_ANY_CLIENT and not NOT_FORWARDED.fullmatch(n)}


def _copied(values: Mapping[str, object]) -> dict[str, object]:
    return {key: dict(value) if isinstance(value, dict) else value for key, value in values.items()}


class CallHeaders:
    """The HTTP headers that one call finds in `shared_data`.

    A call begins with a copy of its caller's headers. What its input hooks set reaches only the
    calls that it makes, so a client's token goes to no other server. What the call sets later, as
    a login does, passes to its caller when the call ends.
    """

    def __init__(
        self, journal: Journal, call_key: str, values: Mapping[str, object], had: Names
    ) -> None:
        """`had` names the headers that the caller, or the turn, had in an earlier attempt."""
        self.values: dict[str, object] = {}
        self.looked_for: set[str] = set()  # the keys that the call's code has read
        self.missed: set[str] = set()  # lost request headers that its code or a caller's has read
        self._journal, self._call_key = journal, call_key
        self._noted: Names = {}  # the names that the journal has for this call
        self._absent: dict[str, set[str]] = {}
        self._before_work: dict[str, object] | None = None
        if values or had or call_key in journal.header_names:  # most turns have no headers
            self.values = _copied(values)
            self._noted = header_names(values, had, journal.header_names.get(call_key, {}))
            self._absent = {key: {*n} - _names(values.get(key)) for key, n in self._noted.items()}

    @property
    def absent(self) -> Names:
        """The names of the headers that the call had in an earlier attempt, and lacks now."""
        self.take_note()
        return self._absent

    def for_callee(self, call_key: str) -> "CallHeaders":
        """Returns the headers of a call that this one is making."""
        callee = CallHeaders(self._journal, call_key, self.values, self.absent)
        callee.missed = self.missed
        return callee

    def read(self, key: str) -> object:
        """Returns what the call has under a key, or `MISSING`."""
        self.looked_for.add(key)
        if key == INHERITED:
            self.missed = self.missed | self.lost(key)
        return self.values.get(key, MISSING)

    def lost(self, key: str, needed: Collection[str] = ()) -> set[str]:
        """Returns the names of the headers that the call had, and has no longer.

        A resume may come from another client, so its request need repeat only the credentials,
        and those that are `needed`.
        """
        present = _names(self.values.get(key))
        absent = self._absent.get(key, set()) - present
        if key == INHERITED and key in self.values:
            return {name for name in absent if name in needed or _CREDENTIAL.search(name)}
        if key == DYNAMIC and not present:  # a hook could not derive them from the lost ones
            return absent | self.missed
        return absent

    def take_note(self) -> None:
        """Journals the names of the headers that the call has gained."""
        if not (self.values or self._absent):
            return
        for key, absent in self._absent.items():
            absent -= _names(self.values.get(key))
        if (names := header_names(self.values, self._noted, self._absent)) != self._noted:
            self._journal.note(HEADERS, self._call_key, names)
            self._noted = names

    def begin_work(self) -> None:
        """Marks the end of the input hooks."""
        if self._before_work is None:
            self._before_work = _copied(self.values)
            self.take_note()

    def hand_back(self, caller: "CallHeaders") -> None:
        """Gives the caller what has been set since the work began, or was set and is lost."""
        if self._before_work is None or not (self.values or self._before_work or self._absent):
            return
        for key in UNSTORED_KEYS:
            if key not in self.values and key in self._before_work:
                caller.values.pop(key, None)
            elif self.values.get(key) != self._before_work.get(key):
                caller.values[key] = self.values[key]
        for key, names in self.absent.items():
            caller._absent.setdefault(key, set()).update(names)
        caller.take_note()
