import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph.batches.queries import read_queries
from oxygraph.errors import InvalidRequest

QUERIES = ["Hello, world", "北京; café?"]


def read(name, content, encoding=None):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [query.payload["query"] for query in read_queries(Path(name), None, "query", encoding)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Hello, world  \n\n北京; café?"),
        ("a.txt", "id\tQuery\n1\tHello, world\n2\t北京; café?\n"),
        ("a.CSV", 'id, Query \n1, "Hello, world"\n,\n\n2,北京; café?\n'),
        ("a.csv", 'sep=;\nMy questions;;\n;;\nQUERY;id;\nHello, world;1;\n"北京; café?"\n'),
        ("a.csv", "query\nHello, world\n北京; café?\n"),
        ("a.csv", ',query\n0,"Hello, world"\n1,北京; café?\n2,\n'),
        ("a.jsonl", '{"Query": "Hello, world", "id": 1}\n\n"北京; café?"'),
    ],
)
def test_files_as_people_save_them(name, content, newline, encoding):
    assert read(name, content.replace("\n", newline).encode(encoding)) == QUERIES


def test_a_legacy_encoding_must_be_named():
    content = "\n".join(QUERIES).encode("gbk")
    with pytest.raises(InvalidRequest, match="--encoding"):
        read("a.txt", content)
    assert read("a.txt", content, "gbk") == QUERIES


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id;question\n1;Hi\n", "--column. Choose from: id, question"),
        ("a.csv", "id,query\n1,Hi\n2,Hello, world\n", "line 3 has more cells"),
        ("a.csv", 'id,query\n1,"Hi\n2,Ho\n', "quotes on line 2"),
        ("a.csv", "query,Query\na,b\n", "same name"),
        ("a.csv", "query\n", "no queries"),
        ("a.jsonl", '"Hi"\n{"query": \n', "line 2 is not JSON"),
        ("a.jsonl", '{"prompt": "Hi"}', "line 1: it has no 'query'"),
        ("a.jsonl", '{"query": "Hi", "shared_data": 1}', "line 1: .*shared_data"),
        ("a.jsonl", '{"query": "Hi", "current_trace_id": "t"}', "leave current_trace_id out"),
        ("a.xlsx", "PK", "save it as"),
    ],
)
def test_mistakes_are_named(name, content, message):
    with pytest.raises(InvalidRequest, match=f"{name}: .*{message}"):
        read(name, content)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.lists(st.text('a北,;|\t"\n \u2028').map(str.strip).filter(bool), min_size=1),
    st.sampled_from(",;\t|"),
)
def test_whatever_a_csv_writer_wrote_is_read_back(queries, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([("id", "query"), *enumerate(queries)])
    assert read("a.csv", text.getvalue()) == queries
