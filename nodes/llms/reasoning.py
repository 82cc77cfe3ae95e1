"""Separates the reasoning that a model writes in `<think>` tags from its reply."""

import re

from oxygraph.nodes.llms.json_text import json_spans

THINK_OPEN = "<think>"
THINK_CLOSE = "</think>"

_BLOCK = re.compile(r"\s*+<think>(.*?)(?:</think>|\Z)\s*+", re.S)
_XML = re.compile(r"\s*+<[A-Za-z][\w:.-]*+[\s>]")
# Code, quotations and mentions in a sentence are matched first, so their tags are passed over.
_TAG_OUTSIDE_CODE = re.compile(
    r"""```.*?```|`[^`\n]*+`|["'“]</?think>["'”]|\w </think>(?: [a-z]|[.,;])|(</?think>)""", re.S
)


def split_reasoning(text: str) -> tuple[str, str]:
    """Returns the reasoning that leads the text, and the rest. Text with none is unchanged."""
    thoughts, position = [], 0
    while block := _BLOCK.match(text, position):
        thoughts.append(block[1].strip())
        position = block.end()
    if thoughts:
        return "\n".join(thoughts), text[position:]
    if (end := _unopened_block_end(text)) is not None:
        return text[:end].strip(), text[end + len(THINK_CLOSE) :].lstrip()
    return "", text


def _unopened_block_end(text: str) -> int | None:
    """Some chat templates put `<think>` in the prompt, so that the model only closes it."""
    if THINK_CLOSE not in text or _XML.match(text):
        return None
    prose, position = [], 0
    for span in json_spans(text):
        prose += [text[position : span.start], " " * (span.end - span.start)]
        position = span.end
    for tag in _TAG_OUTSIDE_CODE.finditer("".join([*prose, text[position:]])):
        if tag[1]:
            return tag.start() if tag[1] == THINK_CLOSE else None
    return None
