"""A turn's delivered files as the content blocks of a tool's result."""

import base64
from typing import Any

from mcp.types import BlobResourceContents, ContentBlock, EmbeddedResource, ImageContent
from pydantic import AnyUrl

from oxygraph.storage.uploads import Upload


def file_block(file: Upload, data: bytes) -> ContentBlock:
    """The block holds the bytes, since a host has no other way to us than MCP."""
    encoded = base64.b64encode(data).decode()
    about: dict[str, Any] = {"_meta": dict(file.described())}
    if file.is_image:
        return ImageContent(type="image", data=encoded, mimeType=file.mime_type, **about)
    resource = BlobResourceContents(uri=AnyUrl(file.name), blob=encoded, mimeType=file.mime_type)
    return EmbeddedResource(type="resource", resource=resource, **about)
