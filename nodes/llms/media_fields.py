"""The fields with which a model says how it takes images, videos and files."""

import asyncio
import base64
import math
from io import BytesIO

from pydantic import BaseModel, ConfigDict, PositiveInt

from oxygraph.documents.file_types import image_type
from oxygraph.errors import InvalidRequest, needs_extra

DEFAULT_MAX_PIXELS = 10_000_000


class MediaFields(BaseModel):
    """The fields of `BaseLLM` that decide how images, videos and files are sent."""

    model_config = ConfigDict(defer_build=True)

    is_multimodal_supported: bool = False
    """Whether the model is sent attached images and other media, and not only their names."""
    is_convert_url_to_base64: bool = False
    """Whether images and videos that messages name by URL are fetched here, and sent as data."""
    max_image_pixels: PositiveInt | None = None
    """The most pixels that an image is sent with. A larger one is scaled down.

    With `is_convert_url_to_base64`, the default is 10 million.
    """
    max_video_size: PositiveInt = 12 * 2**20
    """The largest video, in bytes, that `is_convert_url_to_base64` sends as data."""
    max_file_size_bytes: PositiveInt | None = None
    """The largest attachment, in bytes, whose text is sent."""
    base64_image_prefix: str | None = None
    """What comes before `;base64,` in an image's data URL, if not `data:` and its type."""
    base64_video_prefix: str | None = None
    """What comes before `;base64,` in a video's data URL, if not `data:` and its type."""


async def image_url(fields: MediaFields, data: bytes) -> str:
    """A data URL within the model's limit. Raises `InvalidRequest` if the data is no image."""
    default = DEFAULT_MAX_PIXELS if fields.is_convert_url_to_base64 else None
    if limit := fields.max_image_pixels or default:
        data = await asyncio.to_thread(_scaled, data, limit)
    if not image_type(data):
        raise InvalidRequest("It is no PNG, JPEG, GIF or WebP image.")
    return data_url(fields.base64_image_prefix or f"data:{image_type(data)}", data)


def data_url(prefix: str, data: bytes) -> str:
    """Returns bytes as a base64 data URL."""
    return f"{prefix};base64,{base64.b64encode(data).decode()}"


def _scaled(data: bytes, limit: int) -> bytes:
    """Scales an image down. One that is small enough, in a usual format, is returned unchanged."""
    with needs_extra("documents", "max_image_pixels or is_convert_url_to_base64"):
        from PIL import Image, ImageOps
    try:
        with Image.open(
            BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
        ) as old:
            if old.width * old.height <= limit and image_type(data):
                return data
            is_photo = image_type(data) == "image/jpeg"
            new = ImageOps.exif_transpose(old).convert("RGB" if is_photo else "RGBA")
        share = math.sqrt(limit / (new.width * new.height))
        new.thumbnail((max(int(new.width * share), 1), max(int(new.height * share), 1)))
        new.save(saved := BytesIO(), "JPEG" if is_photo else "PNG", quality=90)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise InvalidRequest("It is no image, or is damaged or too large to scale down.") from None
    return saved.getvalue()
