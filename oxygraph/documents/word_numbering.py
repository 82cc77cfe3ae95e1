"""Counts Word's automatically numbered paragraphs. The file holds only the rules for that."""

import re
from xml.etree.ElementTree import Element

from oxygraph.documents.excerpt import Gaps
from oxygraph.documents.numerals import numeral
from oxygraph.documents.parts import is_on, value_at
from oxygraph.documents.word_styles import Styles, inherited_value


class Numbering:
    """The lists of one document. Ask for the label of each paragraph once, in reading order."""

    def __init__(self, tree: Element, styles: Styles, gaps: Gaps) -> None:
        self._styles = styles
        self._gaps = gaps
        self._lists = {each.get("numId", ""): each for each in tree.iterfind("num")}
        self._schemes = {each.get("abstractNumId"): each for each in tree.iterfind("abstractNum")}
        # Lists with the same scheme go on counting from each other, unless one sets a start.
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[Element, int]] = set()

    def label(self, paragraph: Element, styles: list[Element]) -> str:
        """What Word shows in front of a paragraph, with the space after it."""
        sources = [paragraph, *styles]
        listing = self._lists.get(inherited_value(sources, "pPr/numPr/numId"))
        if listing is None or (scheme := self._scheme(listing)) is None:
            return ""
        defined = (*scheme.iterfind("lvl"), *listing.iterfind("lvlOverride/lvl"))
        levels = {int(level.get("ilvl", 0)): level for level in defined}
        depth = _depth(paragraph, styles, levels)
        if (level := levels.get(depth)) is None:
            return ""
        counts = self._count(listing, scheme, levels, depth)
        if value_at(level, "numFmt") == "bullet":
            return "  " * depth + "- "

        def number(placeholder: re.Match[str]) -> str:
            if (shown := int(placeholder[1]) - 1) not in counts:
                return ""
            style = value_at(levels[shown], ".//numFmt", "decimal")
            text = numeral(counts[shown], "decimal" if is_on(level, "isLgl") else style)
            if text is None:
                self._gaps.add("Some paragraphs are numbered 1, 2, 3 in place of their own style")
            return str(counts[shown]) if text is None else text

        text = re.sub(r"%(\d)", number, value_at(level, "lvlText"))
        return text and f"{'  ' * depth}{text} "

    def _scheme(self, listing: Element) -> Element | None:
        scheme = self._schemes.get(value_at(listing, "abstractNumId"))
        if scheme is not None and (style := value_at(scheme, "numStyleLink")):
            list_id = inherited_value(self._styles.lineage(style), "pPr/numPr/numId")
            return self._schemes.get(value_at(self._lists.get(list_id, listing), "abstractNumId"))
        return scheme

    def _count(
        self, listing: Element, scheme: Element, levels: dict[int, Element], depth: int
    ) -> dict[int, int]:
        def own_start(at: int) -> str:
            return value_at(listing, f"lvlOverride[@ilvl='{at}']/startOverride")

        counts = self._counts.setdefault(scheme, {})
        if own_start(depth) and (listing, depth) not in self._begun:
            self._begun.add((listing, depth))
            counts.pop(depth, None)
        if depth in counts:
            counts[depth] += 1
        for at, level in levels.items():
            if at <= depth:
                counts.setdefault(at, int(own_start(at) or value_at(level, "start", "0")))
            elif depth < int(value_at(level, "lvlRestart", str(at))):
                counts.pop(at, None)
        return counts


def _depth(paragraph: Element, styles: list[Element], levels: dict[int, Element]) -> int:
    if own := value_at(paragraph, "pPr/numPr/ilvl"):
        return int(own)
    by_style = {value_at(level, "pStyle"): depth for depth, level in levels.items()}
    for style in styles:
        if (name := style.get("styleId")) and name in by_style:
            return by_style[name]
    return int(inherited_value(styles, "pPr/numPr/ilvl") or 0)
