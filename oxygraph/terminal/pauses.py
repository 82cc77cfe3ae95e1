"""Asks the person at the prompt what a paused run is waiting for."""

from collections.abc import Mapping
from typing import Any

from oxygraph.nodes.feedback import feedback_channel
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.support.codec import to_json, to_text, value_of
from oxygraph.terminal.keyboard import Keyboard
from oxygraph.terminal.screen import Screen

_DECISIONS = {
    "approve": ("approve", "a", "yes", "y"),
    "edit": ("edit", "e"),
    "reject": ("reject", "r", "no", "n"),
}


class Questions:
    """Puts a paused run's questions to the person at the terminal."""

    def __init__(self, screen: Screen, keyboard: Keyboard) -> None:
        self._screen = screen
        self._keyboard = keyboard

    async def answers_to(self, interrupts: list[dict[str, Any]]) -> dict[str, object]:
        """Asks each question, and returns the answers by interrupt id."""
        return {asked["id"]: await self._answer(asked["value"]) for asked in interrupts}

    async def _answer(self, question: Any) -> object:
        if is_approval(question):
            allowed = {c["action_name"]: c["allowed_decisions"] for c in question["review_configs"]}
            decisions = [
                await self._decide(action, allowed.get(action["name"], _DECISIONS))
                for action in question["action_requests"]
            ]
            return {"decisions": decisions}
        if feedback_channel(question) is not None:
            return await self._keyboard.read("Feedback (an empty line ends it): ")
        self._screen.line(to_text(question), "bold yellow")
        return value_of(await self._keyboard.read("Answer: "))

    async def _decide(self, action: Mapping[str, object], allowed: list[str]) -> dict[str, Any]:
        name, arguments = action["name"], to_json(action["args"]).decode()
        # Show the arguments in full, as JSON, so that the person approves exactly what will run.
        self._screen.line(f"{name} needs approval: {arguments}", "bold yellow")
        if description := action.get("description"):
            self._screen.line(to_text(description), "yellow")
        offered = [decision for decision in _DECISIONS if decision in allowed]
        prompt = ", ".join(f"[{decision[0]}]{decision[1:]}" for decision in offered)
        while True:
            word, _, reason = (await self._keyboard.read(f"{prompt}? ")).partition(" ")
            word = word.lower().rstrip(",:.")
            match next((d for d in offered if word in _DECISIONS[d]), None), reason.strip():
                case "approve", "":  # "yes, but ..." is no approval
                    return {"type": "approve"}
                case "reject", reason:
                    return {"type": "reject"} | ({"message": reason} if reason else {})
                case "edit", "":
                    edited = {"name": name, "args": await self._edit(arguments)}
                    return {"type": "edit", "edited_action": edited}
            self._screen.line(f"Type one of: {', '.join(offered)}. A reason may follow a reject.")

    async def _edit(self, draft: str) -> dict[str, object]:
        while True:
            draft = await self._keyboard.read("Arguments: ", draft)
            if isinstance(arguments := value_of(draft), dict):
                return arguments
            self._screen.line('Write the arguments as a JSON object, such as {"name": "value"}.')
