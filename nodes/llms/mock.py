"""A stand-in model whose reply comes from a function."""

from pydantic import Field

from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.llms.base import BaseLLM, Prompt, Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.nodes.llms.memo import Unchanging
from oxygraph.schemas.hooks import RequestFunction
from oxygraph.support.codec import to_text


class MockLLM(BaseLLM):
    """A function in the place of a model. For tests, see also `oxygraph.testing.ScriptedLLM`."""

    func_mock_process: RequestFunction | None = Field(default=None, repr=False)
    """Returns the reply to a request. Without it, the reply is the text "output".

    It may edit the request's messages. A list within one, such as its `tool_calls`, is shared with
    later rounds, so replace that list to change it.
    """

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        text = "output"
        if self.func_mock_process is not None:
            arguments = prompt.request.arguments
            # A hook gets a deep copy, which would make a long loop's cost grow with its square.
            if type(shared := arguments["messages"]) is Unchanging:
                arguments["messages"] = [*map(dict, shared)]
            text = to_text(await call_off_loop(self.func_mock_process, prompt.request))
        live.feed(text)
        return Reply(text)
