"""Keeps secrets, and text that changes from run to run, off a tape."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.tools.secrets import MIN_LENGTH
from oxygraph.schemas import OxyRequest
from oxygraph.support.codec import plain, to_text

_CREDENTIAL = r"api[_-]?keys?|secret|passw(or)?d|passphrase|authorization|cookie|credential"
# A tool's result has many keys and tokens that are no secret, such as `issue_key`.
_SECRET_IN_A_RESULT = re.compile(rf"{_CREDENTIAL}|(access|refresh|auth|session)_?token", re.I)
_SECRET_SETTING = re.compile(rf"{_CREDENTIAL}|(^|[_-])(?<!prompt_)(key|token)$", re.I)
_LOOKS_SECRET = re.compile(
    r"\b(sk-[\w-]{20,}|gh[pousr]_\w{30,}|AKIA[0-9A-Z]{16}|eyJ[\w-]+\.eyJ[\w-]+\.[\w-]+)"
    r"|(?<=Bearer )[\w.~+/=-]{16,}"
)
# An attachment's id is new in each run, and the folder of its copy differs between machines.
_ATTACHMENT = re.compile(r'(upload:|[^\s"]{0,300}attachments[/\\]+[0-9a-f]{32}[/\\]+)[0-9a-f]{16}')


class Redactor:
    """Masks what the settings and the environment mark as secret, and what tools reveal."""

    def __init__(self, ignore: Sequence[str]) -> None:
        try:
            self._ignored = [re.compile(pattern) for pattern in ignore]
        except re.error as error:
            raise InvalidRequest(f"{error.pattern!r} is no regular expression: {error}.") from None
        self._configured: dict[Any, set[str]] = {}  # by system
        self._revealed: dict[str, set[str]] = {}  # by case, so that none depends on another's pace

    def note_result(self, case: str, output: object, is_saved: bool) -> None:
        """Notes the secrets in a tool's result, to mask them in later prompts.

        If the tool's data is not to be saved, the whole result is a secret.
        """
        output = plain(output)
        found = _secrets_in(output, _SECRET_IN_A_RESULT, is_secret=not is_saved)
        self._revealed.setdefault(case, set()).update(found, () if is_saved else [to_text(output)])

    def reply(self, value: object, request: OxyRequest, case: str) -> Any:
        """The value as JSON holds it, with `***` for each secret."""
        return _rewritten(plain(value), self._secrets(request, case), None)

    def request(self, value: Any, request: OxyRequest, case: str) -> Any:
        """Masks the secrets in a request, and puts `<ignored>` for what is not to be compared."""
        return _rewritten(plain(value), self._secrets(request, case), self._ignored)

    def _secrets(self, request: OxyRequest, case: str) -> list[str]:
        mas = request.mas
        if mas not in self._configured:
            components = [_settings_of(oxy) for oxy in mas.oxy_name_to_oxy.values()]
            places = [dict(os.environ), mas.server_options, *components]
            self._configured[mas] = set(_secrets_in(places, _SECRET_SETTING))
        given = [request.get_shared_data(key) for key in ("_headers", "headers")]
        given.append(request.arguments.get("llm_params"))
        secrets = {*self._configured[mas], *self._revealed.get(case, ())}
        secrets.update(_secrets_in(given, _SECRET_SETTING))
        return sorted((s for s in secrets if len(s) >= MIN_LENGTH), key=lambda s: (-len(s), s))


def _settings_of(oxy: object) -> dict[str, object]:
    """Returns a component's fields, to be searched for secrets.

    `input_schema` is left out: there, `password` names an argument and holds only its description.
    """
    fields = {name: value for name, value in vars(oxy).items() if name != "input_schema"}
    return fields | {name: str(value) for name, value in fields.items() if name.endswith("url")}


def _secrets_in(value: object, names: re.Pattern[str], is_secret: bool = False) -> Iterator[str]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _secrets_in(item, names, is_secret or bool(names.search(str(key))))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _secrets_in(item, names, is_secret)
    elif isinstance(value, str) and is_secret:
        yield value.strip().removeprefix("Bearer ")
    elif isinstance(value, str) and "://" in value[:20]:
        with suppress(ValueError):
            url = urlsplit(value)
            yield url.password or ""
            yield from _secrets_in(dict(parse_qsl(url.query)), names)


def _rewritten(value: object, secrets: list[str], ignored: list[re.Pattern[str]] | None) -> object:
    """Masks each text in a value. `ignored` is None for a reply, which is never compared."""
    if isinstance(value, dict):
        return {key: _rewritten(item, secrets, ignored) for key, item in value.items()}
    if isinstance(value, list):
        return [_rewritten(item, secrets, ignored) for item in value]
    if not isinstance(value, str):
        return value
    for secret in secrets:
        value = value.replace(secret, "***")
    if ignored is not None and ("upload:" in value or "attachments" in value):
        value = _ATTACHMENT.sub("upload:id", value)
    for pattern in ignored or ():
        value = pattern.sub("<ignored>", value)
    return _LOOKS_SECRET.sub("***", value)
