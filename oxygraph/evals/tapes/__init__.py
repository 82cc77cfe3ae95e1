"""Tapes: recorded model replies and tool results, which a test or an eval replays."""
