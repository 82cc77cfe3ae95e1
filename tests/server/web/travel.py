"""A travel desk on a scripted model: parallel hand-offs, tools, reasoning and an approval."""

import asyncio

from oxygraph import oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call

QUERY = "Plan a weekend in Kyoto from Shanghai, for under $900."
PLAN = """\
Here is a weekend in Kyoto for **$684**, which leaves $216 of your budget.

| | Choice | When | Price |
|-|-|-|-:|
| Flight | Shanghai to Osaka, direct | Fri 18:05, back Sun 20:40 | $348 |
| Hotel | Garden Inn, in Gion | Two nights | $336 |

Saturday will be **sunny, 18 °C**, so see the temples then. Shall I book the hotel?"""


def travel_desk(pace=0.0):
    """The components, and the list of bookings made. `pace` scales how long each call takes."""
    bookings = []
    tools = oxy.FunctionHub(name="travel_tools", needs_approval=["book_hotel"])

    @tools.tool(description="Finds return flights")
    async def search_flights(origin: str, destination: str) -> dict:
        await asyncio.sleep(1.3 * pace)
        return {"flights": [{"departs": "Fri 18:05", "returns": "Sun 20:40", "usd": 348}]}

    @tools.tool(description="Finds hotels")
    async def search_hotels(city: str, nights: int) -> dict:
        await asyncio.sleep(0.7 * pace)
        return {"hotels": [{"name": "Garden Inn", "area": "Gion", "usd": 168 * nights}]}

    @tools.tool(description="Gives the forecast")
    async def get_weather(city: str) -> str:
        await asyncio.sleep(0.5 * pace)
        return "Saturday sunny, 18 °C. Sunday showers, 14 °C."

    @tools.tool(description="Books a hotel")
    async def book_hotel(name: str, nights: int) -> str:
        bookings.append((name, nights))
        return f"Booked {nights} nights at {name}."

    def decide(role, said):
        result = said.partition("execution result: ")[2]
        if role == "flights":
            search = tool_call("search_flights", origin="PVG", destination="KIX")
            return "A direct return flight costs $348." if result else search
        if role == "hotels":
            search = tool_call("search_hotels", city="Kyoto", nights=2)
            return "Garden Inn, in Gion, is $336 for two nights." if result else search
        if said.startswith("Book"):
            return tool_call("book_hotel", name="Garden Inn", nights=2)
        if result:
            return result if "[book_hotel]" in said else PLAN
        return "\n".join(
            [
                tool_call("flight_agent", query="Shanghai to Kyoto, Friday to Sunday"),
                tool_call("hotel_agent", query="Two nights in central Kyoto"),
                tool_call("get_weather", city="Kyoto"),
            ]
        )

    def reply(messages):
        role = messages[0]["content"].partition(".")[0].removeprefix("You find ")
        text = decide(role, messages[-1]["content"])
        thought = "Flights, hotels and the weather do not depend on each other, so I ask at once."
        reasoning = thought if "flight_agent" in text else ""
        return Reply(text, reasoning=reasoning, delay=0.3 * pace, chunk_delay=0.008 * pace)

    def agent(name, finds, **fields):
        return oxy.ReActAgent(
            name=name,
            desc=f"Finds {finds}.",
            prompt=f"You find {finds}.",
            use_live_prompt=True,
            **fields,
        )

    components = [
        ScriptedLLM(replies=reply),
        tools,
        agent(
            "trip_planner",
            "the best trip for a budget",
            sub_agents=["flight_agent", "hotel_agent"],
            tools=["get_weather", "book_hotel"],
        ),
        agent("flight_agent", "flights", tools=["search_flights"]),
        agent("hotel_agent", "hotels", tools=["search_hotels"]),
    ]
    return components, bookings
