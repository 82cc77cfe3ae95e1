"""Puts together the text of one PDF page, and notes what else the page shows."""

from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from pypdfium2 import raw

from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import DRAWINGS_ARE_MISSING, PICTURES_ARE_MISSING
from oxygraph.documents.pdf_annotations import insert, read_annotations
from oxygraph.documents.pdf_layout import in_rows, laid_out
from oxygraph.documents.pdf_letters import (
    Box,
    inked,
    mark_shifts,
    mark_struck,
    quarters_to_upright,
    read_lines,
)
from oxygraph.documents.pdf_visibility import visible_lines

_MOST_OBJECTS = 20_000  # a map or a plan has more, and takes too long to draw
_LARGEST_ICON = 24 * 24  # in square points
_THICKEST_STROKE = 3
_LONGEST_STAMP = 200  # in characters
_SEGMENTS_OF_A_FRAME = 20  # a box with round corners has fewer
_SEGMENTS_OF_A_DRAWING = 100


@dataclass
class _Graphics:
    """What a page draws besides text."""

    objects: int = 0
    picture_area: float = 0
    segments: int = 0  # of the paths that are more than lines and boxes
    strokes: list[Box] = field(default_factory=list)  # thin and level lines


def page_text(page: Any, gaps: Gaps) -> str:
    """The page's text, with each form field and comment in its place."""
    with closing(page.get_textpage()) as text_page:
        quarters = quarters_to_upright(text_page)
    page.set_rotation(-quarters % 4 * 90)  # PDFium orders a line's words as the page is shown
    graphics, annotations = _graphics(page, quarters), read_annotations(page, gaps)
    is_mostly_picture = graphics.picture_area > page.get_width() * page.get_height() / 2
    with closing(page.get_textpage()) as text_page:
        lines = read_lines(text_page, quarters, gaps)
        # The text that OCR has laid over a scan is invisible by design.
        if lines and not is_mostly_picture and graphics.objects < _MOST_OBJECTS:
            lines = list(filter(inked, visible_lines(page, text_page, lines, gaps)))
    length = sum(map(len, lines))
    if (graphics.objects and not length) or (is_mostly_picture and length < _LONGEST_STAMP):
        gaps.add("Some pages have little or no text, and may be scans that need OCR")
    elif graphics.picture_area > _LARGEST_ICON:
        gaps.add(PICTURES_ARE_MISSING)
    if length and (graphics.segments > _SEGMENTS_OF_A_DRAWING or graphics.objects >= _MOST_OBJECTS):
        gaps.add(DRAWINGS_ARE_MISSING)
    strokes = graphics.strokes + [box.turned(quarters) for box in annotations.strokes]
    for line in lines:
        mark_shifts(line)
        mark_struck(line, strokes)
    lines = in_rows(lines)
    for added in annotations.texts:
        added.box = added.box.turned(quarters)
        insert(lines, added)
    return laid_out(lines)


def _graphics(page: Any, quarters: int) -> _Graphics:
    found = _Graphics()
    for each in page.get_objects():
        found.objects += 1
        if found.objects >= _MOST_OBJECTS:
            break
        if each.type == raw.FPDF_PAGEOBJ_IMAGE:
            box = _place(each)
            found.picture_area += box.width * box.height
        elif each.type == raw.FPDF_PAGEOBJ_PATH:
            box, segments = _place(each).turned(quarters), raw.FPDFPath_CountSegments(each)
            if box.height <= _THICKEST_STROKE < box.width:
                found.strokes.append(box)
            elif segments > _SEGMENTS_OF_A_FRAME:
                found.segments += segments
    return found


def _place(page_object: Any) -> Box:
    """An object's box on the page. PDFium gives it within the group that holds the object."""
    bounds = page_object.get_bounds()
    while (page_object := page_object.container) is not None:
        bounds = page_object.get_matrix().on_rect(*bounds)
    return Box(*bounds)
