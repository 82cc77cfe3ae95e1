"""What people add to a PDF page: values in form fields, typed text, comments and strokes."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pypdfium2 import raw

from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import labelled
from oxygraph.documents.pdf_letters import Box, Letter, Line, inked

_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_PICTORIAL = (raw.FPDF_ANNOT_INK, raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_FILEATTACHMENT)
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_CHOSEN = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)


@dataclass
class Annotations:
    """The annotations of one page."""

    texts: list[Letter] = field(default_factory=list)
    strokes: list[Box] = field(default_factory=list)  # lines that strike text out


def read_annotations(page: Any, gaps: Gaps) -> Annotations:
    """Returns those that are shown. The document's forms must have been initialised."""
    found = Annotations()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        is_shown = not raw.FPDFAnnot_GetFlags(annotation) & _UNSEEN
        if is_shown and kind not in (raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_LINK):
            if kind == raw.FPDF_ANNOT_WIDGET:
                text = _field_text(page.pdf.formenv, annotation)
            else:
                label = "Added text" if kind == raw.FPDF_ANNOT_FREETEXT else "Comment"
                text = labelled(label, _entry(annotation, b"Contents"))
            if text:
                found.texts.append(Letter(text, _box(annotation)))
            if kind == raw.FPDF_ANNOT_STRIKEOUT:
                found.strokes += _strokes(annotation)
            elif kind in _PICTORIAL:
                gaps.add("Stamps, handwriting and attached files are left out")
        raw.FPDFPage_CloseAnnot(annotation)
    return found


def insert(lines: list[Line], added: Letter) -> None:
    """Puts a text where it stands on the page, so that a field's value is beside its label."""
    box = added.box
    upper = Box(box.left, max(box.bottom, box.top - 24), box.right, box.top)  # of a tall field

    def distance(letter: Letter) -> float:
        return max(letter.box.left - box.right, box.left - letter.box.right, 0)

    beside = [
        (min(map(distance, letters)), at)
        for at, letters in enumerate(map(inked, lines))
        if letters and upper.bottom <= letters[0].box.bottom + letters[0].box.height / 2 <= box.top
    ]
    added.box = Box(box.left, upper.bottom, box.right, min(box.top, upper.bottom + 24))
    if beside:
        line = lines[min(beside)[1]]
        before = [at for at, each in enumerate(line) if sum(each.box[::2]) / 2 < box.left]
        at = before[-1] + 1 if before else 0
        line[at:at] = [Letter(" ", box), added, Letter(" ", box)]
    else:
        above = [
            (line[0].box.bottom, -at)
            for at, line in enumerate(lines)
            if line and line[0].box.bottom >= upper.bottom
        ]
        lines.insert(1 - min(above)[1] if above else 0, [added])


def _field_text(form: Any, widget: Any) -> str:
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget) if form else raw.FPDF_FORMFIELD_UNKNOWN
    if kind == raw.FPDF_FORMFIELD_PUSHBUTTON:
        return ""
    if kind <= raw.FPDF_FORMFIELD_UNKNOWN:  # pages that were copied from a form keep only widgets
        state = _entry(widget, b"AS")
        value = _tick(state != "Off") if state else _entry(widget, b"V")
        return labelled(_entry(widget, b"TU") or _entry(widget, b"T") or "Field", value or "empty")
    name = _string(raw.FPDFAnnot_GetFormFieldAlternateName, form, widget)
    name = name or _string(raw.FPDFAnnot_GetFormFieldName, form, widget).rpartition("].")[2]
    value = _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)
    if kind in _TICKED:
        if kind == raw.FPDF_FORMFIELD_RADIOBUTTON:
            name += f" {_string(raw.FPDFAnnot_GetFormFieldExportValue, form, widget)}"
        value = _tick(raw.FPDFAnnot_IsChecked(form, widget))
    elif kind in _CHOSEN:
        chosen = (
            _string(raw.FPDFAnnot_GetOptionLabel, form, widget, option)
            for option in range(raw.FPDFAnnot_GetOptionCount(form, widget))
            if raw.FPDFAnnot_IsOptionSelected(form, widget, option)
        )
        value = ", ".join(chosen) or value
    elif kind == raw.FPDF_FORMFIELD_SIGNATURE:
        value = "has a signature" if raw.FPDFAnnot_HasKey(widget, b"V") else ""
    elif raw.FPDFAnnot_GetFormFieldFlags(form, widget) & raw.FPDF_FORMFLAG_TEXT_PASSWORD:
        value = "*" * len(value)
    return labelled(name or "Field", value or "empty")


def _tick(is_ticked: bool) -> str:
    return "ticked" if is_ticked else "not ticked"


def _box(annotation: Any) -> Box:
    raw.FPDFAnnot_GetRect(annotation, rect := raw.FS_RECTF())
    (left, right), (bottom, top) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
    return Box(left, bottom, right, top)


def _strokes(annotation: Any) -> list[Box]:
    """One box for each line of text that is struck out."""
    boxes, corners = [], raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, corners)
        xs, ys = (corners.x1, corners.x2, corners.x3), (corners.y1, corners.y2, corners.y3)
        boxes.append(Box(min(xs), min(ys), max(xs), max(ys)))
    return boxes or [_box(annotation)]


def _entry(annotation: Any, key: bytes) -> str:
    return _string(raw.FPDFAnnot_GetStringValue, annotation, key)


def _string(function: Callable[..., int], *arguments: object) -> str:
    """Calls a function of PDFium for the size of its text, and again for the text."""
    size = function(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(ctypes.c_ushort)), size)
    return "\n".join(buffer.raw[:-2].decode("utf-16-le", "replace").splitlines()).strip()
