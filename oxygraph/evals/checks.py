"""Checks of one turn's answer that need no model."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

import orjson

from oxygraph.errors import InvalidRequest
from oxygraph.evals.cases import Case, CaseTurn, ExpectedCall
from oxygraph.evals.report import Check
from oxygraph.nodes.functions import call_off_loop
from oxygraph.runtime.runs.trace import Trace, TraceNode
from oxygraph.schemas import OxyOutput, OxyResponse, OxyState
from oxygraph.support.codec import plain, to_text
from oxygraph.support.phrases import brief

_SHOWN = 200


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a scorer is given: one turn of a case, and what the agent made of it."""

    case: Case
    """The whole case."""
    turn: CaseTurn
    """The turn that was answered."""
    response: OxyResponse
    """The agent's response."""
    trace: Trace
    """The calls that led to it."""

    @property
    def expected(self) -> Any:
        """The turn's `expected`, or None."""
        return self.turn.expected

    @property
    def output(self) -> Any:
        """The answer as the agent gave it: text, or the instance of a typed output."""
        output = self.response.output
        return output.result if isinstance(output, OxyOutput) else output

    @property
    def text(self) -> str:
        """The answer as text. A typed output is JSON."""
        return to_text(plain(self.output))


Scorer = Callable[[Outcome], Any]
"""Returns a bool or a number from 0 to 1, or a pair of that and a reason. It may be async."""


def _verdict(name: str, faults: list[str]) -> Check:
    return Check(name=name, score=float(not faults), reason="; ".join(faults))


def _folded(value: object) -> str:
    """Returns text without what no reader sees as a difference: case, and how accents are coded."""
    return normalize("NFC", to_text(value).strip().casefold())


def _parsed(value: object) -> object:
    """The value that a text spells in JSON, also inside a code fence, or else the text."""
    if isinstance(value, str):
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(value.strip().strip("`").removeprefix("json"))
    return value


def matches(expected: object, actual: object, *, is_partial: bool = False) -> bool:
    """Compares two values, ignoring letter case and outer spaces. `is_partial` allows more keys."""
    if isinstance(expected, str) and isinstance(actual, str):
        return _folded(expected) == _folded(actual)
    if _folded(expected) == _folded(actual):
        return True
    expected, actual = _parsed(expected), _parsed(actual)
    if isinstance(expected, dict) and isinstance(actual, dict):
        has_keys = expected.keys() <= actual.keys() and (is_partial or len(expected) == len(actual))
        pairs = [(value, actual.get(key)) for key, value in expected.items()]
    elif isinstance(expected, list) and isinstance(actual, list):
        has_keys, pairs = len(expected) == len(actual), [*zip(expected, actual, strict=False)]
    else:
        return bool(expected == actual) and isinstance(expected, bool) == isinstance(actual, bool)
    return has_keys and all(matches(*pair, is_partial=is_partial) for pair in pairs)


def equals_expected(outcome: Outcome) -> Check:
    """Checks that the answer matches `expected`. It is the default scorer."""
    fault = f"expected {brief(outcome.expected, _SHOWN)}, got {brief(outcome.text, _SHOWN)}"
    is_right = matches(plain(outcome.expected), plain(outcome.output))
    return _verdict("equals", [] if is_right else [fault])


def holds(outcome: Outcome, parts: Sequence[object]) -> Check:
    """Whether the answer contains each of the parts."""
    text = outcome.text
    missing = [brief(part) for part in parts if _folded(part) not in _folded(text)]
    fault = f"{', '.join(missing)} is not in {brief(text, _SHOWN)}"
    return _verdict("contains", [fault] if missing else [])


def own_checks(outcome: Outcome) -> Iterator[Check]:
    """The checks that the turn's `contains`, `fields`, `tools` and `no_tools` ask for."""
    turn = outcome.turn
    if turn.contains:
        yield holds(outcome, turn.contains)
    if turn.fields:
        yield _verdict("fields", [*_faults_of_fields(outcome)])
    if turn.tools is not None or turn.no_tools:
        yield _verdict("tools", [*_faults_of_calls(turn, calls_in(outcome.trace.nodes))])


def _faults_of_fields(outcome: Outcome) -> Iterator[str]:
    output = _parsed(plain(outcome.output))
    if not isinstance(output, dict):
        yield f"the answer has no fields: {brief(outcome.text, _SHOWN)}"
        return
    for name, expected in outcome.turn.fields.items():
        if name not in output:
            yield f"there is no field {name!r}"
        elif not matches(plain(expected), output[name], is_partial=True):
            yield f"{name}: expected {brief(expected)}, got {brief(output[name])}"


def calls_in(nodes: list[TraceNode]) -> list[TraceNode]:
    """The calls of tools and sub-agents that ran. One that a person rejected did not."""
    ran = (node for node in nodes if node.state is not OxyState.SKIPPED)
    return [node for node in ran if node.node_type != "llm" and node.caller != "user"]


def call_text(name: str, arguments: Mapping[str, object]) -> str:
    """Formats a call, such as `refund({"order": 7})`."""
    return f"{name}({to_text(arguments)[:_SHOWN] if arguments else ''})"


def _faults_of_calls(turn: CaseTurn, calls: list[TraceNode]) -> Iterator[str]:
    for call in calls:
        if call.callee in turn.no_tools or (turn.tools == [] and call.node_type != "agent"):
            yield f"{call_text(call.callee, call.input)} must not run"
    succeeded = [call for call in calls if call.state is OxyState.COMPLETED]
    for name, count in Counter(wanted.name for wanted in turn.tools or ()).items():
        expected = [wanted for wanted in turn.tools or () if wanted.name == name]
        made = [call.input for call in succeeded if call.callee == name]
        if len(made) != count or not _can_pair(expected, made):
            wanted_text = ", ".join(call_text(name, wanted.arguments) for wanted in expected)
            made_text = ", ".join(call_text(name, arguments) for arguments in made)
            yield f"expected {wanted_text}, got {made_text or 'no call of it that succeeded'}"


def _can_pair(expected: list[ExpectedCall], made: list[dict[str, Any]]) -> bool:
    """Whether each expected call can have a call of its own: a bipartite matching."""
    taken_by: dict[int, ExpectedCall] = {}

    def place(wanted: ExpectedCall, tried: set[int]) -> bool:
        for index, arguments in enumerate(made):
            if index not in tried and matches(wanted.arguments, arguments, is_partial=True):
                tried.add(index)
                if index not in taken_by or place(taken_by[index], tried):
                    taken_by[index] = wanted
                    return True
        return False

    return all(place(wanted, set()) for wanted in expected)


async def users_check(scorer: Scorer, outcome: Outcome) -> Check:
    """Calls the user's function. An `assert` that fails in it scores 0."""
    name = getattr(scorer, "__name__", type(scorer).__name__)
    try:
        result = await call_off_loop(scorer, outcome)
    except AssertionError as error:
        result = False, str(error)
    score, reason = result if isinstance(result, tuple) and len(result) == 2 else (result, "")
    if not isinstance(score := plain(score), int | float) or not 0 <= score <= 1:
        raise InvalidRequest(
            f"The scorer {name} must return a bool or a number from 0 to 1, or a pair of that and "
            f"a reason, not {brief(result)}."
        )
    if score < 1 and not reason:
        reason = f"{name} gave {score:g} for {brief(outcome.text, _SHOWN)}"
    return Check(name=name, score=score, reason=to_text(reason))
