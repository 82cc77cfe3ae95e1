"""The components that a program declares: `oxy.HttpLLM(...)`, `oxy.ReActAgent(...)` and so on."""

from importlib import import_module
from typing import TYPE_CHECKING

from oxygraph.errors import suggest

# Loaded on first use, so that a program imports only what it declares.
_MODULES = {
    "Oxy": "oxygraph.nodes.oxy",
    "BaseLLM": "oxygraph.nodes.llms.base",
    "HttpLLM": "oxygraph.nodes.llms.http",
    "OpenAILLM": "oxygraph.nodes.llms.openai",
    "MockLLM": "oxygraph.nodes.llms.mock",
    "LangChainLLM": "oxygraph.nodes.llms.langchain",
    "LocalLLM": "oxygraph.nodes.llms.local",
    "LiteLLM": "oxygraph.nodes.llms.lite",
    "ActorLLM": "oxygraph.nodes.llms.actor",
    "BaseTool": "oxygraph.nodes.tools.base",
    "FunctionTool": "oxygraph.nodes.tools.function",
    "FunctionHub": "oxygraph.nodes.tools.function",
    "HttpTool": "oxygraph.nodes.tools.http",
    "LangChainTool": "oxygraph.nodes.tools.langchain",
    "StdioMCPClient": "oxygraph.nodes.tools.mcp",
    "SSEMCPClient": "oxygraph.nodes.tools.mcp",
    "StreamableMCPClient": "oxygraph.nodes.tools.mcp",
    "MCPTool": "oxygraph.nodes.tools.mcp",
    "BankClient": "oxygraph.nodes.tools.bank",
    "BankTool": "oxygraph.nodes.tools.bank",
    "BaseFlow": "oxygraph.graphs.flow",
    "LocalAgent": "oxygraph.graphs.agent",
    "ChatAgent": "oxygraph.graphs.chat",
    "ReActAgent": "oxygraph.graphs.react",
    "RAGAgent": "oxygraph.graphs.rag",
    "ParallelAgent": "oxygraph.graphs.parallel",
    "ParallelFlow": "oxygraph.graphs.parallel",
    "Workflow": "oxygraph.graphs.workflow",
    "WorkflowAgent": "oxygraph.graphs.workflow",
    "PlanAndSolve": "oxygraph.graphs.plan_and_solve",
    "PlanAndSolveAgent": "oxygraph.graphs.plan_and_solve_agent",
    "Reflexion": "oxygraph.graphs.reflexion",
    "MathReflexion": "oxygraph.graphs.reflexion",
    "GraphAgent": "oxygraph.graphs.graph_agent",
    "SkillAgent": "oxygraph.graphs.skill",
    "ShellUseAgent": "oxygraph.graphs.shell_use",
    "RemoteAgent": "oxygraph.graphs.remote",
    "SSEOxyGent": "oxygraph.graphs.remote",
    "A2AClientAgent": "oxygraph.graphs.remote",
}

__path__: list[str] = []  # so that OxyGent's paths below it can be imported

if TYPE_CHECKING:
    from oxygraph.graphs.agent import LocalAgent as LocalAgent
    from oxygraph.graphs.chat import ChatAgent as ChatAgent
    from oxygraph.graphs.flow import BaseFlow as BaseFlow
    from oxygraph.graphs.graph_agent import GraphAgent as GraphAgent
    from oxygraph.graphs.parallel import ParallelAgent as ParallelAgent
    from oxygraph.graphs.parallel import ParallelFlow as ParallelFlow
    from oxygraph.graphs.plan_and_solve import PlanAndSolve as PlanAndSolve
    from oxygraph.graphs.plan_and_solve_agent import PlanAndSolveAgent as PlanAndSolveAgent
    from oxygraph.graphs.rag import RAGAgent as RAGAgent
    from oxygraph.graphs.react import ReActAgent as ReActAgent
    from oxygraph.graphs.reflexion import MathReflexion as MathReflexion
    from oxygraph.graphs.reflexion import Reflexion as Reflexion
    from oxygraph.graphs.remote import A2AClientAgent as A2AClientAgent
    from oxygraph.graphs.remote import RemoteAgent as RemoteAgent
    from oxygraph.graphs.remote import SSEOxyGent as SSEOxyGent
    from oxygraph.graphs.shell_use import ShellUseAgent as ShellUseAgent
    from oxygraph.graphs.skill import SkillAgent as SkillAgent
    from oxygraph.graphs.workflow import Workflow as Workflow
    from oxygraph.graphs.workflow import WorkflowAgent as WorkflowAgent
    from oxygraph.nodes.llms.actor import ActorLLM as ActorLLM
    from oxygraph.nodes.llms.base import BaseLLM as BaseLLM
    from oxygraph.nodes.llms.http import HttpLLM as HttpLLM
    from oxygraph.nodes.llms.langchain import LangChainLLM as LangChainLLM
    from oxygraph.nodes.llms.lite import LiteLLM as LiteLLM
    from oxygraph.nodes.llms.local import LocalLLM as LocalLLM
    from oxygraph.nodes.llms.mock import MockLLM as MockLLM
    from oxygraph.nodes.llms.openai import OpenAILLM as OpenAILLM
    from oxygraph.nodes.oxy import Oxy as Oxy
    from oxygraph.nodes.tools.bank import BankClient as BankClient
    from oxygraph.nodes.tools.bank import BankTool as BankTool
    from oxygraph.nodes.tools.base import BaseTool as BaseTool
    from oxygraph.nodes.tools.function import FunctionHub as FunctionHub
    from oxygraph.nodes.tools.function import FunctionTool as FunctionTool
    from oxygraph.nodes.tools.http import HttpTool as HttpTool
    from oxygraph.nodes.tools.langchain import LangChainTool as LangChainTool
    from oxygraph.nodes.tools.mcp import MCPTool as MCPTool
    from oxygraph.nodes.tools.mcp import SSEMCPClient as SSEMCPClient
    from oxygraph.nodes.tools.mcp import StdioMCPClient as StdioMCPClient
    from oxygraph.nodes.tools.mcp import StreamableMCPClient as StreamableMCPClient
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"oxy has no component {name!r}. {suggest(name, _MODULES)}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__() -> list[str]:
        return list(_MODULES)
