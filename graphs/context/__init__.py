"""Keeps an agent's prompt within its model's context window."""
