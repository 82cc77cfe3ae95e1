"""Storage in PostgreSQL, for several machines. Needs the `postgres` extra."""
