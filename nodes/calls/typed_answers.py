"""Answers to `interrupt(..., response_schema=Model)`. One that does not fit leaves the pause open.

Only the asking code has the class, so an answer is checked when that code runs again.
"""

from contextlib import suppress
from typing import Any

from langgraph.errors import GraphInterrupt
from pydantic import TypeAdapter, ValidationError

from oxygraph.errors import describe
from oxygraph.nodes.calls.run_context import RunContext
from oxygraph.storage.packing import pack_exactly, unpack
from oxygraph.support.digests import digest
from oxygraph.support.langgraph_internals import question_that_refused
from oxygraph.support.unstored import Unstored


def validated(run: RunContext, question_id: str, adapter: TypeAdapter[Any]) -> list[object]:
    """Returns the journal's answer as its type, in a list that is empty if validation fails.

    The result is journalled too, since a validator or a default may give another one each time.
    """
    journal = run.journal
    key = digest(question_id, given := journal.values[question_id])
    if key in journal.values and type(value := unpack(journal.values[key])) is not Unstored:
        return [value]
    try:
        value = adapter.validate_python(unpack(given, "the answer to a question"))
    except ValueError as error:
        run.refused_answers[question_id] = _why(error)
        journal.note("result", "", question_id, b"")  # so the question has no answer again
        return []
    with suppress(TypeError):
        journal.note("result", "", key, pack_exactly(value))
    return [value]


def asked_again(run: RunContext, error: BaseException | None) -> GraphInterrupt | None:
    """Returns the pause that replaces an error, if a user's own graph has refused an answer."""
    if error is None or not (question := question_that_refused(error)):
        return None
    run.refused_answers[question.id] = _why(error)
    return GraphInterrupt((question,))


def _why(error: BaseException) -> str:
    """A fault of the whole answer has no field to name."""
    is_whole = isinstance(error, ValidationError) and not error.errors()[0]["loc"]
    return describe(error).removeprefix("value: " if is_whole else "").removesuffix(".")
