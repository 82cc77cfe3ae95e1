"""OxyGent's module paths. Each becomes a module whose names are found where they live here."""

import sys
from functools import partial, wraps
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# By folder below `oxy`, its modules and their classes. The folder has all of them too.
_COMPONENTS = {
    "agents": {
        "a2a_client_agent": "A2AClientAgent",
        "base_agent": "BaseAgent",
        "chat_agent": "ChatAgent",
        "local_agent": "LocalAgent",
        "parallel_agent": "ParallelAgent",
        "plan_and_solve_agent": "PlanAndSolveAgent",
        "rag_agent": "RAGAgent",
        "react_agent": "ReActAgent",
        "remote_agent": "RemoteAgent",
        "shell_use_agent": "ShellUseAgent",
        "skill_agent": "SkillAgent",
        "sse_oxy_agent": "SSEOxyGent",
        "workflow_agent": "WorkflowAgent",
    },
    "api_tools": {"http_tool": "HttpTool"},
    "bank_tools": {"bank_client": "BankClient", "bank_tool": "BankTool", "base_bank": "BaseBank"},
    "flows": {
        "parallel_flow": "ParallelFlow",
        "plan_and_solve": "PlanAndSolve Plan Action Response",
        "reflexion": "Reflexion MathReflexion ReflexionEvaluation",
        "workflow": "Workflow",
    },
    "function_tools": {"function_hub": "FunctionHub", "function_tool": "FunctionTool"},
    "llms": {
        "actor_llm": "ActorLLM",
        "base_llm": "BaseLLM",
        "http_llm": "HttpLLM",
        "lite_llm": "LiteLLM",
        "local_llm": "LocalLLM",
        "mock_llm": "MockLLM",
        "openai_llm": "OpenAILLM",
        "remote_llm": "RemoteLLM",
    },
    "mcp_tools": {
        "base_mcp_client": "BaseMCPClient",
        "mcp_tool": "MCPTool",
        "sse_mcp_client": "SSEMCPClient",
        "stdio_mcp_client": "StdioMCPClient",
        "streamable_mcp_client": "StreamableMCPClient",
    },
}
_SCHEMAS = {
    "color": "Color",
    "llm": "LLMResponse LLMState",
    "memory": "Memory Message",
    "message": "SSEMessage",
    "observation": "ExecResult Observation",
    "oxy": "OxyOutput OxyRequest OxyResponse OxyState",
    "usage": "EstimationMethod TokenUsage",
    "web": "WebResponse",
}
# Names that `oxygraph.oxy` does not have.
_ELSEWHERE = {
    "BaseAgent": "graphs.flow:BaseFlow",
    "BaseBank": "nodes.tools.base:ToolProvider",
    "BaseMCPClient": "nodes.tools.mcp:BaseMCPClient",
    "RemoteLLM": "nodes.llms.remote:RemoteLLM",
    "Plan": "graphs.plans:Plan",
    "Action": "compat.parsers:Action",
    "Response": "compat.parsers:Response",
    "ReflexionEvaluation": "graphs.reflexion:ReflexionEvaluation",
}
# Paths for which a module of this package stands, whole.
_OWN = {
    "live_prompt": "live_prompt",
    "live_prompt.manager": "live_prompt",
    "live_prompt.wrapper": "live_prompt",
    "log_setup": "log_setup",
    "oxy_factory": "factory",
    "routes": "routes",
    "utils.common_utils": "utils",
    "utils.env_utils": "utils",
    "utils.llm_pydantic_parser": "parsers",
}
_CLIENTS = ("databases", "db_factory", "embedding_cache", "evaluation_manager")


def _places(home: str, names: str) -> dict[str, str]:
    return {name: _ELSEWHERE.get(name, f"{home}:{name}") for name in names.split()}


# By path, where each of its names is, as "module:name".
_NAMES: dict[str, dict[str, str]] = {
    "utils": {},
    "oxy.base_oxy": _places("oxy", "Oxy"),
    "oxy.base_flow": _places("oxy", "BaseFlow"),
    "oxy.base_tool": _places("oxy", "BaseTool"),
    **{f"schemas.{module}": _places("schemas", names) for module, names in _SCHEMAS.items()},
    **{f"oxy.{top}": _places("oxy", " ".join(held.values())) for top, held in _COMPONENTS.items()},
    **{
        f"oxy.{top}.{module}": _places("oxy", names)
        for top, held in _COMPONENTS.items()
        for module, names in held.items()
    },
}


def spec_of(full_name: str) -> ModuleSpec | None:
    """Returns the module spec for one of OxyGent's paths, or None if it has no such path."""
    path = full_name.removeprefix("oxygraph.")
    if path in _CLIENTS:
        from oxygraph.compat.databases import EQUIVALENTS

        raise ImportError(f"There is no {full_name}. {EQUIVALENTS}")
    package, _, last = path.rpartition(".")
    is_hub = package == "preset_tools" and last in dir(sys.modules["oxygraph.preset_tools"])
    if is_hub or path in _NAMES or path in _OWN:
        return ModuleSpec(full_name, _Filler(), is_package=True)
    return None


class _Filler(Loader):
    def exec_module(self, module: ModuleType) -> None:
        path = module.__name__.removeprefix("oxygraph.")
        if path in _NAMES:
            vars(module).update(__all__=[*_NAMES[path]], __getattr__=partial(_find, path))
        elif path in _OWN:
            own = import_module(f"oxygraph.compat.{_OWN[path]}")
            vars(module).update({name: getattr(own, name) for name in own.__all__})
        else:
            _fill_from_hub(module)


def _find(path: str, name: str) -> Any:
    if name == "Config":  # test suites patch it through the module that uses it
        return import_module("oxygraph.config").Config
    if name not in _NAMES[path]:
        raise AttributeError(f"module 'oxygraph.{path}' has no attribute {name!r}")
    home, _, own_name = _NAMES[path][name].partition(":")
    return getattr(import_module(f"oxygraph.{home}"), own_name)


def _fill_from_hub(module: ModuleType) -> None:
    """Fills a module with a preset hub and its tools.

    In OxyGent a preset hub has a module of its name, where each tool is an async function.
    """
    package, name = sys.modules["oxygraph.preset_tools"], module.__name__.rpartition(".")[2]
    package.__class__ = _KeepsHubs
    hub = getattr(package, name)
    tools = getattr(hub, "function_tools", {})
    vars(module).update({key: _as_async(tool.func_process) for key, tool in tools.items()})
    vars(module)[name] = hub


def _as_async(function: Any) -> Any:
    from oxygraph.nodes.functions import call_off_loop

    @wraps(function)
    async def call(*args: Any, **kwargs: Any) -> Any:
        return await call_off_loop(function, *args, **kwargs)

    return call


class _KeepsHubs(ModuleType):
    """An import sets the module on its package, where it would hide the hub of that name."""

    def __setattr__(self, name: str, value: Any) -> None:
        if not isinstance(getattr(value, "__loader__", None), _Filler):
            super().__setattr__(name, value)
