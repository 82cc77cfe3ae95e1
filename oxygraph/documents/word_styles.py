"""Finds the formatting of Word's paragraphs and runs, which they mostly inherit from styles."""

from xml.etree.ElementTree import Element

from oxygraph.documents.parts import is_true, value_at


class Styles:
    """The styles of one document."""

    def __init__(self, tree: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in tree.iterfind("style")}
        self._defaults = tree.findall("docDefaults/*")
        self._normal = next(
            (
                name
                for name, style in self._styles.items()
                if style.get("type") == "paragraph" and is_true(style.get("default"))
            ),
            "",
        )

    def lineage(self, name: str) -> list[Element]:
        """A style, and then those that it is based on."""
        found: list[Element] = []
        while (style := self._styles.get(name)) is not None and style not in found:
            found.append(style)
            name = value_at(style, "basedOn")
        return found

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        """The styles that a paragraph inherits from, nearest first."""
        return self.lineage(value_at(paragraph, "pPr/pStyle", self._normal)) + self._defaults

    def of_run(self, run: Element, inherited: list[Element]) -> dict[str, Element]:
        """A run's properties by name, given the styles of its paragraph."""
        sources = [run, *self.lineage(value_at(run, "rPr/rStyle")), *inherited]
        return {each.tag: each for source in reversed(sources) for each in source.iterfind("rPr/*")}


def inherited_value(sources: list[Element], path: str) -> str:
    """The value at a path in the first source that has one."""
    return next(filter(None, (value_at(source, path) for source in sources)), "")
