"""The text of a PowerPoint file: each slide, with its speaker's notes and its comments."""

from collections.abc import Iterator
from operator import itemgetter
from xml.etree.ElementTree import Element

from oxygraph.documents.drawings import Drawings
from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import labelled, lines
from oxygraph.documents.parts import Part, is_true

_SAME_ROW = 180_000  # half a centimetre, in the units of Office


def slides_text(main: Part, gaps: Gaps) -> Iterator[str]:
    """Yields the slides in the order in which they are shown."""
    templates_read: set[str] = set()
    presentation = main.tree()
    size = next(presentation.iterfind("sldSz"), None)
    for number, entry in enumerate(presentation.iterfind("sldIdLst/sldId"), 1):
        gaps.place = f"slide {number}"
        part = main.linked(entry.get("r:id", ""))
        slide = part.tree()
        if not is_true(slide.get("show", "1")):
            gaps.add("Hidden slides are left out")
            continue
        yield f"[Slide {number}]"
        for shapes in slide.iterfind("cSld/spTree"):
            _arrange(shapes, size, gaps)
        for content in slide.iterfind("cSld"):
            yield from Drawings(part, gaps).texts(content)
        yield labelled("Template", lines(_template_texts(part, slide, templates_read, gaps)))
        for notes in part.related("notesSlide"):
            bodies = notes.tree().iterfind(".//ph[@type='body']/../../..")
            texts = (text for body in bodies for text in Drawings(notes, gaps).texts(body))
            yield labelled("Notes", lines(texts))
        for each in part.related_tree("comments").iter():
            if each.tag in ("text", "txBody"):  # the older form and the newer one
                yield labelled("Comment", "".join(each.itertext()).strip())


def _arrange(shapes: Element, size: Element | None, gaps: Gaps) -> None:
    """Puts shapes in reading order, since a file has them as they were made.

    Those that the layout places stay first. Those beside the slide are taken out.
    """
    placed, others = [], []
    for shape in shapes:
        frame = next((f for path in ("xfrm", "*/xfrm") for f in shape.iterfind(path)), None)
        if frame is None or frame.find("off") is None or frame.find("ext") is None:
            others.append(shape)
            continue
        (x, y), (width, height) = _pair(frame.find("off"), "x", "y"), _pair(frame.find("ext"))
        right, bottom = _pair(size) if size is not None else (x, y)
        if x + width < 0 or y + height < 0 or x > right or y > bottom:
            gaps.add("What lies outside a slide is left out")
        else:
            placed.append((y, x, shape))
    rows: list[list[tuple[int, int, Element]]] = []
    for place in sorted(placed, key=itemgetter(0)):
        if not rows or place[0] - rows[-1][0][0] > _SAME_ROW:
            rows.append([])
        rows[-1].append(place)
    shapes[:] = [
        *others,
        *(shape for row in rows for _, _, shape in sorted(row, key=itemgetter(1))),
    ]


def _pair(element: Element | None, first: str = "cx", second: str = "cy") -> tuple[int, int]:
    assert element is not None
    return int(element.get(first, 0)), int(element.get(second, 0))


def _template_texts(part: Part, tree: Element, read: set[str], gaps: Gaps) -> Iterator[str]:
    """The fixed text of a slide's layout and master, the first time that each is used."""
    if not is_true(tree.get("showMasterSp", "1")):
        return
    for template in part.related("slideLayout" if tree.tag == "sld" else "slideMaster"):
        if template.name not in read:
            read.add(template.name)
            content = template.tree()
            for shape in content.iter("sp"):
                if shape.find(".//ph") is None:  # a placeholder's text is only a prompt
                    for body in shape.iterfind("txBody"):
                        yield from Drawings(template, gaps).texts(body)
            yield from _template_texts(template, content, read, gaps)
