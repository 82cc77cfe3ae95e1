"""Searches for a better prompt, within a budget, and measures it on cases that it never saw."""
