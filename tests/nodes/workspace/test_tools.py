"""The file tools of a workspace, and what a model sees of an attachment."""

from pathlib import Path
from unicodedata import normalize

import openpyxl
import pytest

from oxygraph import Config, oxy, preset_tools
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM, tool_call
from tests.documents.samples import paragraph, run, word
from tests.support.workspace import clerk, edit, listed, read, search, turn, write

ROWS = "id,amount\n" + "".join(f"{n},{n * 7}\n" for n in range(1, 5001))


@pytest.fixture
async def mas(start):
    return await start(*clerk(runs_code=False))


async def test_reading_is_paged(mas):
    steps = read("a"), read("a", line=5000), read("a", line=9999), read("b"), read("b", column=8001)
    done = await turn(mas, write("a", ROWS), write("b", "x" * 8000 + "end"), *steps)
    start, end, beyond, long, rest = done.output[2:]
    assert start.endswith("199,1393\n[Lines 1 to 200 of 5001. Read on with line=201.]")
    assert end == "4999,34993\n5000,35000\n[Lines 5000 to 5001 of 5001.]"
    assert "only 5001 lines" in beyond
    assert long.endswith("line=1, column=8001.]") and rest == "end"


async def test_a_search_gives_file_and_line(mas):
    Path("dot.bin").write_bytes(b"\0\1")
    files = write("d/a.md", "one\nTwo two\n\ntwo"), write("b.csv", ROWS), write("c.md", "two")
    steps = search("TWO"), search("two", "d"), search("7", "*.csv"), search("two", "*.txt")
    every, within, many, none = (await turn(mas, *files, *steps, attachments=["dot.bin"])).output[
        3:
    ]
    assert within == "d/a.md:2: Two two\nd/a.md:4: two"
    assert every.startswith(f"c.md:1: two\n{within}\n[") and "dot.bin" in every
    assert len(many.splitlines()) == 51 and "There are more" in many
    assert "No file or folder matches" in none


async def test_a_document_is_read_and_searched_as_text(mas):
    Path("terms.docx").write_bytes(word(paragraph(run("Terms")), paragraph(run("Pay in 30 days."))))
    done = await turn(mas, read("terms.docx"), search("30 DAYS"), attachments=["terms.docx"])
    line = done.output[0].splitlines().index("Pay in 30 days.") + 1
    assert done.output[1] == f"terms.docx:{line}: Pay in 30 days."


async def test_an_edit_must_match_once(mas):
    steps = edit("a", "aa", "b"), edit("a", "z", "b"), edit("b", "a", "b"), read("a")
    twice, never, missing, text = (await turn(mas, write("a", "x\naaa"), *steps)).output[1:]
    assert "more than once: in line 2" in twice and "is not in the file" in never
    assert "There is no file 'b'" in missing and text == "x\naaa"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
async def test_an_edit_keeps_the_bom_and_the_line_ends(mas, connect, encoding):
    Path("a.txt").write_bytes("\ufeffone\r\ntwo\r\nthrée\r\n".encode(encoding))
    steps = edit("a.txt", "\ntwo\nthr", "\n2\n2½\nthr"), ["deliver_file", {"path": "a.txt"}]
    done = await turn(mas, *steps, attachments=["a.txt"])
    (file,) = done.extra["files"]
    fetched = await (await connect(mas)).get("/upload", params={"file_name": file["name"]})
    assert fetched.content == "\ufeffone\r\n2\r\n2½\r\nthrée\r\n".encode(encoding)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(("end", "space"), [("\n", "\xa0"), ("\r", " "), ("\r\n", "\u202f")])
async def test_a_text_is_found_however_it_was_saved(mas, form, end, space):
    def saved(text):
        return normalize(form, text).replace("\n", end).replace(" ", space).encode()

    Path("a.txt").write_bytes(saved("Café list\nCafe\nMüller 한국\nend\n"))
    finds = search("MÜLLER 한"), search(normalize("NFD", "müller")), search("cafe")
    change = edit("a.txt", "Müller 한국\nend", "one\ntwo"), ["deliver_file", {"path": "a.txt"}]
    done = await turn(mas, *finds, read("a.txt", line=4), *change, attachments=["a.txt"])
    places = [output.split(": ")[0] for output in done.output[:3]]
    assert places == ["a.txt:3", "a.txt:3", "a.txt:2"]
    assert done.output[3:5] == ["end\n[Lines 4 to 4 of 4.]", "Edited a.txt at line 3."]
    after = await mas.read_file(done.extra["files"][0]["name"])
    assert after == saved("Café list\nCafe\none\ntwo\n")


async def test_paths_stay_inside(mas):
    bad = ["../a", "/etc/a", "d/../../a", "a\0", "x" * 256, "d", "d/f/g", "."]
    done = await turn(mas, write("/workspace/d/./f", "x"), *(write(p, "y") for p in bad), listed())
    assert not any(output.startswith("Wrote") for output in done.output[1:])
    assert done.output[-1] == "d/f (1 bytes)"


async def test_many_files_are_listed_by_folder(mas):
    files = [write(f"d/{n:03}", "") for n in range(101)]
    top, inner = (await turn(mas, files, write("a", ""), listed(), listed("d"))).output[2:]
    assert top == "d/ (101 files)\na (0 bytes)"
    assert inner.endswith("d/099 (0 bytes)\n[And 1 more. Give a pattern, such as a*.txt.]")


async def test_quotas(start):
    limits = {"max_files": 2, "max_file_bytes": 600, "max_bytes": 900, "max_stored_bytes": 1500}
    mas = await start(*clerk(runs_code=False, **limits))
    steps = [("a", 601), ("a", 600), ("b", 301), ("b", 1), ("c", 1), ("a", 599)]
    done = await turn(mas, *(write(path, "x" * size) for path, size in steps), listed())
    causes = ["max_file_bytes", "Wrote", "max_bytes", "Wrote", "max_files", "max_stored_bytes"]
    assert all(cause in output for cause, output in zip(causes, done.output, strict=False))
    assert done.output[-1] == "a (600 bytes)\nb (1 bytes)"


async def test_a_user_has_one_quota_for_all_conversations(start, connect):
    Config.set_quota_upload_bytes(3000)
    client = await connect(await start(*clerk(runs_code=False), api_keys={"a": "ka", "b": "kb"}))

    async def fill(key, letter):
        query = f'[["write_file", {{"path": "f", "content": "{letter * 2000}"}}]]'
        headers = {"Authorization": f"Bearer {key}"}
        return (await client.post("/chat", json={"query": query}, headers=headers)).text

    assert "Wrote" in await fill("ka", "x")
    assert "quota.upload_bytes" in await fill("ka", "y")
    assert "Wrote" in await fill("kb", "y")


@pytest.mark.parametrize(
    "options", [{"max_files": 0}, {"command_timeout": "1"}, {"runner": "docker"}, {"root": "."}]
)
def test_bad_options_are_named(options):
    with pytest.raises(ConfigError, match=next(iter(options))):
        preset_tools.make_workspace_tools(**options)


async def test_attachments_appear_once_under_their_own_names(mas):
    (path := Path("Q1 Verkäufe.csv")).write_text("old")
    first = await turn(mas, attachments=[path])
    path.write_text("newer")
    second = await turn(mas, listed(), after=first, attachments=[path])
    assert second.output == ["Q1 Verkäufe-2.csv (5 bytes)\nQ1 Verkäufe.csv (3 bytes)"]


async def test_a_long_upload_draws_no_warning(mas, connect):
    reply = await (await connect(mas)).post("/upload", files={"file": ("a.csv", ROWS * 2)})
    assert reply.json()["data"].keys() == {"file_name"}


async def test_an_agent_with_the_tools_gets_a_preview(start):
    def model(messages):
        if len(messages) > 2:
            return messages[-1]["content"]
        name = messages[-1]["content"].split("[Attached: ")[1].partition("]")[0]
        return tool_call("read_file", path=name, line=5001)

    Path("sales.csv").write_text(ROWS)
    Path("note.txt").write_text("Only a note.")
    llm, plain = ScriptedLLM(replies=model), ScriptedLLM(name="plain", replies=["Read."])
    mas = await start(
        llm,
        plain,
        preset_tools.make_workspace_tools(runs_code=False),
        oxy.ReActAgent(name="analyst", is_master=True, tools=["workspace_tools"]),
        oxy.ChatAgent(name="reader", llm_model="plain"),
    )
    payload = {"query": "The last row?", "attachments": ["sales.csv", "note.txt"]}
    response = await mas.chat_with_agent(payload)
    sent = llm.requests[0][-1]["content"]
    assert len(sent) < 1500 and "id,amount\n1,7\n" in sent and "Only a note." in sent
    assert "in the workspace as 'sales.csv'" in sent
    assert "5000,35000" in response.output and "unread_files" not in response.extra
    await mas.chat_with_agent(payload | {"callee": "reader"})
    assert "4000,28000" in plain.requests[0][-1]["content"]


async def test_each_path_is_delivered_once_under_a_name_of_its_own(mas):
    def hand(path):
        return ["deliver_file", {"path": path}]

    steps = write("a/r.md", "1"), hand("a/r.md"), edit("a/r.md", "1", "2"), hand("a/r.md")
    others = write("b/r.md", "3"), hand("b/r.md"), write("r.md", "4"), hand("r.md")
    files = (await turn(mas, *steps, *others)).extra["files"]
    found = [(file["file_name"], await mas.read_file(file["name"])) for file in files]
    assert found == [("r.md", b"2"), ("b-r.md", b"3"), ("r-2.md", b"4")]


async def test_text_is_not_written_as_a_folder_or_a_binary_type(mas):
    done = await turn(mas, write("x.XLSX", "a,b"), write("out/", ""), listed())
    assert "not plain text" in done.output[0] and "is a folder" in done.output[1]
    assert done.output[2] == "The workspace is empty."


async def test_a_note_on_a_document_is_not_searched_as_its_content(mas):
    sheet = (book := openpyxl.Workbook()).active
    sheet["A1"], sheet["A2"], sheet.row_dimensions[2].hidden = "shown", "other", True
    book.save("h.xlsx")
    done = await turn(mas, search("hidden"), read("h.xlsx"), attachments=["h.xlsx"])
    assert done.output[0].startswith("No line has those words.\n[Parts of these")
    assert "[Hidden" in done.output[1]
