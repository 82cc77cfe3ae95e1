"""Finds the conversation that a request goes on with, by the messages that it sends again.

A client keeps only what was said. The conversation also has the tool results, the summaries and the
agent that was handed it.
"""

from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from typing import Any

import orjson

from oxygraph.runtime.startup.services import Services
from oxygraph.schemas.messages import ChatMessage
from oxygraph.schemas.request import output_text
from oxygraph.storage.backend import Storage
from oxygraph.storage.documents import Documents
from oxygraph.storage.packing import pack, sealed
from oxygraph.storage.runs import RunRecord
from oxygraph.support.codec import to_json
from oxygraph.support.digests import digest

# How many of a request's last messages may be new to us, as after an edit or an error.
_MOST_NEW_MESSAGES = 6


@dataclass(slots=True)
class Sequel:
    """One request's place in a conversation."""

    services: Services
    caller: str  # stands for all that tells one person from another
    key: str  # stands for the caller and all of the request's messages
    earlier: RunRecord | None = None  # the turn that it follows
    known: int = 0  # how many of its messages that turn has seen
    learned: str = ""  # stands for what the turns so far have found out
    is_opening: bool = False  # whether the request has no earlier answer

    @classmethod
    async def find(
        cls, services: Services, caller: object, messages: list[ChatMessage]
    ) -> "Sequel":
        """`caller` is all that tells one person from another."""
        storage = services.storage
        keys = [*accumulate(messages, _after, initial=digest(to_json(caller)))]
        for count in range(len(messages) - 1, 0, -1)[:_MOST_NEW_MESSAGES]:
            turns = await _turns(storage, keys[count]).items()
            # Chats that read alike but found out different things cannot be told apart.
            if len(turns) == 1:
                ((learned, trace_id),) = turns.items()
                if trace_id and (run := await storage.runs.latest(trace_id)):
                    count += _is_its_answer(messages[count:-1], run)
                    return cls(services, keys[0], keys[-1], run, count, learned)
            if turns:
                break
        is_opening = all(message["role"] != "assistant" for message in messages)
        return cls(services, keys[0], keys[-1], is_opening=is_opening)

    @property
    def place(self) -> dict[str, Any]:
        """The fields that `note` needs, for a process that is to call it later."""
        return {name: getattr(self, name) for name in ("caller", "key", "learned", "is_opening")}

    async def note(self, run: RunRecord, answer: str | None) -> None:
        """Lets the next request find this run, by the answer that the client has, if any."""
        key, storage = self.key, self.services.storage
        if answer is not None:
            key = _after(key, {"role": "assistant", "content": answer})
        calls = (await storage.calls.of_trace(run.trace_id))[1:]  # less the agent's own
        results = sorted(
            to_json([call.callee, orjson.loads(call.output)["output"]])
            for call in calls
            if call.output and call.node_type != "llm"
        )
        results += await self._kept_by(run)
        # Many people open with the same words, and should not come to share a conversation. So a
        # first turn is not continued if it made one model call, and has nothing that the client
        # lacks. A later one is, or each request would store the whole chat again.
        is_continued = not self.is_opening or results or len(calls) > 1
        trace_id = run.trace_id if is_continued else ""
        learned = digest(self.learned, *results)
        await _turns(storage, key).put(learned, trace_id, run.thread_id)

    async def _kept_by(self, run: RunRecord) -> list[bytes]:
        """Returns the `group_data` that the turns have set, such as the state of a user's graph."""
        carry = await self.services.turns.carried_from(run.trace_id, {})
        given = {key: sealed(value) for key, value in run.spec["group_data"].items()}
        return [pack(item) for item in carry["group_data"].items() if item not in given.items()]


def key_after(caller: str, messages: list[ChatMessage]) -> str:
    """Returns the key of a caller's request that has these messages."""
    return reduce(_after, messages, caller)


def _is_its_answer(messages: list[ChatMessage], run: RunRecord) -> bool:
    """A client may have got the answer elsewhere, as after a pause. The conversation has it."""
    if not (messages and run.result) or messages[0]["role"] != "assistant":
        return False
    return output_text(messages[0]["content"]).strip() == output_text(run.result.output).strip()


def _after(key: str, message: ChatMessage) -> str:
    """A system message may change, as when it has the time, and still be of the same chat."""
    is_system = message["role"] == "system"
    text = message.get("id", "") if is_system else output_text(message["content"]).strip()
    return digest(key, message["role"], text)


def _turns(storage: Storage, key: str) -> Documents:
    return Documents(storage.database, "completion", key)
