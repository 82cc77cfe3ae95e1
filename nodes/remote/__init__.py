"""Agents that run in another process."""
