"""Notices a connection pooler that shares sessions, as PgBouncer does in transaction mode."""

from oxygraph.errors import ConfigError
from oxygraph.storage.postgres.connections import Connection, Server

_ROUNDS = 3


async def require_own_sessions(server: Server, connection: Connection, name: str) -> None:
    """Raises unless each connection keeps a session to itself. It leaves nothing in the sessions.

    `name` is the application name for the second connection that this may need.
    """
    if await _session_of(connection) == connection.info.backend_pid:  # a pooler makes that id up
        return
    async with await server.connect(application_name=name) as other:
        sessions: dict[Connection, set[int]] = {connection: set(), other: set()}
        # Twice each, since a pooler that hands its sessions out in turn may have just two.
        for asker in (connection, connection, other, other) * _ROUNDS:
            sessions[asker].add(await _session_of(asker))
    first, second = sessions.values()
    if first & second or len(first | second) > len(sessions):
        raise ConfigError(
            f"{server.label} is behind a pooler in transaction mode, such as PgBouncer's "
            "pool_mode = transaction. Workers find their runs by LISTEN, and take turns by session "
            "locks, and neither passes such a pooler. Connect directly, or in session mode."
        )


async def _session_of(connection: Connection) -> int:
    cursor = await connection.execute("SELECT pg_backend_pid()", prepare=False)
    ((pid,),) = await cursor.fetchall()
    return int(pid)
