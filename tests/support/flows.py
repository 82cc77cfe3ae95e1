"""A workflow with a few plain tools, for tests of what a replay does."""

from oxygraph import OxyRequest, OxyState, oxy


def append(key: str, item: str, request: OxyRequest):
    request.shared_data[key].append(item)


def assign(key: str, value: object, request: OxyRequest):
    request.shared_data[key] = value


def echo(value: object):
    return value


async def call(request, callee, **arguments):
    return (await request.call(callee=callee, arguments=arguments)).output


def flow_with_tools(function, *more_tools, **fields):
    """The components of a system whose master runs `function`."""
    functions = (append, assign, echo, *more_tools)
    tools = [oxy.FunctionTool(name=f.__name__, func_process=f, retries=1) for f in functions]
    names = [tool.name for tool in tools]
    return [*tools, oxy.WorkflowAgent(name="flow", func_workflow=function, tools=names, **fields)]


async def finish(mas, **payload):
    """Runs a turn, answers each of its questions, and returns its output."""
    response = await mas.chat_with_agent({"query": "go", "current_trace_id": "t"} | payload)
    while response.state is OxyState.PAUSED:
        response = await mas.resume("t", {response.extra["interrupts"][0]["id"]: "yes"})
    assert response.state is OxyState.COMPLETED, response.output
    return response.output
