"""What `preset_tools.memory_tools` keep."""

from typing import TypedDict


class Fact(TypedDict):
    """Something that an agent remembers about a user."""

    id: str
    """The id by which it is deleted."""
    text: str
    """The fact, in the model's words."""
    created: str
    """When it was stored, in ISO 8601."""
