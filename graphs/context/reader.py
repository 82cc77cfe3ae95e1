"""`ResultReader`: the tool with which a model reads what an excerpt left out."""

import re
from itertools import islice
from typing import Any, ClassVar

from oxygraph.errors import CallFailed
from oxygraph.graphs.context.excerpts import READER, characters_in
from oxygraph.graphs.context.fitter import DEFAULT_PAGE_SIZE, Fitting
from oxygraph.graphs.protocols import STEP
from oxygraph.graphs.turns import with_steps
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.request import output_text
from oxygraph.storage.calls import CallRecord
from oxygraph.support.digests import digest

_ID_LENGTH = 8

_AROUND_MATCH = 150  # characters on each side


class ResultReader(BaseTool):
    """Reads from the journal and the memory, which have every result whole, in any process."""

    name: str = READER
    desc: str = "Reads or searches a tool's result of which you were shown only an excerpt."
    input_schema: dict[str, Any] = {
        "type": "object",
        "properties": {
            "id": {"type": "string", "description": "The id that the excerpt gives."},
            "search": {"type": "string", "description": "Exact words to find. Omit it to read on."},
            "start": {"type": "integer", "minimum": 0, "description": "The character to begin at."},
        },
        "required": ["id"],
    }
    is_permission_required: bool = False

    is_listed: ClassVar[bool] = False

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        agent = oxy_request.frame.parent
        if agent is None:
            raise CallFailed(f"Only an agent's own model can call {READER}.")
        text = _result(agent, oxy_request.get_arguments("id"))
        fitter = agent.state(Fitting).fitter
        length = characters_in(text, fitter.page_size if fitter else DEFAULT_PAGE_SIZE)
        start = oxy_request.get_arguments("start", 0)
        if search := oxy_request.get_arguments("search"):
            output = _matches(text, search, start, length)
        else:
            end = min(start + length, len(text))
            output = f"[Characters {min(start, end)} to {end} of {len(text)}]\n{text[start:end]}"
        return OxyResponse(state=OxyState.COMPLETED, output=output)


def id_of_result(record: CallRecord) -> str:
    """Returns the id by which an excerpt names a call's result. A restarted trace keeps it."""
    return digest(record.result or b"")[:_ID_LENGTH]


def _result(agent: CallContext, result_id: str) -> str:
    for record in agent.calls_by(agent.record.node_id):
        if record.result and record.node_type != "llm" and id_of_result(record) == result_id:
            return output_text(record.stored_response().output)
    for message in reversed(with_steps(agent.request.get_short_memory())):
        if message.get(STEP, {}).get("result_id") == result_id:
            return output_text(message["content"])
    raise CallFailed(f"There is no result with the id {result_id!r}. Call its tool again.")


def _matches(text: str, search: str, start: int, length: int) -> str:
    most = max(length // (2 * _AROUND_MATCH + len(search)), 1)
    found = [*islice(re.compile(re.escape(search), re.I).finditer(text, start), most + 1)]
    lines = [
        f"[At {match.start()}] "
        + text[max(match.start() - _AROUND_MATCH, 0) : match.end() + _AROUND_MATCH]
        for match in found[:most]
    ]
    if len(found) > most:
        lines.append(f"[There are more matches, from start {found[most].start()}.]")
    return "\n".join(lines) or "Those words are not there. Try fewer."
