"""A database that refuses writes."""


async def refuse(mas, database_kind, *writes):
    """Makes writes such as "UPDATE ON oxy_runs" fail. Returns the statements that undo it."""
    execute = mas.storage.database.execute
    if database_kind == "sqlite":
        action = "BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
        undo = [f"DROP TRIGGER refuse_{number}" for number in range(len(writes))]
    else:
        await execute(
            "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS "
            "'BEGIN RAISE ''the disk is full''; END'"
        )
        action, undo = "EXECUTE FUNCTION refuse()", ["DROP FUNCTION refuse CASCADE"]
    for number, write in enumerate(writes):
        await execute(f"CREATE TRIGGER refuse_{number} BEFORE {write} FOR EACH ROW {action}")
    return undo
