"""The text of a Word file. Tracked changes count as accepted, and hidden text is left out."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from oxygraph.documents.drawings import Drawings
from oxygraph.documents.equations import equation_text
from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import (
    MERGED_ABOVE,
    MERGED_LEFT,
    PLAIN,
    SHIFTS,
    Look,
    Run,
    labelled,
    lines,
    marked,
    table_row,
)
from oxygraph.documents.numerals import numeral
from oxygraph.documents.parts import Part, children, is_on, is_true, value_at
from oxygraph.documents.symbols import as_drawn
from oxygraph.documents.word_numbering import Numbering
from oxygraph.documents.word_styles import Styles

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTES = {"footnoteReference": "footnote", "endnoteReference": "endnote"}
_DELETIONS_ARE_MISSING = "Tracked changes are given as accepted, so deleted text is left out"
_SMALLEST_SHIFT = 4  # in half points; text is moved by less only to align it


def word_text(main: Part, gaps: Gaps) -> Iterator[str]:
    """Yields each paragraph or table followed by its notes, and then the headers and footers."""
    document = _Document(main, gaps)
    body = _Story(document, main)
    for element in main.elements(depth=2):
        yield from body.blocks([element])
        for section in element.iter("sectPr"):
            document.add_section(section)
        while document.notes_due:
            yield document.notes_due.pop(0)
    yield from document.margins()


class _Document:
    """What the body, the notes and the margins of one file share."""

    def __init__(self, main: Part, gaps: Gaps) -> None:
        self.gaps = gaps
        self.styles = Styles(main.related_tree("styles"))
        self.numbering = Numbering(main.related_tree("numbering"), self.styles, gaps)
        self.notes_due: list[str] = []
        self._main = main
        self._settings = main.related_tree("settings")
        self._notes = {
            (role, note.get("id", "")): (part, note)
            for role in ("footnote", "endnote", "comment")
            for part in main.related(f"{role}s")
            for note in part.tree()
        }
        self._note_counts = {"footnote": 0, "endnote": 0}
        self._margins: dict[tuple[str, str], str] = {}  # a section inherits those that it lacks
        self._shown_margins: dict[str, str] = {}

    def cite(self, role: str, note_id: str) -> str:
        """Makes a footnote or an endnote due, and returns the mark that stands for it."""
        self._note_counts[role] += 1
        start = int(value_at(self._settings, f"{role}Pr/numStart", "1"))
        number = self._note_counts[role] + start - 1
        usual = "decimal" if role == "footnote" else "lowerRoman"
        style = value_at(self._settings, f"{role}Pr/numFmt", usual)
        mark = f"[{role.capitalize()} {numeral(number, style) or number}]"
        if found := self._notes.pop((role, note_id), None):
            self.notes_due.append(f"{mark} {_Story(self, found[0]).text(found[1])}")
        return mark

    def comment(self, note_id: str) -> str:
        if (found := self._notes.pop(("comment", note_id), None)) is None:
            return ""
        part, note = found
        label = f"Comment by {author}" if (author := note.get("author")) else "Comment"
        return f" {labelled(label, _Story(self, part).text(note))}"

    def add_section(self, section: Element) -> None:
        """Notes which headers and footers the section shows. A file also keeps unused ones."""
        for each in section:
            if each.tag in ("headerReference", "footerReference"):
                label = each.tag.removesuffix("Reference").capitalize()
                self._margins[label, each.get("type", "")] = each.get("r:id", "")
        is_shown = {
            "first": is_on(section, "titlePg"),
            "even": is_on(self._settings, "evenAndOddHeaders"),
        }
        for (label, pages), link_id in self._margins.items():
            if is_shown.get(pages, True):
                self._shown_margins[link_id] = label

    def margins(self) -> Iterable[str]:
        found = []
        for link_id, label in self._shown_margins.items():
            part = self._main.linked(link_id)
            if text := _Story(self, part).text(part.tree()):
                found.append(f"[{label}]\n{text}")
        return dict.fromkeys(found)


class _Story:
    """One flow of paragraphs and tables: the body, a note, a header or a footer."""

    def __init__(self, document: _Document, part: Part) -> None:
        self._document = document
        self._gaps = document.gaps
        self._part = part
        self._drawings = Drawings(part, document.gaps, read_text_box=self.text)
        # For each field that is open, whether its code is being read rather than its result.
        self._fields: list[bool] = []

    def text(self, parent: Element) -> str:
        return lines(self.blocks(children(parent))).strip()

    def blocks(self, elements: Iterable[Element]) -> Iterator[str]:
        for element in elements:
            if element.tag == "p":
                yield self._paragraph(element)
            elif element.tag == "tr" and element.find("trPr/del") is not None:
                self._gaps.add(_DELETIONS_ARE_MISSING)
            elif element.tag == "tr":
                skipped = [""] * int(value_at(element, "trPr/gridBefore", "0"))
                yield table_row([*skipped, *self._cells(element)])
            elif element.tag in ("oMath", "oMathPara"):
                yield equation_text(element)
            elif element.tag in ("altChunk", "subDoc"):
                self._gaps.add("An inserted document is left out; save the file anew in Word")
            else:
                yield from self.blocks(children(element))

    def _cells(self, parent: Element) -> Iterator[str]:
        """Yields one text for each column, so that every value stays under its heading."""

        def continues(cell: Element, merge: str) -> bool:
            found = cell.find(f"tcPr/{merge}")
            return found is not None and found.get("val") != "restart"

        for cell in children(parent):
            if cell.tag != "tc":  # a content control may wrap cells
                yield from self._cells(cell)
                continue
            if continues(cell, "vMerge"):
                yield MERGED_ABOVE
            else:
                yield MERGED_LEFT if continues(cell, "hMerge") else self.text(cell)
            yield from [MERGED_LEFT] * (int(value_at(cell, "tcPr/gridSpan", "1")) - 1)

    def _paragraph(self, paragraph: Element) -> str:
        styles = self._document.styles.of_paragraph(paragraph)
        text = marked(self._runs(paragraph, styles)).strip()
        end = self._document.styles.of_run(next(paragraph.iterfind("pPr"), paragraph), styles)
        if not text and ("del" in end or "moveFrom" in end or _is_set(end, "vanish")):
            return ""  # a paragraph that is not shown takes no number
        return (self._document.numbering.label(paragraph, styles) + text).rstrip()

    def _runs(self, parent: Element, styles: list[Element]) -> Iterator[Run]:
        for element in children(parent):
            if element.tag == "r":
                yield from self._run(element, styles)
            elif element.tag in ("oMath", "oMathPara"):
                yield equation_text(element), PLAIN
            elif element.tag == "del":
                self._gaps.add(_DELETIONS_ARE_MISSING)
            elif element.tag == "hyperlink":
                text = marked(self._runs(element, styles))
                address = self._part.address(element.get("r:id", ""))
                yield text if not text or address in text else f"{text} ({address})", PLAIN
            elif element.tag not in ("pPr", "sdtPr", "moveFrom"):
                yield from self._runs(element, styles)

    def _run(self, run: Element, styles: list[Element]) -> Iterator[Run]:
        properties = self._document.styles.of_run(run, styles)
        look = _look(properties)
        font = properties["rFonts"].get("ascii", "") if "rFonts" in properties else ""
        for element in children(run):
            text = self._field_mark(element) if element.tag == "fldChar" else ""
            if _is_set(properties, "vanish") or (any(self._fields) and not text):
                continue
            if element.tag == "t":
                yield as_drawn(element.text or "", font, self._gaps), look
            elif element.tag in _CHARACTERS:
                yield _CHARACTERS[element.tag], look
            elif element.tag == "sym":
                sign = chr(int(element.get("char", "20"), 16))
                yield as_drawn(sign, element.get("font", ""), self._gaps), look
            else:
                yield text or self._inset(element, styles), PLAIN

    def _inset(self, element: Element, styles: list[Element]) -> str:
        """The text of what a run holds besides characters."""
        if element.tag in _NOTES:
            return self._document.cite(_NOTES[element.tag], element.get("id", ""))
        if element.tag == "commentReference":
            return self._document.comment(element.get("id", ""))
        if element.tag == "ruby":
            base, reading = (
                marked(run for each in element.iterfind(tag) for run in self._runs(each, styles))
                for tag in ("rubyBase", "rt")
            )
            return f"{base}({reading})"
        if element.tag in ("drawing", "pict", "object", "contentPart"):
            return lines(self._drawings.texts(element))
        return ""

    def _field_mark(self, mark: Element) -> str:
        """Follows the nesting of fields. Returns the state of a check box or a drop-down list."""
        kind = mark.get("fldCharType")
        if kind == "begin":
            self._fields.append(True)
        elif self._fields:
            self._fields[-1:] = [False] if kind == "separate" else []
        if (box := mark.find("ffData/checkBox")) is not None:
            state = "default" if box.find("checked") is None else "checked"
            return "☒" if is_on(box, state) else "☐"
        if entries := mark.findall("ffData/ddList/listEntry"):
            chosen = value_at(mark, ".//result") or value_at(mark, ".//default", "0")
            return entries[int(chosen)].get("val", "")
        return ""


def _is_set(properties: dict[str, Element], name: str) -> bool:
    return name in properties and is_true(properties[name].get("val", "1"))


def _look(properties: dict[str, Element]) -> Look:
    def value(name: str) -> str:
        return properties[name].get("val", "") if name in properties else ""

    shift = SHIFTS.get(value("vertAlign"), 0)
    if not shift and (position := value("position")):
        half_points = float(position[:-2]) * 2 if position[-1].isalpha() else float(position)
        shift = (half_points >= _SMALLEST_SHIFT) - (half_points <= -_SMALLEST_SHIFT)
    return Look(_is_set(properties, "strike") or _is_set(properties, "dstrike"), shift)
