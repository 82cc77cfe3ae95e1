"""Writes an Office equation on one line, such as `x=(-b±√(b^2-4ac))/(2a)`."""

import re
from xml.etree.ElementTree import Element

from oxygraph.documents.parts import is_on, value_at

_NEEDS_NO_BRACKETS = re.compile(r"[\d.]+|.?|\([^()]*\)")


def equation_text(element: Element) -> str:
    """The text of an `oMath` element, or of anything within one."""

    def text(tag: str) -> str:
        return "".join(map(equation_text, element.findall(tag)))

    def term(tag: str) -> str:
        found = text(tag)
        return found if _NEEDS_NO_BRACKETS.fullmatch(found) else f"({found})"

    def scripts() -> str:
        both = (("_", term("sub")), ("^", term("sup")))
        return "".join(sign + script for sign, script in both if script)

    def each(tag: str, separator: str) -> str:
        return separator.join(map(equation_text, element.findall(tag)))

    match element.tag:
        case "t":
            return element.text or ""
        case "del" | "moveFrom":
            return ""
        case "r" if is_on(element, "rPr/vanish"):
            return ""
        case "f" if value_at(element, "fPr/type") == "noBar":
            return f"{text('num')}; {text('den')}"
        case "f":  # in brackets, or a half and then x would read as 1/2x
            return f"({term('num')}/{term('den')})"
        case "sSub" | "sSup" | "sSubSup":
            return f"{term('e')}{scripts()} "
        case "sPre":
            return f" {scripts()} {term('e')}"
        case "rad":
            return f"root({text('deg')}, {text('e')})" if text("deg") else f"√({text('e')})"
        case "nary":
            return f"{value_at(element, 'naryPr/chr', '∫')}{scripts()} {term('e')}"
        case "d":
            inside = each("e", value_at(element, "dPr/sepChr", "|"))
            opening = value_at(element, "dPr/begChr", "(")
            return opening + inside + value_at(element, "dPr/endChr", ")")
        case "func":
            return f"{text('fName')} {term('e')}"
        case "limLow" | "limUpp":
            return f"{text('e')}{'_' if element.tag == 'limLow' else '^'}{term('lim')}"
        case "acc":
            return term("e") + value_at(element, "accPr/chr", "\N{COMBINING CIRCUMFLEX ACCENT}")
        case "bar":
            return f"bar({text('e')})"
        case "m":
            return f"[{each('mr', '; ')}]"
        case "mr":
            return each("e", ", ")
        case "eqArr":
            return each("e", "; ")
        case "oMathPara":
            return each("oMath", "\n")
    return "".join(map(equation_text, element)).rstrip()
