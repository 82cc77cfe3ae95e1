"""`ModelError`, and what a provider's refusal means: try again, shorten the prompt, or give up."""

import re
import time
from collections.abc import Iterable, Mapping
from copy import copy
from email.utils import parsedate_to_datetime
from typing import Self

import orjson

from oxygraph.codec import to_text
from oxygraph.errors import CallFailed

_MAX_ERROR_LENGTH = 1000
_MIN_SECRET_LENGTH = 5  # masking a placeholder such as "x" would garble the message
_STATUS_HINTS = {401: " (check api_key)", 404: " (check base_url and model_name)"}
_KINDS = {200: "broke_off", 401: "key", 403: "key", 404: "address", 429: "busy"}
_LASTING_KINDS = ("invalid", "auth", "permission", "not_found", "quota", "filter")

# Few providers have a code for a prompt that is too long, so their words are matched.
_OVERFLOW = re.compile(
    r"context_length_exceeded|exceed_context_size_error|ContextWindowExceeded"
    r"|exceeds? the (?:available |model's )?context (?:window|size|length)"
    r"|input tokens exceed|(?:prompt|input) is too long|input token count.{0,20} exceeds"
    r"|maximum (?:context|prompt) length|range of input length|exceeded model token limit"
    r"|reduce the length of the messages",
    re.I,
)
_WINDOW = re.compile(
    r"(?:maximum (?:context|prompt) length (?:is|of) |tokens allowed \(?|tokens > |\[1, ?"
    r"|n_ctx['\"]?: ?|context size \(|configured limit of |token limit: )(\d[\d,]{0,12})",
    re.I,
)
_EMPTY_ACCOUNT = "insufficient_quota"
_LIMIT_PER_MINUTE = "#token-limit"  # DashScope gives that the code of an empty account


class ModelError(CallFailed):
    """A model could not answer. Only a transient fault is tried again."""

    def __init__(
        self,
        message: str,
        *,
        transient: bool = False,
        retry_after: float | None = None,
        status: int | None = None,
    ) -> None:
        super().__init__(message)
        self.transient = transient
        self.retry_after = retry_after
        self.status = status
        """The HTTP status, if there was a response. It is 200 for a reply that broke off."""

    @property
    def kind(self) -> str | None:
        """One of "key", "address", "busy", "broke_off", "unavailable" and "too_long", or None."""
        return _KINDS.get(self.status or 0, "unavailable" if self.transient else None)

    @classmethod
    def from_status(
        cls, name: str, status: int, detail: str, retry_after: float | None = None
    ) -> "ModelError":
        """The error for an HTTP failure whose message is `detail`."""
        hint = _STATUS_HINTS.get(status, "")
        message = f"The model {name!r} answered HTTP {status}{hint}: {detail or 'no message'}"
        error = cls(message, transient=is_transient(status), retry_after=retry_after, status=status)
        return error if status == 429 else error.or_overflow(detail)

    @classmethod
    def cut_off(cls, name: str) -> Self:
        """The error for a stream that ended with no finish reason."""
        message = f"The reply of the model {name!r} stopped before its end."
        return cls(message, transient=True, status=200)

    def or_overflow(self, evidence: str) -> "ModelError":
        """Returns a `ContextOverflow` if the provider's text describes one, or else this error."""
        if not _OVERFLOW.search(evidence):
            return self
        window = _WINDOW.search(evidence)
        return ContextOverflow(str(self), window=int(window[1].replace(",", "")) if window else 0)

    def without(self, secrets: Iterable[str]) -> Self:
        """Returns a shortened copy with the secrets masked, since providers echo refused keys."""
        message = str(self)
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= _MIN_SECRET_LENGTH:
                message = message.replace(secret, "***")
        if len(message) > _MAX_ERROR_LENGTH:
            message = message[:_MAX_ERROR_LENGTH] + "…"
        masked = copy(self)
        masked.args = (message,)
        return masked


class ContextOverflow(ModelError):
    """The prompt is longer than the model reads. `window` is its limit in tokens, or 0."""

    kind = "too_long"

    def __init__(self, message: str, *, window: int = 0) -> None:
        super().__init__(message)
        self.window = window


def is_transient(status: int) -> bool:
    """Returns whether another attempt may succeed after this HTTP status."""
    return status in (408, 409, 425, 429) or (status >= 500 and status != 501)


def refusal(name: str, status: int, headers: Mapping[str, str], body: bytes) -> ModelError:
    """The error for a response that is not a success."""
    detail = f"moved to {headers.get('location')}" if status < 400 else error_message(body)
    error = ModelError.from_status(name, status, detail, retry_after_in(headers))
    evidence = body.decode(errors="replace")
    if _EMPTY_ACCOUNT in evidence and _LIMIT_PER_MINUTE not in evidence:
        error.transient = False
    if (verdict := headers.get("x-should-retry")) in ("true", "false"):
        error.transient = verdict == "true"
    return error if status == 429 else error.or_overflow(f"{detail} {evidence}")


def failure_in_reply(name: str, sent: object) -> ModelError:
    """The error that a provider sent after a 200. Most are its own passing trouble."""
    fields = sent if isinstance(sent, dict) else {}
    if isinstance(fields.get("error"), dict):
        fields = fields["error"]
    code = str(fields.get("code"))
    if code.isdecimal() and len(code) == 3:
        transient = is_transient(int(code))
    else:
        kind = f"{fields.get('type')} {code}".lower()
        transient = not any(word in kind for word in _LASTING_KINDS)
    evidence = f"{_message(sent)} {to_text(sent)}"
    message = f"The model {name!r} failed in mid-reply: {_message(sent)}"
    error = ModelError(message, transient=transient or _LIMIT_PER_MINUTE in evidence, status=200)
    return error.or_overflow(evidence)


def error_message(body: bytes) -> str:
    """What a failure's body says, from whichever field the provider uses."""
    return _message(error_in(body))


def error_in(body: bytes) -> object:
    """A failure's body as JSON, or else as one line of text."""
    try:
        return orjson.loads(body)
    except ValueError:
        return " ".join(body.decode(errors="replace").split())


def _message(error: object) -> str:
    if isinstance(error, list) and len(error) == 1:
        return _message(error[0])
    match error:
        case {"message": str(summary), "metadata": {"raw": cause}}:  # OpenRouter
            return f"{summary}: {error_message(to_text(cause).encode())}"
        case dict():
            for key in ("error", "message", "detail"):
                if error.get(key):
                    return _message(error[key])
    return to_text(error)


def retry_after_in(headers: Mapping[str, str]) -> float | None:
    """One header holds milliseconds, and the other seconds or a date."""
    for header, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(header, "")):
            return float(value) / per_second
    try:
        return max(0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        return None
