"""The commands that measure and improve an agent."""

import asyncio
import shlex
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from oxygraph import evals
from oxygraph.cli.app import load_function
from oxygraph.errors import InvalidRequest, NotFound
from oxygraph.evals.files import check_replaceable
from oxygraph.evals.systems import running
from oxygraph.evals.wording import report_text
from oxygraph.mas import MAS
from oxygraph.support.codec import to_json_line
from oxygraph.support.notices import harmless, tell
from oxygraph.support.phrases import counted

_REAL_TOOLS = "The cases run the system's real tools, with all their effects."


async def evaluate(mas: MAS, arguments: Namespace) -> int:
    """Runs `oxygraph eval`, and returns 1 if the score is below `--min-score`."""
    cases, options = _read_cases(arguments)
    if arguments.report:
        check_replaceable(arguments.report, "report", evals.Report.load)
    tape = _tape(arguments)
    with tape or nullcontext():
        async with running(mas):
            earlier = await _earlier_report(mas, arguments.compare, arguments.cases.name)
            if not (tape and tape.is_replay and tape.has_tools):
                tell(_REAL_TOOLS)
            report = await evals.evaluate(
                mas, cases, repeat=arguments.repeat, name=arguments.cases.name, **options
            )
        is_kept = mas.storage_url != "memory"
        _show(report_text(report, with_links=is_kept))
        if earlier:
            _show(report.compare(earlier))
        if is_kept:
            tell(f"It is the report {report.id}. Links open while `oxygraph serve` runs this APP.")
        if arguments.report:
            report.save(arguments.report)
    if arguments.record:
        tell(f"Recorded {arguments.record}.")
    # Rounded, or a mean such as 0.7999999999999999 would fall short of 0.8.
    if arguments.min_score is not None and round(report.score, 9) < arguments.min_score:
        tell(f"The score is below --min-score {arguments.min_score:g}.")
        return 1
    return 0


def _read_cases(arguments: Namespace) -> tuple[list[evals.Case], dict[str, Any]]:
    """The cases, and the options for running and scoring them."""
    given = vars(arguments)
    reading = {name: given[name] for name in ("format", "column", "encoding")}
    options = {name: given[name] for name in ("agent", "rubric", "judge", "concurrency")}
    options["scorers"] = [load_function(s) if ":" in s else s for s in arguments.scorer]
    return evals.read_cases(arguments.cases, **reading), options


def _tape(arguments: Namespace) -> evals.Tape | None:
    tools, ignore = arguments.record_tools, arguments.record_ignore
    if arguments.record:
        if arguments.report and arguments.report.resolve() == arguments.record.resolve():
            raise InvalidRequest("--record and --report name the same file. Name two.")
        return evals.Tape.record(arguments.record, tools=tools, ignore=ignore)
    if tools or ignore:
        raise InvalidRequest(
            "--record-tools and --record-ignore go with --record. A replay keeps to the tape's."
        )
    return evals.Tape.replay(arguments.replay) if arguments.replay else None


async def _earlier_report(mas: MAS, wanted: str | None, name: str) -> evals.Report | None:
    if wanted == "last":
        ids = [each["id"] for each in await evals.list_reports(mas) if each["name"] == name]
        if not ids:
            tell(f"There is no earlier report of {name} to compare with.")
        return await evals.get_report(mas, ids[0]) if ids else None
    if wanted and (Path(wanted).suffix or Path(wanted).exists()):
        return evals.Report.load(wanted)
    return await evals.get_report(mas, wanted) if wanted else None


async def optimize(mas: MAS, arguments: Namespace) -> None:
    """Runs `oxygraph optimize`, which proposes a better prompt."""
    cases, options = _read_cases(arguments)
    own = ("prompt_of", "method", "max_calls", "max_usd", "examples", "reflection_model")
    options |= {name: vars(arguments)[name] for name in (*own, "holdout", "seed", "fresh")}
    is_kept = mas.storage_url != "memory"
    tell(_REAL_TOOLS)
    try:
        result = await evals.optimize(mas, cases, **options)
    except asyncio.CancelledError:
        tell("Stopped. Run the same command, without --fresh, to go on." if is_kept else "Stopped.")
        raise
    _show(result)
    if result.draft and is_kept:
        same_storage = " with the same --storage" if arguments.storage else ""
        command = shlex.join(["oxygraph", "publish", arguments.app, result.draft.id])
        tell(f"To publish it, run{same_storage}: {command}")
    elif result.draft:
        tell("The storage is in memory, so the draft is not kept. The diff above is all of it.")


async def export(mas: MAS, arguments: Namespace) -> None:
    """Runs `oxygraph export`, which writes turns as cases or chats."""
    write = evals.export_chats if arguments.chats else evals.export_cases
    rows = await write(mas, arguments.output, trace_ids=arguments.trace, rating=arguments.rating)
    if not rows:
        raise NotFound(
            "There is nothing to export. Like an answer or correct a disliked one, or name a "
            "--trace. Is this the --storage that the server uses?"
        )
    if not arguments.output:
        for row in rows:
            _show(to_json_line(row).decode())
    tell(f"Exported {counted(len(rows), 'chat' if arguments.chats else 'case')}.")


async def reports(mas: MAS, arguments: Namespace) -> None:
    """Runs `oxygraph reports`, which lists the reports or shows one."""
    if arguments.id:
        _show(await evals.get_report(mas, arguments.id))
        return
    summaries = await evals.list_reports(mas)
    for each in summaries:
        when, cases = each["created"][:16].replace("T", " "), each["counts"]["cases"]
        _show(f"{each['id']}  {when}  {each['score']:6.1%} of {cases}  {each['name']}")
    if not summaries:
        tell("There are no reports. `oxygraph eval` makes one.")


async def drafts(mas: MAS, arguments: Namespace) -> None:
    """Runs `oxygraph drafts`, which lists the proposed prompts or shows one."""
    if arguments.id:
        draft = await evals.get_draft(mas, arguments.id)
        _show(f"{draft}\n\n{draft.diff}")
        return
    found = await evals.list_drafts(mas)
    for draft in found:
        _show(draft)
    if not found:
        tell("There are no drafts. `oxygraph optimize` makes one.")


async def publish(mas: MAS, arguments: Namespace) -> None:
    """Runs `oxygraph publish`, which makes a draft the live prompt."""
    async with running(mas, needs_models=False):
        draft = await evals.get_draft(mas, arguments.id)
        version = await evals.publish(mas, draft, force=arguments.force)
    undo = shlex.join(["oxygraph", "revert", arguments.app, "--agent", draft.agent])
    _show(f"The draft is live, as version {version}. To go back: {undo}")


async def revert(mas: MAS, arguments: Namespace) -> None:
    """Runs `oxygraph revert`, which goes back to an earlier live prompt."""
    version = await evals.revert(mas, arguments.agent, to=arguments.to)
    _show(f"Version {version} is live, with the text of version {arguments.to or version - 2}.")


def _show(result: object) -> None:
    print(harmless(str(result)))
