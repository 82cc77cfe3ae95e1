import pytest
from langchain_core.tools import StructuredTool, Tool, ToolException, tool

from oxygraph import oxy
from oxygraph.errors import ConfigError


@tool
def divide(a: int, b: int = 1) -> float:
    """Divide a by b."""
    if not b:
        raise ToolException("Nothing divides by zero.")
    return a / b


async def test_it_keeps_its_name_description_and_schema(running):
    wrapped = oxy.LangChainTool(tool=divide)
    assert (wrapped.name, wrapped.desc) == ("divide", "Divide a by b.")
    assert wrapped.visible_schema()["required"] == ["a"]
    tools = await running(wrapped, oxy.LangChainTool(tool=divide, name="share"))
    assert await tools.output("divide", a="6", b="4", query="from a program") == "1.5"
    assert "'a' is required" in await tools.error("share")


@pytest.mark.parametrize("handled", [False, True])
async def test_a_tool_error_fails_the_call(running, handled):
    tools = await running(
        oxy.LangChainTool(tool=divide.model_copy(update={"handle_tool_error": handled}))
    )
    assert await tools.error("divide", a=1, b=0) == "Nothing divides by zero."


async def test_single_input_and_json_schema_tools(running):
    schema = {"type": "object", "properties": {"n": {"type": "integer"}}}
    double = StructuredTool(name="double", description="", args_schema=schema, func=lambda n: n * 2)
    shout = Tool(name="shout", description="", func=lambda text: text.upper())
    tools = await running(oxy.LangChainTool(tool=double), oxy.LangChainTool(tool=shout))
    assert await tools.output("double", n="4") == "8"
    assert await tools.output("shout", tool_input="hi") == "HI"


async def test_images_are_attached_and_artifacts_kept(running):
    image = {"type": "image", "mime_type": "image/png", "base64": "AAAA"}

    @tool(response_format="content_and_artifact")
    async def plot():
        """Plot."""
        return [{"type": "text", "text": "Sales"}, image], {"rows": 3}

    response = await (await running(oxy.LangChainTool(tool=plot))).respond("plot")
    assert response.output.result == "Sales\n[image 1 attached: image/png]"
    assert (response.output.attachments, response.extra["artifact"]) == ([image], {"rows": 3})


def test_a_plain_function_is_refused():
    with pytest.raises(ConfigError, match=r"tool: .*BaseTool"):
        oxy.LangChainTool(name="f", tool=print)
