"""`ModelError`, and what a provider's refusal means: try again, shorten the prompt, or give up."""

import re
import time
from collections.abc import Iterable, Mapping
from copy import copy
from email.utils import parsedate_to_datetime
from typing import Self

import orjson

from oxygraph.errors import CallFailed
from oxygraph.support.codec import to_text

_MAX_ERROR_LENGTH = 1000
_MIN_SECRET_LENGTH = 5  # masking a placeholder such as "x" would garble the message
_STATUS_HINTS = {401: " (check api_key)", 404: " (check base_url and model_name)"}
_KINDS = {200: "broke_off", 401: "key", 403: "key", 404: "address", 429: "busy"}
_LASTING_KINDS = ("invalid", "auth", "permission", "not_found", "quota", "filter")

# Few providers have a code for a prompt that is too long, so their words are matched.
_OVERFLOW = re.compile(
    r"context[_ ]?(?:length|window|size)[_ ]?(?:has been )?exceed|exceed_context_size_error"
    r"|(?:exceeds?|exceeded|(?:longer|greater|larger) than) "
    r"(?:the |this |available |model'?s? |max |maximum )*context (?:window|size|length|limit)"
    r"|(?:prompt|input) (?:is )?too long|(?:prompt|input) (?:tokens?|length).{0,40} exceed"
    r"|prompt exceeds max|maximum (?:context|prompt|input) (?:length|limit)|range of input length"
    r"|exceeded model token limit|reduce the length of the messages|context (?:the )?overflows"
    r"|`inputs` (?:tokens \+ `max_new_tokens` must be|must have less than)"
    r"|current length is \d+ while limit is|too many (?:input )?tokens(?!, please wait| per )",
    re.I,
)
_WINDOW = re.compile(
    r"(?:(?:context|prompt|allowed|maximum input|allowed input) (?:length|size) "
    r"(?:is |of (?:only )?|\()|tokens allowed \(?|(?:tokens|\+ \d+) > |\[1, ?|n_ctx['\"]?: ?"
    r"|(?:configured|the) limit of |token limit: |limit is |for model with "
    r"|` must be <= |` must have less than )(\d[\d,]{0,12})",
    re.I,
)
# Gemini's `retryDelay`, and the sentences in which other providers name a wait.
_STATED_WAIT = re.compile(
    r"(?:retry_?delay\W{1,8}|(?:try again|retry) (?:in|after) )"
    r"((?:\d{1,9}(?:\.\d+)? ?(?:ms|milliseconds?|s|seconds?|m|minutes?|h|hours?)(?![a-z]))+)",
    re.I,
)
_SECONDS_IN = {"ms": 0.001, "mil": 0.001, "s": 1, "m": 60, "h": 3600}
# Groq answers 400 when the model has written a call or JSON that it cannot parse.
_BAD_GENERATION = re.compile(r"tool_use_failed|output_parse_failed|json_validate_failed")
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
        # Some texts give the prompt's length in the same words. The limit is the smaller number.
        stated = (int(number.replace(",", "")) for number in _WINDOW.findall(evidence))
        return ContextOverflow(str(self), window=min(stated, default=0))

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
    evidence = body.decode(errors="replace")
    if _BAD_GENERATION.search(evidence):
        return _bad_generation(name, detail)
    wait = retry_after_in(headers)
    error = ModelError.from_status(
        name, status, detail, _wait_in(evidence) if wait is None else wait
    )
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
    kind = f"{fields.get('type')} {code}".lower()
    evidence = f"{_message(sent)} {to_text(sent)}"
    if _BAD_GENERATION.search(evidence):
        return _bad_generation(name, _message(sent))
    message = f"The model {name!r} failed in mid-reply: {_message(sent)}"
    if code == "429" or "rate_limit" in kind or _LIMIT_PER_MINUTE in evidence:
        return ModelError(message, transient=True, retry_after=_wait_in(evidence), status=429)
    if code.isdecimal() and len(code) == 3:
        transient = is_transient(int(code))
    else:
        transient = not any(word in kind for word in _LASTING_KINDS)
    return ModelError(message, transient=transient, status=200).or_overflow(evidence)


def _bad_generation(name: str, detail: str) -> ModelError:
    message = f"The model {name!r} wrote a reply that its server could not read: {detail}"
    return ModelError(message, transient=True, status=200)


def _wait_in(body: str) -> float | None:
    """The longest wait that a failure's body asks for, such as `8s` or `1m2.5s`, in seconds."""
    waits = [
        sum(
            float(amount) * _SECONDS_IN[unit]
            for amount, unit in re.findall(r"([\d.]+) ?(ms|mil|s|m|h)", stated.lower())
        )
        for stated in _STATED_WAIT.findall(body)
    ]
    return max(waits, default=None)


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
