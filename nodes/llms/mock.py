"""A stand-in model whose reply comes from a function."""

from pydantic import Field

from oxygraph.codec import to_text
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.llms.base import BaseLLM, Prompt, Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.schemas.hooks import RequestFunction


class MockLLM(BaseLLM):
    """A function in the place of a model. For tests, see also `oxygraph.testing.ScriptedLLM`."""

    func_mock_process: RequestFunction | None = Field(default=None, repr=False)
    """Returns the reply to a request. Without it, the reply is the text "output".

    It must not change the request's messages in place, because later rounds may share them.
    """

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        text = "output"
        if self.func_mock_process is not None:
            text = to_text(await call_off_loop(self.func_mock_process, prompt.request))
        live.feed(text)
        return Reply(text)
