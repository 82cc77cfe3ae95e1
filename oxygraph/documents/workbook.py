"""The text of an Excel file: each sheet as CSV, and then its comments and drawings."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple
from xml.etree.ElementTree import Element

from oxygraph.documents.cells import Cells, rich_text
from oxygraph.documents.drawings import Drawings
from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.file_types import Unreadable
from oxygraph.documents.notation import MERGED_ABOVE, MERGED_LEFT, labelled
from oxygraph.documents.parts import Part, is_true

# Merges are listed after the rows. A search finds them without parsing rows that are never read.
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_ADDRESS = re.compile(r"([A-Z]{1,3})\$?(\d+)")
_PRINT_CODE = re.compile(r'&("[^"]*"|\d+|K.{6}|.)')  # a header's fonts, places and page numbers
_NOT_CALCULATED = "Some formulas have not been calculated; open the file in Excel and save it"


class _Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


def workbook_text(main: Part, gaps: Gaps, sheet_name: str = "") -> Iterator[str]:
    """Yields the sheets that are shown, or else the one that is named, even if it is hidden."""
    workbook = main.tree()
    cells = Cells(main, workbook, gaps)
    sheets = {sheet.get("name", ""): sheet for sheet in workbook.iterfind("sheets/sheet")}
    if sheet_name and sheet_name not in sheets:
        raise Unreadable(f"It has no sheet {sheet_name!r}, only {', '.join(sheets)}.")
    for name in [sheet_name] if sheet_name else sheets:
        gaps.place = f"sheet {name}"
        if sheets[name].get("state", "visible") != "visible" and not sheet_name:
            gaps.add("Hidden sheets are left out")
            continue
        part = main.linked(sheets[name].get("r:id", ""))
        yield f"[Sheet {name}]"
        yield from _Sheet(part, cells, gaps).rows()
        for comment in part.related_tree("comments").iterfind("commentList/comment"):
            text = "".join(map(rich_text, comment.iterfind("text")))
            yield labelled(f"Comment on {comment.get('ref')}", text)
        for drawing in part.related("drawing"):
            yield from Drawings(drawing, gaps).texts(drawing.tree())
        if part.related("ctrlProp") or part.related("oleObject") or part.related("package"):
            gaps.add("Form controls and embedded objects are left out")


class _Sheet:
    """Reads the rows of one sheet, from the top."""

    def __init__(self, part: Part, cells: Cells, gaps: Gaps) -> None:
        self._part = part
        self._cells = cells
        self._gaps = gaps
        self._hidden_columns: set[int] = set()
        self._arrays: list[_Area] = []  # only the first cell of an array holds its formula
        with part.open() as file:
            merges = (_area(found.decode()) for found in _MERGE.findall(file.read()))
        self._later_merges = sorted(merges, reverse=True)
        self._merges: list[_Area] = []

    def rows(self) -> Iterator[str]:
        number = 0
        for element in self._part.elements(depth=2):
            if element.tag == "col" and is_true(element.get("hidden")):
                first, last = (int(element.get(end, 0)) for end in ("min", "max"))
                self._hidden_columns.update(range(first, last + 1))
            elif element.tag in ("oddHeader", "oddFooter", "firstHeader", "firstFooter"):
                label = "Header" if element.tag.endswith("Header") else "Footer"
                yield labelled(
                    label, " ".join(_PRINT_CODE.sub(_printed, element.text or "").split())
                )
            elif element.tag == "cfRule":
                if element.get("dxfId") in self._cells.telling_conditional_styles:
                    self._gaps.add("Conditional number formats and strike-outs are not applied")
            elif element.tag == "row":
                number = int(element.get("r", number + 1))
                texts = self._texts(element, number)
                hidden = texts.keys() if is_true(element.get("hidden")) else self._hidden_columns
                shown = {column: text for column, text in texts.items() if column not in hidden}
                if shown != texts:
                    self._gaps.add("Hidden or filtered rows and columns are left out")
                yield _csv_line(self._with_merges(shown, number)) if shown else ""

    def _texts(self, row: Element, number: int) -> dict[int, str]:
        """The texts of the cells that have any, by column."""
        texts, column = {}, 0
        self._arrays = [area for area in self._arrays if area.bottom >= number]
        for cell in row.iterfind("c"):
            column = _area(address).left if (address := cell.get("r")) else column + 1
            formula = cell.find("f")
            if formula is not None and formula.get("t") == "array":
                self._arrays.append(_area(formula.get("ref", "A1")))
            is_in_array = any(area.left <= column <= area.right for area in self._arrays)
            if (formula is not None or is_in_array) and self._cells.lacks_result(cell):
                self._gaps.add(_NOT_CALCULATED)
                source = cell.findtext("f")
                texts[column] = f"[not calculated: ={source}]" if source else "[not calculated]"
            elif text := self._cells.text(cell):
                texts[column] = text
        return texts

    def _with_merges(self, texts: dict[int, str], number: int) -> list[str]:
        while self._later_merges and self._later_merges[-1].top <= number:
            self._merges.append(self._later_merges.pop())
        self._merges = [area for area in self._merges if area.bottom >= number]
        last = max(texts)
        for area in self._merges:
            texts |= dict.fromkeys(range(area.left + 1, min(area.right, last) + 1), MERGED_LEFT)
            if area.top < number:
                texts[area.left] = MERGED_ABOVE
        return [texts.get(column, "") for column in range(1, max(texts) + 1)]


def _printed(code: re.Match[str]) -> str:
    return "&" if code[1] == "&" else " "


def _area(reference: str) -> _Area:
    """Reads "B2" or "B2:C3"."""
    corners = []
    for letters, row in _ADDRESS.findall(reference):
        column = 0
        for letter in letters:
            column = column * 26 + ord(letter) - ord("A") + 1
        corners.append((int(row), column))
    return _Area(*corners[0], *corners[-1])


def _csv_line(texts: list[str]) -> str:
    csv.writer(line := StringIO()).writerow(texts)
    return line.getvalue().removesuffix("\r\n")
