"""Turns the result of an MCP tool into the output of its call."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

import orjson
from mcp import types

from oxygraph.nodes.tools.content import to_output
from oxygraph.support.codec import to_text


def error_text(result: types.CallToolResult) -> str:
    """What a failed tool has said."""
    return "\n".join(block["text"] for block in _blocks(result) if "text" in block)


def output_of(result: types.CallToolResult) -> Any:
    """Converts an MCP result to an output.

    Structured content that the text does not repeat follows the text, as JSON.
    """
    return to_output(_blocks(result)) if result.content else result.structuredContent or ""


def _blocks(result: types.CallToolResult) -> list[dict[str, Any]]:
    blocks = [_block(content) for content in result.content]
    if result.structuredContent and not _is_repeated(result.structuredContent, blocks):
        texts = [blocks.pop()["text"]] if blocks and "text" in blocks[-1] else []
        text = "\n".join([*texts, to_text(result.structuredContent)])
        blocks.append({"type": "text", "text": text})
    return blocks


def _is_repeated(structured: Mapping[str, object], blocks: list[dict[str, Any]]) -> bool:
    """Whether the blocks say all that the structured content does.

    SDKs wrap a plain value in an object of one key, and make a block of each item of a list.
    """
    if {"answer", "current_trace_id"} <= structured.keys():  # an agent of an oxygraph server
        return True
    if binary := [block["base64"] for block in blocks if "base64" in block]:
        return binary[0] in to_text(structured)
    texts = [block["text"] for block in blocks]
    values = [*map(_parsed, texts)]
    forms = [structured, *(structured.values() if len(structured) == 1 else ())]
    return any(form in (texts, values, *texts, *values) for form in forms)


def _parsed(text: str) -> object:
    with suppress(orjson.JSONDecodeError):
        return orjson.loads(text)
    return text


def _block(content: types.ContentBlock) -> dict[str, Any]:
    match content:
        case types.TextContent(text=text):
            return {"type": "text", "text": text}
        case types.ImageContent() | types.AudioContent():
            block: dict[str, Any] = {
                "type": content.type,
                "mime_type": content.mimeType,
                "base64": content.data,
            }
            return block | _about_file(content)
        case types.ResourceLink():
            return {"type": "text", "text": f"{content.name}: {content.uri}"}
    resource = content.resource
    if isinstance(resource, types.TextResourceContents):
        return {"type": "text", "text": resource.text}
    kind = "image" if (resource.mimeType or "").startswith("image/") else "file"
    block = {"type": kind, "mime_type": resource.mimeType, "base64": resource.blob}
    file_name = unquote(resource.uri.path or "").rpartition("/")[2]
    return block | ({"file_name": file_name} if "." in file_name else {}) | _about_file(content)


def _about_file(content: types.ContentBlock) -> dict[str, Any]:
    """Returns the name that an oxygraph server gives a file, and whether only a model gets it."""
    audience = content.annotations and content.annotations.audience
    file_name = (content.meta or {}).get("file_name")
    about: dict[str, Any] = {"file_name": file_name} if file_name else {}
    return about | ({"is_for_user": False} if audience and "user" not in audience else {})
