"""Hands files to the turn's user.

The journal notes each file as code hands it over. A call that succeeds names its files in its
record, so they are reused wherever that result is. The turn lists those of the calls that stand.
"""

import base64
import logging
import mimetypes
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

import orjson

from oxygraph.config import settings
from oxygraph.documents.file_types import image_type
from oxygraph.errors import Blocked, CallFailed, InvalidRequest, Overloaded
from oxygraph.nodes.attachments import check_file, store_file, uploads_of
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.files.guarded_files import guarded_file, guarded_name
from oxygraph.nodes.policies.guards import OutputCheck
from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.attachments import NAME, DeliveredFile
from oxygraph.storage.calls import CallRecord
from oxygraph.support.codec import to_text

logger = logging.getLogger("oxygraph")

DELIVERED = "delivered"  # the key of the files' names in a call's `extra`
DELIVERED_PATH = "delivered_path"  # the key of the workspace's path that a call has delivered
UNDELIVERED = "undelivered_files"  # the key of the files left out, for a call and for the turn
_NOT_DELIVERED = "The file was not delivered. "


async def deliver(oxy_request: OxyRequest, file_name: str, data: bytes) -> str:
    """Hands a file to the turn's user, and returns its name, such as `upload:…/chart.png`.

    The turn's `extra["files"]` lists the file if this call succeeds. A second file of the same
    `file_name` in one call replaces the first. It raises `InvalidRequest` if the file is larger
    than an upload may be, `Overloaded` past the user's quota, and `CallFailed` if an output guard
    blocks the file.
    """
    name = await store_for_user(oxy_request, file_name, data)
    oxy_request.frame.note_file(file_name, name, is_for_user=True)
    return name


async def store_for_user(request: OxyRequest, file_name: str, data: bytes) -> str:
    """Stores a file as the output guards leave it, and returns its name."""
    check_file(file_name, data)
    try:
        file_name, data = await guarded_file(request.frame, file_name, bytes(data))
    except Blocked as refusal:
        raise CallFailed(f"{_NOT_DELIVERED}{refusal}") from None
    return (await store_file(request, file_name, data, within_quota=True)).name


async def name_files(call: CallContext, response: OxyResponse, noted: Mapping[str, bool]) -> None:
    """Names a finished call's files in its response and its record.

    `noted` tells of each file that the call has stored whether it is known to be for the user.
    """
    if response.state is not OxyState.COMPLETED or call.oxy.category == "llm":
        return
    if guards := getattr(call.oxy, "output_guards", None):  # the lifecycle has taken them off again
        call.output_check = OutputCheck(guards, call.request, call.output_check)
    names = [name for name, is_for_user in noted.items() if is_for_user]
    left_out = []
    async for file_name, data in _other_files(call, response, noted):
        try:
            names.append(await store_for_user(call.request, file_name, data))
        except (CallFailed, InvalidRequest, Overloaded) as refusal:  # the call itself has succeeded
            logger.warning("A file of %s is left out. %s", call.oxy.name, refusal)
            left_out.append(await _left_out(call, file_name, refusal))
    if left_out:
        call.recorder.add_remark(UNDELIVERED, left_out)
    if names:
        call.recorder.add_remark(DELIVERED, [*dict.fromkeys(names)])


async def _left_out(call: CallContext, file_name: str, refusal: Exception) -> dict[str, str]:
    """What the user is told of a file. A limit's own message may quote a name that is withheld."""
    try:
        file_name = await guarded_name(call, PurePosixPath(file_name).name[-255:])
    except (Blocked, CallFailed):
        file_name = "file"
    reason = str(refusal).removeprefix(_NOT_DELIVERED)
    if isinstance(refusal, InvalidRequest):
        reason = f"It is over {settings.server.max_upload_bytes:,} bytes (server.max_upload_bytes)."
    elif isinstance(refusal, Overloaded):
        reason = "The user's files would exceed their quota (quota.upload_bytes)."
    return {"file_name": file_name, "reason": reason}


def left_out_note(record: CallRecord) -> str:
    """Tells a model which files of a call the user does not get, so that it promises none."""
    files = _remarks(record, UNDELIVERED).get(UNDELIVERED, ())
    return "".join(f"\n[The user did not get {f['file_name']!r}. {f['reason']}]" for f in files)


async def _other_files(
    call: CallContext, response: OxyResponse, noted: Mapping[str, bool]
) -> AsyncIterator[tuple[str, bytes]]:
    """Yields the files that a call has saved for the user, or returned."""
    for name, is_for_user in noted.items():
        if not is_for_user and _was_saved_for_user(call, response, name):
            uploads = await uploads_of(call.request)
            upload = await uploads.find(name)
            if upload and (data := await uploads.read(upload)) is not None:
                yield upload.label, data
    if isinstance(response.output, OxyOutput):
        for file_name, data in filter(None, map(_file_in, response.output.attachments)):
            if not await _was_sent(call, data):
                yield file_name, data


def _was_saved_for_user(call: CallContext, response: OxyResponse, name: str) -> bool:
    """A saved file may also be meant for a callee, or for an agent's own later use."""
    output = response.output
    if name in to_text(vars(output) if isinstance(output, OxyOutput) else output):
        return True
    callees = call.calls_by(call.record.node_id)
    return not (call.oxy.delegates or any(name in to_text(callee.input) for callee in callees))


def _file_in(item: Any) -> tuple[str, bytes] | None:
    """Reads one of an output's attachments, as we, LangChain or A2A spell it."""
    if not isinstance(item, dict) or item.get("is_for_user") is False:
        return None
    try:
        data = base64.b64decode(item["base64"] if "base64" in item else item["raw"])
    except (TypeError, KeyError, ValueError):  # a tool may attach anything
        return None
    image = image_type(data)
    kind = image or str(item.get("mime_type") or item.get("mediaType"))
    nameless = ("image" if image else "file") + (mimetypes.guess_extension(kind) or "")
    return str(item.get("file_name") or item.get("filename") or nameless), data


async def _was_sent(call: CallContext, data: bytes) -> bool:
    """Whether a file is one of the turn's attachments, as when a tool shows it to a model."""
    for name in {match[0] for match in NAME.finditer(to_text(call.root.request.get_query()))}:
        uploads = await uploads_of(call.request)
        upload = await uploads.find(name)
        if upload and upload.size == len(data) and await uploads.read(upload) == data:
            return True
    return False


async def list_files(
    request: OxyRequest, response: OxyResponse, records: Iterable[CallRecord]
) -> None:
    """Gives the response of a turn that has succeeded its files, and those that were left out."""
    if response.state is not OxyState.COMPLETED:
        return
    calls = [*records]
    if left_out := [file for extra in _standing(calls, UNDELIVERED) for file in extra[UNDELIVERED]]:
        response.extra[UNDELIVERED] = left_out
    if not (names := _latest(_standing(calls, DELIVERED))):
        return
    uploads, files = await uploads_of(request), list[DeliveredFile]()
    for name, has_path in names.items():
        # A cache may have given a result whose file is another user's, or another conversation's.
        if upload := await uploads.find(name):
            uploads.keep_with(upload, request.group_id)
            file = upload.described()
            if has_path:
                file["file_name"] = _free_name(file["file_name"], files)
            files.append(file)
    if files:
        response.extra.pop(DELIVERED, None)
        response.extra["files"] = files


def _latest(extras: Iterable[dict[str, Any]]) -> dict[str, bool]:
    """Returns the files' names, each with whether it is the last version of a workspace's path."""
    by_source: dict[tuple[bool, str], str] = {}
    for extra in extras:
        path = extra.get(DELIVERED_PATH)
        for name in extra[DELIVERED]:
            if isinstance(name, str) and NAME.fullmatch(name):
                by_source[bool(path), str(path or name)] = name
    return {name: has_path for (has_path, _), name in by_source.items()}


def _free_name(file_name: str, files: list[DeliveredFile]) -> str:
    taken, first, number = {file["file_name"] for file in files}, PurePosixPath(file_name), 1
    while file_name in taken:
        number += 1
        file_name = f"{first.stem}-{number}{first.suffix}"
    return file_name


def _standing(records: list[CallRecord], key: str) -> Iterator[dict[str, Any]]:
    """Yields each `extra` with that key, of calls that have succeeded, as have all above them."""
    marked = [(record, extra) for record in records if (extra := _remarks(record, key))]
    by_id = {record.node_id: record for record in records} if marked else {}
    for record, extra in sorted(marked, key=lambda pair: pair[0].finished or pair[0].started):
        above: CallRecord | None = record
        while above and above.state is OxyState.COMPLETED:
            above = by_id.get(above.father_node_id)
        if above is None:
            yield extra


def _remarks(record: CallRecord, key: str) -> dict[str, Any]:
    """Returns a call's `extra` if it has a list under the key. A tool may use the key otherwise."""
    if not record.output or f'"{key}":'.encode() not in record.output:
        return {}
    extra: dict[str, Any] = orjson.loads(record.output)["extra"]
    return extra if isinstance(extra.get(key), list) else {}
