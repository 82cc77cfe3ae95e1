"""How large a prompt is, and how large it may be. Sizes are estimates that need no tokenizer."""

from collections.abc import Mapping, Sequence

from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import to_json, to_text

CHARACTERS_PER_TOKEN = 4

_PER_MESSAGE = 4
_PER_MEDIUM = 1000  # a picture's tokens have nothing to do with the length of its data
_MAX_RESERVE = 8000
_MIN_SAMPLE = 200  # in a smaller prompt, the chat template's own tokens are a large part
_DENSITIES = (0.75, 4.0)


def text_size(text: str) -> int:
    """One token for four ASCII characters, or for one Chinese character."""
    if text.isascii():
        return len(text) // CHARACTERS_PER_TOKEN
    extra_bytes = len(text.encode(errors="replace")) - len(text)
    return (2 * len(text) + 3 * extra_bytes) // (2 * CHARACTERS_PER_TOKEN)


def size_of(messages: list[ChatMessage], tools: Sequence[object] | None = None) -> int:
    """Estimates the tokens of a prompt's messages and tools."""
    size = _json_size(tools) if tools else 0
    for message in messages:
        content = message.get("content")
        size += _PER_MESSAGE + (text_size(content) if isinstance(content, str) else 0)
        if isinstance(content, list):
            size += sum(map(_part_size, content))
        if "tool_calls" in message:
            size += _json_size([v for k, v in message.items() if k not in ("role", "content")])
    return size


def size_of_reply(text: str, tool_calls: Sequence[object] | None) -> int:
    """Estimates the tokens that a model wrote."""
    return 1 + text_size(text) + (_json_size(tool_calls) if tool_calls else 0)


def _json_size(value: object) -> int:
    return len(to_json(value)) // CHARACTERS_PER_TOKEN


def _part_size(part: object) -> int:
    text = part.get("text", part.get("thinking")) if isinstance(part, dict) else part
    return _PER_MEDIUM if text is None else text_size(to_text(text))


class Window:
    """What one process knows of a model's context window. All its conversations share it."""

    def __init__(self) -> None:
        self.tokens = 0
        """The window as the program or the server has stated it, or 0."""
        self.cuts_silently = False
        """Whether the server drops a part of a long prompt, where others refuse it."""
        self._density = 1.0  # real tokens for each estimated one
        self._guess = 0  # the largest size to try, after a refusal that gave no number
        self._largest_taken = 0
        self._refusals_in_a_row = 0

    def state(self, tokens: int) -> None:
        """Notes a stated window. The smallest one holds."""
        self.tokens = min(self.tokens or tokens, tokens)

    def is_exceeded_by(self, size: int) -> bool:
        """Whether a prompt of this size is beyond a stated window."""
        return 0 < self.tokens < size * self._density

    def room(self, params: Mapping[str, object]) -> int | None:
        """The largest size that leaves space for the reply, or None if no limit is known."""
        whole = int(self.tokens / self._density) if self.tokens else self._guess
        if not whole:
            return None
        asked = params.get("max_completion_tokens") or params.get("max_tokens")
        reserve = asked / self._density if isinstance(asked, int) else min(whole / 8, _MAX_RESERVE)
        return whole - int(min(max(reserve, whole / 50), whole / 2))

    def note_taken(self, size: int, counted: int) -> None:
        """The server took a prompt of this size, and counted so many tokens in it (or 0)."""
        self._refusals_in_a_row = 0
        self._largest_taken = max(self._largest_taken, size)
        self._guess = self._guess and max(self._guess, size)
        if counted and size >= _MIN_SAMPLE:
            density = min(max(counted / size, _DENSITIES[0]), _DENSITIES[1])
            # Each change moves the limit, so small ones are ignored to keep prompts stable.
            is_denser = density > self._density * 1.03
            if is_denser or (density < self._density * 0.9 and not self.cuts_silently):
                self._density = density

    def note_refused(self, size: int, stated: int) -> None:
        """The server refused a prompt of this size, and stated its window (or 0)."""
        if stated:
            self.state(stated)
        if self.tokens:
            self._density = min(max(self._density, self.tokens / max(size, 1)), _DENSITIES[1])
        else:
            share = 0.5 if self._refusals_in_a_row else 0.75
            self._guess = max(self._largest_taken, int(min(size, self._guess or size) * share), 1)
        self._refusals_in_a_row += 1
