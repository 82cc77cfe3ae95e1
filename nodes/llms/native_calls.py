"""Joins the streamed fragments of native tool calls, however a server numbers them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import orjson

from oxygraph.support.codec import clean_text, to_text

ID_LENGTH = 9  # some Mistral models take only ids of nine letters and digits
_RUN_BY_PROVIDER = "srvtoolu_"  # LiteLLM lists the calls of Claude's own tools among the others


@dataclass(slots=True)
class _Call:
    id: str
    name: str
    pieces: list[str] = field(default_factory=list)
    echo: dict[str, Any] = field(default_factory=dict)

    def has_all_arguments(self) -> bool:
        if not (self.pieces and self.pieces[-1].rstrip().endswith("}")):
            return False
        try:
            orjson.loads("".join(self.pieces))
        except ValueError:
            return False
        return True


class NativeCalls:
    """Servers omit or reuse the index and the id, so a new call is known by any sign of one."""

    def __init__(self) -> None:
        self._calls: list[_Call] = []
        self._by_index: dict[int | None, _Call] = {}
        self._by_id: dict[str, _Call] = {}

    def add(
        self, index: int | None, call_id: str | None, name: str | None, arguments: object
    ) -> None:
        """Adds one streamed fragment to the call that it belongs to, or starts a new call."""
        call_id, name = str(call_id or ""), str(name or "")
        piece = arguments if isinstance(arguments, str) else _as_json(arguments)
        call = self._by_index.get(index)
        if call is not None and call.id != call_id:
            call = self._by_id.get(call_id, call)
        if call is None and not name and self._calls:
            call = self._by_id.get(call_id, self._calls[-1])

        if call is None or self._is_another(call, call_id, name):
            call = self._start(call_id, name)
        elif piece.lstrip().startswith("{") and call.has_all_arguments():
            call = self._start(call_id, call.name)
        elif name != call.name:
            call.name += name
        self._by_index[index] = call
        if piece:
            call.pieces.append(piece)

    def add_echo(self, index: int | None, echo: Mapping[str, object]) -> None:
        """Keeps what must go back with the call whose fragment was just added."""
        self._by_index[index].echo |= echo

    def echoes(self) -> list[dict[str, object]]:
        """Returns, for each call, the fields that its provider wants back in later requests."""
        return [call.echo for call in self._to_run()]

    def whole(self) -> list[dict[str, str]]:
        """The calls as `Reply.tool_calls` has them, each with an id of its own."""
        calls: dict[str, dict[str, str]] = {}
        for call in self._to_run():
            call_id = call.id if call.id and call.id not in calls else uuid4().hex[:ID_LENGTH]
            arguments = clean_text("".join(call.pieces))
            calls[call_id] = {"id": call_id, "name": clean_text(call.name), "arguments": arguments}
        return list(calls.values())

    def _to_run(self) -> list[_Call]:
        return [call for call in self._calls if not call.id.startswith(_RUN_BY_PROVIDER)]

    @staticmethod
    def _is_another(call: _Call, call_id: str, name: str) -> bool:
        if not (name and call.name):
            return False
        if call_id and call_id != call.id:
            return True
        is_rest_of_name = bool(call.id) and not call_id and not call.pieces
        return name != call.name and not is_rest_of_name

    def _start(self, call_id: str, name: str) -> _Call:
        call = _Call(call_id, name)
        self._calls.append(call)
        if call_id:
            self._by_id[call_id] = call
        return call


def _as_json(arguments: object) -> str:
    """Returns a call's arguments as JSON text. Some servers send them as an object."""
    return "" if arguments is None else to_text(arguments)
