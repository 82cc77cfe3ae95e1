"""OxyGent's multi-agent programming model on LangGraph."""

import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from typing import TYPE_CHECKING


class _OxyGentPaths:
    """Finds OxyGent's module paths, such as `oxygraph.log_setup`, when no real module has them."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not name.startswith("oxygraph.") or name.startswith("oxygraph.compat"):
            return None
        from oxygraph.compat.paths import spec_of

        return spec_of(name)


sys.meta_path.append(_OxyGentPaths)  # last, so it is asked only about modules that do not exist

# Without symbolic links, as in a clone on Windows, oxygraph/nodes and the other two are text files.
if os.path.isfile(os.path.join(__path__[0], "nodes")):
    __path__.append(os.path.dirname(__path__[0]))

# Loaded on first use, so that `oxygraph --help` does not wait for LangGraph or FastAPI.
_MODULES = {
    "MAS": "oxygraph.mas",
    "Config": "oxygraph.config",
    "Limits": "oxygraph.nodes.limits",
    "Oxy": "oxygraph.nodes.oxy",
    "OxyGraphError": "oxygraph.errors",
    "OxyOutput": "oxygraph.schemas",
    "OxyRequest": "oxygraph.schemas",
    "OxyResponse": "oxygraph.schemas",
    "OxyState": "oxygraph.schemas",
    "BankRouter": "oxygraph.server.bank_router",
    **dict.fromkeys(("BubblewrapRunner", "Outcome", "Runner"), "oxygraph.nodes.sandbox"),
    "OxyFactory": "oxygraph.compat.factory",
    **dict.fromkeys(
        ("get_prompt_manager", "hot_reload_agent", "hot_reload_all_prompts", "hot_reload_prompt"),
        "oxygraph.compat.live_prompt",
    ),
}

__all__ = [
    "MAS",
    "BankRouter",
    "BubblewrapRunner",
    "Config",
    "Limits",
    "Outcome",
    "Oxy",
    "OxyGraphError",
    "OxyOutput",
    "OxyRequest",
    "OxyResponse",
    "OxyState",
    "Runner",
    "evals",
    "oxy",
    "preset_tools",
]

if TYPE_CHECKING:
    from oxygraph import evals, oxy, preset_tools
    from oxygraph.config import Config
    from oxygraph.errors import OxyGraphError
    from oxygraph.mas import MAS
    from oxygraph.nodes.limits import Limits
    from oxygraph.nodes.oxy import Oxy
    from oxygraph.nodes.sandbox import BubblewrapRunner, Outcome, Runner
    from oxygraph.schemas import OxyOutput, OxyRequest, OxyResponse, OxyState
    from oxygraph.server.bank_router import BankRouter
else:

    def __getattr__(name: str) -> object:
        if name in _MODULES:
            return getattr(import_module(_MODULES[name]), name)
        if name in __all__:
            return import_module(f"oxygraph.{name}")
        raise AttributeError(f"module 'oxygraph' has no attribute {name!r}")
