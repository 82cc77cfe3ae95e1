"""Gives an Office chart as the values that it draws."""

from xml.etree.ElementTree import Element

from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import lines
from oxygraph.documents.number_formats import shown_number
from oxygraph.documents.parts import is_on


def chart_text(chart: Element, gaps: Gaps) -> str:
    """The titles of the chart and its axes, and then a line for each series."""
    is_1904 = is_on(chart, "date1904")
    titles = (
        "".join(each.text or "" for each in title.iter() if each.tag in ("t", "v"))
        for title in chart.iter("title")
    )
    heading = "; ".join(filter(None, titles))
    rows = []
    for series in chart.iter("ser"):
        name = series.findtext("tx//v", "")
        labels = _points(series, "cat", is_1904) or _points(series, "xVal", is_1904)
        values = _points(series, "val", is_1904) or _points(series, "yVal", is_1904)
        pairs = "; ".join(f"{labels.get(at, at + 1)} = {value}" for at, value in values.items())
        rows.append(f"{name}: {pairs}" if name and pairs else pairs)
    if not rows or not all(rows):
        gaps.add("The values of a chart are left out; attach it as an image")
    return lines([f"[Chart: {heading}]" if heading else "[Chart]", *rows])


def _points(series: Element, role: str, is_1904: bool) -> dict[int, str]:
    """The copy that the chart keeps of its cells, by position."""
    code = series.findtext(f"{role}//formatCode", "General")
    is_numeric = any(each.tag.startswith("num") for each in series.iterfind(f"{role}/*"))
    found: dict[int, str] = {}
    for point in series.iterfind(f"{role}//pt"):
        text, at = point.findtext("v", ""), int(point.get("idx", 0))
        if is_numeric:
            text = shown_number(text, point.get("formatCode", code), is_1904)
        found[at] = f"{text} {found[at]}" if at in found else text  # labels may have levels
    return found
