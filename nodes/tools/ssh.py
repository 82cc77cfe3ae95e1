"""`ssh_tool`: a command in a lasting shell on another machine."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, cast

from pydantic import PositiveFloat, PrivateAttr

from oxygraph.errors import CallFailed, ConfigError, needs_extra
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.remote.auth_info import AuthInfo
from oxygraph.nodes.tools.base import BaseTool, ToolProvider
from oxygraph.nodes.tools.unconfined import Unconfined, UnconfinedTool
from oxygraph.schemas import OxyRequest
from oxygraph.support.codec import clean_text
from oxygraph.support.documented import validated_as

if TYPE_CHECKING:
    from oxygraph.nodes.remote.ssh import Shells

SSH_TOOL = "ssh_tool"
_SPARE_SECONDS = 120  # so that a command's own limit, which keeps its output, comes first


class SSHLogin(Unconfined):
    """The base class of components that run commands over SSH. It tries the login at start-up."""

    auth_info: Annotated[AuthInfo | Mapping[str, object], validated_as(AuthInfo)] | None = None
    """Where and how to log in: an `AuthInfo`, or a dict of its fields."""
    command_timeout: PositiveFloat = 300
    """How many seconds a command may run before it is interrupted."""

    _shells: "Shells | None" = PrivateAttr(None)

    async def init(self) -> None:
        if not self.auth_info and "command_timeout" in self.model_fields_set:
            raise ConfigError(f"Set command_timeout where auth_info is, not on {self.name!r}.")
        await super().init()
        if self.auth_info:
            with needs_extra("ssh", repr(self.name)):
                from oxygraph.nodes.remote.ssh import Shells
            self._shells = Shells(cast(AuthInfo, self.auth_info))
            try:
                await self._shells.check_login()
            except CallFailed as error:
                raise ConfigError(f"{self.name!r} failed to start. {error}") from None

    async def cleanup(self) -> None:
        if self._shells:
            await self._shells.close()
        await super().cleanup()

    async def run_command(self, command: str, oxy_request: OxyRequest) -> str:
        """Runs a command in the conversation's shell, and returns its output."""
        assert self._shells, "only a login with auth_info is asked"
        if "\0" in command:
            raise CallFailed("A shell command cannot hold a NUL character.")
        root = oxy_request.frame.root
        records = root.calls_below(root.record.node_id)
        has_past = bool(oxy_request.from_trace_id) or any(
            record.finished and record.callee == oxy_request.callee for record in records
        )
        conversation = oxy_request.group_id
        return await self._shells.run(
            conversation, clean_text(command), self.command_timeout, has_past
        )


class SSHTools(ToolProvider, SSHLogin):
    """Offers `ssh_tool`.

    Without `auth_info`, it uses the shells of the system's `ShellUseAgent`.
    """

    name: str = "ssh_tools"
    desc: str = "Runs commands on another machine."

    def tools(self) -> list[BaseTool]:
        tool = UnconfinedTool(func_process=self.ssh_tool, is_open_to_users=self.is_open_to_users)
        tool.presume_idempotent(False)
        if "timeout" not in self.model_fields_set:
            longest = max(login.command_timeout for login in (self, *self._agents()))
            tool.timeout = longest + _SPARE_SECONDS
        return [tool]

    async def init(self) -> None:
        if not self.auth_info and not self._agents():
            raise ConfigError(
                f"{self.name!r} has no machine to log in to. Give a ShellUseAgent auth_info, or "
                "use preset_tools.make_ssh_tools(auth_info)."
            )
        await super().init()

    async def ssh_tool(
        self, shell_command: Annotated[str, "The command line."], oxy_request: OxyRequest
    ) -> str:
        """Run a command on the remote machine. The shell keeps its directory and variables."""
        return await self._login_for(oxy_request.frame).run_command(shell_command, oxy_request)

    def _agents(self) -> list[SSHLogin]:
        everyone = self.mas.oxy_name_to_oxy.values()
        return [o for o in everyone if isinstance(o, SSHLogin) and o.delegates and o.auth_info]

    def _login_for(self, call: CallContext) -> SSHLogin:
        if self.auth_info:
            return self
        agents = self._agents()
        callers = [agent for agent in agents if call.parent and agent is call.parent.oxy]
        if len(callers or agents) > 1:
            raise CallFailed(
                "Several agents have auth_info, so the machine is not clear. "
                "Give this caller its own preset_tools.make_ssh_tools(auth_info, name=...)."
            )
        return (callers or agents)[0]
