"""The ready-made tools, called directly."""

import asyncio

from oxygraph import MAS, preset_tools

oxy_space = [
    preset_tools.time_tools,
    preset_tools.math_tools,
    preset_tools.python_tools,
    preset_tools.make_file_tools(root="notes"),
]


async def main():
    async with MAS(oxy_space=oxy_space) as mas:
        now = await mas.call("get_current_time", {"timezone": "Asia/Shanghai"})
        print(await mas.call("write_file", {"path": "now.txt", "content": now}))
        print(await mas.call("read_file", {"path": "now.txt"}))
        print(await mas.call("calculate_expression", {"expression": "2**64 - 1"}))
        print(await mas.call("run_python_code", {"code": "print(sorted('oxygen'))"}))


if __name__ == "__main__":
    asyncio.run(main())
