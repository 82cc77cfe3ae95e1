"""A stand-in model whose reply comes from a function."""

from pydantic import Field

from oxygraph.codec import to_text
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.llms.base import BaseLLM, Prompt, Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.nodes.oxy import Hook


class MockLLM(BaseLLM):
    """Replies with `func_mock_process(request)`, or else with the text "output".

    The function must not change the request's messages in place: later rounds may share them.
    """

    func_mock_process: Hook | None = Field(None, repr=False)

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        text = "output"
        if self.func_mock_process is not None:
            text = to_text(await call_off_loop(self.func_mock_process, prompt.request))
        live.feed(text)
        return Reply(text)
