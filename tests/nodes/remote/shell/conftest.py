"""An SSH server on loopback. As OpenSSH does, it gives each session a process group."""

import asyncio
import os
import signal
from contextlib import suppress
from subprocess import PIPE

import asyncssh
import pytest

PASSWORD = "tr0ub4dor-and-3"


class Accounts(asyncssh.SSHServer):
    def __init__(self, connections):
        self.connection_made = connections.append

    def password_auth_supported(self):
        return True

    def validate_password(self, username, password):
        return (username, password) == ("ada", PASSWORD)


class Machine:
    def __init__(self, home):
        self.home = home
        self.path = os.environ["PATH"]
        self.connections = []
        self.children = []

    async def session(self, process):
        child = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", process.command),
            **dict.fromkeys(["stdin", "stdout", "stderr"], PIPE),
            cwd=self.home,
            env={"HOME": str(self.home), "PATH": self.path},
            start_new_session=True,
            # A test run in the background inherits an ignored SIGINT, which no session would.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.children.append(child)
        feeding = asyncio.create_task(copy(process.stdin, child.stdin))
        feeding.add_done_callback(lambda _: child.stdin.close())
        await asyncio.gather(copy(child.stdout, process.stdout), copy(child.stderr, process.stderr))
        feeding.cancel()
        process.exit(await child.wait() & 255)


async def copy(reader, writer):
    with suppress(OSError, asyncssh.Error):
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()


@pytest.fixture
async def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    machine = Machine(tmp_path / "remote")
    machine.home.mkdir()
    host_key, machine.key = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
    server = await asyncssh.listen(
        "127.0.0.1",
        0,
        server_factory=lambda: Accounts(machine.connections),
        server_host_keys=[host_key],
        authorized_client_keys=asyncssh.import_authorized_keys(
            machine.key.export_public_key().decode()
        ),
        process_factory=machine.session,
        encoding=None,
    )
    port = server.get_port()
    machine.known_hosts = tmp_path / ".ssh" / "known_hosts"
    machine.known_hosts.parent.mkdir()
    machine.known_hosts.write_bytes(b"[127.0.0.1]:%d %b" % (port, host_key.export_public_key()))
    machine.auth = {"hostname": "127.0.0.1", "port": port, "username": "ada", "password": PASSWORD}
    yield machine
    server.close()
    for connection in machine.connections:
        connection.close()
    for child in machine.children:
        if child.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
        await child.wait()
