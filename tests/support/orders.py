"""A shop whose tools note what they do, and fail when told to."""

from oxygraph import OxyRequest, OxyState, oxy
from tests.support.agents import tool


class Orders:
    """`done` lists the effects, `keys` each try's idempotency key, and `broken` what raises."""

    def __init__(self, **broken):
        self.done, self.keys, self.broken = [], {}, broken

    def act(self, name, request, *details):
        self.keys.setdefault(name, []).append(request.idempotency_key)
        if error := self.broken.get(name):
            raise error
        self.done.append(" ".join(map(str, (name, *details))))

    def tools(self, undo=True, **fields):
        """`fields` are, by a tool's name, further fields of that tool."""

        async def reserve(item: str, request: OxyRequest, count: int = 1):
            self.act("reserve", request, item)

        async def release(item: str, count: int, request: OxyRequest):
            self.act("release", request, item)

        async def charge(amount: int, request: OxyRequest):
            self.act("charge", request, amount)
            return {"payment": len(self.keys["charge"])}

        async def refund(amount: int, result: dict, request: OxyRequest):
            self.act("refund", request, amount, result["payment"])

        async def mail(text: str, request: OxyRequest):
            self.act("mail", request, text)

        async def ship(item: str, request: OxyRequest):
            self.act("ship", request, item)

        undos = {"reserve": {"undo": "release"}, "charge": {"undo": "refund"}} if undo else {}
        return [
            tool(each, **undos.get(each.__name__, {}) | fields.get(each.__name__, {}))
            for each in (reserve, release, charge, refund, mail, ship)
        ]


async def do(request, callee, **arguments):
    response = await request.call(callee=callee, arguments=arguments)
    if response.state is not OxyState.COMPLETED:
        raise RuntimeError(response.output)
    return response.output


async def order(request):
    await do(request, "reserve", item="tea")
    await do(request, "charge", amount=5)
    await do(request, "mail", text="thanks")
    await do(request, "ship", item="tea")
    return "shipped"


def flow(function=order, name="flow", **fields):
    tools = ["reserve", "release", "charge", "refund", "mail", "ship"]
    return oxy.WorkflowAgent(name=name, func_workflow=function, tools=tools, **fields)


def id_of(response):
    return response.oxy_request.current_trace_id
