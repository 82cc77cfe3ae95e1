"""Gives what was stored for no one in particular to a caller who has got an identity."""

from oxygraph.storage.database import Database
from oxygraph.storage.threads import IS_LISTED

# The kinds of document whose folder is their owner.
_OWNED = ("approval", "assistant", "feedback_channel", "rating", "upload", "upload_data")


async def give_unowned_to(database: Database, owner: str) -> None:
    """Moves conversations but an eval's, files, ratings, approvals, assistants and crons."""
    kinds = ", ".join(f"'{kind}'" for kind in _OWNED)
    # An assistant's versions are in the folder "OWNER/ID".
    is_unowned = (
        f"(kind IN ({kinds}) AND folder = '' "
        "OR kind = 'assistant_version' AND substr(folder, 1, 1) = '/')"
    )
    is_taken = (
        "EXISTS (SELECT 1 FROM oxy_documents AS own WHERE own.kind = oxy_documents.kind "
        "AND own.folder = ? || oxy_documents.folder AND own.key = oxy_documents.key)"
    )
    move = f"UPDATE oxy_documents SET folder = ? || folder WHERE {is_unowned} AND NOT {is_taken}"
    await database.transaction(
        [
            (f"UPDATE oxy_threads SET owner = ? WHERE owner = '' AND {IS_LISTED}", (owner,)),
            (f"UPDATE oxy_runs SET owner = ? WHERE owner = '' AND {IS_LISTED}", (owner,)),
            ("UPDATE oxy_timers SET owner = ? WHERE owner = ''", (owner,)),
            (move, (owner, owner)),
        ]
    )
