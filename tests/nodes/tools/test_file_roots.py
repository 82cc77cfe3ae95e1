"""The file tools leave the program's own files alone, and keep users' files apart."""

import importlib.util
import sys
from pathlib import Path

import pytest

from oxygraph import Config, oxy, preset_tools
from oxygraph.schemas.attachments import NAME
from oxygraph.testing import ScriptedLLM, tool_call


def create(*names):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("{}")


@pytest.fixture
def system(start):
    """`use = await system(*hubs)`, and `await use(tool, user, **arguments)` gives the output."""

    async def flow(request):
        tool, arguments = request.get_arguments("tool"), request.get_arguments("given")
        return (await request.call(callee=tool, arguments=arguments)).output

    async def system(*hubs, **fields):
        agent = oxy.WorkflowAgent(name="flow", func_workflow=flow, tools=[h.name for h in hubs])
        mas = await start(*hubs, agent, **fields)

        async def use(tool, user=None, **given):
            payload = {"query": "Go", "tool": tool, "given": given}
            return (await mas.chat_with_agent(payload, **({"user": user} if user else {}))).output

        return use

    return system


async def test_no_tool_opens_the_program_s_own_files(system):
    files = ["app.py", "config.json", "servers/tools.py", "deploy/compose.yaml", ".git/HEAD"]
    files += ["prod.json", "skills/tax/SKILL.md", "skills/tax/rates.txt", "cache_dir/app.log"]
    files += ["logs/today", "logs/today.1", "shared/real.txt"]
    create(*files)
    Path("prod.json").write_text('{"default": {}}')
    Config.load_from_json("prod.json")
    Config.set_log_path("logs/today")
    Path("door").symlink_to("cache_dir")
    Path("settings.json").symlink_to("shared/real.txt")
    hubs = preset_tools.file_tools, preset_tools.document_tools
    use = await system(*hubs, storage="sqlite:///data/runs")
    Path("twin.txt").hardlink_to("data/runs")

    others = ["data/runs", "data/runs-wal", "twin.txt", "door/app.log", "CACHE_DIR/new.txt"]
    for path in (*files[:-1], *others, "settings.json", "yaml.py", "yaml/__init__.py"):
        assert "leave it alone" in await use("read_file", path=path)
        assert "leave it alone" in await use("write_file", path=path, content="")
        assert "leave it alone" in await use("delete_file", path=path)
    assert "database" in await use("view_text_file", file_path="data/runs")
    assert "database" in await use("get_pdf_info", path="data/runs")
    assert "cache folder" in await use("read_docx", path="cache_dir/attachments/a/b/c.docx")
    for folder in ("data", "servers", "skills", "logs"):
        assert "nothing was deleted" in await use("delete_file", path=folder)
    assert all(Path(name).exists() for name in files)
    for path in ("time.txt", "data/prices.json", "cache_dir.md", "logs/summary.csv"):
        assert "Wrote" in await use("write_file", path=path, content="")


async def test_a_root_of_its_own_may_hold_code_unless_the_program_loads_from_it(
    system, monkeypatch
):
    create("work/plugins/loaded.py", "work/cache/app.log")
    spec = importlib.util.spec_from_file_location("loaded", "work/plugins/loaded.py")
    monkeypatch.setitem(sys.modules, "loaded", importlib.util.module_from_spec(spec))
    Config.set_cache_save_dir("work/cache")
    use = await system(preset_tools.make_file_tools("work"))
    for path in ("fib.py", "config.json", ".gitignore"):
        assert "Wrote" in await use("write_file", path=path, content="")
    for path in ("plugins/loaded.py", "plugins/other.py", "cache/app.log"):
        assert "leave it alone" in await use("write_file", path=path, content="")


async def test_each_user_has_a_folder_of_their_own(system):
    create("plan.txt")
    use = await system(preset_tools.file_tools, preset_tools.document_tools, operators=["oncall"])
    users = ["ann", "Ann", "../ann", "安", "n" * 300]
    for user in users:
        assert "No such file" in await use("read_file", user, path="a.py")
        await use("write_file", user, path="a.py", content=f"Of {user}")
    for user in users:
        assert await use("read_file", user, path="a.py") == f"Of {user}"
    anns = next(Path("user_files").glob("ann-*"))
    assert anns.stat().st_mode & 0o077 == 0
    for tool in ("read_file", "read_docx"):
        assert "No such file" in await use(tool, "bob", path="plan.txt")
        assert "outside the root" in await use(tool, "bob", path=f"../{anns.name}/a.py")
    assert await use("read_file", "oncall", path="plan.txt") == "{}"


async def test_a_root_that_users_share_does_not_open_their_own_folders(system):
    create("shared/people/ann/diary.txt", "shared/handbook.txt")
    Config.set_tool_user_files_dir("shared/people")
    use = await system(preset_tools.make_file_tools("shared"))
    assert await use("read_file", "bob", path="handbook.txt") == "{}"
    assert "users' own folders" in await use("read_file", "bob", path="people/ann/diary.txt")
    assert await use("read_file", path="people/ann/diary.txt") == "{}"


async def test_a_user_s_attachment_is_read_though_its_copy_is_in_the_cache_folder(start):
    def reply(messages):
        if len(messages) > 2:
            return messages[-1]["content"]
        return tool_call("view_text_file", file_path=NAME.search(str(messages))[0])

    Path("note.txt").write_text("Buy tea")
    agent = oxy.ReActAgent(name="bot", tools=["file_tools"])
    mas = await start(ScriptedLLM(replies=reply), preset_tools.file_tools, agent)
    answer = await mas.chat_with_agent({"query": "Read", "attachments": ["note.txt"]}, user="ann")
    assert answer.output.endswith("1 | Buy tea")
