"""A few rules that stand in for a model, so that the demo runs with no key."""

import re

from oxygraph import prompts
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import to_text
from oxygraph.testing import Reply, tool_call

NOTE_TAKER = "You look after the user's memos."  # how the note agent's prompt begins
NOTICE = (
    "This demo is running on a scripted model: a few fixed rules, not an AI. Its agents and tools "
    "are real. For a real model, set DEFAULT_LLM_API_KEY, DEFAULT_LLM_BASE_URL and "
    "DEFAULT_LLM_MODEL_NAME, in the environment or in .env."
)
_HELP = f"""\
I understand only three kinds of request:

- Save a memo: buy milk
- Read my memos back
- What time is it?

{NOTICE}"""

_RESULT = re.compile(r"Tool \[(\w+)\] execution result: (.*)", re.S)
_REMINDER = prompts.NEXT_STEP.partition("{")[0]
_SAVE = re.compile(
    r"""
    (?: (?:please|(?:can|could|would)\ you|and|also|now) \W+ ){0,3}
    (?: (?:save|add|write|take|make|record|create) (?:\ (?:a|an|another|this|the|new|down|me)){0,3}
        \ (?:memo|note|reminder) \b
      | (?:save|remember|remind\ me|(?:write|note|jot)\ down|note|memo) \b
      | (?:请|帮我){0,2} (?:保存|记录|记下|记住|记一下|提醒我) (?:一?[条个])? (?:备忘录?|笔记)?
    )
    [\s:：,，]* (?:(?:that|to|saying)\ )? (?P<memo>.*)
    """,
    re.I | re.S | re.X,
)
_READ = re.compile(r"\b(memos?|notes?|reminders?|saved?)\b|备忘|笔记", re.I)
_ERASE = re.compile(r"\b(delete|remove|clear|erase|edit|change)\b|删除|清空", re.I)
_TIME = re.compile(r"\b(time|date|day|clock)\b|几点|时间|日期", re.I)


def reply(messages: list[ChatMessage]) -> Reply:
    """Returns what the demo's master or note agent says next."""
    query, results = _turn_so_far(messages)
    is_note_agent = to_text(messages[0]["content"]).startswith(NOTE_TAKER)
    text = _note_agent(query, results) if is_note_agent else _master_agent(query)
    return Reply(text, chunk_size=6, chunk_delay=0 if text.startswith("{") else 0.025)


def _turn_so_far(messages: list[ChatMessage]) -> tuple[str, dict[str, str]]:
    """The query, and by tool the results that have come since."""
    said = [to_text(message["content"]).partition(f"\n\n{_REMINDER}")[0] for message in messages]
    results = {}
    while said[-2].startswith('{"tool_name"') and (result := _RESULT.match(said[-1])):
        results[result[1]] = result[2]
        del said[-2:]
    return said[-1].strip(), results


def _master_agent(query: str) -> str:
    if _SAVE.match(query) or (_READ.search(query) and not _ERASE.search(query)):
        return tool_call("note_agent", query=query)
    return tool_call("get_current_time") if _TIME.search(query) else _HELP


def _note_agent(query: str, results: dict[str, str]) -> str:
    saving = _SAVE.match(query)
    memo = " ".join(saving["memo"].split()) if saving else ""
    if saving and not any(map(str.isalnum, memo)):
        return 'What should it say? Write, for example, "Save a memo: buy milk".'
    if saving and "get_current_time" not in results:
        return tool_call("get_current_time")
    if saving and "add_memo" not in results:
        return tool_call("add_memo", time=results["get_current_time"], text=memo)
    return results.get("add_memo") or results.get("read_memos") or tool_call("read_memos")
