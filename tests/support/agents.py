from oxygraph import oxy
from oxygraph.testing import ScriptedLLM

YES = {"decisions": [{"type": "approve"}]}


def tool(function, **fields):
    return oxy.FunctionTool(name=function.__name__, func_process=function, **fields)


def agent(name, replies, kind=oxy.ReActAgent, price=None, **fields):
    """An agent, and a model of its own under the name `<name>_llm`."""
    model = ScriptedLLM(name=f"{name}_llm", replies=replies, price=price)
    return [kind(name=name, llm_model=model.name, **fields), model]


def prompts_of(mas, name):
    return mas.oxy_name_to_oxy[f"{name}_llm"].requests


def approve(mas, paused):
    answers = {question["id"]: YES for question in paused.extra["interrupts"]}
    return mas.resume(paused.oxy_request.current_trace_id, answers)
