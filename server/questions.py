"""A paused turn's questions in words, for the dialects whose clients may have only text."""

from typing import Any

from oxygraph.nodes.tools.approval import is_approval
from oxygraph.support.codec import to_text

_DECISIONS = {"approve": "approve", "yes": "approve", "reject": "reject", "no": "reject"}


def question_in_words(question: Any) -> str:
    """Returns an interrupt's value as a person is asked it."""
    if not is_approval(question):
        return to_text(question)
    calls = (f"{call['name']} with {to_text(call['args'])}" for call in question["action_requests"])
    notes = (
        f" {call['description']}" for call in question["action_requests"] if "description" in call
    )
    return f'May I call {" and ".join(calls)}?{"".join(notes)} Say "approve" or "reject".'


def decisions_in(words: str, approval: Any) -> dict[str, object] | None:
    """Returns the answer to an approval, or None if the words are more than a plain yes or no."""
    if decision := _DECISIONS.get(words.strip(" .!\r\n").lower()):
        return {"decisions": [{"type": decision} for _ in approval["action_requests"]]}
    return None
