"""The keys that other clients have in an entry of their `mcp.json`."""

from collections.abc import Collection, Mapping
from pathlib import Path

from oxygraph.errors import ConfigError, suggest
from oxygraph.support.folders import own_paths
from oxygraph.support.replaced import warn_replaced

_TRANSPORT = ("type", "transport", "transportType")
_REPLACED = {
    **dict.fromkeys(
        ("autoApprove", "alwaysAllow", "trust"), "a tool runs unasked, unless it needs_approval"
    ),
    **dict.fromkeys(
        ("timeout", "initTimeout", "startup_timeout_sec", "tool_timeout_sec"),
        "set timeout and start_timeout on the client, in seconds",
    ),
    **dict.fromkeys(("name", "description"), "set name and desc on the client"),
    **dict.fromkeys(
        ("tools", "includeTools", "excludeTools", "disabledTools"),
        "choose tools with an agent's tools and except_tools",
    ),
    **dict.fromkeys(("encoding", "encoding_error_handler"), "MCP is always UTF-8"),
    **dict.fromkeys(("dev", "gallery", "source", "version", "watchPaths"), "it is for an editor"),
}


def own_keys(params: Mapping[str, object], own: Collection[str]) -> dict[str, object]:
    """The entry with only our keys. Raises `ValueError` for one that no client has."""
    is_remote = any(str(params.get(key, "stdio")).lower() != "stdio" for key in _TRANSPORT)
    if is_remote or not params.keys().isdisjoint(("url", "serverUrl", "httpUrl")):
        raise ValueError(
            "this entry is not for a child process. Use StreamableMCPClient or SSEMCPClient"
        )
    known = {*own, *_TRANSPORT, *_REPLACED, "enabled"}
    for key in params.keys() - known:
        raise ValueError(f"there is no key {key!r}. {suggest(str(key), known)}")
    warn_replaced({f"params.{key}": _REPLACED[key] for key in params if key in _REPLACED})
    switch = {"disabled": True} if params.get("enabled") is False else {}
    return {key: value for key, value in params.items() if key in own} | switch


def variables_in(file: Path) -> dict[str, str]:
    """Reads the environment variables in an `envFile`."""
    from dotenv import dotenv_values

    if not file.is_file():
        raise ConfigError(f"envFile: there is no file {file.absolute()}.")
    own_paths[file.resolve()] = "a file that may hold keys"
    found = dotenv_values(file, encoding="utf-8-sig")
    return {name: value for name, value in found.items() if value is not None}
