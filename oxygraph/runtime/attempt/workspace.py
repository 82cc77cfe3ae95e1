"""Connects a turn's workspace to its journal, and to what the turn before has handed on."""

from typing import TYPE_CHECKING, Any

from oxygraph.nodes.calls.journal import FILES
from oxygraph.nodes.workspace.state import Layer, Workspace
from oxygraph.nodes.workspace.tool import has_workspace
from oxygraph.schemas.attachments import NAME
from oxygraph.storage.contents import share_contents
from oxygraph.storage.upload_uses import share_files
from oxygraph.support.codec import to_text

if TYPE_CHECKING:
    from oxygraph.runtime.attempt.attempt import Attempt


class TurnFiles:
    """Makes the attempt's `Workspace` on first use, since most turns have none."""

    def __init__(self, attempt: "Attempt") -> None:
        self._attempt = attempt
        self._handed: list[Layer] = []
        self._workspace: Workspace | None = None

    @property
    def workspace(self) -> Workspace:
        """The conversation's files."""
        if self._workspace is None:
            attempt = self._attempt
            place = attempt.services.storage.database, attempt.run.thread_id
            owner = attempt.run.owner or attempt.trust.user
            self._workspace = Workspace(
                *place, owner, self._handed, attempt.journal.files, self._note
            )
        return self._workspace

    def _note(self, call_key: str, changes: list[Any]) -> None:
        self._attempt.journal.note(FILES, call_key, self._attempt.data.graph_step, changes)

    async def open(self, handed: list[Layer]) -> None:
        """Begins with the files of the turn before, and adds the turn's attachments."""
        await self.close()
        attempt, self._handed, self._workspace = self._attempt, handed, None
        journal, database = attempt.journal, attempt.services.storage.database
        if handed and attempt.is_hosted:  # each turn within a user's graph has a thread of its own
            threads = attempt.request.from_trace_id, attempt.run.thread_id
            await share_contents(database, *threads, self.workspace.owner)
            await share_files(database, *threads)
        fork = (attempt.run.origin or {}).get("forked")
        if fork and not (journal.records or journal.files):
            await self._travel_to(*fork)
        arguments = attempt.request.arguments
        said = to_text(arguments.get("query", "")) + to_text(arguments.get("attachments", ""))
        names = dict.fromkeys(match[0] for match in NAME.finditer(said))
        if names and attempt.spec.blocked is None:
            await self._admit([*names])

    async def _travel_to(self, trace_id: str, step: int) -> None:
        """Takes over what another trace had changed by one step of its graph."""
        attempt = self._attempt
        for kind, _, key, *fields in await attempt.services.storage.journal.of_trace(trace_id):
            # Outside the graph, only attachments and an earlier journey's files have no call.
            if kind == FILES and (not key if fields[0] is None else fields[0] <= step):
                attempt.journal.note(FILES, "", None, fields[1])

    async def _admit(self, names: list[str]) -> None:
        if has_workspace(self._attempt.registry.by_name.values()):
            for name in names:
                if upload := await self.workspace.uploads.find(name):
                    await self.workspace.admit(upload)

    def handed_on(self) -> list[Layer]:
        """Returns the layers that the next turn begins with."""
        return self.workspace.handed_on() if self._handed or self._attempt.journal.files else []

    async def close(self) -> None:
        """Deletes the copy on disk."""
        if self._workspace:
            await self._workspace.drop_folder()
