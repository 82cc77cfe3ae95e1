"""`python -m benchmarks.tool_calls URL CASES` scores each way of calling tools on a real model."""

import argparse
import asyncio
import json
import os
import sys
from collections import Counter
from pathlib import Path

from benchmarks.report import table
from benchmarks.tool_calls import try_case
from oxygraph import Config
from oxygraph.errors import CallFailed

PROTOCOLS = ("text", "native", "schema")


def read_cases(path: Path) -> list[dict]:
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
        try:
            if line.strip():
                case = json.loads(line)
                cases.append(
                    {"id": number} | case | {k: case[k] for k in ("query", "tools", "calls")}
                )
        except (ValueError, KeyError, TypeError) as error:
            sys.exit(f"{path}, line {number}: expected JSON with query, tools and calls ({error}).")
    return cases or sys.exit(f"{path} has no cases.")


async def faults_of(protocol: str, cases: list[dict], options: argparse.Namespace) -> Counter:
    slots = asyncio.Semaphore(options.concurrency)

    async def run(case: dict) -> str | None:
        async with slots:
            fault, said = await try_case(
                case,
                base_url=options.url,
                model_name=options.model,
                api_key=os.environ.get("DEFAULT_LLM_API_KEY", ""),
                tool_calling=protocol,
                llm_params={"temperature": 0, "max_tokens": options.max_tokens},
            )
        if fault:
            print(f"{protocol} {case['id']}: {fault}: {said!r}", file=sys.stderr, flush=True)
        return fault

    return Counter(await asyncio.gather(*map(run, cases)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tool_calls", description=__doc__)
    parser.add_argument("url", help="the model's base_url; a key comes from DEFAULT_LLM_API_KEY")
    parser.add_argument("cases", type=Path, help="JSON lines with query, tools and calls")
    parser.add_argument("--model", default=os.environ.get("DEFAULT_LLM_MODEL_NAME", "m"))
    parser.add_argument("--protocols", nargs="+", choices=PROTOCOLS, default=PROTOCOLS)
    parser.add_argument("--concurrency", type=int, default=4)
    parser.add_argument("--max-tokens", type=int, default=400)
    options = parser.parse_args()
    Config.set_log_level("ERROR")
    cases, rows = read_cases(options.cases), []
    for protocol in options.protocols:
        try:
            faults = asyncio.run(faults_of(protocol, cases, options))
        except CallFailed as error:  # a model that does not answer has no score
            sys.exit(str(error))
        right = faults.pop(None, 0)
        kinds = ", ".join(f"{count} {kind}" for kind, count in faults.most_common())
        rows.append([protocol, f"{right / len(cases):.0%} ({right})", kinds])
    table(f"First replies to {len(cases)} cases", [["Protocol", "Right", "Failures"], *rows])


if __name__ == "__main__":
    main()
