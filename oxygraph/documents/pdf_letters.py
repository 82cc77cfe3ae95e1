"""The letters of a PDF page, with their places. A PDF holds no lines, tables or formatting."""

import ctypes
import math
from dataclasses import dataclass
from itertools import pairwise
from statistics import mode
from typing import Any, NamedTuple

from pypdfium2 import raw

from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import PLAIN, Look

_CODES = {0: "", 2: "-", 13: "", 0xFFFE: "-"}  # PDFium's own codes stand for a line's last hyphen
_FEWEST_UNMAPPED = 3  # one or two are mostly ornaments


class Box(NamedTuple):
    """A rectangle on a page, in points from the lower left corner."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def turned(self, quarters: int) -> "Box":
        """The box after the page has been turned anticlockwise about its origin."""
        box = self
        for _ in range(quarters):
            box = Box(-box.top, box.left, -box.bottom, box.right)
        return box


@dataclass(slots=True)
class Letter:
    """One character, or the text of a form field. Its box is as high as its font."""

    text: str
    box: Box
    baseline: float = 0
    index: int = -1  # its place in PDFium's text of the page
    look: Look = PLAIN


Line = list[Letter]


def quarters_to_upright(text_page: Any) -> int:
    """The quarter turns that make most of the text level. A wide table often lies on its side."""
    count = text_page.count_chars()
    sample = range(0, count, count // 100 + 1)
    drawn = (at for at in sample if not raw.FPDFText_IsGenerated(text_page, at))
    return mode([_quarters(text_page, at) for at in drawn] or [0])


def _quarters(text_page: Any, index: int) -> int:
    return round(float(raw.FPDFText_GetCharAngle(text_page, index)) / (math.pi / 2)) % 4


def read_lines(text_page: Any, quarters: int, gaps: Gaps) -> list[Line]:
    """The lines of the turned page, in the order in which the file draws them."""
    handle, box, x, y = text_page.raw, raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    lines: list[Line] = [[]]
    unmapped = 0
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        if code == ord("\n"):
            lines.append([])
        elif text := _CODES.get(code, chr(code)):
            raw.FPDFText_GetLooseCharBox(handle, index, box)
            raw.FPDFText_GetCharOrigin(handle, index, x, y)
            unmapped += raw.FPDFText_HasUnicodeMapError(handle, index) == 1
            place = Box(box.left, box.bottom, box.right, box.top).turned(quarters)
            baseline = (y.value, x.value, -y.value, -x.value)[quarters]
            letter = Letter(text, place, baseline, index)
            if _is_a_jump(lines[-1], letter) and _quarters(handle, index) == quarters:
                lines.append([])
            lines[-1].append(letter)
    if unmapped >= _FEWEST_UNMAPPED:
        gaps.add("A font does not say which letters it draws, so text may be wrong and need OCR")
    return _rejoined([line for line in lines if inked(line)])


def _is_a_jump(line: Line, letter: Letter) -> bool:
    """PDFium may take words that stand below each other for one line."""
    if len(line) < 2 or not line[-1].text.isspace() or line[-2].text.isspace():
        return False
    height = max(letter.box.height, line[-2].box.height)
    return not letter.text.isspace() and abs(letter.baseline - line[-2].baseline) > height


def inked(line: Line) -> Line:
    """The letters that are not spaces."""
    return [letter for letter in line if not letter.text.isspace()]


def mark_shifts(line: Line) -> None:
    """Marks as raised or lowered what is smaller than the letter before it, and off its line."""
    letters = inked(line)
    for previous, letter in pairwise(letters):
        if not previous.look.shift:
            base = previous
        size = base.box.height
        rise = letter.baseline - base.baseline
        is_adjacent = -size / 2 < letter.box.left - previous.box.right < size / 2
        if is_adjacent and letter.box.height < 0.9 * size and 0.08 * size < abs(rise) < 0.7 * size:
            letter.look = Look(shift=1 if rise > 0 else -1)


def mark_struck(line: Line, strokes: list[Box]) -> None:
    """Marks the letters that a thin line runs through. An underline lies below the baseline."""
    for stroke in strokes:
        level = (stroke.top + stroke.bottom) / 2
        if not -line[0].box.height < level - line[0].baseline < 2 * line[0].box.height:
            continue
        for letter in line:
            is_through = 0.1 < (level - letter.baseline) / (letter.box.height or 1) < 0.45
            is_along = stroke.left <= letter.box.left + letter.box.width / 2 <= stroke.right
            if is_through and is_along:
                letter.look = letter.look._replace(is_struck=True)


def _rejoined(lines: list[Line]) -> list[Line]:
    """PDFium may begin a new line at raised or lowered text, and again after it."""
    joined: list[Line] = []
    for line in lines:
        if joined:
            end, start = inked(joined[-1])[-1].box, inked(line)[0].box
            overlap = min(end.top, start.top) - max(end.bottom, start.bottom)
            size = max(end.height, start.height)
            if overlap > 0.3 * min(end.height, start.height) and start.left > end.right - size / 4:
                space = [Letter(" ", end)] if start.left - end.right > size / 6 else []
                joined[-1] += space + line
                continue
        joined.append(line)
    return joined
