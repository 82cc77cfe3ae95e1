"""`Tape`: records what models reply, and replays it in their place."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from langgraph.errors import GraphBubbleUp

from oxygraph.errors import CallFailed, StorageError
from oxygraph.evals.files import check_replaceable
from oxygraph.evals.tapes.entries import (
    Entry,
    Line,
    check_is_tape,
    difference,
    read_tape,
    write_tape,
)
from oxygraph.evals.tapes.lines import as_digest, error_line, replayed, reply_line, request_lines
from oxygraph.evals.tapes.redaction import Redactor
from oxygraph.graphs.graph_agent import GraphAgent
from oxygraph.graphs.remote import RemoteAgent
from oxygraph.nodes.oxy import Handler, Oxy
from oxygraph.nodes.policies.sandbox import Sandbox, current_sandbox
from oxygraph.schemas import OxyRequest, OxyResponse


class NotOnTape(CallFailed):
    """A replay was asked for something that was not recorded."""


def speaks_for_a_model(oxy: Oxy) -> bool:
    """Whether it is a model, or an agent whose models are out of oxygraph's sight."""
    return oxy.category == "llm" or isinstance(oxy, GraphAgent | RemoteAgent)


class Tape:
    """Use `with Tape.record(path):` or `with Tape.replay(path):` around runs or an eval."""

    def __init__(
        self, path: Path, tools: bool, ignore: Sequence[str], entries: list[Entry] | None
    ) -> None:
        self.path = path
        """The tape's file."""
        self.is_replay = entries is not None
        """Whether it replays, and does not record."""
        self.misses: list[str] = []
        """For each request that was not on the tape, how it differed."""
        self.has_tools, self._ignore = tools, list(ignore)
        self._redactor = Redactor(ignore)
        self._entries = {entry.key: entry for entry in entries or ()}
        self._askers: dict[tuple[bytes, str], list[str]] = {}  # node ids, by request and case
        self._exit = ExitStack()

    @classmethod
    def record(
        cls, path: str | os.PathLike[str], *, tools: bool = False, ignore: Sequence[str] = ()
    ) -> Self:
        """A tape that is written when its block ends without an exception.

        With `tools`, it also holds their results, and a replay runs none of them. `ignore` has
        regular expressions for the parts of a request that change from run to run.
        """
        check_replaceable(Path(path), "tape", check_is_tape)
        return cls(Path(path), tools, [ignore] if isinstance(ignore, str) else ignore, None)

    @classmethod
    def replay(cls, path: str | os.PathLike[str]) -> Self:
        """A tape that answers for all models. Its block raises `NotOnTape` if it could not."""
        settings, entries = read_tape(Path(path))
        return cls(Path(path), settings["tools"], settings["ignore"], entries)

    def __enter__(self) -> Self:
        sandbox = Sandbox(middleware=[self._around], is_offline=self.is_replay)
        self._exit.enter_context(sandbox.entered())
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._exit.close()
        if kind is None and not self.is_replay:
            answered = [entry for entry in self._entries.values() if entry.replies]
            write_tape(self.path, {"tools": self.has_tools, "ignore": self._ignore}, answered)
        # A failed assertion is most likely the miss's doing, so the miss is the news.
        if self.misses and kind in (None, AssertionError):
            more = len(self.misses) - 1
            raise NotOnTape(self.misses[0] + (f"\nSo it went with {more} more." if more else ""))

    async def _around(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        oxy, sandbox = request.frame.oxy, current_sandbox.get()
        case = sandbox.name if sandbox else ""
        if speaks_for_a_model(oxy) or (self.has_tools and not oxy.delegates):
            return await self._taped(request, call_next, case)
        response = await call_next(request)
        self._note_secrets(oxy, response, case)
        return response

    def _note_secrets(self, oxy: Oxy, response: OxyResponse, case: str) -> None:
        if oxy.category != "llm" and not oxy.delegates:
            self._redactor.note_result(case, response.output, oxy.is_save_data)

    async def _taped(self, request: OxyRequest, call_next: Handler, case: str) -> OxyResponse:
        oxy = request.frame.oxy
        lines = self._redactor.request(request_lines(request), request, case)
        asked = Entry(lines if oxy.is_save_data else as_digest(lines))
        # Equal requests are counted as they begin, and one that a pause repeats is counted once.
        askers = self._askers.setdefault((asked.key, case), [])
        if request.node_id not in askers:
            askers.append(request.node_id)
        place = askers.index(request.node_id)
        if self.is_replay:
            return await replayed(self._find(asked).reply_for(case, place), request)

        def keep(line: Line) -> None:
            takes = self._entries.setdefault(asked.key, asked).replies.setdefault(case, {})
            takes[place] = self._redactor.reply(line, request, case)

        try:
            response = await call_next(request)
        except (GraphBubbleUp, StorageError):
            raise
        except Exception as error:
            keep(error_line(error))
            raise
        self._note_secrets(oxy, response, case)
        keep(reply_line(response))
        return response

    def _find(self, asked: Entry) -> Entry:
        if entry := self._entries.get(asked.key):
            return entry
        self.misses.append(
            f"A request to {asked.request[0]['call']!r} is not on the tape {self.path}. "
            f"If the change is meant, record it again. {difference(asked, self._entries.values())}"
        )
        raise NotOnTape(self.misses[-1])
