"""An agent works in a lasting shell. An SSH server on loopback stands in for the other machine."""

import asyncio
import secrets
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

import asyncssh

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM

PASSWORD = secrets.token_hex()


class Login(asyncssh.SSHServer):
    def password_auth_supported(self):
        return True

    def validate_password(self, username, password):
        return secrets.compare_digest(password.encode(), PASSWORD.encode())


async def copy(reader, writer):
    while data := await reader.read(4096):
        writer.write(data)


async def session(process):
    shell = await asyncio.create_subprocess_shell(
        process.command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True
    )
    assert shell.stdin is not None
    output = asyncio.create_task(copy(shell.stdout, process.stdout))
    try:
        await copy(process.stdin, shell.stdin)
    finally:
        output.cancel()
        shell.stdin.close()
        await shell.wait()


async def main(known_hosts):
    key = asyncssh.generate_private_key("ssh-ed25519")
    known_hosts.write_bytes(b"127.0.0.1 " + key.export_public_key())
    options = {"server_host_keys": [key], "process_factory": session, "encoding": None}
    server = await asyncssh.create_server(Login, "127.0.0.1", 0, **options)
    auth_info = {"hostname": "127.0.0.1", "port": server.get_port(), "known_hosts": known_hosts}
    auth_info |= {"username": "demo", "password": PASSWORD}

    llm = ScriptedLLM(replies=["```shell\ncd /usr\n```", "```shell\npwd\n```", "I am in /usr."])
    async with MAS(oxy_space=[llm, oxy.ShellUseAgent(name="ops", auth_info=auth_info)]) as mas:
        print(await mas.call("ops", {"query": "Go to /usr, and check that you are there."}))
    print(llm.requests[-1][-1]["content"])
    server.close()
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "known_hosts")))
