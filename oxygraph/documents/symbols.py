"""Translates the fonts Symbol and Wingdings, which draw signs in the place of letters."""

from string import ascii_lowercase, ascii_uppercase, digits

from oxygraph.documents.excerpt import Gaps

_SAME_IN_SYMBOL = digits + " !#%&()+,./:;<=>?[]_{|}-"
_FONTS = {
    "Symbol": dict(
        zip(
            ascii_lowercase + ascii_uppercase + _SAME_IN_SYMBOL + "£³¹»±´¸°¥®¬Öå·¢Ò",
            "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"
            + _SAME_IN_SYMBOL
            + "≤≥≠≈±×÷°∞→←√∑•′®",
            strict=True,
        )
    ),
    "Wingdings": dict(zip(" þýx¨oqüûàèß§JL", " ☑☒☒☐☐☐✓✗→→←▪☺☹", strict=True)),
    "Wingdings 2": dict(zip(" RSTQ£PO", " ☑☒☒☒☐✓✗", strict=True)),
    "Wingdings 3": {" ": " "},
    "Webdings": {" ": " "},
}
_PRIVATE_USE = range(0xF000, 0xF100)  # Office stores a sign as this offset plus its code
_UNKNOWN = "\N{REPLACEMENT CHARACTER}"


def as_drawn(text: str, font: str, gaps: Gaps) -> str:
    """The characters that a reader sees when the text is set in that font."""
    if (signs := _FONTS.get(font)) is None:
        return text
    codes = (ord(each) & 0xFF if ord(each) in _PRIVATE_USE else ord(each) for each in text)
    drawn = "".join(chr(code) if code > 0xFF else signs.get(chr(code), _UNKNOWN) for code in codes)
    if _UNKNOWN in drawn:
        gaps.add(f"Some signs of the font {font} are given as {_UNKNOWN}")
    return drawn
