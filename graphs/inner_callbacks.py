"""The LangChain callbacks through which a `GraphAgent` learns of the calls within its graph.

A node calls a model or a tool in one of three ways, and a limit must stop each of them:

- With `invoke`, in a thread. LangChain swallows an async callback's error there, so `Listener` is
  sync, and blocks that thread until the event loop has admitted the call.
- With `ainvoke`. `Listener` cannot wait on the loop, so `_Waiter`, which comes after it, does.
- With `invoke` on the loop. Nothing can wait, so a daily limit stops only the next call. The same
  holds for a model that is no chat model, and for any limit in a thread that the loop waits for.
"""

import asyncio
import inspect
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any
from uuid import UUID

from langchain_core.callbacks import AsyncCallbackHandler, BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, convert_to_openai_messages
from langchain_core.outputs import LLMResult
from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphInterrupt

from oxygraph.errors import CallFailed
from oxygraph.graphs.inner_calls import InnerCall, InnerCalls, Prompt, error_response, tool_response
from oxygraph.graphs.inner_replay import Replay
from oxygraph.graphs.loop_access import LoopAccess
from oxygraph.nodes.context import CallContext
from oxygraph.nodes.llms.prices import PriceList
from oxygraph.nodes.observing.reporting import send_custom
from oxygraph.schemas import OxyResponse
from oxygraph.support.langchain_taps import tapping


class Listener(BaseCallbackHandler):
    """Listens to one run of a graph. Give it `callbacks`, and run it within `listening`."""

    raise_error = run_inline = True  # so that a limit stops the call

    def __init__(self, call: CallContext, node: RunnableConfig) -> None:
        self._call, self._calls = call, InnerCalls(call)
        self._access = LoopAccess(call)
        self._replay = Replay(call, self._calls, node, self._access)
        self._running: dict[UUID, InnerCall] = {}
        self._within: dict[UUID | None, InnerCall] = {}  # the tool that each run is a part of
        self._clearing: dict[UUID, asyncio.Future[None]] = {}
        self.callbacks: list[BaseCallbackHandler] = [self, _Waiter(self)]

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        """Surrounds the run, and ends the records of the calls that it leaves behind."""
        with tapping(self._replay.take):
            try:
                yield
            except Exception as error:
                await self._replay.settle()
                if isinstance(error, GraphInterrupt):
                    self._calls.results.note_pause()
                raise
            finally:
                self._calls.close()
                await asyncio.gather(*self._clearing.values(), return_exceptions=True)

    async def cleared(self, run_id: UUID) -> None:
        """Waits until a call may begin, if this is the loop that admits it."""
        if self._access.is_running_here and (clearing := self._clearing.pop(run_id, None)):
            await clearing

    def on_chat_model_start(
        self, serialized: Any, messages: list[list[BaseMessage]], **details: Any
    ) -> None:
        about, params = details.get("metadata") or {}, details.get("invocation_params") or {}
        prices = PriceList(provider=about.get("ls_provider") or "")
        prompt = Prompt(about.get("ls_model_name") or "", prices, messages[0], params)
        # The earlier messages are in the graph's own checkpoints.
        arguments = {"messages": convert_to_openai_messages(messages[0][-1:])}
        name = prompt.model or details.get("name") or "model"
        try:
            self._begin(InnerCall(name, arguments, prompt), details)
        except CallFailed as refusal:
            is_awaited = sys._getframe(1).f_code.co_flags & inspect.CO_COROUTINE
            if not (is_awaited and self._access.is_running_here):
                raise
            # LangChain has made a coroutine for each callback, and an error here would leave the
            # others never awaited. So `_Waiter` raises it.
            self._clearing[details["run_id"]] = refused = self._access.loop.create_future()
            refused.set_exception(refusal)

    def on_llm_start(self, serialized: Any, prompts: list[str], **details: Any) -> None:
        self.on_chat_model_start(serialized, [[HumanMessage(prompts[0])]], **details)

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **details: Any) -> None:
        if (inner := self._running.get(run_id)) and inner.prompt:
            reply = next((each for replies in response.generations for each in replies), None)
            message = getattr(reply, "message", None) or AIMessage(reply.text if reply else "")
            outcome = message if hasattr(reply, "message") else str(message.text)
            self._end(run_id, inner.prompt.response(message), outcome)

    def on_llm_error(self, error: BaseException, *, run_id: UUID, **details: Any) -> None:
        self._end(run_id, error_response(error), error)

    def on_tool_start(self, serialized: Any, input_str: str, **details: Any) -> None:
        name = (serialized or {}).get("name") or details.get("name") or "tool"
        arguments = {"input": input_str} if details.get("inputs") is None else details["inputs"]
        self._begin(InnerCall(name, arguments, id=details.get("tool_call_id") or ""), details)

    def on_tool_end(self, output: Any, *, run_id: UUID, **details: Any) -> None:
        if run_id in self._running:
            self._end(run_id, tool_response(output), output)

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **details: Any) -> None:
        self._end(run_id, error_response(error), error)

    def on_chain_start(self, serialized: Any, inputs: Any, **details: Any) -> None:
        self._replay.note_run(details.get("metadata") or {}, details.get("tags") or ())
        if tool := self._within.get(details.get("parent_run_id")):
            self._within[details["run_id"]] = tool

    def on_custom_event(self, name: str, data: Any, **details: Any) -> None:
        if self._call.running_call() in (None, self._own_call):
            self._access.soon(send_custom, self._call, data, name)

    @property
    def _own_call(self) -> tuple[str, str]:
        return self._call.record.trace_id, self._call.record.call_key

    def _begin(self, inner: InnerCall, details: dict[str, Any]) -> None:
        run_id, (trace_id, key) = details["run_id"], self._call.running_call() or self._own_call
        if trace_id != self._call.record.trace_id:
            inner.in_trace = trace_id
        elif key != self._call.record.call_key:  # a component of this turn has its own record
            return
        inner.caller = self._within.get(details.get("parent_run_id"))
        inner.plan = self._replay.plans.pop(run_id, None)
        if self._access.is_running_here:
            self._calls.begin(inner)
            self._clearing[run_id] = asyncio.create_task(self._clear_on_loop(inner))
        else:
            inner.is_unstoppable = not self._access.wait_for(partial(self._admit, run_id, inner))
        self._running[run_id] = inner
        if not inner.prompt:
            self._within[run_id] = inner

    def _admit(self, run_id: UUID, inner: InnerCall) -> "asyncio.Future[None]":
        self._calls.begin(inner)
        # A waiting thread needs no price, and the nodes may have filled the pool that loads it.
        task = self._clearing[run_id] = asyncio.create_task(self._calls.clear(inner))
        return task

    async def _clear_on_loop(self, inner: InnerCall) -> None:
        await self._calls.clear(inner)
        if inner.prompt:
            await inner.prompt.prices.load(inner.prompt.model)

    def _end(self, run_id: UUID, response: OxyResponse, outcome: object) -> None:
        if inner := self._running.pop(run_id, None):
            if inner.plan:
                inner.plan.keep(outcome)
            self._access.soon(self._calls.end, inner, response)


class _Waiter(AsyncCallbackHandler):
    """LangChain keeps no order among callbacks, except that it runs the inline ones first."""

    raise_error = True
    ignore_llm = ignore_chain = True  # or each token and each node would cost a task

    def __init__(self, listener: Listener) -> None:
        self._listener = listener

    async def on_chat_model_start(self, *given: Any, run_id: UUID, **details: Any) -> None:
        await self._listener.cleared(run_id)

    async def on_tool_start(self, *given: Any, run_id: UUID, **details: Any) -> None:
        await self._listener.cleared(run_id)
