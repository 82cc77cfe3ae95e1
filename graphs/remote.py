"""Agents that run in another system. When one pauses there, the run pauses here."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import urlsplit, urlunsplit

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command
from pydantic import Field, PrivateAttr

from oxygraph.errors import CallFailed, ConfigError, InvalidRequest, describe, needs_extra
from oxygraph.graphs.capabilities.base import Capability
from oxygraph.graphs.capabilities.memory import Memory
from oxygraph.graphs.flow import BaseFlow, Builder, Context
from oxygraph.graphs.questions import AskingState, add_asking, ask_each
from oxygraph.nodes.calls.headers import INHERITED
from oxygraph.nodes.files.unread_files import note_only_named
from oxygraph.nodes.network.credentials import merged, own_headers, passed_on
from oxygraph.nodes.remote.sse import SSEClient
from oxygraph.nodes.remote.visit import Visit
from oxygraph.nodes.tools.fetch import HttpUrl
from oxygraph.nodes.tools.secrets import Mask
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState
from oxygraph.schemas.hooks import ClientHeadersHook
from oxygraph.schemas.messages import Turn
from oxygraph.support.codec import plain

if TYPE_CHECKING:
    from oxygraph.nodes.remote.a2a import A2AClient

logger = logging.getLogger("oxygraph")

DISCOVERY_SECONDS = 10


class RemoteState(AskingState):
    """The state of a `RemoteAgent`: where the remote run has paused, and how often."""

    place: dict[str, Any]  # where the remote run paused
    pauses: int


class RemotePlace(Memory):
    """Remembers where each caller's remote conversation stands. The server has its messages."""

    def remember(self, caller: str, query: object, response: OxyResponse) -> Turn | None:
        place = response.state is OxyState.COMPLETED and response.extra.get("remote")
        return [{"role": "remote", "content": place}] if place else None

    def last(self, request: OxyRequest) -> dict[str, object]:
        """Returns where this caller's last call ended, in this turn or in an earlier one."""
        turns = [*self.from_earlier_turns(request), *self.from_this_turn(request)]
        return dict(turns[-1][0]["content"]) if turns else {}


class RemoteAgent(BaseFlow):
    """The base class of agents that run in another process.

    For a protocol of your own, subclass this and implement `exchange`, or just `_execute`.
    """

    server_url: HttpUrl = Field(repr=False)
    """The address of the remote server."""
    headers: Mapping[str, str] | ClientHeadersHook = Field(default={}, repr=False, exclude=True)
    """Headers to send, such as `Authorization`, or a function of the request that returns them.

    Outside a call, as at start-up, the function's request is None.
    """
    inherited_headers: list[str] = []
    """The names of headers to pass on from the HTTP request that started the run."""

    async def discover(self) -> None:
        """Asks the server about the remote agent, such as its description, at start-up."""

    async def exchange(self, visit: Visit) -> OxyResponse:
        """Starts or continues the remote run, and returns when it ends or pauses.

        `oxygraph.nodes.remote.visit.stopped` makes the response.
        """
        raise ConfigError(f"{self.name!r} does nothing: implement exchange or _execute.")

    async def init(self) -> None:
        await super().init()
        headers = await self._headers_for()
        try:
            await asyncio.wait_for(self.discover(), DISCOVERY_SECONDS)
        except Exception as error:  # two systems that call each other must be able to start
            reason = Mask.of_request(self.server_url, headers)(describe(error))
            logger.warning("%s is not in reach yet: %s", self.name, reason)

    def _choose_capabilities(self) -> Iterator[Capability]:
        yield from super()._choose_capabilities()
        yield RemotePlace(self, max_turns=1)

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(RemoteState)
        builder.add_node("send", self.send, destinations=("ask", END))
        return add_asking(builder, then="send").add_edge(START, "send")

    def initial_state(self, oxy_request: OxyRequest) -> dict[str, Any]:
        return {"place": {}, "pauses": 0, "answers": {}}

    async def send(self, state: RemoteState, runtime: Context) -> Command[Any]:
        """The node that runs `exchange`, and turns a remote pause into a local one."""
        request = runtime.context
        note_only_named(request)
        headers = await self._headers_for(request)
        memory = self.capability(RemotePlace)
        place = state["place"] or (memory.last(request) if memory else {})
        mask = Mask.of_request(self.server_url, headers)
        try:
            visit = Visit(request, headers, place, plain(state["answers"]), state["pauses"])
            response = await self.exchange(visit)
        except CallFailed as error:
            raise CallFailed(mask(str(error))) from None
        if response.state is OxyState.FAILED:
            cause = mask(response.output)
            response.output, response.extra["error"] = self.friendly_error_text or cause, cause
        if response.state is not OxyState.PAUSED:
            return Command(update=self.answer(request, response))
        if not response.output:
            raise CallFailed(f"{self.name!r} paused remotely, with no question to answer.")
        update = {"place": response.extra["remote"], "pauses": state["pauses"] + 1, "answers": {}}
        return Command(update=update, goto=ask_each(response.output))

    async def _headers_for(self, request: OxyRequest | None = None) -> dict[str, str]:
        own = await own_headers(self.name, self.headers, request)
        if not (request and self.inherited_headers):
            return own
        names = [name.lower() for name in self.inherited_headers]
        return merged(self.name, own, passed_on(self.name, request, INHERITED, own, names))


class SSEOxyGent(RemoteAgent):
    """An agent on another oxygraph or OxyGent server. Its `name` must be the remote agent's."""

    is_share_call_stack: bool = True
    """Whether the remote server is told the names of the local callers."""

    _client: SSEClient = PrivateAttr()
    _children: list[dict[str, Any]] = PrivateAttr(default_factory=list)

    async def init(self) -> None:
        self._client = SSEClient(self.server_url, self.is_share_call_stack)
        await super().init()

    async def discover(self) -> None:
        headers = await self._headers_for()
        tree = (await self._client.get("/get_organization", headers))["organization"]
        self._children = _marked_remote(_below(tree, self.name))
        if not self.desc:
            agents = (await self._client.get("/get_agents", headers))["agents"]
            self.desc = next((a["desc"] for a in agents if a["name"] == self.name), "")

    def remote_organization(self) -> list[dict[str, Any]]:
        return self._children

    async def exchange(self, visit: Visit) -> OxyResponse:
        return await self._client.exchange(visit)

    async def cleanup(self) -> None:
        await self._client.aclose()
        await super().cleanup()


class A2AClientAgent(RemoteAgent):
    """An agent on any server that speaks A2A 1.0 or 0.3. It needs the `a2a` extra."""

    streaming: bool = False
    """Whether the answer arrives as `stream` events. If not, the remote task is polled."""
    card_path: str | None = None
    """The path of the agent's card below `server_url`, if it is at neither well-known path."""
    agent_card_url: HttpUrl | None = Field(default=None, repr=False)
    """The card's whole address, in place of `card_path`."""
    metadata: dict[str, Any] = {}
    """Metadata to send with each message."""

    _client: "A2AClient | None" = PrivateAttr(None)

    async def init(self) -> None:
        with needs_extra("a2a", repr(self.name)):
            from oxygraph.nodes.remote.a2a import A2AClient
        url, path = self.server_url, self.card_path
        if self.agent_card_url:
            card = urlsplit(self.agent_card_url)
            url, path = f"{card.scheme}://{card.netloc}", urlunsplit(("", "", *card[2:]))
        self._client = A2AClient(url, path, self.streaming, self.metadata)
        await super().init()

    @classmethod
    def minimal(cls, *, card_url: str | None = None, **fields: Any) -> Self:
        """Makes the agent, as the constructor does. `card_url` stands for `agent_card_url`."""
        fields.setdefault("agent_card_url", card_url)
        return cls(**fields)

    async def get_task(self, task_id: str) -> dict[str, Any]:
        """The remote task of a response's `extra["task_id"]`, as A2A 1.0 writes it in JSON."""
        return await self._started.task(task_id, await self._headers_for(), cancels=False)

    async def cancel_task(self, task_id: str) -> dict[str, Any]:
        """Asks the server to cancel a task, and gives that task."""
        return await self._started.task(task_id, await self._headers_for(), cancels=True)

    @property
    def _started(self) -> "A2AClient":
        if self._client is None:
            raise InvalidRequest(f"{self.name!r} is not running. Put it in a MAS's oxy_space.")
        return self._client

    async def discover(self) -> None:
        card = await self._started.card(await self._headers_for())
        self.desc = self.desc or card.description

    async def exchange(self, visit: Visit) -> OxyResponse:
        return await self._started.exchange(visit)

    async def cleanup(self) -> None:
        if self._client:
            await self._client.aclose()
        await super().cleanup()


def _below(node: dict[str, Any], name: str) -> list[dict[str, object]]:
    children: list[dict[str, Any]] = node.get("children", [])
    if node["name"] == name:
        return children
    return next(filter(None, (_below(child, name) for child in children)), [])


def _marked_remote(nodes: list[dict[str, Any]]) -> list[dict[str, object]]:
    return [
        {"name": node["name"], "type": node["type"], "is_remote": True}
        | ({"children": _marked_remote(node["children"])} if "children" in node else {})
        for node in nodes
    ]
