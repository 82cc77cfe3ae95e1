"""The text of shapes, pictures, charts and diagrams, which all Office programs store alike."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from oxygraph.documents.charts import chart_text
from oxygraph.documents.equations import equation_text
from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import (
    DRAWINGS_ARE_MISSING,
    MERGED_ABOVE,
    MERGED_LEFT,
    PICTURES_ARE_MISSING,
    PLAIN,
    Look,
    Run,
    labelled,
    lines,
    marked,
    table_row,
)
from oxygraph.documents.numerals import numeral
from oxygraph.documents.parts import Part, children, is_on, is_true

_NUMBER_STYLES = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
}
_NUMBER_FORMS = {"ParenBoth": "({}) ", "ParenR": "{}) ", "Plain": "{} "}


class Drawings:
    """Reads the drawings of one part. Word gives its own reader for what a text box holds."""

    def __init__(
        self, part: Part, gaps: Gaps, read_text_box: Callable[[Element], str] | None = None
    ) -> None:
        self._part = part
        self._gaps = gaps
        self._read_text_box = read_text_box

    def texts(self, element: Element, description: str = "") -> Iterator[str]:
        """Yields the text of an element and of all that is in it."""
        for about in (*element.iterfind("docPr"), *element.iterfind("*/cNvPr")):
            if is_true(about.get("hidden")) or is_on(about, ".//decorative"):
                return
            description = about.get("descr") or description
        match element.tag:
            case "txbxContent" if self._read_text_box:
                yield labelled("Text box", self._read_text_box(element))
            case "txBody":
                yield from _paragraphs(element)
            case "textpath":  # WordArt, as in a watermark
                yield labelled("Text box", element.get("string", ""))
            case "tr":
                yield table_row(map(_cell, element.iterfind("tc")))
            case "blip" | "imagedata" if any(key.startswith("r:") for key in element.attrib):
                self._gaps.add(PICTURES_ARE_MISSING)
                yield labelled("Picture", description) or "[Picture]"
            case "chart":
                yield chart_text(self._part.linked(element.get("r:id", "")).tree(), self._gaps)
            case "relIds":
                self._gaps.add(DRAWINGS_ARE_MISSING)
                points = self._part.linked(element.get("r:dm", "")).tree().iterfind(".//pt/t")
                texts = (" ".join(_paragraphs(point)).strip() for point in points)
                yield labelled("Diagram", "; ".join(filter(None, texts)))
            case "stCxn" | "endCxn" | "contentPart" | "custGeom":  # arrows, ink and free forms
                self._gaps.add(DRAWINGS_ARE_MISSING)
            case "object" | "oleObj" | "videoFile" | "audioFile":
                self._gaps.add("Embedded objects are left out; attach them as files of their own")
                yield "[Embedded object]"
            case _:
                for child in children(element):
                    yield from self.texts(child, element.get("alt") or description)


def _cell(cell: Element) -> str:
    if is_true(cell.get("hMerge")):
        return MERGED_LEFT
    if is_true(cell.get("vMerge")):
        return MERGED_ABOVE
    return lines(text for body in cell.iterfind("txBody") for text in _paragraphs(body))


def _paragraphs(body: Element) -> Iterator[str]:
    counts: dict[int, int] = {}
    for paragraph in body.iterfind("p"):
        if not (text := marked(_runs(paragraph)).strip()):
            continue
        depth = int(next((each.get("lvl", 0) for each in paragraph.iterfind("pPr")), 0))
        numbering = paragraph.find("pPr/buAutoNum")
        before = counts.get(depth)
        counts = {level: count for level, count in counts.items() if level < depth}
        if numbering is not None:
            counts[depth] = before + 1 if before else int(numbering.get("startAt", 1))
            text = _label(counts[depth], numbering.get("type", "")) + text
        yield "  " * depth + text


def _label(number: int, scheme: str) -> str:
    """A scheme names a style and a form, as in "alphaLcParenR"."""
    form = next((form for name, form in _NUMBER_FORMS.items() if scheme.endswith(name)), "{}. ")
    return form.format(numeral(number, _NUMBER_STYLES.get(scheme[:7], "decimal")) or number)


def _runs(paragraph: Element) -> Iterator[Run]:
    for run in children(paragraph):
        if run.tag == "br":
            yield "\n", PLAIN
        elif run.tag == "m":
            yield "".join(map(equation_text, run)), PLAIN
        elif run.tag in ("r", "fld"):
            properties = next(run.iterfind("rPr"), run)
            is_struck = properties.get("strike", "noStrike") != "noStrike"
            baseline = float(properties.get("baseline", "0").rstrip("%"))
            yield run.findtext("t", ""), Look(is_struck, (baseline > 0) - (baseline < 0))
