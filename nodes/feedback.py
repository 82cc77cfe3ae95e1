"""Feedback as a series of pauses: each piece answers one, and empty data ends the series."""

from typing import Any

from langgraph.types import interrupt


def feedback_channel(question: Any) -> str | None:
    """Returns the channel that an interrupt waits on, if it waits for feedback."""
    is_feedback = isinstance(question, dict) and question.get("type") == "feedback"
    return question.get("channel_id") if is_feedback else None


def ask_for_feedback(channel_id: str) -> object:
    """Pauses the run until the next piece of feedback comes, and returns it."""
    return interrupt({"type": "feedback", "channel_id": channel_id})
