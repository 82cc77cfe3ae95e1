"""A griffe extension for the reference pages: shows each class's fields as one table."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import griffe

PAGES = Path(__file__).with_name("reference")
# Users call or override the methods of these components. Those of the others are graph nodes.
WITH_METHODS = {"BaseFlow", "LocalAgent", "RemoteAgent", "BaseLLM", "BaseTool", "FunctionHub"}
ENGINE_MEMBERS = {"model_config", "frame", "organizations", "function_tools", "send"}


def listed_paths() -> list[str]:
    """What the reference pages ask for, in lines such as `::: oxygraph.MAS`."""
    text = "\n".join(page.read_text(encoding="utf-8") for page in sorted(PAGES.glob("*.md")))
    return re.findall(r"^::: (\S+)", text, re.MULTILINE)


def shown_objects(package: griffe.Module) -> Iterator[tuple[str, griffe.Object]]:
    """Each object that the reference shows, with the path under which it does."""
    for path in listed_paths():
        listed = package.modules_collection[path]
        for member in listed.members.values() if listed.is_module else [listed]:
            if member is listed or (_is_exported(member) and not member.name.startswith("_")):
                yield member.path, member.final_target if member.is_alias else member


def _is_exported(member: griffe.Object | griffe.Alias) -> bool:
    """A module that loads its names on first use imports them only for type checkers."""
    return member.is_public or (member.is_alias and not member.runtime)


class FieldTables(griffe.Extension):
    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        for member in pkg["preset_tools"].members.values():
            member.public = _is_exported(member)
        classes = {found: path for path, found in shown_objects(pkg) if found.is_class}
        # Every layout is worked out before a class is changed, since subclasses read their bases.
        for found, (sections, members) in [(found, _layout(found, classes)) for found in classes]:
            found.docstring.parsed.extend(sections)
            found.members.clear()
            found.members.update(members)


def _layout(
    found: griffe.Class, paths: dict[griffe.Class, str]
) -> tuple[list[griffe.DocstringSection], dict[str, Any]]:
    """A class shows its own members, and those of the bases that have no entry of their own."""
    shown_bases = [base for base in found.mro() if base in paths]
    covered = {base for shown in shown_bases for base in (shown, *shown.mro())}
    members: dict[str, Any] = {}
    for owner in (found, *(base for base in found.mro() if base not in covered)):
        documented = {n: m for n, m in owner.members.items() if m.has_docstring or n == "__init__"}
        members |= {n: m for n, m in documented.items() if n not in members.keys() | ENGINE_MEMBERS}
    sections: list[griffe.DocstringSection] = []
    if shown_bases:
        links = ", ".join(f"[`{base.name}`][{paths[base]}]" for base in shown_bases)
        sections.append(griffe.DocstringSectionText(f"It inherits from {links}."))
    if _is_declared_by_fields(found):
        members.pop("__init__", None)
        fields = [members.pop(name) for name, member in [*members.items()] if _is_field(member)]
        if fields:
            sections.append(griffe.DocstringSectionParameters([*map(_row, fields)], "Fields:"))
    is_component = any(base.name == "Oxy" for base in shown_bases)
    return sections, {} if is_component and found.name not in WITH_METHODS else members


def _is_declared_by_fields(found: griffe.Class) -> bool:
    bases = {str(base) for owner in (found, *found.mro()) for base in owner.bases}
    return "dataclass" in found.labels or bool(bases & {"BaseModel", "TypedDict"})


def _is_field(member: griffe.Object) -> bool:
    return member.is_attribute and "instance-attribute" in member.labels and member.name != "mas"


def _row(field: griffe.Attribute) -> griffe.DocstringParameter:
    annotation, default = field.annotation, field.value
    if isinstance(default, griffe.ExprCall) and str(default.function) in ("Field", "field"):
        given = {argument.name: argument.value for argument in default.arguments}
        default = given.get("default", given.get("default_factory"))
        default = {"dict": "{}", "list": "[]"}.get(str(default), default)
        if "default_factory" in given and not isinstance(default, str):
            default = "see description"
    if "NotRequired" in str(annotation) or "total" in field.parent.keywords:
        default = "absent"
    # `Annotated` holds validators, which say nothing to a reader.
    text = re.sub(r"Annotated\[(.*), \w+\([^()]*\)\]", r"\1", str(annotation))
    return griffe.DocstringParameter(
        field.name,
        annotation=annotation if text == str(annotation) else text,
        description=field.docstring.value,
        value=default,
    )
