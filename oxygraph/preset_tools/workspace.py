"""The conversation's files, and code that runs among them in a sandbox."""

import asyncio
import os
from collections import Counter
from collections.abc import Awaitable, Callable
from fnmatch import fnmatchcase
from typing import Annotated, Any

from pydantic import Field

from oxygraph.documents.file_types import Unreadable
from oxygraph.errors import CallFailed, ConfigError, suggest
from oxygraph.nodes.files.delivery import DELIVERED_PATH, deliver
from oxygraph.nodes.sandbox import BubblewrapRunner, Outcome, Runner
from oxygraph.nodes.tools.function import FunctionHub
from oxygraph.nodes.workspace.draft import Draft, folders_home
from oxygraph.nodes.workspace.listing import File, normal_path, obstacle
from oxygraph.nodes.workspace.quota import OverQuota, Quota
from oxygraph.nodes.workspace.reading import search, some_of, text_of
from oxygraph.nodes.workspace.text import check_writable, edited, page
from oxygraph.nodes.workspace.tool import WorkspaceTool
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.support.codec import clean_text

_MOST_LISTED = 100
_SECONDS_AROUND_A_COMMAND = 300  # to wait for the runner, and to copy the files in and out

FilePath = Annotated[str, Field(min_length=1)]
Selection = Annotated[str, "A folder, or a pattern such as *.csv"]
Number = Annotated[int, Field(ge=1)]


class WorkspaceHub(FunctionHub):
    """The workspace's tools. It tries its sandbox at start-up."""

    runner: Any = Field(default=None, repr=False, exclude=True)
    """The `Runner` of its commands, or None if it has no tool that runs any."""

    async def init(self) -> None:
        if self.runner is None:
            return
        without = "For the file tools alone, use make_workspace_tools(runs_code=False)."
        if os.name != "posix":
            raise ConfigError(f"A workspace runs code only on Linux or macOS. {without}")
        from oxygraph.nodes.workspace.folder import sweep  # it needs POSIX

        try:
            await self.runner.check()
        except ConfigError as error:
            raise ConfigError(f"{error} {without}") from None
        await asyncio.to_thread(sweep, folders_home())


def make_workspace_tools(
    *,
    runner: Runner | None = None,
    runs_code: bool = True,
    command_timeout: float = 60,
    max_files: int = 5_000,
    max_file_bytes: int = 64 * 2**20,
    max_bytes: int = 256 * 2**20,
    max_stored_bytes: int = 2**30,
    **fields: Any,
) -> FunctionHub:
    """Tools that work on the conversation's files. All such hubs of a system see the same files.

    Args:
        runner: The sandbox of `run_python` and `run_command`. The default is `BubblewrapRunner()`.
        runs_code: Whether it has those two tools. Without them it needs no sandbox.
        command_timeout: How many seconds one command may run.
        max_files: How many files a workspace may hold.
        max_file_bytes: The size of the largest file.
        max_bytes: The size of all its files together.
        max_stored_bytes: The size of all that a conversation stores, with earlier versions.
        fields: The hub's, such as `name` or `needs_approval`.
    """
    quota = Quota(max_files, max_file_bytes, max_bytes, max_stored_bytes)
    for name in ("max_files", "max_file_bytes", "max_bytes", "max_stored_bytes"):
        if type(limit := getattr(quota, name)) is not int or limit < 1:
            raise ConfigError(f"{name} must be an integer above 0, not {limit!r}.")
    if not (isinstance(command_timeout, int | float) and 0 < command_timeout < 1e9):
        raise ConfigError(f"command_timeout must be seconds above 0, not {command_timeout!r}.")
    if not isinstance(runner, Runner | None):
        raise ConfigError(f"runner must be a Runner, such as BubblewrapRunner(), not {runner!r}.")
    if runner and not runs_code:
        raise ConfigError("There is a runner, but runs_code=False. Drop one of them.")
    fields = {"name": "workspace_tools", "desc": "Works on the conversation's files."} | fields
    hub, files = WorkspaceHub(**fields), _Files(quota)
    readers = (files.list_files, files.read_file, files.search_files, files.deliver_file)
    tools = [WorkspaceTool(func_process=method) for method in readers]
    for writer in (files.write_file, files.edit_file):
        tools.append(WorkspaceTool(func_process=writer, changes_files=True))
    if runs_code:
        hub.runner = runner or BubblewrapRunner()
        code = _Code(quota, hub.runner, command_timeout)
        # So that the command's own limit comes first, which keeps its output.
        own: dict[str, Any] = {"timeout": command_timeout + _SECONDS_AROUND_A_COMMAND}
        own = {} if "timeout" in fields else own
        # They come first, since a small model takes the first tool that might do.
        commands = (code.run_python, code.run_command)
        tools[:0] = [WorkspaceTool(func_process=run, changes_files=True, **own) for run in commands]
    hub.function_tools = {tool.name: tool for tool in tools}
    return hub


class _Files:
    """A model reads the docstrings of these methods."""

    def __init__(self, quota: Quota) -> None:
        self._quota = quota

    async def list_files(self, request: OxyRequest, path: Selection = "") -> str:
        """List the workspace's files, attachments included."""
        files = await _selected(request, path)
        lines = [_described(name, file) for name, file in files.items()]
        if len(lines) > _MOST_LISTED:
            lines = _by_folder(files, normal_path(path))
        if len(lines) > _MOST_LISTED:
            more = f"[And {len(lines) - _MOST_LISTED:,} more. Give a pattern, such as a*.txt.]"
            lines[_MOST_LISTED:] = [more]
        return "\n".join(lines) or "The workspace is empty."

    async def read_file(
        self,
        request: OxyRequest,
        path: FilePath,
        line: Number = 1,
        lines: Number = 200,
        column: Number = 1,
    ) -> str:
        """Read lines of a text, PDF or Office file."""
        workspace = request.frame.run.workspace
        path, file = _find(await workspace.files(), path)
        try:
            text = await text_of(workspace, file, await workspace.read(path, file))
        except Unreadable as problem:
            raise CallFailed(f"{path!r} cannot be read as text. {problem}") from None
        return await asyncio.to_thread(page, text, line, lines, column)

    async def search_files(
        self, request: OxyRequest, text: Annotated[str, Field(min_length=1)], path: Selection = ""
    ) -> str:
        """Find the lines of files that contain a text, in any case."""
        if "\n" in text:
            raise CallFailed("Give text from within one line.")
        files = {name: file for name, file in (await _selected(request, path)).items() if file.size}
        return await search(request.frame.run.workspace, files, text)

    async def write_file(self, request: OxyRequest, path: FilePath, content: str) -> str:
        """Create or replace a text file."""
        check_writable(path, content)
        path, data = normal_path(path), clean_text(content).encode()
        await (await Draft.open(request, self._quota)).write(path, data)
        return f"Wrote {len(data):,} bytes to {path}."

    async def edit_file(
        self,
        request: OxyRequest,
        path: FilePath,
        old_text: Annotated[str, Field(min_length=1)],
        new_text: str,
    ) -> str:
        """Replace a text that occurs exactly once in a file."""
        draft = await Draft.open(request, self._quota)
        path, file = _find(draft.files, path)
        before = await draft.workspace.read(path, file)
        data, line = await asyncio.to_thread(edited, before, old_text, new_text)
        await draft.write(path, data)
        return f"Edited {path} at line {line}."

    async def deliver_file(self, request: OxyRequest, path: FilePath) -> str:
        """Hand a file to the user with your answer. Naming it is not enough."""
        workspace = request.frame.run.workspace
        path, file = _find(files := await workspace.files(), path)
        name = path.rpartition("/")[2]
        if any(other != path and other.rpartition("/")[2] == name for other in files):
            name = path.replace("/", "-")
        await deliver(request, name, await workspace.read(path, file))
        request.frame.recorder.remarks[DELIVERED_PATH] = path
        return f"Delivered {path} ({file.size:,} bytes)."


class _Code:
    """A model reads the docstrings of the public methods."""

    def __init__(self, quota: Quota, runner: Runner, seconds: float) -> None:
        self._quota, self._runner, self._seconds = quota, runner, seconds

    async def run_python(self, request: OxyRequest, code: str) -> OxyResponse:
        """Run Python code that computes from the workspace's files, and get what it prints.

        It is offline, and only files are kept.
        """
        response = await self._run(request, self._runner.run_python, code)
        if response.state is OxyState.FAILED:  # or a small model reports the error as its answer
            response.output += "\n[Correct the code, and call run_python again.]"
        return response

    async def run_command(self, request: OxyRequest, command: str) -> OxyResponse:
        """Run a shell command among the workspace's files, offline."""
        return await self._run(request, self._runner.run_command, command)

    async def _run(
        self, request: OxyRequest, run: Callable[..., Awaitable[Outcome]], text: str
    ) -> OxyResponse:
        """A command that fails keeps its changes, as in a shell."""
        draft = await Draft.open(request, self._quota)
        outcome, refusal = Outcome(0, "", ""), ""
        try:
            async with draft.on_disk() as folder:
                outcome = await run(text, folder, timeout=self._seconds)
        except OverQuota as error:  # what the command has printed is still of use
            refusal = str(error)
        changed = {path: file for path, file in draft.changes.files.items() if path[-1] != "/"}
        lists = {
            "Written": [path for path, file in changed.items() if file],
            "Deleted": [path for path, file in changed.items() if not file],
            "Not kept, being no plain file with a usable name": outcome.left_out + draft.left_out,
        }
        lines = [outcome.stdout.rstrip("\n"), outcome.stderr.rstrip("\n")]
        lines += [f"[Exit code {outcome.code}.]"] if outcome.code > 0 else []
        lines += [f"[{what}: {some_of(paths)}.]" for what, paths in lists.items() if paths]
        lines.append(refusal)
        output = clean_text("\n".join(filter(None, lines))) or "It ran and printed nothing."
        state = OxyState.FAILED if outcome.code or refusal else OxyState.COMPLETED
        return OxyResponse(state=state, output=output)


def _find(files: dict[str, File], given: str) -> tuple[str, File]:
    if (path := normal_path(given)) in files:
        return path, files[path]
    hint = suggest(path, files) if 0 < len(files) <= _MOST_LISTED else "list_files shows the files."
    raise CallFailed(obstacle(files, path) or f"There is no file {path!r}. {hint}")


async def _selected(request: OxyRequest, given: str) -> dict[str, File]:
    """Returns the file at a path, those in a folder, or those that match a pattern."""
    files, path = await request.frame.run.workspace.files(), normal_path(given)
    names = [name for name in files if not path or f"{name}/".startswith(f"{path}/")]
    patterns = (path, path.replace("**/", ""))  # a star matches slashes too
    names = names or [name for name in files if any(fnmatchcase(name, p) for p in patterns)]
    if path and not names:
        raise CallFailed(f"No file or folder matches {path!r}. list_files shows the files.")
    return {name: files[name] for name in sorted(names)}


def _described(path: str, file: File) -> str:
    return f"{path} (an empty folder)" if path.endswith("/") else f"{path} ({file.size:,} bytes)"


def _by_folder(files: dict[str, File], within: str) -> list[str]:
    """Lists the files of one folder, and only counts those of the folders in it."""
    own, counts = [], Counter[str]()
    for path, file in files.items():
        start = len(within) + 1 if within and path.startswith(f"{within}/") else 0
        if (slash := path.find("/", start)) < 0:
            own.append(_described(path, file))
        else:
            counts[path[:slash]] += not path.endswith("/")
    return [*(f"{folder}/ ({count:,} files)" for folder, count in counts.items()), *own]


workspace_tools = make_workspace_tools()
"""Tools that read, write, search and deliver the conversation's files, and run code among them."""
