"""Turns rated or chosen traces into cases, and into chats for fine-tuning."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.evals.checks import matches
from oxygraph.evals.files import write_json_lines
from oxygraph.evals.rated_turns import Sample, samples
from oxygraph.evals.systems import running
from oxygraph.graphs.turns import UNFINISHED
from oxygraph.nodes.llms.base import BaseLLM
from oxygraph.nodes.llms.echo import ECHO
from oxygraph.nodes.llms.media import Media
from oxygraph.nodes.llms.media_fields import MediaFields
from oxygraph.nodes.llms.shapes import RESULT_OPENING, text_of
from oxygraph.nodes.llms.window import size_of
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.nodes.workspace.preview import PATHS
from oxygraph.runtime.runs.trace import TraceNode, read_trace
from oxygraph.runtime.threads.ratings import RatingType, ratings_of
from oxygraph.runtime.threads.transcript import Turn
from oxygraph.schemas import OxyOutput, OxyRequest
from oxygraph.schemas.engine_types import MAS
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import plain, to_text

Row = dict[str, Any]

# The fields of a model that decide how much of a stored file it is sent.
_LIMITS = ("is_multimodal_supported", "max_file_size_bytes", "max_image_pixels")


async def export_cases(
    mas: MAS,
    path: str | os.PathLike[str] | None = None,
    *,
    trace_ids: Iterable[str] | None = None,
    rating: RatingType | None = None,
) -> list[Row]:
    """A case for each rated turn, or for each of `trace_ids`. `path` is a new .jsonl file.

    `expected` is the answer, or its correction if an output was edited in a rerun. A disliked
    turn with no correction is exported only by `rating="dislike"` or by its id, and has
    `"expected": null` for a person to fill in.
    """
    _check_new(path)
    is_asked_for = trace_ids is not None or rating == "dislike"
    async with running(mas, needs_models=False):
        rows = [
            _case(sample, mas.master_agent_name)
            async for sample in samples(mas.manager, trace_ids, rating)
            if sample.right or is_asked_for
        ]
    return _written(rows, path)


async def export_chats(
    mas: MAS,
    path: str | os.PathLike[str] | None = None,
    *,
    trace_ids: Iterable[str] | None = None,
    rating: RatingType | None = None,
) -> list[Row]:
    """Exports turns as `export_cases` does, but in OpenAI's format for fine-tuning.

    No row ends in a disliked answer. An earlier turn that was disliked or cut off has `weight: 0`.
    """
    _check_new(path)
    async with running(mas, needs_models=False):
        ratings = await ratings_of(mas.storage, None).of_all_folders()
        latest = {given["trace_id"]: given["rating_type"] for given in ratings}
        disliked = {trace_id for trace_id, kind in latest.items() if kind == "dislike"}
        rows = [
            await _chat(mas, sample, sample.right, disliked)
            async for sample in samples(mas.manager, trace_ids, rating)
            if sample.right
        ]
    return _written(rows, path)


def _check_new(path: str | os.PathLike[str] | None) -> None:
    if path is not None and Path(path).suffix.lower() not in (".jsonl", ".ndjson"):
        raise InvalidRequest(f"An export is JSON Lines. Let its name end in .jsonl, unlike {path}.")
    if path is not None and Path(path).exists():
        raise Conflict(f"{path} exists, and may have been edited. Delete it, or name another file.")


def _written(rows: list[Row], path: str | os.PathLike[str] | None) -> list[Row]:
    rows = [*map(plain, rows)]
    if path is not None and rows:
        write_json_lines(Path(path), rows)
    return rows


def _answer(turn: Turn) -> object:
    output = turn.last.result and turn.last.result.output
    return plain(output.result if isinstance(output, OxyOutput) else output)


def _case(sample: Sample, master: str) -> Row:
    first, *later = turns = [_asked(turn, master) for turn in (*sample.earlier, sample.turn)]
    turns[-1]["expected"] = _answer(sample.right) if sample.right else None
    note = sample.comment
    if not sample.right:
        note = f"The answer was: {to_text(_answer(sample.turn))} {note}".strip()
    more = {"then": later, "note": note}
    return {"id": sample.turn.last.trace_id} | first | {k: v for k, v in more.items() if v}


def _asked(turn: Turn, master: str) -> Row:
    """What the user sent, and how its pauses were answered."""
    spec = turn.runs[0].spec
    arguments = {key: value for key, value in spec["arguments"].items() if key != "query"}
    arguments |= {key: spec[key] for key in ("shared_data", "group_data") if spec[key]}
    arguments |= {"callee": spec["callee"]} if spec["callee"] != master else {}
    approvals: Row = {}
    answers = []
    given = {id: answer for run in turn.runs for id, answer in run.spec["answers"].items()}
    for id, question in {q["id"]: q["value"] for run in turn.runs for q in run.interrupts}.items():
        answer = given.get(id)
        if is_approval(question) and isinstance(answer, dict):
            names = (action["name"] for action in question["action_requests"])
            approvals |= dict(zip(names, answer.get("decisions", ()), strict=False))
        elif id in given:
            answers.append(answer)
    more = {"arguments": arguments, "approvals": approvals, "answers": answers}
    return {"query": turn.query} | {key: value for key, value in more.items() if value}


async def _chat(mas: MAS, sample: Sample, right: Turn, disliked: set[str]) -> Row:
    """What the model was shown when it answered, tool rounds included, and the right answer."""
    ending = {"role": "assistant", "content": to_text(_answer(right))}
    wrong = {to_text(_answer(turn)) for turn in sample.earlier if turn.last.trace_id in disliked}
    # Where the agent's whole output was edited, only the first run has a model call.
    for turn in (right, sample.turn):
        nodes = (await read_trace(mas.storage, turn.last)).nodes
        speaker = nodes[0].extra.get("agent", nodes[0].callee) if nodes else ""  # after a handoff
        for node in reversed([node for node in nodes if node.caller == speaker]):
            if node.node_type == "llm" and matches(_answer(turn), node.output):
                shown = node.input
                messages = [_without_echo(message) for message in shown.get("messages", ())]
                messages = _weighted(await _with_files(mas, turn, messages, node), wrong)
                tools = {"tools": shown["tools"]} if shown.get("tools") else {}
                return {"messages": [*messages, ending]} | tools
    said: list[ChatMessage] = []
    for turn in (*sample.earlier, right):
        query = turn.query if isinstance(turn.query, list) else to_text(turn.query)
        said.append({"role": "user", "content": query})
        said.append({"role": "assistant", "content": to_text(_answer(turn))})
    # No model wrote this answer, so the files are as the turn's last model had them.
    last_call = next((node for node in reversed(nodes) if node.node_type == "llm"), None)
    *before, last = await _with_files(mas, right, said, last_call)
    return {"messages": [*_weighted(before, wrong), last]}


async def _with_files(
    mas: MAS, turn: Turn, messages: list[ChatMessage], call: TraceNode | None
) -> list[ChatMessage]:
    """A trace has only the names of attachments. This adds what a call's model got of each."""
    run, model = turn.last, call and mas.oxy_name_to_oxy.get(call.callee)
    request = OxyRequest(mas=mas, current_trace_id=run.trace_id, group_id=run.thread_id)
    fields = MediaFields(**{name: getattr(model, name) for name in _LIMITS if hasattr(model, name)})
    media = Media(request, fields, takes_urls=True, paths=call.extra.get(PATHS, {}) if call else {})
    if call and isinstance(model, BaseLLM) and (room := model.room_for_prompt(call.input)):
        media.size_room = room - size_of(messages, call.input.get("tools"))
    return await media.fill_in(messages)


def _weighted(messages: list[ChatMessage], wrong: set[str]) -> list[ChatMessage]:
    """Keeps the wrong answers, and the calls that led to them, from being trained on."""
    weighted, is_wrong = [], False
    for message in reversed(messages):
        text = text_of(message)
        if message["role"] == "assistant":
            is_wrong = is_wrong or text in wrong or text == UNFINISHED
            message = message | {"weight": 0} if is_wrong else message
        elif message["role"] == "user" and not text.startswith(RESULT_OPENING):
            is_wrong = False
        weighted.append(message)
    return weighted[::-1]


def _without_echo(message: ChatMessage) -> ChatMessage:
    return {key: value for key, value in message.items() if key != ECHO}
