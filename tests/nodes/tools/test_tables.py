"""Tables, arrays and database rows reach the model as data."""

import json
import sqlite3
import subprocess
import sys
from collections import OrderedDict, namedtuple
from dataclasses import dataclass
from decimal import Decimal

import numpy
import pandas
import polars
import pyarrow
import pytest
import sqlalchemy
from sqlalchemy import orm

from oxygraph import OxyResponse, OxyState, oxy
from oxygraph.testing import ScriptedLLM, tool_call

ROWS = [{"id": n, "note": f"{n} " + "long " * 14, "share": 1 / (n + 3)} for n in range(80)]
ANN = {"id": 1, "name": "ann"}


@pytest.fixture
def seen_by_model(start):
    async def seen_by_model(function=None, **fields):
        tool = oxy.FunctionTool(name="look", func_process=function, **fields)
        llm = ScriptedLLM(replies=[tool_call("look"), "done"])
        mas = await start(llm, tool, oxy.ReActAgent(name="clerk", tools=["look"]))
        await mas.chat_with_agent({"query": "Look."})
        return json.loads(llm.requests[-1][-1]["content"].partition("result: ")[2])

    return seen_by_model


def cursor(sql="select 1 as id, 'ann' as name", row_factory=None):
    connection = sqlite3.connect(":memory:")
    connection.row_factory = row_factory
    return connection.execute(sql)


class Base(orm.DeclarativeBase):
    pass


class Person(Base):
    __tablename__ = "people"
    id: orm.Mapped[int] = orm.mapped_column(primary_key=True)
    name: orm.Mapped[str]
    pets: orm.Mapped[list["Pet"]] = orm.relationship(back_populates="owner")


class Pet(Base):
    __tablename__ = "pets"
    owner_id: orm.Mapped[int] = orm.mapped_column(
        sqlalchemy.ForeignKey("people.id"), primary_key=True
    )
    owner: orm.Mapped[Person] = orm.relationship(back_populates="pets")


def session():
    engine = sqlalchemy.create_engine("sqlite://")
    Base.metadata.create_all(engine)
    opened = orm.Session(engine)
    opened.add(Person(**ANN))
    return opened


def expired_person():
    opened = session()
    person = opened.get(Person, 1)
    opened.commit()
    return person


@dataclass(frozen=True)
class Page:
    rows: object


class Pager:
    def __iter__(self):
        yield from ROWS


async def rows_one_by_one():
    for row in ROWS:
        yield row


CASES = {
    "pandas": (lambda: pandas.DataFrame(ROWS), ROWS),
    "pandas, nested": (lambda: {"a": [pandas.DataFrame(ROWS)]}, {"a": [ROWS]}),
    "pandas, grouped": (
        lambda: pandas.DataFrame({"city": ["a", "a"], "n": [1, 2]}).groupby("city").agg(["sum"]),
        [{"city": "a", "n.sum": 3}],
    ),
    "pandas, gaps": (
        lambda: pandas.DataFrame(
            {"at": pandas.to_datetime(["2030-01-07", None]), "n": pandas.array([None, 2**60 + 1])}
        ),
        [{"at": "2030-01-07T00:00:00", "n": None}, {"at": None, "n": 2**60 + 1}],
    ),
    "series": (lambda: pandas.Series(range(500)), list(range(500))),
    "series with labels": (lambda: pandas.Series(list("aab")).value_counts(), {"a": 2, "b": 1}),
    "series with numbers as labels": (
        lambda: pandas.Series([0, 0, 1]).value_counts(),
        {"0": 2, "1": 1},
    ),
    "infinity": (
        lambda: pandas.DataFrame({"n": [numpy.inf, -numpy.inf, numpy.nan]}),
        [{"n": "inf"}, {"n": "-inf"}, {"n": None}],
    ),
    "polars": (lambda: polars.DataFrame(ROWS), ROWS),
    "polars, lazy": (lambda: polars.DataFrame(ROWS).lazy(), ROWS),
    "polars series": (lambda: polars.Series(range(500)), list(range(500))),
    "arrow": (lambda: pyarrow.Table.from_pylist(ROWS), ROWS),
    "arrow reader": (lambda: pyarrow.Table.from_pylist(ROWS).to_reader(7), ROWS),
    "arrow column": (lambda: pyarrow.Table.from_pylist(ROWS)["id"], list(range(80))),
    "numpy": (lambda: numpy.arange(2400)[::2], list(range(0, 2400, 2))),
    "numpy records": (lambda: numpy.array([(1, "ann")], [("id", "i4"), ("name", "U3")]), [ANN]),
    "numpy times": (
        lambda: numpy.array(["2030-01-07"], "datetime64[ns]"),
        ["2030-01-07T00:00:00.000000000"],
    ),
    "sqlite cursor": (cursor, [ANN]),
    "sqlite join": (lambda: cursor("select 1 as id, 2 as id"), [{"id": 1, "id_2": 2}]),
    "sqlite rows": (lambda: cursor(row_factory=sqlite3.Row).fetchall(), [ANN]),
    "sqlite row": (lambda: cursor(row_factory=sqlite3.Row).fetchone(), ANN),
    "sqlalchemy result": (lambda: session().execute(sqlalchemy.select(Person.id)), [{"id": 1}]),
    "sqlalchemy mappings": (
        lambda: session().execute(sqlalchemy.select(Person.id)).mappings().all(),
        [{"id": 1}],
    ),
    "sqlalchemy join": (
        lambda: session().execute(sqlalchemy.text("select 1 id, 2 id")).mappings().all(),
        [{"id": 1, "id_2": 2}],
    ),
    "sqlalchemy, related": (
        lambda: Person(**ANN, pets=[Pet(owner_id=1)]),
        ANN | {"pets": [{"owner_id": 1, "owner": ANN}]},
    ),
    "sqlalchemy query": (lambda: session().query(Person), [ANN]),
    "sqlalchemy, expired": (expired_person, {"id": 1, "name": "<not loaded>"}),
    "named tuple": (lambda: [namedtuple("Row", "due")(Decimal("1.10"))], [{"due": "1.10"}]),
    "deep generator": (lambda: [[[[[{"a": (n for n in "x")}]]]]], [[[[[{"a": ["x"]}]]]]]),
    "in other containers": (lambda: OrderedDict(a=Page(cursor())), {"a": {"rows": [ANN]}}),
    "an iterable": (Pager, ROWS),
    "async generator": (lambda: {"rows": rows_one_by_one()}, {"rows": ROWS}),
}


@pytest.mark.parametrize(("function", "expected"), CASES.values(), ids=CASES)
async def test_the_model_gets_all_the_data(seen_by_model, function, expected):
    assert await seen_by_model(lambda: function()) == expected


async def test_an_async_tool_may_return_a_cursor(seen_by_model):
    async def look():
        return cursor()

    assert await seen_by_model(look) == [ANN]


async def test_any_kind_of_tool_has_its_lazy_result_read(seen_by_model):
    async def execute(request):
        return OxyResponse(state=OxyState.COMPLETED, output=iter(ROWS))

    assert await seen_by_model(lambda: None, func_execute=execute) == ROWS


async def test_an_endless_result_is_refused(running):
    tools = await running(oxy.FunctionTool(name="look", func_process=lambda: iter(int, 1)))
    assert "more than 100,000 items" in await tools.error("look")


DJANGO = """
import asyncio, sys, django
from django.conf import settings
settings.configure(
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes"],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "site.db"}},
)
django.setup()
from django.contrib.auth.models import Group, User
from django.db import connection
with connection.schema_editor() as editor:
    editor.create_model(Group)
    editor.create_model(User)
Group.objects.bulk_create(Group(name=f"team {n}") for n in range(30))
User.objects.create(username="bob").groups.add(7)

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM, tool_call
hub = oxy.FunctionHub(name="site")

@hub.tool
def names():
    return Group.objects.values("name")

@hub.tool
async def groups():
    return {"groups": Group.objects.all(), "asked_by": User(username="ann", password="a-hash")}

@hub.tool
def members():
    return User.objects.prefetch_related("groups")

async def main():
    llm = ScriptedLLM(replies=[*map(tool_call, ("names", "groups", "members")), "done"])
    async with MAS(oxy_space=[llm, hub, oxy.ReActAgent(name="clerk", tools=["site"])]) as mas:
        await mas.chat_with_agent({"query": "Look."})
    names, groups, members = (request[-1]["content"] for request in llm.requests[1:])
    assert names.count('{"name":"team ') == 30, names
    assert '{"id":30,"name":"team 29"}' in groups and '"username":"ann"' in groups, groups
    assert "a-hash" not in groups
    # Django keeps prefetched rows under a private name, which a row may also just lack.
    assert '"groups":[{"id":7,"name":"team 6"}]' in members, members
    assert not {"pandas", "polars", "pyarrow", "sqlalchemy"} & set(sys.modules)

asyncio.run(main())
"""


def test_a_queryset_is_read_off_the_event_loop():
    subprocess.run([sys.executable, "-c", DJANGO], check=True)
