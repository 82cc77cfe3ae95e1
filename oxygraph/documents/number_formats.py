"""Applies Excel's number formats, so that a cell's text means what the sheet shows.

Whole dates are written as 2030-01-02 in any format, since 01/02/30 can be read in three ways.
Fractions and powers of ten are written as plain numbers.
"""

import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

# A file names these by number only. The dates from 27 on are those of East Asian editions.
BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00"),
    **dict.fromkeys((14, 15, 16, 17, *range(27, 32), 36, *range(50, 55), 57, 58), "yyyy-mm-dd"),
    **dict.fromkeys((18, 20, 32, 34, 55), "h:mm"),
    **dict.fromkeys((19, 21, 33, 35, 56), "h:mm:ss"),
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
}

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|a/p|e[+-]|([ymdhs])\1*|.', re.I)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d*\.?\d+)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]")
_DIGITS = ("0", "#", "?")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
_DAYS_UNTIL_YEAR_10000 = 2_957_000


def shown_number(stored: str, code: str, is_1904: bool = False) -> str:
    """`stored` is the number as the file writes it. A workbook counts days from 1900 or 1904."""
    try:
        number = Decimal(f"{float(stored):.15g}")  # Excel shows 15 digits at most
    except ValueError:
        return stored
    if not number.is_finite():
        return stored
    tokens, sign = _section(number, code)
    kinds = [token.lower() for token in tokens]
    if "general" in kinds or "@" in kinds:
        plain = f"{abs(number):f}" if -20 < number.adjusted() < 20 else str(abs(number))
        pieces = (plain if each.lower() in ("general", "@") else _literal(each) for each in tokens)
        return sign + "".join(pieces).strip()
    if any(kind[0] in "ymdhs" or _ELAPSED.match(kind) for kind in kinds):
        if not 0 <= number < _DAYS_UNTIL_YEAR_10000:
            return f"{number:f}"
        return _moment(number, kinds, is_1904)
    if {"e+", "e-"} & {*kinds} or ("/" in kinds and "?" in kinds):
        return f"{number:g}"
    return sign + _digits(abs(number), tokens).strip()


def shown_text(text: str, code: str) -> str:
    """A format's last part may put words around a text, as in `"INV-"@`."""
    tokens = _sections(code)[-1] if text and "@" in code else []
    if "@" not in tokens:
        return text
    return "".join(text if token == "@" else _literal(token) for token in tokens)


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for match in _TOKEN.finditer(code or "General"):
        if match[0] == ";":
            sections.append([])
        else:
            sections[-1].append(match[0])
    return sections


def _section(number: Decimal, code: str) -> tuple[list[str], str]:
    """Returns the tokens of the part of a format that applies, and the sign to put before it."""
    sections = _sections(code)
    sign = "-" if number < 0 else ""
    conditions = [next(filter(None, map(_CONDITION.match, each)), None) for each in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARISONS[condition[1]](number, Decimal(condition[2])):
                return section, "" if {"-", r"\-", "("} & {*section[:3]} else sign
        return ["General"], sign
    if number < 0 and len(sections) > 1:
        # Where only a colour tells that the number is negative, the text needs a sign.
        text, positive = ("".join(map(_literal, each)).strip() for each in sections[1::-1])
        return sections[1], sign if text and text == positive else ""
    return sections[2 if number == 0 and len(sections) > 2 else 0], sign


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency and a language, as in [$€-407]
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # colours, conditions and padding
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')


def _digits(number: Decimal, tokens: list[str]) -> str:
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    pieces = ["" if token == "," and places else _literal(token) for token in tokens]
    if not places:
        return "".join(pieces)
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole, fraction = [at for at in places if at < point], [at for at in places if at > point]
    commas = [at for at, token in enumerate(tokens) if token == "," and at > places[0]]
    thousands = sum(not whole or at > whole[-1] for at in commas)  # each divides by a thousand
    number = number.scaleb(2 * tokens.count("%") - 3 * thousands)
    rounded = _ROUNDING.quantize(number, Decimal(1).scaleb(-len(fraction)))
    before, _, after = f"{rounded:f}".partition(".")

    for offset, at in enumerate(fraction):
        pieces[at] = after[offset] if tokens[at] == "0" or after[offset:].strip("0") else ""
    zeros = [at for at in whole if tokens[at] == "0"]
    before = before.lstrip("0").zfill(len(whole) - whole.index(zeros[0]) if zeros else 0)
    digits = list(before)
    if len(commas) > thousands:
        for at in range(len(digits) - 4, -1, -3):
            digits[at] += ","
    for at in reversed(whole):
        pieces[at] = digits.pop() if digits else ""
    first = whole[0] if whole else point
    pieces[first] = "".join(digits) + pieces[first]
    return "".join(pieces)


def _moment(days: Decimal, kinds: list[str], is_1904: bool) -> str:
    """A date, a time of day, both, or a length of time."""
    letters = {kind.strip("[]")[:1] for kind in kinds if kind[0] != "[" or _ELAPSED.match(kind)}
    decimals = min(kinds.count("0"), 3) if "s" in letters else 0
    seconds = _ROUNDING.quantize(days * 86400, Decimal(1).scaleb(-decimals))
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(int(minutes), 60)
    end = f":{second:0{decimals + 3 if decimals else 2}f}" if "s" in letters else ""
    if any(map(_ELAPSED.match, kinds)):
        return f"{hours}:{minute:02}{end or f':{second:02f}'}"
    clock = f"{hours % 24:02}:{minute:02}{end}" if letters & {"h", "s"} else ""
    if clock and not letters & {"y", "d"}:
        return clock
    # Excel counts a 29 February 1900, which did not exist.
    start = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    day = start + timedelta(days=hours // 24)
    if "d" not in letters and "y" in letters:
        return f"{day:%Y-%m}" if "m" in letters else f"{day:%Y}"
    weekday = f"{day:%A}" if {"ddd", "dddd"} & {*kinds} else ""
    return " ".join(filter(None, (weekday, f"{day:%Y-%m-%d}", clock)))
