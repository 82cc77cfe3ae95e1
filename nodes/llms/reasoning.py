"""Separates the reasoning that a model writes in tags, or on a channel, from its reply."""

import re

from oxygraph.nodes.llms.json_text import json_spans

THINK_OPEN = "<think>"
THINK_CLOSE = "</think>"
# How a reply begins if the server has left gpt-oss's channels or Kimi K3's sections in it.
CHANNEL_OPENINGS = ("<|channel|>", "<|start|>", "to=functions.", "<|open|>")

_CHANNEL = re.compile(
    r"(?P<header>.{0,300}?)<\|message\|>(?P<body>.*?)(?:<\|(?:end|return|call)\|>\s*+|\Z)", re.S
)
_SECTION = re.compile(
    r"<\|open\|>(think|response)<\|sep\|>(.*?)(?:<\|close\|>\1<\|sep\|>\s*+|\Z)", re.S
)
_BLOCK = re.compile(r"\s*+<think>(.*?)(?:</think>|\Z)\s*+", re.S)
_XML = re.compile(r"\s*+<[A-Za-z][\w:.-]*+[\s>]")
# Code, quotations and mentions in a sentence are matched first, so their tags are passed over.
_TAG_OUTSIDE_CODE = re.compile(
    r"""```.*?```|`[^`\n]*+`|["'“]</?think>["'”]|\w </think>(?: [a-z]|[.,;])|(</?think>)""", re.S
)


def split_reasoning(text: str) -> tuple[str, str]:
    """Returns the reasoning that leads the text, and the rest. Text with none is unchanged."""
    if (head := text.lstrip()).startswith(CHANNEL_OPENINGS):
        return _split_channels(head)
    thoughts, position = [], 0
    while block := _BLOCK.match(text, position):
        thoughts.append(block[1].strip())
        position = block.end()
    if thoughts:
        return "\n".join(thoughts), text[position:]
    if (end := _unopened_block_end(text)) is not None:
        return text[:end].strip(), text[end + len(THINK_CLOSE) :].lstrip()
    return "", text


def _split_channels(text: str) -> tuple[str, str]:
    """The markup of a call stays in the text, to be read there."""
    thoughts: list[str] = []
    said: list[str] = []
    position = 0
    while part := _SECTION.match(text, position) or _CHANNEL.match(text, position):
        header, body = part.groups()
        if "to=" in header:
            break
        (thoughts if header == "think" or "analysis" in header else said).append(body.strip())
        position = part.end()
    return "\n".join(thoughts), "\n".join(filter(None, [*said, text[position:]]))


def _unopened_block_end(text: str) -> int | None:
    """Finds a `</think>` that was never opened.

    Some chat templates put `<think>` in the prompt, so that the model only closes it.
    """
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
