"""A text file is quoted to the model, and a tool opens a PDF by its path."""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM, tool_call


def count_pages(path: str) -> int:
    return Path(path).read_bytes().count(b"/Type /Page\n")


def reply(messages):
    """Stands in for a model, which sees each file's name and the text of the note."""
    said = messages[-1]["content"]
    if pages := said.partition("execution result: ")[2]:
        return f"The report has {pages} pages."
    print(said, end="\n\n")
    return tool_call("count_pages", path=re.findall(r"upload:\S+\.pdf", said)[0])


async def main():
    oxy_space = [
        ScriptedLLM(replies=reply),
        oxy.FunctionTool(name="count_pages", desc="Counts a PDF's pages", func_process=count_pages),
        oxy.ReActAgent(name="clerk", tools=["count_pages"]),
    ]
    with TemporaryDirectory() as folder:
        note, report = Path(folder, "note.txt"), Path(folder, "report.pdf")
        note.write_text("How long is the report?")
        report.write_bytes(b"%PDF-1.7\n" + b"/Type /Page\n" * 3)
        async with MAS(oxy_space=oxy_space, storage="memory") as mas:
            payload = {"query": "Answer the note.", "attachments": [note, report]}
            print((await mas.chat_with_agent(payload)).output)


if __name__ == "__main__":
    asyncio.run(main())
