"""Removes the words that a PDF page holds but does not show.

They may be white, covered, clipped or off the page. Drawing the page finds all of these alike.
"""

import math
from itertools import groupby
from typing import Any

from pypdfium2 import raw

from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.pdf_letters import Box, Line

_MOST_PIXELS_A_SIDE = 2000
_FAINTEST_CONTRAST = 6  # of 255 shades
_END_OF_LATIN = "\u0250"


def visible_lines(page: Any, text_page: Any, lines: list[Line], gaps: Gaps) -> list[Line]:
    """The lines without the words that leave no mark on the page."""
    picture = _Picture(page)
    shown = []
    for line in lines:
        kept: Line = []
        for is_space, letters in groupby(line, key=lambda letter: letter.text.isspace()):
            word = list(letters)
            if is_space or picture.shows(_ink(text_page, word)) or _may_lack_font(text_page, word):
                kept += word
            else:
                gaps.add("Text that the page does not show is left out")
        shown.append(kept)
    return shown


class _Picture:
    """A page in shades of grey."""

    def __init__(self, page: Any) -> None:
        page.set_rotation(0)  # the letters' places ignore it
        self._page = Box(*page.get_bbox())
        scale = min(2, _MOST_PIXELS_A_SIDE / max(page.get_size()))
        bitmap = page.render(scale, grayscale=True, draw_annots=False, may_draw_forms=False)
        self._width, self._height, self._stride = bitmap.width, bitmap.height, bitmap.stride
        self._pixels = bytes(bitmap.buffer)

    def shows(self, box: Box) -> bool:
        """Returns whether the box holds more than one shade."""
        across, down = self._width / self._page.width, self._height / self._page.height
        left = max(math.floor((box.left - self._page.left) * across) - 1, 0)
        right = min(math.ceil((box.right - self._page.left) * across) + 1, self._width)
        top = max(math.floor((self._page.top - box.top) * down) - 1, 0)
        bottom = min(math.ceil((self._page.top - box.bottom) * down) + 1, self._height)
        shades: set[int] = set()
        for row in range(top, bottom if left < right else top):
            shades.update(self._pixels[row * self._stride + left : row * self._stride + right])
            if max(shades) - min(shades) >= _FAINTEST_CONTRAST:
                return True
        return False


def _ink(text_page: Any, word: Line) -> Box:
    lefts, bottoms, rights, tops = zip(
        *(text_page.get_charbox(letter.index) for letter in word), strict=True
    )
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def _may_lack_font(text_page: Any, word: Line) -> bool:
    """PDFium brings only Latin fonts. A reader's machine may draw what this one cannot."""
    letter = max(word, key=lambda letter: letter.text)
    font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(text_page, letter.index))
    return letter.text >= _END_OF_LATIN and raw.FPDFFont_GetIsEmbedded(font) != 1
