"""An HTTP endpoint as a tool. A small local server stands in for the real service."""

import asyncio

from aiohttp import web
from aiohttp.test_utils import TestServer

from oxygraph import MAS, oxy


async def forecast(request):
    return web.json_response({"city": request.match_info["city"], "sky": "clear", **request.query})


async def main():
    service = web.Application()
    service.router.add_get("/forecast/{city}", forecast)
    async with TestServer(service) as server:
        weather = oxy.HttpTool(
            name="weather",
            desc="Get a city's forecast.",
            url=f"http://127.0.0.1:{server.port}/forecast/{{city}}",
            default_params={"units": "metric"},
            input_schema={"properties": {"city": {"type": "string"}}, "required": ["city"]},
        )
        async with MAS(oxy_space=[weather]) as mas:
            print(await mas.call("weather", {"city": "Oslo"}))


if __name__ == "__main__":
    asyncio.run(main())
