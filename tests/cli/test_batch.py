import asyncio
import csv
import json
import signal
from pathlib import Path

import pytest

from oxygraph import oxy
from oxygraph.errors import CallFailed, Conflict, InvalidRequest, NotFound
from tests.cli import shop
from tests.cli.conftest import SHOP


def records(name):
    with open(name, encoding="utf-8-sig", newline="") as file:
        found = csv.DictReader(file) if name.endswith(".csv") else map(json.loads, file)
        return sorted(found, key=lambda record: int(record["row"]))


def column(name, key):
    return [record[key] for record in records(name)]


async def test_outputs_keep_their_order_and_queries_are_taken_as_there_is_room(start, capsys):
    taken, done, most = 0, 0, 0
    second_is_done = asyncio.Event()

    def queries():
        nonlocal taken, most
        for number in range(12):
            taken += 1
            most = max(most, taken - done)
            yield number

    async def double(request):
        nonlocal done
        if request.get_query() == 0:
            await second_is_done.wait()
        second_is_done.set()
        done += 1
        return request.get_query() * 2

    mas = await start(oxy.Workflow(name="double", func_workflow=double))
    assert await mas.start_batch_processing(queries(), concurrency=3) == list(range(0, 24, 2))
    assert most == 3
    assert "12/" in capsys.readouterr().err


async def test_one_failure_does_not_sink_the_rest(start):
    mas = await start(*shop.oxy_space)
    queries = ["flaky", {"query": "x", "callee": "nobody"}, "pay tea", "fine"]
    failed, refused, paused, fine = await mas.start_batch_processing(queries, return_trace_id=True)
    kinds = [type(each["output"]) for each in (failed, refused, paused)]
    assert kinds == [CallFailed, NotFound, Conflict]
    assert "out of credit" in str(failed["output"]) and "nobody" in str(refused["output"])
    assert paused["trace_id"] in str(paused["output"])
    assert (await mas.trace(fine["trace_id"])).roots[0].output == fine["output"] == "fine"


async def test_giving_up_on_a_batch_stops_its_runs(start):
    mas = await start(*shop.oxy_space)
    batch = asyncio.create_task(mas.start_batch_processing(["wait a", "ship b"], concurrency=1))
    while not Path("waiting-a").exists():
        await asyncio.sleep(0.01)
    batch.cancel()
    await asyncio.wait([batch])
    assert await mas.storage.runs.active() == [] and shop.effects() == []


async def test_bad_arguments_are_named(start):
    mas = await start(*shop.oxy_space)
    with pytest.raises(InvalidRequest, match="list of queries"):
        await mas.start_batch_processing("Hello")
    with pytest.raises(InvalidRequest, match="concurrency"):
        await mas.start_batch_processing(["Hello"], concurrency=0)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_batch_goes_on_with_nothing_repeated(spawn, cli, stop):
    Path("in.txt").write_text("ship a\nship a\nship,wait,pay b\nship,wait c\nship d\n")
    command = ("batch", SHOP, "in.txt", "--concurrency", 2)
    child = spawn(*command)
    child.until(lambda: Path("waiting-b").exists() and Path("waiting-c").exists())
    assert column("in.results.jsonl", "row") == [1, 2]
    assert "Another batch" in cli(*command).err
    child.send_signal(stop)
    if stop != signal.SIGKILL:
        child.expect("Run the same command")
    Path("go").touch()
    assert child.wait() in (128 + stop, -signal.SIGKILL) and "Traceback" not in child.output

    assert "4 completed, 1 paused" in cli(*command).err
    cli("chat", SHOP, "--resume", records("in.results.jsonl")[2]["trace_id"], typed="y\n")
    assert cli(*command).status == 0
    assert column("in.results.jsonl", "output") == [
        *["Done: shipped a"] * 2,
        "Done: shipped b, went, shipped paid b",
        "Done: shipped c, went",
        "Done: shipped d",
    ]
    assert sorted(shop.effects()) == ["a", "a", "b", "c", "d", "paid b"]


@pytest.mark.parametrize("output", ["out.jsonl", "out.csv"])
def test_only_what_is_new_cut_short_or_asked_for_runs_again(cli, output):
    source, command = Path("in.txt"), ("batch", SHOP, "in.txt", "-o", output, "--concurrency", 1)
    source.write_text("ship,flaky a\nship b\n")
    assert cli(*command).status == 1
    Path("go").touch()
    Path(output).write_bytes(Path(output).read_bytes()[:-20])
    source.write_text("ship,flaky a\nship b\nship c\n")
    assert cli(*command).status == 1
    assert column(output, "state") == ["FAILED", "COMPLETED", "COMPLETED"]
    assert cli(*command, "--retry-failed").status == 0
    assert column(output, "output") == [f"Done: shipped {item}" for item in "abc"]
    assert shop.effects() == [*"abc"]
    Path(output).unlink()
    assert cli(*command).status == 0
    assert shop.effects() == [*"abcabc"]


def test_csv_results_are_safe_in_a_spreadsheet_and_keep_the_other_columns(cli):
    Path("in.csv").write_text(
        'state,Ask,group_id\nOhio,=1+1,@g\n,"北京\n""x""",@g\n,-5,\n', encoding="utf-8"
    )
    options = ("--column", "ask", "--agent", "parrot", "-o", "out.csv")
    assert cli("batch", SHOP, "in.csv", *options).status == 0
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert column("out.csv", "output") == ["'=1+1", '北京\n"x"', "-5"]
    assert column("out.csv", "input_state") == ["Ohio", "", ""]
    assert column("out.csv", "group_id") == ["'@g", "'@g", ""]


@pytest.mark.parametrize("content", ["my notes", '{"query": "x"}\n', "a,b\n1,2\n"])
@pytest.mark.parametrize("output", ["out.jsonl", "out.csv"])
def test_another_file_is_never_written_over(cli, output, content):
    Path("in.txt").write_text("ship a\n")
    Path(output).write_text(content)
    assert "another --output" in cli("batch", SHOP, "in.txt", "-o", output).err
    assert Path(output).read_text() == content and shop.effects() == []
