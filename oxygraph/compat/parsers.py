"""`PydanticOutputParser`, and the shapes that a replanner answers in."""

from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from oxygraph import prompts
from oxygraph.graphs.plans import Plan
from oxygraph.nodes.llms.json_text import json_values
from oxygraph.support.codec import to_text

__all__ = ["Action", "PydanticOutputParser", "Response"]

_REQUEST = f"{prompts.OUTPUT_FORMAT}\n{{schema}}"


class Response(BaseModel):
    """A replanner's final answer."""

    response: str
    """What the user is told."""


class Action(BaseModel):
    """A replanner's decision."""

    action: Response | Plan
    """The answer, or the steps that are left."""


class PydanticOutputParser:
    """Asks a model for an instance of `output_cls`, and reads it from the reply."""

    def __init__(
        self,
        output_cls: type[BaseModel],
        excluded_schema_keys_from_format: Collection[str] | None = None,
        pydantic_format_tmpl: str = _REQUEST,
    ) -> None:
        self.output_cls = output_cls
        left_out = excluded_schema_keys_from_format or ()
        schema = {k: v for k, v in output_cls.model_json_schema().items() if k not in left_out}
        self._request = pydantic_format_tmpl.format(schema=to_text(schema))

    @property
    def format_string(self) -> str:
        """The request for the format, fit to be a part of a `str.format` template."""
        return self.get_format_string()

    def get_format_string(self, escape_json: bool = True) -> str:
        """The request for the format. `escape_json` doubles its braces."""
        doubled = self._request.translate({ord("{"): "{{", ord("}"): "}}"})
        return doubled if escape_json else self._request

    def format(self, query: str) -> str:
        """The query, followed by the request for the format."""
        return f"{query}\n\n{self._request}"

    def parse(self, text: str) -> Any:
        """The first JSON object in the text, validated. Raises `ValueError`."""
        for value in json_values(text):
            if isinstance(value, dict):
                return self.output_cls.model_validate(value)
        raise ValueError("it holds no complete JSON object.")
