"""A memo keeper: a master agent, a note agent, and real time and file tools. It is an APP."""

import os
from datetime import datetime

from oxygraph import MAS, oxy
from oxygraph.demo import script, tools
from oxygraph.demo.check import is_memo, what_went_wrong
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.logs import quiet_terminal
from oxygraph.nodes.oxy import Oxy
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.terminal.screen import Screen
from oxygraph.terminal.transcript import Transcript
from oxygraph.testing import ScriptedLLM

FIRST_MEMO = "team standup at 3 PM in room 618"
VARIABLES = ("DEFAULT_LLM_API_KEY", "DEFAULT_LLM_BASE_URL", "DEFAULT_LLM_MODEL_NAME")

MASTER_PROMPT = """\
You are the front desk of a memo service. Answer in the language that the user writes in.
Hand every request to save or read memos to note_agent, in the user's own words."""

NOTE_PROMPT = f"""\
{script.NOTE_TAKER}
To save a memo, take these steps, one at a time:
1. Call get_current_time.
2. Call add_memo with that time and the memo's text.
3. Answer that it is saved.
To read the memos back, call read_memos and answer with them."""


def _model() -> Oxy:
    values = {name: os.environ.get(name, "").strip() for name in VARIABLES}
    if not any(values.values()):
        return ScriptedLLM(replies=script.reply)
    if missing := [name for name, value in values.items() if not value]:
        raise ConfigError(
            f"A real model also needs {' and '.join(missing)}, in the environment or in .env. "
            "With none of the DEFAULT_LLM_ variables set, the demo runs on a scripted model."
        )
    api_key, base_url, model_name = values.values()
    return oxy.HttpLLM(
        name="default_llm",
        api_key=api_key,
        base_url=base_url,
        model_name=model_name,
        tool_calling="schema",  # the model may be a small one
        llm_params={"temperature": 0},
    )


model = _model()
mas = MAS(
    name="the memo demo",
    oxy_space=[
        model,
        tools.hub,
        oxy.ReActAgent(
            name="note_agent",
            desc="Saves memos, and reads them back.",
            prompt=NOTE_PROMPT,
            tools=["memo_tools"],
            max_react_rounds=4,
        ),
        oxy.ReActAgent(
            name="master_agent",
            is_master=True,
            prompt=MASTER_PROMPT,
            sub_agents=["note_agent"],
            tools=["get_current_time"],
            trust_mode=True,  # a result is the answer; asked again, a small model repeats its call
        ),
    ],
    first_query="Read my memos back",
    welcome_message="I keep memos. Ask me to save one, to read them back, or for the time.",
)


async def save_first_memo(manager: RunManager) -> None:
    """Says which model is in use, and shows one turn, unless an earlier start has done so."""
    screen, notes = Screen(), tools.NOTES
    if isinstance(model, ScriptedLLM):
        screen.line(script.NOTICE, "yellow")
    else:
        screen.line(f"Running on the model {os.environ['DEFAULT_LLM_MODEL_NAME']}.")
    try:
        notes.parent.mkdir(exist_ok=True)
        notes.touch()
        before, began = tools.notes(), datetime.now()
    except OSError as error:
        raise ConfigError(f"The demo cannot create {notes}: {error.strerror}.") from None
    if not any(is_memo(line, FIRST_MEMO) for line in before.splitlines()):
        await _show_turn(manager, screen, f"Save a memo: {FIRST_MEMO}")
        if fault := what_went_wrong(FIRST_MEMO, before, tools.notes(), began):
            raise CallFailed(f"The memo was not saved in {notes}. {fault} Try a larger model.")
    screen.line(f"\nThe memos are in {notes}. Go on in the web page; Ctrl-C stops it.")


async def _show_turn(manager: RunManager, screen: Screen, query: str) -> None:
    screen.line(f"\nYou: {query}", "bold")
    with quiet_terminal():
        run = await start_chat(manager, {"query": query})
        response = await Transcript(screen, run.spec["callee"]).follow(manager, run)
    if response.state is not OxyState.COMPLETED:
        raise CallFailed(f"The memo was not saved. Check {', '.join(VARIABLES)}.")
