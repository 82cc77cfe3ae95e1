"""Commands on another machine, with all the rights of the account that logs in."""

from typing import Any

from oxygraph.nodes.tools.ssh import SSHTools


def make_ssh_tools(auth_info: dict[str, Any] | None = None, **fields: Any) -> SSHTools:
    """`ssh_tool` for the machine in `auth_info`, or else for that of a `ShellUseAgent`.

    `fields` are the hub's, such as `name`, `command_timeout` or `needs_approval`.
    """
    return SSHTools(auth_info=auth_info, **fields)


ssh_tools = make_ssh_tools()
"""A tool that runs commands over SSH, with the login of the system's `ShellUseAgent`."""
