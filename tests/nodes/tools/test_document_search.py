"""`make_search_tools`: a folder's documents, as they are at each search."""

import asyncio
import os
import threading
from pathlib import Path

import pytest
from langchain_core.embeddings import Embeddings

from oxygraph import MAS, Config, preset_tools
from oxygraph.errors import CallFailed, ConfigError
from oxygraph.testing import tool_call
from tests.documents import samples
from tests.support.agents import agent, prompts_of


class Topics(Embeddings):
    def __init__(self, topics=(("cat", "feline"), ("car", "vehicle"), ("model",))):
        self.topics, self.embedded, self.before = topics, [], lambda: None

    def embed_documents(self, texts):
        self.before()
        self.embedded += texts
        return [*map(self.embed_query, texts)]

    def embed_query(self, text):
        return [float(any(word in text for word in words)) for words in self.topics]


def write(name, content):
    path = Path("docs", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def system(*others, folder="docs", embeddings=None, **fields):
    tools = preset_tools.make_search_tools(folder, **fields)
    return MAS(oxy_space=[tools, *others], embeddings=embeddings, storage="sqlite:///runs.db")


def search(mas, query):
    return mas.call("search_documents", {"query": query})


async def files(mas, query):
    return [result["file"] for result in (await search(mas, query))["results"]]


async def test_each_kind_of_file_is_found_with_its_place():
    write("a/notes.md", "Filler words here.\n" * 80 + "# Birds\nThe heron fishes.")
    pages = (samples.text_at(20, 200, text) for text in ("Nothing much", "The otter swims"))
    write("report.PDF", samples.pdf(*pages))
    write("letter.docx", samples.word(samples.paragraph(samples.run("The badger digs"))))
    rows = ["animal", *["mouse and vole"] * 200, "weasel"]
    write("count.xlsx", samples.workbook(lambda _, sheet: sheet.write_column(0, 0, rows)))
    replies = [tool_call("search_documents", query="otters"), "Page 2."]
    async with system(*agent("reader", replies, tools=["search_tools"])) as mas:
        await mas.chat_with_agent({"query": "Who swims?"})
        found = [(await search(mas, q))["results"] for q in ("herons", "otter", "badger", "weasel")]
        assert "The otter swims" in prompts_of(mas, "reader")[1][-1]["content"]

    (heron,), (otter,), (badger,), (weasel,) = found
    assert heron == {"file": "a/notes.md", "line": 81, "text": "# Birds\nThe heron fishes."}
    assert otter == {"file": "report.PDF", "page": 2, "text": "The otter swims"}
    assert badger == {"file": "letter.docx", "text": "The badger digs"}
    assert weasel["sheet"] == "Data"
    assert weasel["text"].startswith("animal\n")
    assert len(weasel["text"]) < 1100


async def test_a_file_gives_the_same_passage_however_it_was_saved():
    text = "报销制度\n差旅费用需要发票。"
    write("clean.txt", text)
    write("windows.TXT", text.replace("\n", "\r\n").encode("utf-8-sig"))
    write("unicode.Md", text.encode("utf-16"))
    write("mac.txt", text.replace("\n", "\r"))
    write("long.txt", "没有空格的长句。" * 1000 + "鲸鱼")
    async with system() as mas:
        assert [each["text"] for each in (await search(mas, "发票"))["results"]] == [text] * 4
        (last,) = (await search(mas, '"鲸鱼" OR (*'))["results"]
        assert len(last["text"]) <= 1000
        assert await search(mas, "the ?") == {"results": []}


async def test_changes_are_noticed_and_unchanged_files_are_not_indexed_again():
    embeddings = Topics()
    write("pets.txt", "A cat"), write("gone.txt", "A car"), write("kept.txt", "A bus")
    async with system(embeddings=embeddings, top_k=1) as mas:
        assert await files(mas, "feline") == ["pets.txt"]
        write("pets.txt", "A dog"), write("new.txt", "My cat"), Path("docs/gone.txt").unlink()
        found = await asyncio.gather(*(files(mas, query) for query in ("feline", "dog", "car")))
        assert found[:2] == [["new.txt"], ["pets.txt"]]
        assert found[2] != ["gone.txt"]
    assert sorted(embeddings.embedded) == ["A bus", "A car", "A cat", "A dog", "My cat"]

    os.utime("docs/kept.txt", (0, 0))
    write("pets.txt", "A car"), Path("docs/new.txt").unlink()
    async with system(embeddings=(embeddings := Topics())) as mas:
        assert await files(mas, "vehicle") == ["pets.txt", "kept.txt"]
    assert embeddings.embedded == ["A car"]

    async with system(embeddings=(other := Topics([("model",), ("bus",), ("car",)]))) as mas:
        await search(mas, "bus")
    assert sorted(other.embedded) == ["A bus", "A car"]


async def test_a_change_in_a_folder_that_has_long_been_quiet_shows_at_once():
    for path in (write("a/one.txt", "A cat"), write("a/two.txt", "A bus"), "docs/a", "docs"):
        os.utime(path, (0, 0))
    async with system() as mas:
        assert await files(mas, "cat") == ["a/one.txt"]
        write("a/one.txt", "A dog")
        assert await files(mas, "cat") == []
        write("a/two.txt", "A car")
        assert await files(mas, "car") == ["a/two.txt"]
        write("a/three.txt", "A heron")
        assert await files(mas, "heron") == ["a/three.txt"]


async def test_a_failure_of_the_embeddings_is_mended_by_the_next_search():
    write("pets.txt", "A cat")
    embeddings = Topics()
    embeddings.before = lambda: 1 / 0
    async with system(embeddings=embeddings) as mas:
        with pytest.raises(CallFailed, match="The embeddings have failed"):
            await search(mas, "feline")
        embeddings.before = lambda: None
        assert await files(mas, "feline") == ["pets.txt"]


async def test_a_search_says_so_if_indexing_is_still_under_way():
    write("pets.txt", "A cat")
    embeddings, may_go_on = Topics(), threading.Event()
    embeddings.before = may_go_on.wait
    async with system(embeddings=embeddings, timeout=2) as mas:
        try:
            assert "still being indexed" in (await search(mas, "feline"))["note"]
        finally:
            may_go_on.set()
        assert await files(mas, "feline") == ["pets.txt"]


async def test_an_unreadable_file_is_reported_until_it_is_mended():
    write("good.txt", "A heron"), write("empty.md", ""), write("broken.docx", b"PK\x03\x04")
    write("old.txt", "A héron".encode("cp1252"))
    for _ in range(2):
        async with system() as mas:
            await search(mas, "heron")
            found = await search(mas, "heron")
        assert [each["file"] for each in found["results"]] == ["good.txt"]
        assert [each["file"] for each in found["unread_files"]] == ["broken.docx", "old.txt"]
        assert "Save it as UTF-8" in found["unread_files"][1]["reason"]
    async with system() as mas:
        await search(mas, "heron")
        write("old.txt", "A heron"), Path("docs/broken.docx").unlink()
        assert (await search(mas, "heron")).keys() == {"results"}


async def test_nothing_outside_hidden_or_the_systems_own_is_indexed(tmp_path, monkeypatch):
    outside = write("../outside/secret.txt", "heron").resolve()
    for name in (".env", ".git/a.md", ".a.txt", "a.log", "log.txt", "user_files/u/a.txt", "ok.md"):
        write(name, "heron")
    write("cache/a.txt", "heron")
    monkeypatch.chdir("docs")
    Config.set_cache_save_dir("cache"), Config.set_log_path("log.txt")
    Config.set_tool_user_files_dir("user_files")
    Path("link.txt").symlink_to(outside), Path("linked").symlink_to(outside.parent)
    async with system(folder=".") as mas:
        os.link("runs.db", "database.txt")
        found = await search(mas, "heron")
    assert [each["file"] for each in found["results"]] == ["ok.md"]
    assert [each["file"] for each in found["unread_files"]] == ["link.txt", "linked"]


async def test_two_systems_may_share_the_hub():
    write("pets.txt", "A cat")
    tools = preset_tools.make_search_tools("docs")
    async with MAS(oxy_space=[tools], storage="memory") as first:
        async with MAS(oxy_space=[tools], storage="memory") as second:
            assert await files(second, "cat") == ["pets.txt"]
        assert await files(first, "cat") == ["pets.txt"]


async def test_a_missing_folder_stops_the_start():
    with pytest.raises(ConfigError, match="is no folder"):
        await system().init()
