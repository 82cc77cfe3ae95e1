"""`WorkspaceTool`: a tool whose changes to the files are committed with its result."""

from collections.abc import Iterable
from typing import ClassVar

from oxygraph.errors import CallFailed
from oxygraph.nodes.oxy import Handler, Middleware, Oxy
from oxygraph.nodes.tools.function import FunctionTool
from oxygraph.nodes.workspace.draft import Staged
from oxygraph.nodes.workspace.listing import Changes
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.attachments import NAME

WORKSPACE = "workspace"
"""The key in `extra` that says what a call has changed. Each call of these tools has it."""

_MOST_NAMED = 50


class _Runs:
    """How often a call's work has been reached in this attempt. Middleware may call it again."""

    count = 0


class WorkspaceTool(FunctionTool):
    """A function that works on the conversation's files."""

    changes_files: bool = False
    """Whether it may change files. Such calls take turns."""

    takes_attachment_names: ClassVar[bool] = True

    def work_middleware(self) -> list[Middleware]:
        return [*super().work_middleware(), self._in_workspace]

    async def _in_workspace(self, request: OxyRequest, call_next: Handler) -> OxyResponse:
        """It stands outside `timeout`, so the wait for other calls does not count."""
        call, workspace = request.frame, request.frame.run.workspace
        call.recorder.remarks[WORKSPACE] = {}
        runs = call.state(_Runs)
        runs.count += 1
        if self.changes_files and call.record.result and runs.count == 1:
            response = call.recorder.stored_response(request)
            call.recorder.remarks[WORKSPACE] = response.extra.get(WORKSPACE, {})
            return response
        if NAME.fullmatch(name := str(request.arguments.get("path"))):
            upload = await workspace.uploads.find(name)
            if not (path := await workspace.admit(upload) if upload else None):
                raise CallFailed(f"There is no attachment {name!r}. list_files shows the files.")
            request.arguments = request.arguments | {"path": path}
        if not self.changes_files:
            return await call_next(request)
        async with workspace.lock:
            return await call_next(request)

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        """Commits the changes here, since the layers around may commit a result by themselves."""
        call, response = oxy_request.frame, await super()._execute(oxy_request)
        staged = call.state(Staged)
        changes, staged.changes = staged.changes, None
        if changes:
            response.extra[WORKSPACE] = call.recorder.remarks[WORKSPACE] = _summary(changes)
            # Nothing is awaited between these two, so one commit has both or neither.
            call.run.workspace.note(call.record.call_key, changes)
            await call.store_result(response)
        return response


def has_workspace(components: Iterable[Oxy]) -> bool:
    """Returns whether any of the components works on the conversation's files."""
    return any(isinstance(component, WorkspaceTool) for component in components)


def _summary(changes: Changes) -> dict[str, object]:
    files = {path: file for path, file in changes.files.items() if not path.endswith("/")}
    written = [path for path, file in files.items() if file]
    deleted = [path for path, file in files.items() if not file]
    return {"written": written[:_MOST_NAMED], "deleted": deleted[:_MOST_NAMED], "count": len(files)}
