"""An analyst: it takes a spreadsheet and documents, computes, and hands back a chart and a report.

It needs Linux with bubblewrap, and a model in the DEFAULT_LLM_* variables. Serve it, and attach
files on its page or over HTTP. A folder of documents goes as one zip file.

    oxygraph serve examples/analyst.py
    curl 127.0.0.1:8080/upload -F file=@sales.csv
    curl 127.0.0.1:8080/chat --json '{"query": "Chart the sales.", "attachments": ["upload:…"]}'
    curl -OJ '127.0.0.1:8080/upload?file_name=upload:…'

`/upload` gives the name to attach, and the reply of `/chat` lists the names to download in `files`.
"""

import os
import sys

from oxygraph import MAS, Limits, oxy, preset_tools
from oxygraph.nodes.sandbox import BubblewrapRunner

PROMPT = """You are a data analyst. The user's files are in your workspace.
Compute every figure with run_python, and never estimate one from a preview.
Unpack a zip file with `python -m zipfile -e NAME.zip .`, and then search its documents.
Draw charts with matplotlib if it is installed, or else write SVG.
Write a report as Markdown, and name the file and line of each fact from a document.
Hand over each chart and report with deliver_file, and answer in a few sentences."""

model = oxy.HttpLLM(
    name="default_llm",
    base_url=os.getenv("DEFAULT_LLM_BASE_URL"),
    model_name=os.getenv("DEFAULT_LLM_MODEL_NAME"),
    api_key=os.getenv("DEFAULT_LLM_API_KEY"),
    tool_calling="native",
)

# The code gets the packages of this interpreter. To give it pandas and matplotlib without adding
# them to the server, make a virtual environment for it and set ANALYST_PYTHON.
sandbox = BubblewrapRunner(python=os.getenv("ANALYST_PYTHON", sys.executable), memory_mib=2048)

mas = MAS(
    name="analyst",
    oxy_space=[
        model,
        preset_tools.make_workspace_tools(runner=sandbox, command_timeout=120),
        oxy.ReActAgent(
            name="analyst",
            is_master=True,
            prompt=PROMPT,
            tools=["workspace_tools"],
            limits=Limits(tool_calls=40),
        ),
    ],
)
