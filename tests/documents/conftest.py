from pathlib import Path

import pytest

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM


@pytest.fixture
async def read(start):
    """`await read(data)` attaches a file, and gives the model's text and the user's warning."""
    llm = ScriptedLLM(replies=lambda messages: "Seen.")
    mas = await start(llm, oxy.ChatAgent(name="bot"), storage="memory")

    async def read(data):
        Path("file.bin").write_bytes(data)
        response = await mas.chat_with_agent({"query": "Read", "attachments": ["file.bin"]})
        quoted = llm.requests[-1][-1]["content"].partition('file.bin">\n')[2]
        warnings = [file["reason"] for file in response.extra.get("unread_files", [])]
        return quoted.partition("\n</file>")[0], "".join(warnings)

    return read
