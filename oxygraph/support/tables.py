"""Reads tables, arrays and database rows as lists and dicts, since their `str` leaves data out.

Classes are recognised by name, so none of their libraries is imported.
"""

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from oxygraph.support.private_names import private_attribute

T = TypeVar("T")
Reader = Callable[[Any], object]
NOT_LOADED = "<not loaded>"


def once_per_class(function: Callable[[type], T]) -> Callable[[type], T]:
    """Caches a function of a class. Unlike a bare `lru_cache`, it keeps the function's type."""
    return lru_cache(maxsize=1024)(function)


@once_per_class
def class_names(kind: type) -> tuple[str, ...]:
    """Names a class and its bases by package, without inner modules: `pandas.DataFrame`."""
    return tuple(f"{str(base.__module__).split('.')[0]}.{base.__name__}" for base in kind.__mro__)


def reader_of(kind: type) -> Reader | None:
    """Returns the function that gives the data in a value of this class, if there is one."""
    for name in class_names(kind):
        if name in _READERS:
            return _READERS[name]
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return _named_row
    # A class can be mapped only once the ORM is imported.
    if "sqlalchemy.orm" in sys.modules and sys.modules["sqlalchemy"].inspect(kind, False):
        return _sqlalchemy_object
    if hasattr(kind, "tolist"):  # tensors, and the arrays of pandas, Arrow and Python
        return lambda array: array.tolist()
    return None


def records(columns: Iterable[object], rows: Iterable[Iterable[object]]) -> list[dict[str, Any]]:
    """Returns a dict for each row. A repeated column, as a join gives, is numbered: `id_2`."""
    names: dict[str, None] = {}
    for column in columns:
        name = label = _label(column)
        number = 1
        while name in names:
            number += 1
            name = f"{label}_{number}"
        names[name] = None
    return [dict(zip(names, row, strict=True)) for row in rows]


def _label(column: object) -> str:
    levels = column if isinstance(column, tuple) else (column,)
    return ".".join(text for level in levels if (text := str(level)))


def _named_row(row: Any) -> object:
    return records(row._fields, [row])[0]


def _is_numbered(index: Any) -> bool:
    """Whether a pandas index only counts the rows, and so says nothing."""
    is_range = type(index).__name__ == "RangeIndex"  # labels that happen to be 0, 1, 2 are not one
    return is_range and index.names == [None] and index.tolist() == list(range(len(index)))


def _cells(column: Any) -> list[object]:
    """The values of a pandas column or index, with None for NaN and every other missing value."""
    pairs = zip(column.tolist(), column.isna().tolist(), strict=True)
    return [None if is_missing else value for value, is_missing in pairs]


def _pandas_frame(frame: Any) -> object:
    index = frame.index
    levels = [] if _is_numbered(index) else [*map(index.get_level_values, range(index.nlevels))]
    names = ["index" if level.name is None else level.name for level in levels]
    columns = [*levels, *(column for _, column in frame.items())]
    return records([*names, *frame.columns], zip(*map(_cells, columns), strict=True))


def _pandas_series(series: Any) -> object:
    if _is_numbered(series.index):
        return _cells(series)
    if series.index.nlevels == 1 and series.index.is_unique:
        return records(series.index, [_cells(series)])[0]
    return _pandas_frame(series.to_frame("value" if series.name is None else series.name))


def _arrow_table(table: Any) -> object:
    columns = (column.to_pylist() for column in table.columns)
    return records(table.column_names, zip(*columns, strict=True))


def _numpy(array: Any) -> object:
    if fields := array.dtype.names:
        return list(array) if array.ndim else {field: array[field] for field in fields}
    # `tolist` gives a time in nanoseconds as a bare integer.
    return (array.astype(str) if array.dtype.kind in "mM" else array).tolist()


def _with_related(read: Callable[[Any], tuple[dict[str, Any], dict[str, Any]]]) -> Reader:
    """A reader of an ORM's object and the related ones that are loaded. `read` gives both.

    Each class is entered once on a path, so back references lead to no circle.
    """

    def nested(row: Any, above: tuple[type, ...] = ()) -> object:
        if isinstance(row, Mapping):
            return {key: nested(item, above) for key, item in row.items()}
        if row is None or isinstance(row, list | set):
            return row and [nested(item, above) for item in row]
        columns, related = read(row)
        if type(row) in above:
            return columns
        return columns | {key: nested(item, (*above, type(row))) for key, item in related.items()}

    return nested


@_with_related
def _django_object(row: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """Its loaded fields and annotations. Nothing is fetched, because this runs on the loop."""
    secret = "password" if "django.AbstractBaseUser" in class_names(type(row)) else None
    fields = {k: v for k, v in vars(row).items() if not k.startswith("_") and k != secret}
    prefetched = vars(row).get("_prefetched_objects_cache", {})
    rows = {k: private_attribute(v, "_result_cache", "django") for k, v in prefetched.items()}
    return fields, private_attribute(row._state, "fields_cache", "django") | rows


@_with_related
def _sqlalchemy_object(row: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """Its columns. Nothing is fetched, so one that is deferred or has expired is marked."""
    state = sys.modules["sqlalchemy"].inspect(row)
    keys = (state.mapper.get_property_by_column(key).key for key in state.mapper.primary_key)
    known = dict(zip(keys, state.identity or (), strict=False)) | state.dict
    missing = NOT_LOADED if state.has_identity else None
    columns = {column.key: known.get(column.key, missing) for column in state.mapper.column_attrs}
    return columns, {k: known[k] for k, _ in state.mapper.relationships.items() if k in known}


def _sqlalchemy_mapping(row: Any) -> object:
    """Its public methods go by name, and so refuse a column that a join has repeated."""
    return records(row.keys(), [private_attribute(row, "_data", "sqlalchemy")])[0]


_READERS: dict[str, Reader] = {
    "pandas.DataFrame": _pandas_frame,
    "pandas.Series": _pandas_series,
    "pandas.NAType": lambda _: None,
    "pandas.NaTType": lambda _: None,
    "polars.DataFrame": lambda frame: frame.to_dicts(),
    "polars.Series": lambda series: series.to_list(),
    "pyarrow.Table": _arrow_table,
    "pyarrow.RecordBatch": _arrow_table,
    "pyarrow.ChunkedArray": lambda array: array.to_pylist(),
    "pyarrow.Scalar": lambda scalar: scalar.as_py(),
    "numpy.ndarray": _numpy,
    "numpy.generic": _numpy,
    "numpy.longdouble": float,  # `tolist` returns these two as they are
    "numpy.clongdouble": complex,
    "sqlite3.Row": lambda row: records(row.keys(), [row])[0],
    "asyncpg.Record": lambda row: records(row.keys(), [row])[0],
    "sqlalchemy.Row": _named_row,
    "sqlalchemy.RowMapping": _sqlalchemy_mapping,
    "django.Model": _django_object,
}
