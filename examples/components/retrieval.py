"""Two ways to show a model only a few of an agent's tools."""

import asyncio

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM, tool_call

office = oxy.FunctionHub(name="office")
for name, description in {
    "book_room": "Books a meeting room.",
    "order_lunch": "Orders lunch for a meeting.",
    "print_badge": "Prints a badge for a visitor.",
    "reset_password": "Resets a forgotten password.",
    "track_parcel": "Tells where a parcel is.",
}.items():
    office.tool(description, name=name)(lambda: "Done.")

llm = ScriptedLLM(
    tool_calling="native",
    replies=[
        "Which meeting is it for?",
        tool_call("retrieve_tools", query="reset a password"),
        tool_call("reset_password"),
        "You have a new password.",
    ],
)

oxy_space = [
    llm,
    office,
    # The user's words are the search.
    oxy.ReActAgent(name="reception", tools=["office"], top_k_tools=2),
    # The model searches for itself, in its own words.
    oxy.ReActAgent(name="helpdesk", tools=["office"], is_sourcing_tools=True),
]


async def main():
    # This searches by keywords. To search by meaning, pass embeddings=OpenAIEmbeddings() or others.
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        for agent, query in {
            "reception": "Book a meeting room",
            "helpdesk": "I'm locked out",
        }.items():
            print(await mas.call(agent, {"query": query}))
            print("  offered:", [tool["function"]["name"] for tool in llm.tools[-1]])


if __name__ == "__main__":
    asyncio.run(main())
