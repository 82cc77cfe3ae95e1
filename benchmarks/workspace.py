"""What a sandboxed call costs, and what it stores: `python -m benchmarks.workspace`."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import spread, table
from oxygraph import MAS, Config, OxyRequest, OxyState, oxy, preset_tools

FILE_BYTES = 10_000
CALLS = 9
FILL = "import os\nfor n in range({}): open(f'{{n}}.bin', 'wb').write(os.urandom({}))"
CHANGE = f"import os; open('0.bin', 'wb').write(os.urandom({FILE_BYTES}))"


async def timed_calls(request: OxyRequest) -> list[float]:
    """Makes the calls in the argument `calls`, and returns the milliseconds of each."""
    times = []
    for tool, arguments in request.arguments["calls"]:
        began = time.perf_counter()
        response = await request.call(callee=tool, arguments=arguments)
        times.append(1000 * (time.perf_counter() - began))
        if response.state is not OxyState.COMPLETED:
            raise RuntimeError(response.output)
    return times


async def measure(mas: MAS, files: int) -> list[object]:
    async def turn(*calls: tuple[str, dict[str, str]]) -> list[float]:
        payload = {"query": "go", "calls": calls, "from_group_id": str(files)}
        response = await mas.chat_with_agent(payload)
        if response.state is not OxyState.COMPLETED:
            raise RuntimeError(response.output)
        return list(response.output)

    async def stored() -> tuple[int, int]:
        sql = "SELECT count(*), sum(length(data)) FROM oxy_contents"
        ((rows, size),) = await mas.storage.database.fetch(sql)
        return rows, size

    await turn(("run_python", {"code": FILL.format(files, FILE_BYTES)}))
    change = ("run_python", {"code": CHANGE})
    before = await stored()
    first = await turn(change)
    rows, size = (new - old for new, old in zip(await stored(), before, strict=True))
    first += [(await turn(change))[0] for _ in range(CALLS - 1)]
    later = (await turn(*[change] * (CALLS + 1)))[1:]
    writes = await turn(*(("write_file", {"path": "a", "content": str(n)}) for n in range(CALLS)))
    return [f"{files:,}", spread(first), spread(later), spread(writes), rows, f"{size:,}"]


async def main(folder: Path) -> None:
    Config.set_log_level("ERROR")
    Config.set_cache_save_dir(str(folder))
    agent = oxy.WorkflowAgent(name="timer", tools=["workspace_tools"], func_workflow=timed_calls)
    header: list[object] = ["Files", "A turn's first `run_python`, ms", "A later one, ms"]
    header += ["`write_file`, ms", "Contents that the turn adds", "Their bytes"]
    async with MAS(oxy_space=[preset_tools.workspace_tools, agent]) as mas:
        rows = [await measure(mas, files) for files in (1, 1000)]
    table(f"A call that changes one file of {FILE_BYTES:,} bytes", [header, *rows])


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
