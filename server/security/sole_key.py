"""Keeps the history of a server's only key with that key, once there are other callers.

A sole key has no identity, so what it makes has no owner. The database remembers which it was.
"""

import logging

from oxygraph.server.options import ServerOptions
from oxygraph.server.security.access import key_label, owners_by_digest
from oxygraph.storage.backend import Storage
from oxygraph.storage.owners import give_unowned_to

logger = logging.getLogger("oxygraph")


async def follow_sole_key(storage: Storage, options: ServerOptions) -> None:
    """At a server's start, notes its only key, or gives that key's history to its holder."""
    owners = {key_label(digest): owner for digest, owner in owners_by_digest(options).items()}
    memory = storage.documents("sole_key")
    if None in owners.values():
        await memory.put("label", next(iter(owners)))
    elif owners and (heir := owners.get(await memory.get("label") or "")):
        await give_unowned_to(storage.database, heir)
        await memory.delete("label")
        logger.info("The conversations of the former only key now belong to %r.", heir)
