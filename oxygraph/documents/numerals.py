"""Writes the number of a list item in the style that a document asks for."""

_ROMAN = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
_ROMAN |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_SEQUENCES = {
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "decimalEnclosedCircleChinese": "①②③④⑤⑥⑦⑧⑨⑩",
    "ganada": "가나다라마바사아자차카타파하",
    "russianLower": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "russianUpper": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ",
}
_COUNTED_IN_CHINESE = ("chineseCounting", "japaneseCounting", "taiwaneseCounting")


def numeral(number: int, style: str) -> str | None:
    """Returns None for a style, or a number in it, that is not known. The styles are Word's."""
    if style == "none":
        return ""
    if style in ("decimal", "decimalHalfWidth", "decimalFullWidth"):
        return str(number)
    if style == "decimalZero":
        return f"{number:02}"
    if style == "ordinal":
        endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
        return f"{number}{endings.get(number % 10, 'th')}"
    if not 0 < number < 4000:
        return None
    if style in ("lowerLetter", "upperLetter", "lowerRoman", "upperRoman"):
        laps, letter = divmod(number - 1, 26)  # z is followed by aa, bb and cc
        text = _roman(number) if style.endswith("Roman") else chr(ord("A") + letter) * (laps + 1)
        return text.lower() if style.startswith("lower") else text
    if style.startswith(_COUNTED_IN_CHINESE) and number < 100:
        digits = ["", *"一二三四五六七八九"]
        tens, ones = divmod(number, 10)
        return (digits[tens] if tens > 1 else "") + ("十" if tens else "") + digits[ones]
    return _SEQUENCES.get(style, "")[number - 1 : number] or None


def _roman(number: int) -> str:
    text = ""
    for letters, worth in _ROMAN.items():
        times, number = divmod(number, worth)
        text += letters * times
    return text
