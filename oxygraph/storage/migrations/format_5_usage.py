"""The part of format 5 that adds up model calls by day, user, agent and model.

A trigger keeps the sums, so they change in the same transaction as the call's row, and a row that
is written twice counts once. They belong to no conversation: deleting one does not undo its cost.
"""

from oxygraph.storage.migrations.schema import Migration

COUNTS = (
    *("input_tokens", "output_tokens", "total_tokens", "cached_tokens", "cache_write_tokens"),
    *("cache_write_1h_tokens", "reasoning_tokens", "estimated_tokens"),
)
COST_COLUMNS = f"{', '.join(f'{name} BIGINT' for name in COUNTS)}, usd DOUBLE PRECISION"
_SUMS = (*COUNTS, "usd", "unpriced_tokens")
_IS_PAID = "coalesce({0}input_tokens, {0}total_tokens, {0}usd) IS NOT NULL"
_UNPRICED = "CASE WHEN {0}.usd IS NULL THEN coalesce({0}.total_tokens, 0) ELSE 0 END"
_OWNER = "coalesce((SELECT owner FROM oxy_runs WHERE run_id = NEW.trace_id), '')"
# A fallback is called by the model that it stands in for.
_AGENT = """coalesce((SELECT caller FROM oxy_calls
    WHERE node_id = NEW.father_node_id AND node_type = 'llm'), NEW.caller)"""


def usage_table(is_postgres: bool) -> Migration:
    """The table `oxy_usage`, its triggers, and the index that finds the calls of part of a day."""
    return [
        f"""CREATE TABLE oxy_usage (
            day TEXT NOT NULL, owner TEXT NOT NULL, agent TEXT NOT NULL, model TEXT NOT NULL,
            earliest DOUBLE PRECISION NOT NULL, latest DOUBLE PRECISION NOT NULL,
            {COST_COLUMNS}, unpriced_tokens BIGINT
            {")" if is_postgres else ", PRIMARY KEY (day, owner, agent, model)) WITHOUT ROWID"}""",
        f"CREATE INDEX oxy_calls_paid ON oxy_calls (started) WHERE {_IS_PAID.format('')}",
        *(_postgres_triggers() if is_postgres else _sqlite_triggers()),
    ]


def _added(has_old: bool) -> dict[str, str]:
    """What a write of a call's row adds to each sum. NULL stands for a count that is not known."""
    new = {name: f"NEW.{name}" for name in (*COUNTS, "usd")}
    if not has_old:
        return new | {"unpriced_tokens": _UNPRICED.format("NEW")}
    changes = {name: f"{value} - coalesce(OLD.{name}, 0)" for name, value in new.items()}
    return changes | {"unpriced_tokens": f"{_UNPRICED.format('NEW')} - {_UNPRICED.format('OLD')}"}


def _adding(added: dict[str, str], least: str, greatest: str) -> str:
    sums = (f"{name} = coalesce({name} + ({n}), {name}, {n})" for name, n in added.items())
    times = f"earliest = {least}(earliest, NEW.started), latest = {greatest}(latest, NEW.started)"
    return ", ".join([times, *sums])


def _sqlite_triggers() -> list[str]:
    key = f"date(CAST(NEW.started AS INTEGER), 'unixepoch'), {_OWNER}, {_AGENT}, NEW.callee"
    adding = _adding({name: f"excluded.{name}" for name in _SUMS}, "min", "max")
    values = {"INSERT": _added(has_old=False).values(), "UPDATE": _added(has_old=True).values()}
    return [
        f"""CREATE TRIGGER oxy_usage_on_{event.lower()} AFTER {event} ON oxy_calls
        WHEN {_IS_PAID.format("NEW.")} BEGIN
            INSERT INTO oxy_usage
            VALUES ({key}, NEW.started, NEW.started, {", ".join(added)})
            ON CONFLICT (day, owner, agent, model) DO UPDATE SET {adding};
        END"""
        for event, added in values.items()
    ]


def _postgres_triggers() -> list[str]:
    """A row that another transaction holds is passed over, and its key gets one more row.

    Waiting for it would make workers take turns, and could deadlock their group commits.
    """
    added = _added(has_old=True)  # in an insert, OLD's fields are NULL
    return [
        "CREATE INDEX oxy_usage_by_day ON oxy_usage (day, owner, agent, model)",
        f"""CREATE FUNCTION oxy_add_usage() RETURNS trigger LANGUAGE plpgsql AS $$
        DECLARE
            its_day text :=
                to_char(to_timestamp(floor(NEW.started)) AT TIME ZONE 'UTC', 'YYYY-MM-DD');
            its_owner text := {_OWNER};
            its_agent text := {_AGENT};
        BEGIN
            UPDATE oxy_usage SET {_adding(added, "least", "greatest")} WHERE ctid = (
                SELECT ctid FROM oxy_usage WHERE day = its_day AND owner = its_owner
                AND agent = its_agent AND model = NEW.callee LIMIT 1 FOR UPDATE SKIP LOCKED);
            IF NOT FOUND THEN
                INSERT INTO oxy_usage VALUES (its_day, its_owner, its_agent, NEW.callee,
                    NEW.started, NEW.started, {", ".join(added.values())});
            END IF;
            RETURN NULL;
        END $$""",
        f"""CREATE TRIGGER oxy_add_usage AFTER INSERT OR UPDATE ON oxy_calls FOR EACH ROW
        WHEN ({_IS_PAID.format("NEW.")}) EXECUTE FUNCTION oxy_add_usage()""",
    ]
