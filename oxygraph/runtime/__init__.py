"""The registry, the run manager and the event log."""
