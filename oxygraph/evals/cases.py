"""Cases: what to ask an agent, and what must be true of its answer."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from oxygraph.batches.queries import read_queries
from oxygraph.errors import InvalidRequest, describe
from oxygraph.support.codec import to_json, to_text
from oxygraph.support.digests import digest
from oxygraph.support.phrases import brief

_CHECKS = ("expected", "contains", "fields", "tools", "no_tools", "rubric")
_IDS_OF_A_TURN = ("group_id", "from_trace_id", "current_trace_id", "restart_node_id")


def _from_cell(value: object) -> object:
    """Parses a table's cell that holds a list or an object as JSON."""
    if isinstance(value, str) and value.startswith(("[", "{")):
        try:
            return orjson.loads(value)
        except orjson.JSONDecodeError as error:
            raise ValueError(f"it begins like JSON, but is not ({error.msg})") from None
    return value


def _as_list(value: object) -> object:
    value = _from_cell(value)
    return value if isinstance(value, list | tuple) else [value]


def _as_texts(value: object) -> object:
    """Returns a cell as a list of texts. Only a whole JSON list counts as several."""
    with suppress(ValueError):
        if isinstance(texts := _from_cell(value), list | tuple):
            return texts
    return [value]


def _as_names(value: object) -> object:
    value = _from_cell(value)
    return (
        [name.strip() for name in value.split(",")] if isinstance(value, str) else _as_list(value)
    )


def _as_decisions(value: object) -> object:
    value = _from_cell(value)
    by_tool = {"*": value} if isinstance(value, str) else value
    if not isinstance(by_tool, dict):
        raise ValueError('write "approve", "reject", or an object such as {"refund": "approve"}')
    decisions = {
        tool: {"type": given.lower()} if isinstance(given, str) else given
        for tool, given in by_tool.items()
    }
    for given in decisions.values():
        if not isinstance(given, dict) or given.get("type") not in ("approve", "reject", "edit"):
            raise ValueError('a decision is "approve", "reject", or an object with such a "type"')
    return decisions


Text = Annotated[str, BeforeValidator(to_text)]
Data = Annotated[dict[str, Any], BeforeValidator(_from_cell)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class ExpectedCall(_Strict):
    """A call of a tool or a sub-agent. A bare name stands for one with any arguments."""

    name: str
    """The tool's or the sub-agent's name."""
    arguments: dict[str, Any] = {}
    """Arguments that the call must have. It may have others."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"name": given} if isinstance(given, str) else given


class CaseTurn(_Strict):
    """One query, and the checks of its answer. Keys that are no field become `arguments`."""

    query: Any
    """What the user says."""
    arguments: Data = {}
    """The rest of the payload, such as a prompt's `${city}`, `shared_data` or `callee`."""
    expected: Any = None
    """The right answer: text, or the whole value of a typed output."""
    contains: Annotated[list[Text], BeforeValidator(_as_texts)] = []
    """Texts that the answer must hold, in any letter case."""
    fields: Data = {}
    """Fields that a typed or JSON output must have. It may have others."""
    tools: Annotated[list[ExpectedCall] | None, BeforeValidator(_as_names)] = None
    """Calls that must succeed, in any order, and each tool no more often. Empty: no tool runs."""
    no_tools: Annotated[list[str], BeforeValidator(_as_names)] = []
    """Tools and sub-agents that must not run."""
    rubric: str = ""
    """What a model, as judge, must find true of the answer."""
    approvals: Annotated[dict[str, dict[str, Any]], BeforeValidator(_as_decisions)] = {}
    """The decision for each tool that asks for one. `"*"` stands for all other tools."""
    answers: Annotated[list[Any], BeforeValidator(_as_texts)] = []
    """Answers to the run's other questions, in the order in which it asks them."""

    @model_validator(mode="before")
    @classmethod
    def _sort_keys(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return {"query": given} if isinstance(given, str) else given
        own: dict[str, Any] = {}
        arguments = {}
        for key, value in given.items():
            name = str(key).strip().casefold()
            if name in cls.model_fields:
                own |= {} if value in (None, "") else {name: value}
            elif close := get_close_matches(name, (*_CHECKS, "approvals"), n=1, cutoff=0.85):
                raise ValueError(
                    f"did you mean {close[0]!r} by {key!r}? If it is for the agent, put it in "
                    '"arguments"'
                )
            else:
                arguments[key] = value
        if isinstance(named := _from_cell(own.get("arguments", {})), dict):
            own["arguments"] = arguments | named
            for key in own["arguments"].keys() & _IDS_OF_A_TURN:
                raise ValueError(
                    f"leave {key} out, since each case is a conversation of its own. "
                    'Put its further turns in "then"'
                )
        return own

    @property
    def has_checks(self) -> bool:
        """Whether the turn itself says anything about a right answer."""
        given = (self.contains, self.fields, self.no_tools, self.rubric)
        return self.expected is not None or self.tools is not None or any(given)


class Case(CaseTurn):
    """A conversation of its own: a first turn, and maybe more."""

    id: Text = ""
    """Its name in reports. The default is made from what it asks, not from what it expects."""
    note: Text = ""
    """A remark for people, which reports repeat."""
    user: Text = ""
    """The identity of its caller."""
    then: Annotated[list[CaseTurn], BeforeValidator(_as_list)] = []
    """The further turns. They inherit the first one's `arguments` and `approvals`."""

    @property
    def turns(self) -> list[CaseTurn]:
        """All of its turns, in order."""
        return [self, *self.then]

    @property
    def asked(self) -> str:
        """A digest of all that the agent is given. Equal cases have the same one."""
        given = [(turn.query, turn.arguments, turn.approvals, turn.answers) for turn in self.turns]
        return digest(to_json([self.user, given], sort_keys=True))


Cases = str | os.PathLike[str] | Iterable[Case | Mapping[str, Any] | str]


def read_cases(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    column: str = "query",
    encoding: str | None = None,
) -> list[Case]:
    """Reads a file of cases, as a batch's input is read. A mistake raises `InvalidRequest`."""
    rows = [query.payload for query in read_queries(Path(path), format, column, encoding)]
    try:
        return as_cases(rows)
    except InvalidRequest as problem:
        raise InvalidRequest(f"{path}: {problem}") from None


def as_cases(given: Cases) -> list[Case]:
    """The cases of a file or a list, each with an id of its own."""
    if isinstance(given, str | os.PathLike):
        return read_cases(given)
    if isinstance(given, Mapping | Case):
        raise InvalidRequest("cases must be a list of cases, or the path of a file.")
    cases: dict[str, Case] = {}
    seen: Counter[str] = Counter()
    for number, row in enumerate(given, 1):
        try:
            case = Case.model_validate(row)
        except ValidationError as error:
            query = row.get("query", "") if isinstance(row, Mapping) else row
            problem = describe(error).removeprefix("value: ")
            raise InvalidRequest(f"case {number} ({brief(query)}): {problem}.") from None
        if not case.id:
            seen[name := case.asked[:8]] += 1
            name += f"-{seen[name]}" if seen[name] > 1 else ""
            case = case.model_copy(update={"id": name})
        if cases.setdefault(case.id, case) is not case or len(cases) < number:
            raise InvalidRequest(f"case {number} has the id {case.id!r}, as an earlier one does.")
    if not cases:
        raise InvalidRequest("There are no cases.")
    return list(cases.values())
