import json
from contextlib import suppress

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph import oxy
from oxygraph.errors import InvalidRequest
from oxygraph.nodes.tools.arguments import coerce_arguments

INTEGER, STRING = {"type": "integer"}, {"type": "string"}
MAYBE_INTEGER = {"anyOf": [INTEGER, {"type": "null"}]}
POINT = {"type": "object", "properties": {"x": INTEGER}, "required": ["x"]}
TAGGED = {
    "oneOf": [
        {"properties": {"kind": {"const": "code"}, "value": STRING}},
        {"properties": {"kind": {"const": "count"}, "value": INTEGER}},
    ]
}


def holding(node, required=("it",)):
    return {"properties": {"it": node}, "required": list(required), "$defs": {"Point": POINT}}


@pytest.mark.parametrize(
    ("node", "value", "expected"),
    [
        (INTEGER, " 3\n", 3),
        (INTEGER, "3.0", 3),
        (INTEGER, 3.0, 3),
        (INTEGER, str(2**100), 2**100),
        ({"type": "number"}, "1e-3", 0.001),
        ({"type": "boolean"}, "False", False),
        (STRING, "00420", "00420"),
        (STRING, "null", "null"),
        (STRING, 420, "420"),
        (STRING, None, ""),
        ({"type": ["integer", "string"]}, "007", "007"),
        (MAYBE_INTEGER, "4", 4),
        (MAYBE_INTEGER, "", None),
        (MAYBE_INTEGER, "null", None),
        ({"type": "integer", "nullable": True}, None, None),
        ({"enum": [1, 2]}, "2", 2),
        ({"enum": ["1", "2"]}, 2, "2"),
        ({"type": "array", "items": INTEGER}, '["1", 2]', [1, 2]),
        ({"type": "array"}, None, []),
        ({"type": "array", "prefixItems": [STRING, INTEGER]}, (1, "1"), ["1", 1]),
        ({"type": "object", "additionalProperties": INTEGER}, {"a": "1"}, {"a": 1}),
        ({"$ref": "#/$defs/Point"}, '{"x": "1"}', {"x": 1}),
        ({"allOf": [{"$ref": "#/$defs/Point"}]}, {"x": "1"}, {"x": 1}),
        (TAGGED, {"kind": "count", "value": "07"}, {"kind": "count", "value": 7}),
        (TAGGED, {"kind": "code", "value": "07"}, {"kind": "code", "value": "07"}),
        # Schemas as people write them
        ({"description": "anything"}, "3", "3"),
        ({"type": "int", "required": True}, "3", 3),
        ({"type": "List[str]"}, '["a"]', ["a"]),
        ({"type": "Optional"}, "3", "3"),
        ({"type": None}, "3", "3"),
        ("float", "1.5", 1.5),
        ({"type": "string", "pattern": r"\p{L}"}, "é", "é"),
        ({"$ref": "#/nowhere"}, "3", "3"),
        ({"$ref": "#/properties/it"}, "3", "3"),
    ],
)
def test_the_schema_decides_the_type(node, value, expected):
    assert repr(coerce_arguments(holding(node), {"it": value})) == repr({"it": expected})


@pytest.mark.parametrize("empty", [None, "", "\n "])
def test_an_empty_optional_argument_leaves_the_default(empty):
    assert coerce_arguments(holding(INTEGER, required=()), {"it": empty}) == {}


@pytest.mark.parametrize(
    ("node", "value", "message"),
    [
        (INTEGER, "3.5", "'it' must be of type integer, but got '3.5'"),
        (INTEGER, True, "must be of type integer"),
        (INTEGER, "", "must be of type integer"),
        ({"type": "number"}, "nan", "must be of type number"),
        ({"type": "number"}, "1,5", "must be of type number"),
        ({"type": "boolean"}, "maybe", "must be of type boolean"),
        ({"type": "array"}, "a, b", "must be of type array"),
        (MAYBE_INTEGER, "x", "must be of type integer or null"),
        ({"enum": ["red", "blue"]}, "rde", 'one of ["red","blue"]'),
        ({"type": "integer", "minimum": 1}, "0", "minimum: 1"),
        ({"type": "array", "items": POINT}, [{"x": 1}, {}], "'it[1].x' is required"),
        ({"anyOf": [POINT, {"type": "null"}]}, {"x": "a"}, "'it.x' must be of type integer"),
        (POINT | {"additionalProperties": False}, {"x": 1, "xx": 2}, "Did you mean 'x'?"),
    ],
)
def test_a_refusal_says_what_is_wanted(node, value, message):
    with pytest.raises(InvalidRequest) as refusal:
        coerce_arguments(holding(node), {"it": value})
    assert message in str(refusal.value)


def test_a_misspelt_name_is_pointed_out():
    with pytest.raises(InvalidRequest, match="'query' is required, but got 'qeury' instead"):
        coerce_arguments({"properties": {"query": {}}, "required": ["query"]}, {"qeury": "x"})


def test_huge_and_deep_values_get_a_short_refusal():
    with pytest.raises(InvalidRequest) as refusal:
        coerce_arguments(holding({"items": INTEGER}), {"it": ["x" * 10_000] * 1000})
    assert len(str(refusal.value)) < 1000
    deep = {}
    for _ in range(2000):
        deep = {"it": deep}
    with pytest.raises(InvalidRequest, match="nested"):
        coerce_arguments({"properties": {"it": {"$ref": "#"}}}, deep)


def test_a_reference_to_a_url_is_not_fetched(tmp_path):
    (tmp_path / "never.json").write_text("false")
    schema = holding({"$ref": (tmp_path / "never.json").as_uri()})
    assert coerce_arguments(schema, {"it": 1}) == {"it": 1}


def test_unknown_arguments_are_named_and_only_a_closed_schema_drops_them():
    arguments = {"x": "1", "query": "q", "preceding_text": "p"}
    loose = oxy.BaseTool(name="loose", input_schema=POINT)
    closed = oxy.BaseTool(name="closed", input_schema=POINT | {"additionalProperties": False})
    inviting = oxy.BaseTool(name="inviting", input_schema=POINT | {"additionalProperties": True})
    assert loose.unknown_arguments(arguments) == ["query", "preceding_text"]
    assert inviting.unknown_arguments(arguments) == []
    assert oxy.BaseTool(name="bare").unknown_arguments(arguments) == []
    assert loose.check_arguments(arguments) == arguments | {"x": 1}
    assert closed.check_arguments(arguments) == {"x": 1, "preceding_text": "p"}


TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array"}
scalars = st.booleans() | st.integers(-(2**62), 2**62) | st.text(max_size=8) | st.floats(-1e9, 1e9)
values = st.recursive(
    st.none() | scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("x"), inner),
    max_leaves=5,
)
nodes = st.recursive(
    st.sampled_from([{"type": name} for name in [*TYPES.values(), "null"]] + [POINT, TAGGED]),
    lambda inner: (
        inner.map(lambda node: {"type": "array", "items": node})
        | st.lists(inner, min_size=1, max_size=3).map(lambda forms: {"anyOf": forms})
    ),
    max_leaves=4,
)
quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@quick
@given(scalars | st.lists(scalars, max_size=3))
def test_any_value_survives_being_written_as_text(value):
    text = value if isinstance(value, str) else json.dumps(value)
    assert coerce_arguments(holding({"type": TYPES[type(value)]}), {"it": text}) == {"it": value}


@quick
@given(nodes, values)
def test_what_is_accepted_is_valid_and_stays_as_it_is(node, value):
    coerced = None
    with suppress(InvalidRequest):
        coerced = coerce_arguments(holding(node), {"it": value})
    validator = jsonschema.Draft202012Validator(holding(node))
    if coerced is None:
        assert not validator.is_valid({"it": value})
    else:
        assert validator.is_valid(coerced)
        assert coerce_arguments(holding(node), coerced) == coerced
