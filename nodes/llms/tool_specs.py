"""A tool's description as a model gets it: as a schema that every provider takes, or as text."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import orjson

from oxygraph.nodes.llms.exchange import Prompt
from oxygraph.nodes.tools.schema import Schema, alternatives, follow, standard
from oxygraph.support.codec import as_list, to_json, to_text

_HOLDS_ONE = {"items", "additionalProperties", "not", "contains", "propertyNames", "then", "else"}
_HOLDS_LIST = {"prefixItems", "anyOf", "oneOf", "allOf"}
_HOLDS_NAMED = {"properties", "patternProperties"}
_LIMITS = (
    *("default", "format", "pattern", "multipleOf", "minimum", "maximum"),
    *("exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems"),
)
_TYPING_KEYS = {"type", "enum", "const", "anyOf", "oneOf", "allOf"}
_ANY_TYPE = ["string", "number", "boolean", "object", "array", "null"]
_MAX_LISTED_DEPTH = 3


def with_provider_tools(prompt: Prompt) -> Prompt:
    """Moves the tools in the parameters, such as a provider's web search, beside the agent's."""
    params, body = dict(prompt.params), dict(prompt.params.get("extra_body") or {})
    if not (prompt.tools and ("tools" in params or "tools" in body)):
        return prompt
    given = [*(params.pop("tools", None) or ()), *(body.pop("tools", None) or ())]
    params |= {"extra_body": body} if "extra_body" in params else {}
    return replace(prompt, params=params, tools=joined_tools(given, prompt.tools))


def joined_tools(first: list[Any] | None, second: list[Any]) -> list[Any]:
    """Both lists of tools. Providers refuse a name that comes twice, so there the second wins."""
    taken = {*map(_tool_name, second)}
    return [*(tool for tool in first or () if _tool_name(tool) not in taken), *second]


def _tool_name(tool: object) -> str:
    match tool:
        case {"function": {"name": str(name)}} | {"name": str(name)}:
            return name
    return to_text(tool)


def portable_tools(tools: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The tools with portable schemas. The result is cached and shared: do not change it."""
    return _portable_tools(to_json(tools))


@lru_cache(maxsize=256)
def _portable_tools(source: bytes) -> list[dict[str, Any]]:
    tools: list[dict[str, Any]] = orjson.loads(source)
    for tool in tools:
        match tool:
            case {"function": {"parameters": dict(parameters)} as function}:
                definitions: Schema = {}
                function["parameters"] = portable(parameters, definitions)
                function["parameters"] |= {"$defs": definitions} if definitions else {}
    return tools


def portable(schema: Schema, definitions: Schema, *, for_grammar: bool = False) -> Schema:
    """The schema with `items` on every array, and every `$ref` alone and pointing into `$defs`.

    OpenAI needs the first, and Kimi the second. What is referred to is added to `definitions`.
    llama.cpp's grammars refuse a value with no type, so `for_grammar` spells out "any".
    """
    root = standard(schema)
    names: dict[bytes, str] = {}

    def resolved(node: Schema) -> Schema:
        seen = []
        while isinstance(reference := node.get("$ref"), str):
            target = None if reference in seen else follow(reference, root)
            seen.append(reference)
            own = {key: value for key, value in node.items() if key != "$ref"}
            node = (target if isinstance(target, dict) else {}) | own
        return node

    def define(node: Schema) -> str:
        """A reference with keywords beside it becomes a definition that has them too."""
        if (source := to_json(node)) not in names:
            name = "".join(filter(str.isalnum, node["$ref"].rpartition("/")[2])) or "Root"
            name = names[source] = f"{name}_{len(definitions)}" if name in definitions else name
            definitions[name] = {}  # a placeholder, since a definition may refer to itself
            definitions[name] = rewritten(resolved(node))
        return names[source]

    def rewritten(node: Any) -> Any:
        if not isinstance(node, dict):
            return node
        if isinstance(node.get("$ref"), str):
            return {"$ref": f"#/$defs/{define(node)}"}
        if isinstance(node.get("items"), list):  # a tuple, as older drafts write it
            node = node | {"prefixItems": node["items"], "items": {}}
        result: Schema = {}
        for key, value in node.items():
            if key in _HOLDS_ONE:
                result[key] = rewritten(value)
            elif key in _HOLDS_LIST:
                result[key] = [*map(rewritten, as_list(value))]
            elif key in _HOLDS_NAMED:
                result[key] = {name: rewritten(inner) for name, inner in value.items()}
            elif key not in ("$defs", "definitions"):
                result[key] = value
        if "array" in as_list(result.get("type")) and not isinstance(result.get("items"), dict):
            result["items"] = rewritten({})
        if for_grammar and _TYPING_KEYS.isdisjoint(result):
            result["type"] = "object" if "properties" in result else _ANY_TYPE
        return result

    whole: Schema = rewritten(resolved(root))
    return whole


def short_names(name: str) -> list[str]:
    """What models make of a dotted name: they drop its start or its end, or write underscores."""
    pieces = name.split(".")
    cuts = range(1, len(pieces))
    parts = [".".join(part) for cut in cuts for part in (pieces[:cut], pieces[cut:])]
    return [*parts, "_".join(pieces)] if parts else []


def text_spec(name: str, description: str, schema: Schema) -> str:
    """A tool for a prompt. Given a JSON schema, small models copy it into their arguments."""
    root = standard(schema)
    head = f"Tool: {name}\nDescription: {description}\nArguments: "
    try:
        return head + "\n".join([_outline(root, root, 0), *_notes(root, root, "")])
    except _TooDeep:
        return head + f"an object that fits this JSON schema: {to_text(root)}"


class _TooDeep(Exception):
    """A schema is too complex to be shown as an outline without loss."""


def _outline(node: object, root: Schema, depth: int) -> str:
    """The value's shape, such as `{"city": string, "days": [integer]}`."""
    outlines = []
    for form in alternatives(node, root):
        if depth > _MAX_LISTED_DEPTH or "prefixItems" in form or "patternProperties" in form:
            raise _TooDeep
        if choices := [form["const"]] if "const" in form else form.get("enum"):
            outlines += [to_json(choice).decode() for choice in choices]
        elif "properties" in form:
            members = form["properties"].items()
            inner = ", ".join(f'"{key}": {_outline(n, root, depth + 1)}' for key, n in members)
            outlines.append(f"{{{inner}}}")
        elif form.get("items"):
            outlines.append(f"[{_outline(form['items'], root, depth + 1)}]")
        elif isinstance(values := form.get("additionalProperties"), dict) and values:
            outlines.append(f"{{any key: {_outline(values, root, depth + 1)}}}")
        else:
            outlines.append(form.get("type", "any"))
    return " | ".join(dict.fromkeys(outlines))


def _notes(node: object, root: Schema, path: str) -> list[str]:
    """A line for each argument, with what its outline does not say."""
    lines = []
    for form in alternatives(node, root):
        for key, member in form.get("properties", {}).items():
            facts = {k: v for f in alternatives(member, root) for k, v in f.items()}
            limits = [f"{k} {to_json(facts[k]).decode()}" for k in _LIMITS if k in facts]
            limits = ["required", *limits] if key in form.get("required", ()) else limits
            words = [facts.get("description"), limits and f"({', '.join(limits)})"]
            if note := " ".join(str(word) for word in words if word):
                lines.append(f"- {path}{key}: {note}")
            lines += _notes(member, root, f"{path}{key}.")
        if form.get("items"):
            lines += _notes(form["items"], root, path)
    return list(dict.fromkeys(lines))
