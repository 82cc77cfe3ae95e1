"""Writes the snapshot of the public API that `test_api.py` holds the code to.

At a release, run `python tests/project/library/released_api.py` with that release installed.
"""

import argparse
import asyncio
import re
from functools import cache
from pathlib import Path

import griffe

import oxygraph
from oxygraph import MAS, Config, oxy
from oxygraph.cli.arguments import parser

SIGNATURES = Path(__file__).with_name("released_signatures.txt")
NAMES = Path(__file__).with_name("released_names.txt")

# By module, the names that the docs promise. None stands for all that it exports or defines.
PUBLIC = {
    "oxygraph": None,
    "oxygraph.oxy": None,
    "oxygraph.preset_tools": None,
    "oxygraph.schemas": None,
    "oxygraph.errors": None,
    "oxygraph.testing": None,
    "oxygraph.drawing": None,
    "oxygraph.prompts": None,
    "oxygraph.graphs.flow": ["completed"],
    "oxygraph.graphs.state": ["AgentState"],
    "oxygraph.nodes.attachments": ["read_attachment", "save_attachment"],
    "oxygraph.nodes.llms.base": ["ModelError", "Prompt", "Reply"],
    "oxygraph.runtime.runs.trace": ["Trace", "TraceNode"],
    "oxygraph.server.dependencies": ["Owner"],
    "oxygraph.server.service": ["WebService"],
}
# The stages of the lifecycle, which subclasses override.
STAGES = re.compile(r"_(pre|post|format|before|after)_|_execute$")
# OxyGent's programs use these, though no guide has a reason to.
OXYGENTS = {"add_permitted_tool", "add_permitted_tools", "set_mas", "class_name", "desc_for_llm"}
OXYGENTS |= {"INTENTION_PROMPT", "SYSTEM_PROMPT", "SYSTEM_PROMPT_SHELL_USE"}


class WithoutReceivers(griffe.Extension):
    """Callers do not pass `self` or `cls`, so a change to them breaks no program."""

    def on_function_instance(self, *, func, **_):
        func.parameters = griffe.Parameters(
            *(parameter for parameter in func.parameters if parameter.name not in ("self", "cls"))
        )


def load():
    folder = Path(oxygraph.__file__).parents[1]
    extensions = griffe.Extensions(WithoutReceivers())
    return griffe.load("oxygraph", search_paths=[folder], extensions=extensions)


def exported(module):
    for name, member in module.members.items():
        is_lazy_export = member.is_alias and not member.runtime  # imported for type checkers
        if name.startswith("__"):
            continue
        if member.is_public or (is_lazy_export and member.target_path.startswith("oxygraph")):
            yield name


@cache
def guide_words():
    """The words in the code of the guides and the examples."""
    root = Path(oxygraph.__file__).parents[1]
    pages = [page for page in root.glob("docs/*.md") if page.name != "architecture.md"]
    text = "".join(page.read_text() for page in [root / "README.md", *pages])
    code = re.findall(r"```.*?```|`[^`]*`", text, re.DOTALL)
    code += [example.read_text() for example in root.glob("examples/**/*.py")]
    return set(re.findall(r"\w+", " ".join(code)))


def is_promised(name, found):
    """Components also have the engine's methods, and two modules have the engine's helpers.

    Of those, only what a guide shows is public.
    """
    owner = found.parent
    is_component = owner.is_class and any(base.name == "Oxy" for base in (owner, *owner.mro()))
    is_method = is_component and (found.is_function or "property" in found.labels)
    is_helper = owner.path in ("oxygraph.errors", "oxygraph.prompts") and not found.is_class
    if not (is_method or is_helper):
        return True
    return name in OXYGENTS or name in guide_words() or bool(STAGES.match(name))


def stub_of(name, found, listed=()):
    """Lines of Python that declare it, with no annotations and no bodies."""
    if not is_promised(name, found):
        return []
    if found.is_function:
        parameters = griffe.Parameters(
            *(griffe.Parameter(p.name, kind=p.kind, default=p.default) for p in found.parameters)
        )
        return [f"def {griffe.Function(name, parameters=parameters).signature()}: ..."]
    if not found.is_class:
        return [f"{name} = ..."]
    bases = [base for base in found.mro() if base.name in listed]
    covered = {owner for base in bases for owner in (base, *base.mro())}
    members = {}
    for owner in reversed([found, *found.mro()]):
        members |= {} if owner in covered else owner.members
    if "BaseModel" in [str(base) for owner in (found, *found.mro()) for base in owner.bases]:
        members.pop("__init__", None)  # its arguments are the fields
    lines = [f"class {name}({', '.join(base.name for base in bases)}):", "    ..."]
    for key, member in members.items():
        if not key.startswith("_") or key == "__init__" or STAGES.match(key):
            lines += [f"    {line}" for line in stub_of(key, member)]
    return lines


def signatures(package):
    lines = []
    for path, names in PUBLIC.items():
        module = package.modules_collection[path]
        names = names or [*exported(module)]
        lines.append(f"# {path}")
        for name in names:
            found = module[name].final_target if module[name].is_alias else module[name]
            if not found.is_module:
                lines += stub_of(name, found, names)
    return lines


async def names():
    """What griffe cannot see: commands and their flags, routes, and `Config`'s accessors."""
    (commands,) = [a for a in parser()._actions if isinstance(a, argparse._SubParsersAction)]
    found = [
        f"oxygraph {name} {flag}"
        for name, command in commands.choices.items()
        for action in command._actions
        for flag in action.option_strings or [action.metavar]
    ]
    space = [oxy.MockLLM(name="default_llm"), oxy.ChatAgent(name="chat")]
    async with MAS(oxy_space=space, storage="memory") as mas:
        for path, methods in mas.create_app().openapi()["paths"].items():
            found += [f"{method.upper()} {re.sub(r'{.*?}', '{}', path)}" for method in methods]
    return sorted(found + [f"Config.{name}" for name in dir(Config) if not name.startswith("_")])


if __name__ == "__main__":
    SIGNATURES.write_text("\n".join(signatures(load())) + "\n")
    NAMES.write_text("\n".join(asyncio.run(names())) + "\n")
