"""An agent's graph, used as LangGraph's own server uses it.

See also tests/server/langgraph_dev.
"""

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from oxygraph import oxy
from oxygraph.errors import Forbidden
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.shop import APPROVE


@pytest.mark.sqlite_only
async def test_it_keeps_its_own_state_and_only_an_approver_decides(start):
    pay = oxy.FunctionTool(
        name="pay",
        desc="Pays.",
        func_process=lambda: "paid",
        needs_approval=True,
        approvers=["ann"],
    )
    llm, saver = ScriptedLLM(replies=[tool_call("pay"), "Done."]), InMemorySaver()
    mas = await start(llm, pay, oxy.ReActAgent(name="clerk", tools=["pay"]))
    graph = mas.graph().copy(update={"checkpointer": saver})

    def as_user(name):
        added = {"langgraph_auth_user_id": name, "__pregel_checkpointer": saver}
        return {"configurable": {"thread_id": "t", **added}}

    await graph.ainvoke({"messages": ["Pay"]}, as_user("bob"))
    assert (await graph.aget_state({"configurable": {"thread_id": "t"}})).next == ("act",)
    approval = Command(resume=APPROVE, goto=None)
    for name in ("bob", "", None):
        with pytest.raises(Forbidden, match="ann"):
            await graph.ainvoke(approval, as_user(name))
    assert (await graph.ainvoke(approval, as_user("ann")))["messages"][-2].content == "paid"
