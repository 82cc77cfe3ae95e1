"""How long `search_documents` takes on 10,000 documents, and how long it holds the event loop.

    python -m benchmarks.document_search [--documents N]

Each document is a text file of 400 made-up words, whose frequencies follow Zipf's law. The
embeddings are random vectors of 384 numbers, so the times leave out a model's own.
"""

import asyncio
import os
import random
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Awaitable
from itertools import accumulate
from pathlib import Path
from statistics import median, quantiles

from langchain_core.embeddings import DeterministicFakeEmbedding, Embeddings

from benchmarks.report import table
from oxygraph import MAS, Config, preset_tools

chance = random.Random(0)
WORDS = ["".join(chance.choices("bcdfghklmnprtaeiou", k=7)) for _ in range(30_000)]
WEIGHTS = [*accumulate(1 / rank for rank in range(1, len(WORDS) + 1))]


def text_of(words: int) -> str:
    return " ".join(chance.choices(WORDS, cum_weights=WEIGHTS, k=words))


def write(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(text_of(40) for _ in range(10)))
    os.utime(path, (time.time() - 60,) * 2)


async def search(mas: MAS) -> None:
    while "note" in await mas.call("search_documents", {"query": text_of(6)}):
        pass


async def timed(work: Awaitable[None]) -> tuple[float, float, float]:
    """Milliseconds by the clock, of the process's processor time, and of the event loop's."""
    clocks = (time.perf_counter, time.process_time, time.thread_time)
    began = [clock() for clock in clocks]
    await work
    wall, process, loop = ((c() - start) * 1000 for c, start in zip(clocks, began, strict=True))
    return wall, process, loop


async def measure(folder: Path, name: str, embeddings: Embeddings | None) -> list[list[object]]:
    def system() -> MAS:
        tools = preset_tools.make_search_tools(folder)
        return MAS(name=name, oxy_space=[tools], embeddings=embeddings)

    async with system() as mas:
        indexing = await timed(search(mas))
    async with system() as mas:
        restart = await timed(search(mas))
        searches = [await timed(search(mas)) for _ in range(100)]
        write(folder / "0" / f"{name}.txt")
        added = await timed(search(mas))
    columns = [*zip(*searches, strict=True)]
    cases = {
        "median": map(median, columns),
        "95th percentile": (quantiles(each, n=20)[-1] for each in columns),
        "after a file was added": added,
        "after a restart": restart,
        "first index": indexing,
    }
    return [[f"{name}, {case}", *(f"{t:,.0f} ms" for t in times)] for case, times in cases.items()]


async def main(documents: int) -> None:
    with tempfile.TemporaryDirectory() as place:
        Config.set_cache_save_dir(f"{place}/cache")
        Config.set_log_level("WARNING")
        folder = Path(place, "documents")
        for number in range(documents):
            write(folder / str(number % 100) / f"{number}.txt")
        rows: list[list[object]] = [["Search", "Time", "Processor", "On the event loop"]]
        rows += await measure(folder, "Keywords", None)
        rows += await measure(folder, "Embeddings", DeterministicFakeEmbedding(size=384))
        table(f"{documents:,} documents", rows)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=10_000)
    asyncio.run(main(parser.parse_args().documents))
