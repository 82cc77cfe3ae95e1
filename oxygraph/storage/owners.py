"""Gives what was stored for no one in particular to a caller who has got an identity."""

from oxygraph.storage.database import Database
from oxygraph.storage.threads import IS_LISTED

# The kinds of document whose folder is their owner.
_OWNED = ("approval", "assistant", "feedback_channel", "rating", "upload", "upload_data")
_ITS_OWNER_LACKS = (
    "NOT EXISTS (SELECT 1 FROM oxy_documents AS own WHERE own.kind = oxy_documents.kind "
    "AND own.key = oxy_documents.key AND own.folder = {})"
)


async def give_unowned_to(database: Database, owner: str) -> None:
    """Conversations, with their files, ratings and approvals, and assistants. Not evals' runs."""
    kinds = ", ".join(f"'{kind}'" for kind in _OWNED)
    await database.transaction(
        [
            *(
                (f"UPDATE {table} SET owner = ? WHERE owner = '' AND {IS_LISTED}", (owner,))
                for table in ("oxy_threads", "oxy_runs")
            ),
            (
                f"UPDATE oxy_documents SET folder = ? WHERE kind IN ({kinds}) AND folder = '' "
                f"AND {_ITS_OWNER_LACKS.format('?')}",
                (owner, owner),
            ),
            (
                "UPDATE oxy_documents SET folder = ? || folder WHERE kind = 'assistant_version' "
                "AND substr(folder, 1, 1) = '/' AND "
                + _ITS_OWNER_LACKS.format("? || oxy_documents.folder"),
                (owner, owner),
            ),
        ]
    )
