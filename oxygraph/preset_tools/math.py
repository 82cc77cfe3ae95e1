"""Arithmetic. An expression is parsed and walked, never run as code."""

import ast
import math
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import ROUND_DOWN, Context, Decimal, localcontext
from typing import Annotated, Any, Literal

from pydantic import Field

from oxygraph.errors import CallFailed, suggest
from oxygraph.nodes.tools.function import FunctionHub

math_tools = FunctionHub(name="math_tools", desc="Does exact arithmetic.")
"""Tools for exact arithmetic. Expressions are parsed, and never run as code."""

MAX_DIGITS = 4000  # Python refuses to print an integer of more than 4,300
_TOO_LARGE = 10**MAX_DIGITS

Number = int | float
Numbers = Annotated[list[Number], Field(max_length=10_000)]


def _power(base: Number, exponent: Number) -> Any:
    if abs(base) > 1 and exponent > MAX_DIGITS / math.log10(abs(base)):
        raise OverflowError
    return base**exponent


def _factorial(n: int) -> int:
    if n > MAX_DIGITS:
        raise OverflowError
    return math.factorial(n)


def _round(number: Number, places: int | None = None) -> Number:
    if places is not None and abs(places) > MAX_DIGITS:
        raise OverflowError
    return round(number, places)


_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_OPERATIONS = {
    "add": ast.Add,
    "subtract": ast.Sub,
    "multiply": ast.Mult,
    "divide": ast.Div,
    "power": ast.Pow,
    "mod": ast.Mod,
}
_FROM_MATH = "sqrt exp log log2 log10 sin cos tan asin acos atan floor ceil gcd"
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(math, name) for name in _FROM_MATH.split()},
    "abs": abs,
    "min": min,
    "max": max,
    "round": _round,
    "factorial": _factorial,
}
_CONSTANTS = {"pi": math.pi, "e": math.e}


@math_tools.tool(
    description="Calculate an expression of numbers, + - * / // % ** and brackets. It may use "
    f"pi, e, and the functions {', '.join(_FUNCTIONS)}."
)
def calculate_expression(
    expression: Annotated[str, Field(max_length=1000, description="Such as (4 + 5) * 2.")],
) -> str:
    """Evaluates an arithmetic expression, and returns it with its result."""
    expression = expression.strip()
    with _explained():
        result = _evaluate(ast.parse(expression.replace("^", "**"), mode="eval").body)
    is_whole = isinstance(result, float) and result.is_integer() and abs(result) < 2**53
    return f"{expression}={int(result) if is_whole else result}"


@math_tools.tool
def list_operation(
    list1: Numbers,
    list2: Numbers,
    operation: Literal["add", "subtract", "multiply", "divide", "power", "mod"],
) -> list[Number]:
    """Combine two lists of numbers of one length, pair by pair."""
    if len(list1) != len(list2):
        raise CallFailed(f"The lists differ in length: {len(list1)} and {len(list2)}.")
    with _explained():
        return [_real(result) for result in map(_OPERATORS[_OPERATIONS[operation]], list1, list2)]


@math_tools.tool
def calc_pi(
    prec: Annotated[int, Field(ge=0, le=10_000, description="How many decimal places.")],
) -> str:
    """Give the digits of pi."""
    with localcontext(Context(prec=prec + 20)):  # the Gauss-Legendre iteration
        a, b, t = Decimal(1), Decimal("0.5").sqrt(), Decimal("0.25")
        for step in range((prec + 20).bit_length()):
            a, b, t = (a + b) / 2, (a * b).sqrt(), t - 2**step * ((a - b) / 2) ** 2
        return str(((a + b) ** 2 / (4 * t)).quantize(Decimal(10) ** -prec, ROUND_DOWN))


def _evaluate(node: ast.expr) -> Number:
    match node:
        case ast.Constant(value) if type(value) in (int, float):
            return _real(value)
        case ast.Name(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            return _real(_OPERATORS[type(op)](_evaluate(operand)))
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _real(_OPERATORS[type(op)](_evaluate(left), _evaluate(right)))
        case ast.Call(ast.Name(name), arguments, []):
            if name not in _FUNCTIONS:
                raise CallFailed(f"There is no function {name!r}. {suggest(name, _FUNCTIONS)}")
            return _real(_FUNCTIONS[name](*map(_evaluate, arguments)))
    raise CallFailed(f"{ast.unparse(node)!r} is not arithmetic.")


def _real(value: Any) -> Number:
    if not isinstance(value, int | float):
        raise CallFailed("The result is not a real number.")
    if not abs(value) < _TOO_LARGE:  # infinity and NaN fail this test too
        raise OverflowError
    return value


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ZeroDivisionError:
        raise CallFailed("Division by zero.") from None
    except OverflowError:
        raise CallFailed("A number is too large to calculate with.") from None
    except (RecursionError, MemoryError):
        raise CallFailed("The expression is nested too deeply.") from None
    except SyntaxError as error:
        raise CallFailed(f"Cannot read the expression: {error.msg}.") from None
    except (TypeError, ValueError) as error:
        raise CallFailed(f"Cannot calculate that: {error}.") from None
