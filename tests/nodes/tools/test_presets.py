import asyncio
import fcntl
import shlex
import sys
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph import preset_tools
from oxygraph.errors import CallFailed
from oxygraph.preset_tools.math import calculate_expression


async def test_time(running):
    tools = await running(preset_tools.time_tools)
    before = datetime.now(UTC).replace(microsecond=0)
    told = await tools.output("get_current_time", timezone="asia/shanghai")
    assert told.endswith("CST+0800")
    assert before <= datetime.fromisoformat(told.replace(" CST", "")) <= datetime.now(UTC)
    zones = {"source_timezone": "Asia/Shanghai", "target_timezone": "Asia/Kolkata"}
    assert await tools.output("convert_time", time="1:00", **zones) == "22:30"
    assert "HH:MM" in await tools.error("convert_time", time="noon", **zones)
    assert "'Europe/London'" in await tools.error("get_current_time", timezone="Europe/Londn")


@pytest.fixture
def root(tmp_path):
    (tmp_path / "root").mkdir()
    return tmp_path / "root"


@pytest.fixture
async def files(running, root):
    return await running(preset_tools.make_file_tools(root))


async def test_files_are_written_read_viewed_and_deleted(files, root):
    await files.output("write_file", path="a/b.txt", content="一\ntwo\nthree\n")
    assert await files.output("read_file", path=str(root / "a/b.txt")) == "一\ntwo\nthree\n"
    view = await files.output("view_text_file", file_path="a/b.txt", ranges="[2, -1]")
    assert view == "2 | two\n3 | three"
    assert "has 3 lines" in await files.error("view_text_file", file_path="a/b.txt", ranges=[7, 9])
    assert "not a file" in await files.error("read_file", path="a")
    await files.output("delete_file", path="a")
    assert "No such file" in await files.error("read_file", path="a/b.txt")
    assert "root folder" in await files.error("delete_file", path="a/..")


async def test_the_default_root_is_the_working_folder_of_the_call(running, root, monkeypatch):
    tools = await running(preset_tools.file_tools)
    monkeypatch.chdir(root)
    await tools.output("write_file", path="memo.txt", content=420)
    assert (root / "memo.txt").read_text() == "420"


async def test_no_path_leaves_the_root(files, root, tmp_path):
    outside = tmp_path / "root-sibling"
    outside.mkdir()
    (outside / "kept").write_text("kept")
    (root / "door").symlink_to(outside)
    (root / "dangling").symlink_to(outside / "new")
    for path in ("../root-sibling/kept", str(outside / "kept"), "door/kept"):
        for name in ("read_file", "write_file", "delete_file"):
            assert "outside the root" in await files.error(name, path=path, content="")
        assert "outside the root" in await files.error("view_text_file", file_path=path)
    assert "outside the root" in await files.error("write_file", path="dangling", content="")
    await files.output("delete_file", path="door")  # the link, and not what it leads to
    assert [(file.name, file.read_text()) for file in outside.iterdir()] == [("kept", "kept")]


async def test_files_as_people_save_them(files, root):
    (root / "windows.txt").write_bytes("\ufeffa\r\nb\r\n".encode())
    (root / "wide.txt").write_text("a", encoding="utf-16")
    (root / "long.txt").write_text(("x" * 999 + "\n") * 1001)
    (root / ".env").write_text("KEY=1")
    assert await files.output("read_file", path="windows.txt") == "a\nb\n"
    assert "UTF-8" in await files.error("read_file", path="wide.txt")
    assert "range of lines" in await files.error("read_file", path="long.txt")
    assert "may hold keys" in await files.error("read_file", path=".env")
    assert "not a usable path" in await files.error("read_file", path="a\0b")


async def test_math(running):
    tools = await running(preset_tools.math_tools)
    for expression, result in [("(4+5)*2", 18), ("6/3", 2), ("1+2^3", 9), ("sqrt(2.25)", 1.5)]:
        output = await tools.output("calculate_expression", expression=expression)
        assert output == f"{expression}={result}"
    assert await tools.output("calc_pi", prec="4") == "3.1415"
    assert (await tools.output("calc_pi", prec=767)).endswith("1134999999")
    lists = {"list1": ["2", 3], "list2": [3, 2]}
    assert await tools.output("list_operation", operation="power", **lists) == [8, 9]


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("9**9**9", "too large"),
        ("factorial(10**9)", "too large"),
        ("round(1, -10**9)", "too large"),
        ("1e308*10", "too large"),
        ("1/0", "zero"),
        ("(-1)**0.5", "not a real number"),
        ("'a'*9", "not arithmetic"),
        ("(1).real", "not arithmetic"),
        ("sqr(4)", "Did you mean 'sqrt'"),
        ("2 +", "Cannot read"),
        ("-" * 999 + "1", "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_math_refuses(expression, message):
    with pytest.raises(CallFailed, match=message):
        calculate_expression(expression)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"0129.e+-*/%(),", "**", "999", "log(", "max("]), max_size=9))
def test_any_expression_gives_a_number_or_a_reason(tokens):
    try:
        float(calculate_expression("".join(tokens)).rpartition("=")[2])
    except CallFailed as error:
        assert str(error)


async def test_shell(running, tmp_path, monkeypatch):
    monkeypatch.setenv("DEFAULT_LLM_API_KEY", "secret")
    tools = await running(preset_tools.shell_tools)
    command = 'cat; echo "key=$DEFAULT_LLM_API_KEY"; echo oops >&2; exit 3'
    assert await tools.output("execute_shell_command", command=command) == (
        "<returncode>3</returncode><stdout>key=\n</stdout><stderr>oops\n</stderr>"
    )
    assert await tools.output("run_shell_command", args=["echo", "$HOME; ls"]) == "$HOME; ls"
    assert await tools.output("run_shell_command", args=["seq 5"], tail=2) == "4\n5"
    assert await tools.output("run_shell_command", args=["pwd"], base_dir=str(tmp_path)) == str(
        tmp_path.resolve()
    )
    assert "Cannot start" in await tools.error("run_shell_command", args=["no-such-program", "x"])
    flood = await tools.output("execute_shell_command", command="seq 500000")
    assert len(flood) < 33_000
    assert all(part in flood for part in (">1\n2\n", "bytes left out", "\n500000\n"))
    late = await tools.output("execute_shell_command", command="sleep 600", timeout=0.1)
    assert "<returncode>-1<" in late


@pytest.mark.parametrize("ending", ["exit", "cancel"])
async def test_nothing_that_a_command_starts_outlives_it(running, tmp_path, ending):
    lock, held = tmp_path / "lock", tmp_path / "held"
    holder = (
        f"import fcntl, time; file = open({str(lock)!r}, 'w'); fcntl.flock(file, fcntl.LOCK_EX); "
        f"open({str(held)!r}, 'w'); time.sleep(600)"
    )
    wait = "wait" if ending == "cancel" else f"until [ -e {held} ]; do sleep 0.01; done"
    command = f"{shlex.join([sys.executable, '-c', holder])} & {wait}"
    tools = await running(preset_tools.shell_tools)
    call = asyncio.create_task(
        tools.respond("execute_shell_command", command=command, current_trace_id="job")
    )
    while not held.exists():
        await asyncio.sleep(0.01)
    if ending == "cancel":
        await tools.mas.cancel("job")
    await call
    with lock.open() as file:  # free only once its holder is dead
        await asyncio.wait_for(asyncio.to_thread(fcntl.flock, file, fcntl.LOCK_EX), 60)


async def test_python(running):
    tools = await running(preset_tools.python_tools)
    code = "print('你好')\ntotal = sum(range(4))"
    assert await tools.output("run_python_code", code=code, variable_to_return="total") == "你好\n6"
    assert "'total'" in await tools.error("run_python_code", code="", variable_to_return="total")
    assert "ZeroDivisionError" in await tools.error("run_python_code", code="1 / 0")
    assert "Timed out" in await tools.error("run_python_code", code="while 1: 0", timeout=0.2)
