"""The call path: one call's lifecycle, its journal, and how a finished call is replayed."""
