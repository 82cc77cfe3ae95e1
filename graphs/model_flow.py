"""`ModelFlow`: a pattern that can ask a model."""

from typing import Any, ClassVar

from pydantic import Field

from oxygraph.config import settings
from oxygraph.errors import ConfigError
from oxygraph.graphs.flow import BaseFlow, completed
from oxygraph.nodes.call import Call, Shown
from oxygraph.nodes.oxy import Oxy
from oxygraph.schemas import OxyRequest, OxyResponse
from oxygraph.schemas.messages import ChatMessage


class ModelFlow(BaseFlow):
    llm_model: str = Field(default_factory=lambda: settings.agent.llm_model)

    needs_model: ClassVar[bool] = True  # if not, the model must exist only if it is named

    @property
    def has_model(self) -> bool:
        return self.needs_model or "llm_model" in self.model_fields_set

    @property
    def model(self) -> Oxy:
        model: Oxy = self.mas.oxy_name_to_oxy[self.llm_model]
        return model

    def other_names(self) -> dict[str, list[str]]:
        return super().other_names() | {"llm_model": [self.llm_model] if self.has_model else []}

    def link(self, callees: dict[str, Oxy]) -> None:
        if self.has_model and self.model.delegates:
            raise ConfigError(f"llm_model of {self.name!r} names the agent {self.llm_model!r}.")
        super().link(callees)

    async def ask(
        self,
        oxy_request: OxyRequest,
        messages: list[ChatMessage],
        shown: Shown = "all",
        **arguments: Any,
    ) -> OxyResponse:
        """Calls the agent's model, and fails the agent if that fails.

        `shown` says how much of the reply is streamed as the agent's answer.
        """
        if llm_params := oxy_request.arguments.get("llm_params"):
            arguments["llm_params"] = llm_params
        call: Call = oxy_request.frame
        response = await call.step(self.llm_model, {"messages": messages, **arguments}, shown)
        completed(response)
        return response

    def answer_with(
        self, oxy_request: OxyRequest, reply: OxyResponse, extra: dict[str, Any] | None = None
    ) -> dict[str, Any]:
        """Ends the pattern with a reply from `ask`, under the id that its tokens were sent with."""
        message_id = reply.oxy_request.node_id if reply.oxy_request else None
        return self.answer(oxy_request, reply.output, extra, message_id)
