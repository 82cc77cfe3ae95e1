"""A stored value comes back equal, or else using it stops the code. Reading one runs no code."""

import dataclasses
import enum
import random
import sys
import threading
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Any, Generic, TypeVar
from uuid import UUID
from zoneinfo import ZoneInfo

import numpy as np
import ormsgpack
import pandas as pd
import polars as pl
import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.func import task
from langgraph.types import interrupt
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    HttpUrl,
    PrivateAttr,
    RootModel,
    SecretStr,
    create_model,
)

from oxygraph import OxyState, oxy
from oxygraph.errors import InvalidRequest, NotStored
from oxygraph.storage.packing import pack, unpack

T = TypeVar("T")
Cents = Annotated[float, AfterValidator(lambda cents: cents / 100)]
Point = namedtuple("Point", "x y")
Access = enum.Flag("Access", "READ WRITE")
Size = enum.StrEnum("Size", "SMALL LARGE")


class Item(BaseModel):
    discount: int = Field(0, alias="discountPercent")
    price: Cents = 0


class Gift(Item):
    note: str = Field("", exclude=True)


class Page(BaseModel, Generic[T]):
    items: list[T] = Field(alias="Items")


class Link(BaseModel):
    url: HttpUrl
    seen: datetime
    token: SecretStr
    _clicks: int = PrivateAttr(0)


@dataclasses.dataclass(frozen=True, slots=True)
class Doubled:
    number: int

    def __post_init__(self):
        object.__setattr__(self, "number", self.number * 2)


class Money:
    def __init__(self, cents):
        self.euros = cents / 100

    def __eq__(self, other):
        return type(other) is Money and vars(self) == vars(other)


class Connection:
    host = "db"


def link():
    made = Link(url="https://example.com/a", seen="2030-01-07T10:00:00+02:00", token="s")
    made._clicks = 3
    return made


KEYS = [
    *(None, True, 7, -(2**70), 1.5, "", "北京\0", "\ud800", b"\0", 1 + 2j, Size.SMALL, (1, "a")),
    *(Access.READ | Access.WRITE, Decimal("1.10"), Fraction(1, 3), UUID(int=5), Path("a/b")),
    *(date(2030, 1, 7), time(1, 2, tzinfo=UTC), timedelta(-1, 5), Point(1, (2,)), Doubled(2)),
    *(datetime(2030, 10, 27, 2, 30, fold=1, tzinfo=ZoneInfo("Europe/Vienna")), frozenset({(1,)})),
]
LEAVES = [
    *KEYS,
    *(float("inf"), Money(250), link(), RootModel[list[int]]([1]), np.float32(0.5)),
    Page[Item](Items=[Gift(discountPercent=50, price=1999, note="for Mum")]),
]


def generated(rng, depth=3):
    if not depth:
        return rng.choice(LEAVES)
    items = [generated(rng, rng.randrange(depth)) for _ in range(rng.randrange(4))]
    keyed = dict(zip(rng.sample(KEYS, len(items)), items, strict=True))
    named = {f"f{n}": item for n, item in enumerate(items)}
    name = f"Made{rng.getrandbits(64)}"

    def model():
        fields = {
            key: (
                Annotated[Any, AfterValidator(lambda value: [value])],
                Field(None, alias=rng.choice([None, key.upper()]), exclude=rng.random() < 0.3),
            )
            for key in [*named, "unset"]
        }
        config = ConfigDict(extra="allow", frozen=rng.random() < 0.5)
        cls = create_model(name, __config__=config, **fields)
        if rng.random() < 0.5:
            cls = create_model(f"Sub{name}", __base__=cls, own=(Cents, ...))
        given = {cls.model_fields[key].alias or key: item for key, item in named.items()}
        return cls(**given, own=100)

    def dataclass():
        def wrap(self):
            for key in named:
                object.__setattr__(self, key, (getattr(self, key),))

        options = {option: rng.random() < 0.5 for option in ("frozen", "slots", "kw_only")}
        body = {"__post_init__": wrap}
        return dataclasses.make_dataclass(name, named, namespace=body, **options)(**named)

    makers = [model, model, dataclass, dataclass, lambda: items, lambda: keyed, lambda: named]
    makers += [lambda: tuple(items), lambda: set(keyed), lambda: Counter([*keyed] * 2)]
    makers += [lambda: OrderedDict(keyed), lambda: defaultdict(list, keyed)]
    makers += [lambda: deque(items, 5), lambda: SimpleNamespace(**named)]
    makers += [lambda: namedtuple(name, named)(*items), lambda: type(name, (list,), {})(items)]
    return rng.choice(makers)()


def assert_same(one, other):
    """Equal, and of the same types at every depth."""
    assert (type(one), one) == (type(other), other)
    if isinstance(one, BaseModel):
        assert one.model_fields_set == other.model_fields_set
        assert_same(vars(one), vars(other))
    elif dataclasses.is_dataclass(one):
        for field in dataclasses.fields(one):
            assert_same(getattr(one, field.name), getattr(other, field.name))
    elif isinstance(one, dict):
        assert getattr(one, "default_factory", None) is getattr(other, "default_factory", None)
        assert_same([*one.items()], [*other.items()])
    elif isinstance(one, list | tuple | deque):
        for pair in zip(one, other, strict=True):
            assert_same(*pair)
    elif not isinstance(one, set | frozenset | Money | SimpleNamespace):
        assert repr(one) == repr(other)


async def answer(mas, paused, value="yes"):
    (question,) = paused.extra["interrupts"]
    return await mas.resume(paused.oxy_request.current_trace_id, {question["id"]: value})


def after_a_pause(result, use):
    async def flow(request):
        response = await request.call(callee="lookup", arguments={})
        interrupt("Go on?")
        return use(response)

    return (
        oxy.FunctionTool(name="lookup", func_process=lambda: result),
        oxy.WorkflowAgent(name="flow", func_workflow=flow, tools=["lookup"]),
    )


@pytest.mark.parametrize("checkpointer", [None, InMemorySaver])
async def test_generated_values_come_back_equal_from_everywhere(start, checkpointer):
    rng, seen = random.Random(4), {}
    values = [*LEAVES, *(generated(rng) for _ in range(80))]

    @task
    async def recorded():
        return values

    async def flow(request):
        if request.get_query() == "later":
            seen["next turn"] = request.group_data["kept"]
            return "ok"
        seen["result"] = (await request.call(callee="lookup", arguments={})).output
        seen["sub-agent"] = (await request.call(callee="inner", arguments={"query": ""})).output
        seen["task"] = values if saver else await recorded()  # LangGraph stores that one too
        seen["answer"] = interrupt("Go on?")
        seen["argument"] = request.arguments["given"]
        for scope in ("shared_data", "group_data"):
            seen[scope] = getattr(request, scope)["kept"]
        return values

    def inner(request):
        request.shared_data["kept"] = request.group_data["kept"] = values
        request.set_global_data("kept", values)
        return values

    def system():
        return start(
            oxy.WorkflowAgent(
                name="flow", func_workflow=flow, tools=["lookup"], sub_agents=["inner"]
            ),
            oxy.WorkflowAgent(name="inner", func_workflow=inner),
            oxy.FunctionTool(name="lookup", func_process=lambda: values),
            checkpointer=saver,
        )

    saver = checkpointer and checkpointer()
    first = await system()
    paused = await first.chat_with_agent({"query": "", "given": values})
    trace_id = paused.oxy_request.current_trace_id
    await first.close()
    mas = await system()
    seen["global_data"] = mas.global_data["kept"]
    seen["output"] = (await answer(mas, paused, values)).output
    seen["stored output"] = (await mas.resume(trace_id)).output
    await mas.chat_with_agent({"query": "later", "from_trace_id": trace_id})
    assert len(seen) == 11
    for found in seen.values():
        assert_same(values, found)


def frames():
    days = pd.date_range("2030-01-07", periods=2, tz="Europe/Vienna", name="day")
    columns = {
        "n": [1, 2],
        "x": [0.1, None],
        "note": ["a", None],
        "maybe": pd.array([1, None], "Int64"),
        "kind": pd.Categorical(["b", "a"], ["b", "a"], ordered=True),
        "when": pd.to_datetime(["2030-01-07", None]),
        "wait": pd.to_timedelta([1, 2], "h"),
        "month": pd.period_range("2030-01", periods=2, freq="M"),
        "band": pd.cut([1, 9], 2),
        "any": [(1,), Decimal(2)],
    }
    frame = pd.DataFrame(columns, days)
    summary = frame.groupby(["note", "n"]).agg({"x": ["min", "max"]})
    return [frame, frame.reset_index(), frame[["n", "n"]], frame[:0], frame[[]], summary]


def test_tables_and_arrays_come_back_equal():
    for frame in frames():
        pd.testing.assert_frame_equal(unpack(pack(frame)), frame, check_exact=True)
    series = frames()[0]["note"].astype(object)
    pd.testing.assert_series_equal(unpack(pack(series)), series)
    assert unpack(pack(series.index[0])) == series.index[0]
    table = pl.DataFrame({"day": [date(2030, 1, 7)], "tags": [["a"]]})
    assert unpack(pack(table)).equals(table)
    for array in (np.eye(3).T[::2], np.array([(1, "a")], "i4, U2"), np.array([[{}, (1,)]], object)):
        found = unpack(pack(array))
        np.testing.assert_array_equal(found, array, strict=True)
        assert found.flags.writeable


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("result", "use"),
    [
        (Connection(), lambda response: isinstance(response.output, Connection)),
        ({"db": Connection()}, lambda response: response.output["db"].host),
        ([Connection()], lambda response: f"{response.output}"),
        (Page[Any](Items=[Connection()]), lambda response: response.output),
    ],
)
async def test_code_that_reads_a_lost_result_stops(start, result, use):
    mas = await start(*after_a_pause(result, use))
    done = await answer(mas, await mas.chat_with_agent({"query": ""}))
    assert done.state is OxyState.FAILED
    assert "the result of 'lookup'" in done.output
    assert "test_values.Connection, which cannot be stored" in done.output


@pytest.mark.sqlite_only
async def test_code_that_leaves_a_lost_part_alone_goes_on(start):
    mas = await start(*after_a_pause({"n": (1,), "db": Connection()}, lambda r: r.output["n"]))
    assert (await answer(mas, await mas.chat_with_agent({"query": ""}))).output == (1,)


@pytest.mark.sqlite_only
async def test_a_workflow_answers_with_its_own_object(start):
    connection = Connection()
    mas = await start(oxy.WorkflowAgent(name="flow", func_workflow=lambda _: connection))
    done = await mas.chat_with_agent({"query": ""})
    assert done.output is connection
    with pytest.raises(NotStored, match=r"result of 'flow'.*Connection"):
        str((await mas.resume(done.oxy_request.current_trace_id)).output)


@pytest.mark.sqlite_only
@pytest.mark.parametrize("scope", ["shared_data", "group_data"])
async def test_lost_data_stops_its_reader_and_can_be_made_anew(start, scope):
    def connect(request):
        getattr(request, scope)["db"] = Connection()

    async def flow(request):
        data = getattr(request, scope)
        lock = data.setdefault("lock", threading.Lock())
        await request.call(callee="connect")
        interrupt("Go on?")
        with data["lock"]:
            assert lock.locked()
            assert "db" not in data
            return data.get("db")

    mas = await start(
        oxy.WorkflowAgent(name="flow", func_workflow=flow, sub_agents=["connect"]),
        oxy.WorkflowAgent(name="connect", func_workflow=connect),
    )
    done = await answer(mas, await mas.chat_with_agent({"query": ""}))
    assert done.state is OxyState.FAILED
    assert f"{scope}['db'] was a tests.storage.test_values.Connection" in done.output


@pytest.mark.sqlite_only
async def test_an_answer_that_cannot_be_stored_is_refused(start):
    mas = await start(*after_a_pause(1, lambda response: response.output))
    paused = await mas.chat_with_agent({"query": ""})
    with pytest.raises(InvalidRequest, match="Connection, which cannot be stored"):
        await answer(mas, paused, Connection())
    assert (await answer(mas, paused)).output == 1


async def test_shared_data_may_be_passed_as_an_argument(start):
    calls = []

    async def flow(request):
        request.shared_data["step"] = 1
        request.shared_data["lock"] = threading.Lock()
        await request.call(callee="note", arguments={"ctx": request.shared_data})
        request.shared_data["step"] = 2
        interrupt({"all": [request.shared_data]})
        request.shared_data["step"] = 3
        interrupt("Sure?")
        return request.shared_data["step"]

    def note(ctx: dict):
        calls.append(ctx["step"])

    mas = await start(
        oxy.WorkflowAgent(name="flow", func_workflow=flow, tools=["note"]),
        oxy.FunctionTool(name="note", func_process=note),
    )
    paused = await mas.chat_with_agent({"query": "", "shared_data": {"_headers": {"a": "b"}}})
    done = await answer(mas, await answer(mas, paused))
    assert (done.output, calls) == (3, [1])


def test_a_deploy_may_add_a_field_that_has_a_default(monkeypatch):
    def deploy(**fields):
        model = create_model("Order", id=int, **fields)
        monkeypatch.setitem(globals(), "Order", model)
        return model

    packed = pack(deploy()(id=1))
    assert deploy(rush=(bool, False))(id=1) == unpack(packed)
    deploy(rush=bool)
    with pytest.raises(NotStored, match=r"Order.*no longer fits"):
        bool(unpack(packed))


def row(code, *parts):
    return b"msgpack:" + ormsgpack.packb(ormsgpack.Ext(code, ormsgpack.packb(parts)))


def test_stored_data_imports_nothing_and_calls_nothing(tmp_path, monkeypatch):
    (tmp_path / "never_imported.py").write_text("class Thing: ...")
    monkeypatch.syspath_prepend(tmp_path)
    (kept := tmp_path / "kept").touch()
    closer = {"name": str(kept), "delete": True, "file": None}
    rows = [row(code, "never_imported", "Thing", {}, {}) for code in (0, 1, 2, 3, 4, 5, 35, 36, 37)]
    rows += [row(0, "os", "remove", str(kept)), row(1, "io", "FileIO", [str(tmp_path / "a"), "w"])]
    rows += [row(37, "tempfile", "_TemporaryFileCloser", [], closer)]
    for packed in rows:
        value = unpack(packed)
        with pytest.raises(NotStored, match="cannot rebuild"):
            str(value)
        assert pack(value) == packed
    assert "never_imported" not in sys.modules
    assert {file.name for file in tmp_path.iterdir()} == {"kept", "never_imported.py"}


def test_values_of_earlier_formats_still_read():
    values = [Item(discountPercent=50), Doubled(2), Point(1, 2), Size.SMALL, {1: {2}}, Path("a/b")]
    values += [datetime(2030, 1, 7, tzinfo=UTC), date(2030, 1, 7), time(1, tzinfo=ZoneInfo("UTC"))]
    values += [create_model("Local", __base__=Item)(discountPercent=5)]
    values += [Decimal(1), UUID(int=5), SecretStr("s"), deque([1]), timedelta(1), np.array([1])]
    kind, data = JsonPlusSerializer().dumps_typed(values)
    assert unpack(kind.encode() + b":" + data) == values


def currency(rate):
    @dataclasses.dataclass
    class Amount:
        units: int

        def dollars(self):
            return self.units * rate

    return Amount


Pounds, Yen = currency(2), currency(0.01)


def test_the_classes_of_one_factory_are_told_apart():
    assert [each.dollars() for each in unpack(pack([Pounds(100), Yen(100)]))] == [200, 1]
