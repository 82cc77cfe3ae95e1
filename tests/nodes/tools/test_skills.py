import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from oxygraph import oxy
from oxygraph.errors import ConfigError
from oxygraph.nodes.tools.skills import SkillLibrary
from oxygraph.testing import ScriptedLLM, tool_call

CLEAN = (
    "---\nname: refunds\ndescription: Use when: money is owed, 退款\n---\nAsk for the receipt.\n"
)


def save(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


async def test_the_prompt_lists_skills_and_the_body_is_read_on_demand(start, tmp_path):
    manifest = save(tmp_path / "skills/shop/refunds/SKILL.md", CLEAN)
    save(manifest.parent / "references/limits.md", "At most 50.")
    save(manifest.parent / ".env", "KEY=1")
    save(tmp_path / "skills/__MACOSX/refunds/SKILL.md", b"\x00\x05")
    replies = [tool_call("read_skill", name="refunds")]
    replies += [tool_call("read_skill", name="refunds", path="references/limits.md"), "Done."]
    llm = ScriptedLLM(replies=replies)
    mas = await start(llm, oxy.SkillAgent(name="clerk", skills="skills"))
    save(manifest, CLEAN.replace("receipt", "invoice"))
    assert (await mas.chat_with_agent({"query": "Refund me"})).output == "Done."
    system = llm.requests[0][0]["content"]
    assert f"- refunds: Use when: money is owed, 退款 ({manifest})" in system
    assert "Ask for" not in system
    body = llm.requests[1][-1]["content"]
    assert "Ask for the invoice." in body and body.endswith(":\nreferences/limits.md")
    assert llm.requests[2][-1]["content"].endswith("At most 50.")


async def test_each_agent_reads_only_its_own_skills(start, tmp_path):
    save(tmp_path / "a/SKILL.md", CLEAN)
    save(tmp_path / "b/SKILL.md", "---\ndescription: Other\n---\nB")
    llm = ScriptedLLM(replies=[tool_call("read_skill", name="refunds"), "Done."])
    second = oxy.SkillAgent(name="second", skills=["b"], prompt="Yours: ${skill_list}")
    mas = await start(llm, oxy.SkillAgent(name="first", skills=["a"]), second)
    await mas.call("second", {"query": "Go"})
    assert llm.requests[0][0]["content"].startswith("Yours: - b: Other")
    assert "There is no skill 'refunds'" in llm.requests[1][-1]["content"]


async def test_reading_stays_inside_the_skill(start, tmp_path):
    folder = save(tmp_path / "refunds/SKILL.md", CLEAN).parent
    secret = save(tmp_path / "secret.txt", "classified")
    save(folder / ".env", "classified")
    save(folder / "logo.png", b"\x89PNG\xff")
    save(folder / "big.txt", "x" * (2**20 + 1))
    (folder / "link").symlink_to(secret)
    mas = await start(ScriptedLLM(), oxy.SkillAgent(name="clerk", skills=[folder]))
    refusals = dict.fromkeys(["../secret.txt", "..\\secret.txt", str(secret), "link"], "outside")
    refusals |= {".env": "hidden", "logo.png": "UTF-8", "big.txt": "1 MiB", "no.md": "No such"}
    for path, cause in (refusals | {"a\0": "null"}).items():
        payload = {"callee": "read_skill", "name": "refunds", "path": path}
        assert cause in (await mas.chat_with_agent(payload)).extra["error"]


@pytest.mark.parametrize(
    ("file_name", "content"),
    [
        ("skill.md", CLEAN),
        ("SKILL.md", CLEAN.replace(": ", ":\xa0")),
        ("SKILL.md", "\ufeff" + CLEAN.replace("\n", "\r\n")),
        ("SKILL.md", "\n\n" + CLEAN.replace("\n", "  \n\n")),
        ("SKILL.md", CLEAN.replace("name", "Name").replace("description", "Description")),
        ("SKILL.md", CLEAN.replace("name: refunds", "metadata:\n  version: 1")),
        ("SKILL.md", CLEAN.replace("Use when: ", ">\n  Use when:\n  ")),
        ("SKILL.md", CLEAN.replace("owed, ", "owed,\n  ")),
    ],
)
def test_a_file_as_people_save_it(tmp_path, file_name, content):
    save(tmp_path / "refunds" / file_name, content)
    library = SkillLibrary([tmp_path, tmp_path / "refunds"])
    assert library.skills["refunds"].description == "Use when: money is owed, 退款"
    assert library.read_skill("refunds") == "Ask for the receipt."


async def test_every_bad_skill_is_named(start, tmp_path):
    bad = {
        "between two lines": "# Just a heading",
        "not valid YAML": "---\nname: [a\n---\n",
        "needs a line": "---\nname: a\n---\n",
        "must be text": "---\nname: [a]\ndescription: b\n---\n",
        "Save it as UTF-8": CLEAN.encode("utf-16"),
        "same name": CLEAN,
    }
    save(tmp_path / "0/SKILL.md", CLEAN)
    files = [save(tmp_path / f"{n}/SKILL.md", text) for n, text in enumerate(bad.values(), 1)]
    with pytest.raises(ConfigError) as error:
        await start(ScriptedLLM(), oxy.SkillAgent(name="clerk", skills=["."]))
    for line, file, cause in zip(str(error.value).splitlines()[1:], files, bad, strict=True):
        assert line.startswith(str(file)) and cause in line


def test_a_folder_without_skills_is_named(tmp_path, caplog):
    assert SkillLibrary([tmp_path / "typo"]).skills == {}
    assert f"no folder {tmp_path / 'typo'}" in caplog.text
    with pytest.raises(ConfigError, match=r"no SKILL\.md in"):
        SkillLibrary([tmp_path])


@settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(text=st.text("a:#-'\"[{&*|> \n"))
def test_any_description_is_read_if_quoted_and_never_crashes(tmp_path, text):
    file = save(tmp_path / "a/SKILL.md", f"---\ndescription: {json.dumps('x' + text)}\n---\n")
    assert SkillLibrary([tmp_path]).skills["a"].description == " ".join(f"x{text}".split())
    save(file, f"---\ndescription: {text}\n---\n")
    try:
        assert SkillLibrary([tmp_path]).skills["a"].description
    except ConfigError as error:
        assert str(file) in str(error)


async def test_each_of_a_team_has_the_skills(start, tmp_path):
    def reply(messages):
        return "Done." if "receipt" in str(messages) or "Done." in str(messages) else read

    read = tool_call("read_skill", name="refunds")
    save(tmp_path / "refunds/SKILL.md", CLEAN)
    llm = ScriptedLLM(replies=reply)
    mas = await start(llm, oxy.SkillAgent(name="clerk", skills=["refunds"], team_size=2))
    await mas.call("clerk", {"query": "Go"})
    assert sum("receipt" in request[-1]["content"] for request in llm.requests) == 2
