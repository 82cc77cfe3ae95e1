"""Links to a service that draws a picture when the link is opened."""

from typing import Annotated, Any
from urllib.parse import quote

from pydantic import Field

from oxygraph.errors import ConfigError
from oxygraph.nodes.tools.function import FunctionHub

POLLINATIONS = "https://image.pollinations.ai/prompt/{description}?nologo=true"


def make_image_gen_tools(url: str = POLLINATIONS, **fields: Any) -> FunctionHub:
    """A hub whose `gen_image` puts a description into `url`. It sends no request itself.

    `fields` are the hub's, such as `name`.
    """
    if "{description}" not in url:
        raise ConfigError("The url of the image tools must have {description} in it.")
    fields = {"name": "image_gen_tools", "desc": "Makes pictures."} | fields
    hub = FunctionHub(**fields)

    @hub.tool
    def gen_image(
        description: Annotated[str, Field(min_length=1, description="The scene, in English.")],
    ) -> str:
        """Give the URL of a new picture of the scene that is described."""
        return url.replace("{description}", quote(description, safe=""))

    return hub


image_gen_tools = make_image_gen_tools()
"""A tool that makes a picture from a description."""
