"""`python -m benchmarks.replay FILE` counts blind calls and spoilt prefixes in recorded chats."""

import argparse
import asyncio
import json
import logging
import sys
from collections import Counter
from pathlib import Path

from benchmarks.replay import PROTOCOLS, Player, calls_of
from benchmarks.report import table

ROLES = {"system", "developer", "user", "assistant", "tool"}
COLUMNS = {
    "calls": "Calls",
    "blind": "Blind calls",
    "prompts": "Prompts",
    "spoilt": "Spoilt prefixes",
    "failed": "Failed turns",
    "summaries": "Summaries",
    "summarised": "Calls that need a summary",
}


def read_conversations(path: Path) -> list[list[dict]]:
    conversations = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
        try:
            if line.strip():
                conversations.append(json.loads(line)["messages"])
                for message in conversations[-1]:
                    calls_of(message)
                    if message["role"] not in ROLES:
                        raise ValueError(f"the role {message['role']!r}")
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            sys.exit(f"{path}, line {number}: expected JSON with OpenAI's messages ({error!r}).")
    return conversations or sys.exit(f"{path} has no conversations.")


async def score(conversations: list[list[dict]], protocol: str) -> Counter[str]:
    total: Counter[str] = Counter()
    for messages in conversations:
        total.update(await Player(messages, protocol).play())
    return total


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.replay", description=__doc__)
    parser.add_argument(
        "file", type=Path, help='JSON lines, each with "messages" as OpenAI has them'
    )
    path = parser.parse_args().file
    if not path.is_file():
        parser.error(f"there is no file {path}")
    conversations = read_conversations(path)
    logging.disable(logging.INFO)
    scores = {protocol: asyncio.run(score(conversations, protocol)) for protocol in PROTOCOLS}
    rows = [[protocol, *(counts[key] for key in COLUMNS)] for protocol, counts in scores.items()]
    table(f"{len(conversations)} conversations", [["Protocol", *COLUMNS.values()], *rows])
    sys.exit(any(counts[k] for counts in scores.values() for k in ("blind", "spoilt", "failed")))


if __name__ == "__main__":
    main()
