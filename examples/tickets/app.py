"""Routes a shop's tickets. Its prompt is a first try, for `oxygraph optimize` to improve.

Set DEFAULT_LLM_BASE_URL and DEFAULT_LLM_MODEL_NAME, and DEFAULT_LLM_API_KEY if there is a key:

    oxygraph eval examples/tickets/app.py examples/tickets/cases.csv
    oxygraph optimize examples/tickets/app.py examples/tickets/cases.csv

A model wrote and labelled the tickets in cases.csv.
"""

import os
from typing import Any

from oxygraph import oxy

server: dict[str, Any] = {
    "base_url": os.getenv("DEFAULT_LLM_BASE_URL"),
    "model_name": os.getenv("DEFAULT_LLM_MODEL_NAME"),
    "api_key": os.getenv("DEFAULT_LLM_API_KEY", ""),
}
oxy_space = [
    oxy.HttpLLM(
        name="default_llm",
        llm_params={"temperature": 0, "max_tokens": 40, "stop": ["\n", "."]},
        **server,
    ),
    # For --reflection-model: it needs room to write a whole prompt.
    oxy.HttpLLM(name="writer", llm_params={"temperature": 0.7, "max_tokens": 300}, **server),
    oxy.ChatAgent(
        name="router",
        prompt=(
            "You route the support tickets of an online shop. Decide which team should handle "
            "the customer's message: billing, shipping, returns, account or technical. "
            "Reply with the team's name only, as one word."
        ),
        use_live_prompt=True,
    ),
]
