"""Decides, as a reply streams in, which of it may be shown as the answer."""

import re

from oxygraph.nodes.llms.json_text import span_at
from oxygraph.nodes.llms.reasoning import CHANNEL_OPENINGS, THINK_CLOSE, THINK_OPEN, split_reasoning
from oxygraph.nodes.llms.text_protocol import CALL_TAG, names_a_tool, opens_with_a_call
from oxygraph.nodes.llms.vendor_markup import MARK_OPENINGS

_TAG_START = re.compile("<")
_CALL_START = re.compile(r"[<{\[`]")
_FENCE = re.compile(r"```[\w-]{0,20}+\s*+")
_ALWAYS_RESCANNED = 128  # characters
_MAX_JSON_VALUES = 2000  # after so many, the rest of a reply is sent when it is complete
_MARKS = (CALL_TAG, *MARK_OPENINGS)
_LONGEST_MARK = max(map(len, _MARKS))
_MARK_PREFIXES = frozenset(mark[:end] for mark in _MARKS for end in range(1, len(mark)))


class AnswerGate:
    """Passes a prefix of the answer, and never reasoning or a tool call.

    The exception is a think block that was never opened: it looks like an answer until its
    closing tag arrives, and the gate shuts then.
    """

    def __init__(self, *, hide_calls: bool) -> None:
        self.shut = False
        self._suspect = _CALL_START if hide_calls else _TAG_START
        self._hide_calls = hide_calls
        self._step = self._opening
        self._held: list[str] = []
        self._size = 0
        self._next_scan = 0
        self._has_thought = False
        self._json_values = 0
        self._shown: list[str] | None = []  # kept while an unopened think block is possible

    def feed(self, delta: str) -> str:
        """Takes the next piece of the reply, and returns the text that is now safe to show."""
        if self.shut:
            return ""
        self._held.append(delta)
        self._size += len(delta)
        if self._size < self._next_scan:
            return ""
        text = "".join(self._held)
        step, shown = None, ""
        while step != self._step:
            step = self._step
            shown, text = step(text)
        self._held, self._size = [text], len(text)
        # Long held text is read again only once it has grown by a part, to keep the cost linear.
        self._next_scan = 0 if len(text) < _ALWAYS_RESCANNED else len(text) * 9 // 8
        if self._shown is not None:
            self._shown.append(shown)
        return shown

    # Each step returns the text to show and the text to hold, or hands over to another step.

    def _opening(self, text: str) -> tuple[str, str]:
        head = text.lstrip()
        if head.startswith(THINK_OPEN):
            self._step, self._has_thought, self._shown = self._thinking, True, None
            return "", head
        if head.startswith(CHANNEL_OPENINGS) or (self._hide_calls and opens_with_a_call(head)):
            self.shut = True
        elif not any(opening.startswith(head) for opening in (THINK_OPEN, *CHANNEL_OPENINGS)):
            self._step = self._answering
        return "", head if self._has_thought else text

    def _thinking(self, text: str) -> tuple[str, str]:
        _, closed, rest = text.partition(THINK_CLOSE)
        if not closed:
            return "", text[-len(THINK_CLOSE) :]
        self._step = self._opening
        return "", rest

    def _answering(self, text: str) -> tuple[str, str]:
        position = 0
        while suspect := self._suspect.search(text, position):
            end = self._harmless_until(text, suspect.start())
            if end is None:
                return text[: suspect.start()], text[suspect.start() :]
            position = end
        return text, ""

    def _harmless_until(self, text: str, start: int) -> int | None:
        """Where the suspect text ends, or None if it is, or may yet be, something to hide."""
        if self._hide_calls:
            ahead = text[start : start + _LONGEST_MARK]
            self.shut = ahead.startswith(_MARKS)
            if self.shut or ahead in _MARK_PREFIXES:
                return None
        if text[start] == "<":
            return self._past_tag(text, start)
        if text[start] == "`":
            fence = _FENCE.match(text, start)
            if fence is None:
                return None if text[start : start + 3] in ("`", "``") else start + 1
            start = fence.end()
            if start == len(text):
                return None
            if text[start] not in "{[" or text.startswith("[T", start):
                # This may begin a vendor's markup.
                return start
        span = span_at(text, start)
        if span is None:
            return start + 1
        self._json_values += span.state != "cut"
        self.shut = names_a_tool(text, span) or self._json_values > _MAX_JSON_VALUES
        return None if self.shut or span.state == "cut" else span.end

    def _past_tag(self, text: str, start: int) -> int | None:
        ahead = text[start : start + len(THINK_CLOSE)]
        if self._shown is not None:
            if ahead.startswith(THINK_CLOSE):
                so_far, self._shown = "".join([*self._shown, text]), None
                self.shut = split_reasoning(so_far)[1] != so_far
                return None if self.shut else start + 1
            if THINK_CLOSE.startswith(ahead):
                return None
        return start + 1
