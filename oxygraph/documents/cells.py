"""The text that one cell of a workbook shows."""

import re
from xml.etree.ElementTree import Element

from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import PICTURES_ARE_MISSING, PLAIN, SHIFTS, Look, marked
from oxygraph.documents.number_formats import BUILT_IN_FORMATS, shown_number, shown_text
from oxygraph.documents.parts import Part, is_on, is_true, value_at

_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


class Cells:
    """Reads cells with the strings, the styles and the settings of their workbook."""

    def __init__(self, main: Part, workbook: Element, gaps: Gaps) -> None:
        self._gaps = gaps
        self._is_1904 = any(is_true(each.get("date1904")) for each in workbook.iter("workbookPr"))
        # A library cannot calculate. It stores nothing or 0, and leaves the work to Excel.
        calculation = workbook.find("calcPr")
        self._is_calculated = calculation is not None and not is_true(
            calculation.get("fullCalcOnLoad")
        )
        # Strings are parsed as they are needed, since only the beginning of a file may be read.
        self._strings: list[Element] = []
        self._further_strings = (
            string for part in main.related("sharedStrings") for string in part.elements(depth=1)
        )
        styles = main.related_tree("styles")
        codes = BUILT_IN_FORMATS | {
            int(each.get("numFmtId", 0)): each.get("formatCode", "")
            for each in styles.iterfind("numFmts/numFmt")
        }
        # Conditional formats are not evaluated. These are the ones that change what a value says.
        self.telling_conditional_styles = {
            str(index)
            for index, style in enumerate(styles.iterfind("dxfs/*"))
            if style.find("numFmt") is not None or is_on(style, "font/strike")
        }
        looks = dict(enumerate(map(_look, styles.iterfind("fonts/*"))))
        self._styles = {
            str(index): (
                codes.get(int(style.get("numFmtId", 0)), ""),
                looks.get(int(style.get("fontId", 0)), PLAIN),
            )
            for index, style in enumerate(styles.iterfind("cellXfs/*"))
        }

    def lacks_result(self, cell: Element) -> bool:
        """Returns whether a cell that a formula fills holds no real result."""
        stored = cell.findtext("v")
        if not stored:
            is_blank_text = cell.get("t") == "str" and stored is not None
            return not is_blank_text and cell.find("is") is None
        return not self._is_calculated and stored in ("0", "0.0")

    def text(self, cell: Element) -> str:
        """The cell's stored value, in its format."""
        code, look = self._styles.get(cell.get("s", "0"), ("", PLAIN))
        kind, stored = cell.get("t", "n"), cell.findtext("v", "")
        if code == ";;;":  # the usual way to hide a cell
            return ""
        if kind == "e" and cell.get("vm") and stored == "#VALUE!":
            self._gaps.add(PICTURES_ARE_MISSING)
            return "[Picture]"
        if (inline := cell.find("is")) is not None:
            return shown_text(rich_text(inline, look), code)
        if stored and kind == "s":
            while len(self._strings) <= int(stored):
                self._strings.append(next(self._further_strings))
            return shown_text(rich_text(self._strings[int(stored)], look), code)
        if stored and kind == "n":
            stored = shown_number(stored, code, self._is_1904)
        elif stored and kind == "b":
            stored = "TRUE" if is_true(stored) else "FALSE"
        elif kind == "str":
            stored = shown_text(stored, code)
        elif kind == "d":
            stored = stored.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
        return marked([(stored, look)])


def rich_text(string: Element, look: Look = PLAIN) -> str:
    """The text of a string, whose runs may each have a font of their own."""
    runs = [(string.findtext("t", ""), look)]
    for run in string.iterfind("r"):
        runs.append((run.findtext("t", ""), next(map(_look, run.iterfind("rPr")), look)))
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), marked(runs)).replace("\r\n", "\n")


def _look(font: Element) -> Look:
    return Look(is_on(font, "strike"), SHIFTS.get(value_at(font, "vertAlign"), 0))
