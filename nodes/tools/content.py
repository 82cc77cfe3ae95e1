"""Turns content blocks into a tool's output, so that no model is sent base64 as text."""

from typing import Any

from oxygraph.schemas import OxyOutput
from oxygraph.support.codec import to_text

_ABOUT_A_FILE = ("file_name", "filename", "is_for_user")


def to_output(blocks: list[dict[str, Any]]) -> Any:
    """Text, or a list of several texts. With binary blocks, an `OxyOutput` that has them attached.

    Blocks are spelled as LangChain's: `{"type", "text"}` or `{"type", "mime_type", "base64"}`.
    """
    texts, attachments = [], []
    for block in blocks:
        if "base64" in block:
            kind, mime_type = block["type"], block.get("mime_type") or "application/octet-stream"
            about = {key: block[key] for key in _ABOUT_A_FILE if key in block}
            attachments.append(
                {"type": kind, "mime_type": mime_type, "base64": block["base64"], **about}
            )
            texts.append(f"[{kind} {len(attachments)} attached: {mime_type}]")
        else:
            texts.append(to_text(block.get("text", block)))
    if attachments:
        return OxyOutput(result="\n".join(texts), attachments=attachments)
    return texts if len(texts) > 1 else "".join(texts)
