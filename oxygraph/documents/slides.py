"""The text of a PowerPoint file: each slide, with its speaker's notes and its comments."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from oxygraph.documents.drawings import Drawings
from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.notation import labelled, lines
from oxygraph.documents.parts import Part, is_true


def slides_text(main: Part, gaps: Gaps) -> Iterator[str]:
    """Yields the slides in the order in which they are shown."""
    templates_read: set[str] = set()
    for number, entry in enumerate(main.tree().iterfind("sldIdLst/sldId"), 1):
        gaps.place = f"slide {number}"
        part = main.linked(entry.get("r:id", ""))
        slide = part.tree()
        if not is_true(slide.get("show", "1")):
            gaps.add("Hidden slides are left out")
            continue
        yield f"[Slide {number}]"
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
