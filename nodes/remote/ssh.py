"""Logs in over SSH, and keeps one shell for each conversation."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import asyncssh

from oxygraph.errors import CallFailed, describe
from oxygraph.nodes.remote.auth_info import AuthInfo
from oxygraph.nodes.remote.shell import Shell
from oxygraph.nodes.tools.secrets import Mask

MAX_SHELLS = 64  # past that, the one that has been idle longest is closed
NEW_SHELL = "[This is a new shell: it has no directory or variables from earlier commands.]"


@dataclass
class _Seat:
    """A conversation's shell, and the commands that use it or wait for it."""

    shell: Shell | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0


class Shells:
    """The shells on one remote machine, one for each conversation."""

    def __init__(self, auth: AuthInfo) -> None:
        self._auth = auth
        self._mask = Mask([auth.password.get_secret_value()] if auth.password else [])
        self._seats: dict[str, _Seat] = {}  # by conversation, the last used last
        # An OpenSSH server drops connections at random once ten are logging in.
        self._logins = asyncio.Semaphore(8)

    async def check_login(self) -> None:
        """Logs in and out once, so that a wrong login fails at start-up."""
        async with await self._connect():
            pass

    async def run(self, conversation: str, command: str, timeout: float, has_past: bool) -> str:
        """Runs a command in a conversation's shell, and returns its output.

        If the shell is new and the conversation `has_past` commands, the output says so first.
        """
        async with self._seat(conversation) as seat:
            note = ""
            if seat.shell is None or not seat.shell.is_open:
                if seat.shell:
                    await seat.shell.close()
                seat.shell = await Shell.start(await self._connect())
                note = f"{NEW_SHELL}\n" if has_past else ""
            return note + self._mask(await seat.shell.run(command, timeout))

    async def close(self) -> None:
        """Closes every shell."""
        seats, self._seats = self._seats, {}
        await asyncio.gather(*(seat.shell.close() for seat in seats.values() if seat.shell))

    @asynccontextmanager
    async def _seat(self, conversation: str) -> AsyncIterator[_Seat]:
        seat = self._seats.pop(conversation, _Seat())
        self._seats[conversation] = seat  # last in the order, as the most recently used
        seat.users += 1
        try:
            idle = [key for key, other in self._seats.items() if not other.users]
            surplus = [
                self._seats.pop(key) for key in idle[: max(len(self._seats) - MAX_SHELLS, 0)]
            ]
            await asyncio.gather(*(other.shell.close() for other in surplus if other.shell))
            async with seat.turn:
                yield seat
        finally:
            seat.users -= 1

    async def _connect(self) -> asyncssh.SSHClientConnection:
        auth = self._auth
        try:
            async with self._logins:
                return await asyncssh.connect(  # () leaves a choice to ~/.ssh/config
                    auth.hostname,
                    auth.port or (),
                    username=auth.username or (),
                    password=auth.password and auth.password.get_secret_value(),
                    client_keys=[str(auth.key_filename.expanduser())] if auth.key_filename else (),
                    passphrase=auth.passphrase and auth.passphrase.get_secret_value(),
                    known_hosts=self._known_hosts(),
                    connect_timeout=auth.timeout,
                    keepalive_interval=30,
                )
        except asyncssh.HostKeyNotVerifiable:
            port = f"-p {auth.port} " if auth.port else ""
            raise CallFailed(
                f"The host key of {auth.hostname} is unknown, or has changed. Check its "
                f"fingerprint with the host's owner, then trust it: ssh-keyscan {port}"
                f"{auth.hostname} >> {auth.known_hosts or '~/.ssh/known_hosts'}"
            ) from None
        except asyncssh.PermissionDenied:
            raise CallFailed(
                f"{auth.hostname} refused the login. "
                "Check username, and password or key_filename, in auth_info."
            ) from None
        except (OSError, ValueError, asyncssh.Error) as error:
            raise CallFailed(f"Cannot log in to {auth.hostname}: {describe(error)}") from None

    def _known_hosts(self) -> str | tuple[()] | None:
        if not self._auth.check_host_key:
            return None
        file = self._auth.known_hosts
        return str(file.expanduser()) if file else ()
