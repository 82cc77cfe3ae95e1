"""NumPy's, pandas' and Polars' values, in forms that hold no pickle.

A library is imported only for a value of its own.
"""

from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from typing import Any

LIBRARIES = ("numpy", "pandas", "polars")


def take_apart(value: Any) -> list[Any] | None:
    """Returns the name of the value's form and its parts, or None if there is no form for it."""
    library = type(value).__module__.partition(".")[0]
    return {"numpy": _from_numpy, "pandas": _from_pandas, "polars": _from_polars}[library](value)


def put_together(form: str, *parts: Any) -> object:
    """The reverse of `take_apart`."""
    library, _, kind = form.partition(".")
    builders: dict[str, Callable[..., object]] = {
        "numpy": _to_numpy,
        "pandas": _to_pandas,
        "polars": _to_polars,
    }
    return builders[library](kind, *parts)


def _from_numpy(value: Any) -> list[Any] | None:
    np = import_module("numpy")
    if type(value) is np.ndarray and value.dtype == object:
        return ["numpy.objects", value.shape, [*value.flat]]
    if (type(value) is np.ndarray or isinstance(value, np.generic)) and not value.dtype.hasobject:
        np.save(file := BytesIO(), value, allow_pickle=False)
        return ["numpy.array" if type(value) is np.ndarray else "numpy.scalar", file.getvalue()]
    return None


def _to_numpy(kind: str, *parts: Any) -> object:
    np = import_module("numpy")
    if kind == "objects":
        return np.fromiter(parts[1], object).reshape(parts[0])
    if kind == "raw":  # in formats 1 to 3
        dtype, shape, order, data = parts
        return np.frombuffer(data, dtype).reshape(shape, order=order).copy(order="K")
    array = np.load(BytesIO(parts[0]), allow_pickle=False)
    return array[()] if kind == "scalar" else array


def _from_pandas(value: Any) -> list[Any] | None:
    pd = import_module("pandas")
    kind = type(value)
    if kind is pd.DataFrame:
        columns = [value.iloc[:, n].array for n in range(value.shape[1])]
        return ["pandas.frame", columns, value.index, value.columns, value.attrs]
    if kind is pd.Series:
        return ["pandas.series", value.array, value.index, value.name, value.attrs]
    if kind is pd.RangeIndex:
        return ["pandas.range", value.start, value.stop, value.step, value.name]
    if kind is pd.MultiIndex:
        return ["pandas.levels", [*value.levels], [*value.codes], [*value.names]]
    if isinstance(value, pd.Index):
        step = value.freqstr if kind in (pd.DatetimeIndex, pd.TimedeltaIndex) else None
        return ["pandas.index", value.array, value.name, step]
    if kind is pd.Categorical:
        return ["pandas.categories", value.codes, value.categories, value.ordered]
    if kind is pd.arrays.DatetimeArray:
        return ["pandas.moments", value.asi8.view(f"M8[{value.unit}]"), value.tz]
    if kind in (pd.arrays.NumpyExtensionArray, pd.arrays.TimedeltaArray):
        return ["pandas.plain", value.to_numpy()]
    if isinstance(value, pd.api.extensions.ExtensionArray):
        try:
            is_named = pd.api.types.pandas_dtype(str(value.dtype)) == value.dtype
        except (TypeError, NotImplementedError):
            return None
        return ["pandas.typed", [*value.astype(object)], str(value.dtype)] if is_named else None
    if kind is pd.Timestamp:
        return ["pandas.moment", value.asm8, value.tz]
    if kind is pd.Timedelta:
        return ["pandas.duration", value.asm8]
    if kind is pd.Period:
        return ["pandas.period", value.ordinal, value.freqstr]
    if kind is pd.Interval:
        return ["pandas.interval", value.left, value.right, value.closed]
    return ["pandas.NA"] if value is pd.NA else ["pandas.NaT"] if value is pd.NaT else None


def _to_pandas(kind: str, *parts: Any) -> object:
    pd = import_module("pandas")

    def series(array: Any, index: Any = None, name: Any = None, attrs: Any = ()) -> Any:
        made = pd.Series(array, index, array.dtype, name)  # given its type, so that none is guessed
        made.attrs.update(attrs)
        return made

    def frame(columns: list[Any], index: Any, names: Any, attrs: Any) -> Any:
        made = pd.DataFrame(dict(enumerate(map(series, columns))), pd.RangeIndex(len(index)))
        made.index, made.columns, made.attrs = index, names, attrs
        return made

    def index(array: Any, name: Any, step: str | None) -> Any:
        made = pd.Index(array, array.dtype, name=name, tupleize_cols=False)
        return type(made)(made, freq=step) if step else made

    def zoned(utc: Any, zone: Any) -> Any:
        return utc if zone is None else utc.tz_localize("UTC").tz_convert(zone)

    builders: dict[str, Callable[..., object]] = {
        "frame": frame,
        "series": series,
        "index": index,
        "range": lambda start, stop, step, name: pd.RangeIndex(start, stop, step, name=name),
        "levels": lambda levels, codes, names: pd.MultiIndex(levels, codes, names=names),
        "categories": pd.Categorical.from_codes,
        "moments": lambda utc, zone: zoned(pd.array(utc), zone),
        "plain": lambda array: array,
        "typed": pd.array,
        "moment": lambda utc, zone: zoned(pd.Timestamp(utc), zone),
        "duration": pd.Timedelta,
        "period": lambda ordinal, step: pd.Period(ordinal=ordinal, freq=step),
        "interval": pd.Interval,
        "NA": lambda: pd.NA,
        "NaT": lambda: pd.NaT,
    }
    return builders[kind](*parts)


def _from_polars(value: Any) -> list[Any] | None:
    pl = import_module("polars")
    frame = value.to_frame() if type(value) is pl.Series else value
    if type(frame) is not pl.DataFrame or pl.Object in frame.dtypes:
        return None
    frame.write_ipc(file := BytesIO())
    return ["polars.frame" if frame is value else "polars.series", file.getvalue()]


def _to_polars(kind: str, data: bytes) -> object:
    pl = import_module("polars")
    frame = pl.read_ipc(BytesIO(data))
    return frame if kind == "frame" else frame.to_series()
