"""Gives a model the files that its messages name, as far as it can take them.

It runs for each request, so that no checkpoint or call record holds a file's content. It reads
stored uploads alone, unless the model has `is_convert_url_to_base64`, or its server must not be
trusted with a URL.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from oxygraph.documents.file_types import NOT_TEXT
from oxygraph.errors import InvalidRequest
from oxygraph.nodes.attachments import uploads_of
from oxygraph.nodes.files.sources import is_url
from oxygraph.nodes.files.unread_files import unread_outcome
from oxygraph.nodes.llms.inlining import Inliner
from oxygraph.nodes.llms.media_fields import MediaFields, data_url, image_url
from oxygraph.nodes.llms.window import text_size
from oxygraph.nodes.network.reach import is_confined, is_nearby
from oxygraph.nodes.workspace.preview import (
    SHOWN_WHOLE,
    Place,
    place_for_agent,
    place_note,
    preview,
)
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.attachments import NAME, PREFIX
from oxygraph.schemas.messages import ChatMessage
from oxygraph.storage.uploads import MAX_TEXT_LENGTH, Upload, Uploads
from oxygraph.support.codec import to_text

# These limits hold for one request. The newest files are sent first.
MAX_FILES = 20
MAX_IMAGE_BYTES = 32 * 2**20
MAX_TOTAL_TEXT_LENGTH = 4 * MAX_TEXT_LENGTH

Part = dict[str, Any]

_MEDIA = ("image", "video", "audio", "file", "media", "document")
_NOTE_SIZE = 100  # tokens for the tags and the note around a file
_PASS_ON = "To let a tool or an agent use it, give them that exact name."
_NO_ROOM = "Newer files have used up the room of the model's request. Ask about fewer at once."
_WINDOW_IS_FULL = "The model's context has no room left for it. Attach it in a new conversation."


def has_media(messages: list[ChatMessage]) -> bool:
    """Returns whether any message has content parts, or names an attachment."""
    for message in messages:
        content = message.get("content")
        if isinstance(content, list) or (isinstance(content, str) and PREFIX in content):
            return True
    return False


@dataclass(slots=True)
class Media:
    """The files of one request."""

    request: OxyRequest
    fields: MediaFields
    takes_urls: bool
    server_host: str = ""
    size_room: int | None = None  # the estimated tokens that the context window has left
    paths: Mapping[str, Place] = field(default_factory=dict)
    """For a request that is made again after its call: where the workspace had each file."""
    outcomes: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By name, what the user is to hear of each file. It is empty for one that was sent whole."""
    _image_room: int = MAX_IMAGE_BYTES
    _text_room: int = MAX_TOTAL_TEXT_LENGTH

    async def fill_in(self, messages: list[ChatMessage]) -> list[ChatMessage]:
        """Returns the messages with the files that they name, in a form that the model takes."""
        fields = self.fields
        fetches = fields.is_convert_url_to_base64
        if fields.is_multimodal_supported and await self._would_fetch_from_inside(messages):
            fetches, self.takes_urls = True, False
        if fields.is_multimodal_supported and (fetches or fields.max_image_pixels):
            # Only Python calls a model directly. Any other path may be a remote caller's.
            reads_paths = fields.is_convert_url_to_base64 and self.request.caller == "user"
            messages = await Inliner(fields, fetches, reads_paths, self.outcomes).inlined(messages)
        files = await self._files(messages)
        filled: list[ChatMessage] = []
        for_user: list[Part] = []  # providers take no image in a tool's message
        for index, message in enumerate(messages):
            if for_user and message.get("role") != "tool":
                filled.append({"role": "user", "content": for_user})
                for_user = []
            parts = files.get(index, [])
            if message.get("role") == "tool" and not all(map(_is_text, parts)):
                for_user, parts = for_user + parts, []
            filled.append(self._with(message, parts))
        return [*filled, {"role": "user", "content": for_user}] if for_user else filled

    async def _would_fetch_from_inside(self, messages: list[ChatMessage]) -> bool:
        """Whether the model's server would open a caller's URL from within our network."""
        contents = (message.get("content") for message in messages)
        parts = (part for content in contents if isinstance(content, list) for part in content)
        has_url = any(is_url(address) for part in parts for address in _addresses(part))
        return has_url and is_confined() and await is_nearby(self.server_host)

    def _with(self, message: ChatMessage, files: list[Part]) -> ChatMessage:
        content = message.get("content")
        if isinstance(content, list):
            parts = [*map(self._admitted, content), *files]
        elif files:
            parts = [_text(to_text(content)), *files]
        else:
            return message
        # Many servers take only a string. A list of plain texts that a caller wrote is kept.
        if parts != content and all(map(_is_text, parts)):
            return message | {"content": "\n\n".join(to_text(p.get("text", "")) for p in parts)}
        return message | {"content": parts}

    def _admitted(self, part: object) -> Any:
        """A caller's own content part, or a note in its place."""
        addresses = [*_addresses(part)]
        kind = to_text(part.get("type")) if isinstance(part, dict) else ""
        if not addresses and not any(medium in kind for medium in _MEDIA):
            return part
        if not self.fields.is_multimodal_supported:
            return _text("[A picture or other media was sent here. You cannot see it.]")
        schemes = ("data:", "http://", "https://") if self.takes_urls else ("data:",)
        if all(address.startswith(schemes) for address in addresses):
            return part
        return _text("[Media was named here by an address that is not opened. Ask for an upload.]")

    async def _files(self, messages: list[ChatMessage]) -> dict[int, list[Part]]:
        """Returns, by message, the content parts of the files that it is the first to name."""
        first: dict[str, tuple[int, str]] = {}
        for index, message in enumerate(messages):
            if message.get("role") in ("user", "tool"):
                for match in NAME.finditer(_text_in(message.get("content"))):
                    # A file that is named again counts as new, but keeps its place.
                    first[match["id"]] = first.pop(match["id"], (index, match[0]))
        files: dict[int, list[Part]] = {}
        if first:
            uploads = await uploads_of(self.request)
            for _, name in [*first.values()][:-MAX_FILES]:
                self._report(name, _NO_ROOM)
            for index, name in reversed([*first.values()][-MAX_FILES:]):
                files.setdefault(index, [])[:0] = await self._parts(uploads, name)
        return files

    async def _parts(self, uploads: Uploads, name: str) -> list[Part]:
        upload = await uploads.find(name)
        if upload is None:
            self._report(name, "There is no such file. If it has been deleted, attach it again.")
            return [_text(f"[{name} is not available.]")]
        uploads.keep_with(upload, self.request.group_id)
        place = self.paths.get(upload.name) or await place_for_agent(self.request, upload)
        if place is None:
            return await self._content(uploads, upload)
        if upload.is_image or (upload.text is not None and len(upload.text) <= SHOWN_WHOLE):
            return [*await self._content(uploads, upload), _text(place_note(upload, place["path"]))]
        # Code can open a file that has no text. What a reader has missed stays missed.
        self._report(upload.name, upload.problem if upload.text else "", is_partial=True)
        return [_text(preview(upload, place))]

    async def _content(self, uploads: Uploads, upload: Upload) -> list[Part]:
        try:
            if upload.text is not None:
                return [_text(self._quoted(upload, upload.text))]
            return [_text(f"{upload.name}:"), await self._shown(uploads, upload)]
        except InvalidRequest as reason:
            self._report(upload.name, str(reason))
            facts = f"{upload.name} ({upload.mime_type}, {upload.size:,} bytes)"
            return [_text(f"[You cannot see the content of {facts}. {reason} {_PASS_ON}]")]

    def _quoted(self, upload: Upload, whole: str) -> str:
        """Raises `InvalidRequest`, with the reason, if none of the text can be sent."""
        if (limit := self.fields.max_file_size_bytes) and upload.size > limit:
            raise InvalidRequest(f"It is over the model's max_file_size_bytes, {limit:,}.")
        if len(whole) > self._text_room:
            raise InvalidRequest(_NO_ROOM)
        self._text_room -= len(whole)
        text = self._within_window(whole)
        reason = _WINDOW_IS_FULL if whole and not text else upload.shortfall(len(text))
        self._report(upload.name, reason, is_partial=bool(text))
        quoted = f'<file name="{upload.name}">\n{text}\n</file>'
        if upload.problem:
            quoted += f"\n[{upload.problem}]"
        if upload.is_cut or text != whole:
            shown = f"the first {len(text):,} characters of {upload.size:,} bytes"
            quoted += f"\n[These are only {shown}. {_PASS_ON}]"
        return quoted

    async def _shown(self, uploads: Uploads, upload: Upload) -> Part:
        """An image or a video. Raises `InvalidRequest`, with the reason, if it cannot be sent."""
        fields = self.fields
        is_video = upload.mime_type.startswith("video/") and fields.is_convert_url_to_base64
        if not (upload.is_image or is_video):
            raise InvalidRequest(upload.problem or NOT_TEXT)
        if not fields.is_multimodal_supported:
            raise InvalidRequest("The model reads only text. Use one with is_multimodal_supported.")
        if not upload.is_image and upload.size > fields.max_video_size:
            raise InvalidRequest(f"It is over max_video_size, {fields.max_video_size:,} bytes.")
        if upload.size > self._image_room or not (data := await uploads.read(upload)):
            raise InvalidRequest(_NO_ROOM)
        self._image_room -= upload.size
        if upload.is_image:
            kind, url = "image_url", await image_url(fields, data)
        else:
            prefix = fields.base64_video_prefix or f"data:{upload.mime_type}"
            kind, url = "video_url", data_url(prefix, data)
        self._report(upload.name, "")
        return {"type": kind, kind: {"url": url}}

    def _report(self, name: str, reason: str, is_partial: bool = False) -> None:
        self.outcomes[name] = unread_outcome(name, reason, is_partial) if reason else {}

    def _within_window(self, text: str) -> str:
        if self.size_room is None:
            return text
        size, room = text_size(text), max(self.size_room - _NOTE_SIZE, 0)
        self.size_room -= size
        return text if size <= room else text[: len(text) * room // size]


def _text(text: str) -> Part:
    return {"type": "text", "text": text}


def _is_text(part: object) -> bool:
    return isinstance(part, dict) and part.get("type") == "text"


def _text_in(content: object) -> str:
    if isinstance(content, list):
        return "\n".join(to_text(part.get("text")) for part in content if _is_text(part))
    return content if isinstance(content, str) else ""


def _addresses(part: object) -> Iterator[str]:
    """Where a part says that its content is, in any provider's spelling."""
    for key, value in part.items() if isinstance(part, dict) else ():
        if isinstance(value, str) and (key in _MEDIA or str(key).endswith(("url", "uri", "path"))):
            yield value
        elif key not in ("input", "args"):  # those are a tool call's arguments
            yield from _addresses(value)
