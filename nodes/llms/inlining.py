"""`is_convert_url_to_base64` and `max_image_pixels`, for the media in a caller's own messages."""

import asyncio
import base64
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from oxygraph.config import settings
from oxygraph.documents.file_types import type_by_name
from oxygraph.errors import CallFailed, InvalidRequest
from oxygraph.nodes.files.sources import download, is_url, read_file
from oxygraph.nodes.llms.media_fields import MediaFields, data_url, image_url
from oxygraph.schemas.messages import ChatMessage

MAX_ADDRESSES = 20  # in one request; the newest come first

_MARKDOWN_IMAGE = re.compile(r"!\[[^\]\n]{0,200}\]\((https?://[^\s)]{1,4096})\)")


@dataclass(slots=True)
class Inliner:
    """Works on one request."""

    fields: MediaFields
    fetches_urls: bool
    may_read_paths: bool
    outcomes: dict[str, dict[str, Any]]  # gains an entry for each address that failed
    _left: int = MAX_ADDRESSES

    async def inlined(self, messages: list[ChatMessage]) -> list[ChatMessage]:
        """Returns the messages with their media as data URLs. The newest are handled first."""
        return [await self._message(message) for message in reversed(messages)][::-1]

    async def _message(self, message: ChatMessage) -> ChatMessage:
        content = message.get("content")
        is_users = message.get("role") == "user" and self.fields.is_convert_url_to_base64
        if is_users and isinstance(content, str) and (urls := _MARKDOWN_IMAGE.findall(content)):
            images = [{"type": "image_url", "image_url": url} for url in dict.fromkeys(urls)]
            content = [{"type": "text", "text": content}, *images]
        if not isinstance(content, list):
            return message
        return message | {"content": [await self._part(part) for part in content]}

    async def _part(self, part: Any) -> Any:
        kind = part.get("type") if isinstance(part, dict) else None
        if kind not in ("image_url", "video_url"):
            return part
        holder = part.get(kind) if isinstance(part.get(kind), dict) else {"url": part.get(kind)}
        address = str(holder.get("url"))
        try:
            return part | {kind: holder | {"url": await self._url(address, kind == "video_url")}}
        except (InvalidRequest, CallFailed, ValueError) as error:
            reason = str(error).removeprefix("attachments: ")
            name = f"{kind} {len(self.outcomes) + 1}"  # the address may hold a key
            self.outcomes[name] = {"file_name": name, "is_partial": False, "reason": reason}
            return {"type": "text", "text": f"[Media was named here, but is missing: {reason}]"}

    async def _url(self, address: str, is_video: bool) -> str:
        if address.startswith("data:"):
            if is_video:
                return address
            return await image_url(self.fields, base64.b64decode(address.partition(",")[2]))
        if not (self.fetches_urls if is_url(address) else self.may_read_paths):
            return address
        data = await self._read(address)
        if not is_video:
            return await image_url(self.fields, data)
        if len(data) > self.fields.max_video_size:
            return address
        kind = type_by_name(urlsplit(address).path)
        kind = kind if kind.startswith("video/") else "video/mp4"
        return data_url(self.fields.base64_video_prefix or f"data:{kind}", data)

    async def _read(self, address: str) -> bytes:
        self._left -= 1
        if self._left < 0:
            raise InvalidRequest(f"only the newest {MAX_ADDRESSES} addresses are fetched.")
        if is_url(address):
            return await download(address, settings.tool.allowed_hosts)
        return await asyncio.to_thread(read_file, address)
