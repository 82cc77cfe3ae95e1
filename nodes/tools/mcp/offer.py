"""`Offer`: what a server has listed, and how a model is told of it."""

from dataclasses import dataclass, field
from typing import Any

from oxygraph.errors import CallFailed

_RESOURCES_SHOWN, _LINE_LENGTH = 20, 200
_URI = {"type": "string", "description": "The resource's URI. Leave it out to list them all."}


class NotSignedIn(CallFailed):
    """A server wants credentials, or other ones than it was sent."""


@dataclass
class Offer:
    """A server's tools, instructions and resources."""

    tools: list[dict[str, Any]] = field(default_factory=list)  # the fields of each
    instructions: str = ""
    resources: list[str] = field(default_factory=list)  # a line for each of the first
    failure: str = ""  # why a user's turn has none of these

    def reader(self, client: str) -> dict[str, Any] | None:
        """Returns the fields of the tool that reads the resources, if there is to be one."""
        name = f"{client}_read_resource"  # an agent may list several clients
        if not self.resources or any(tool["name"] == name for tool in self.tools):
            return None
        lines = [
            " ".join(line.split())[:_LINE_LENGTH] for line in self.resources[:_RESOURCES_SHOWN]
        ]
        desc = f"Reads a resource of {client!r}, such as these. Fill in the {{parts}} of a URI."
        schema = {"type": "object", "properties": {"uri": _URI}}
        return {"name": name, "desc": "\n".join([desc, *lines]), "input_schema": schema}
