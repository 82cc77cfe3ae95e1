"""A workbook reaches the model as its sheets show it."""

import csv
from datetime import date

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph.documents.number_formats import shown_number
from tests.documents.samples import as_strict, png, rewritten, saved, workbook

FORMATS = [
    (0.075, "0.0%", "7.5%"),
    (0.075, 10, "7.50%"),
    (1067, "00000", "01067"),
    (46000, 31, "2025-12-09"),
    (46000.75, "m/d/yy h:mm AM/PM", "2025-12-09 18:00"),
    (46000, '[$-804]yyyy"年"m"月"', "2025-12"),
    (0.5 + 1 / 86400, "h:mm:ss", "12:00:01"),
    (1.5, "[h]:mm", "36:00:00"),
    (1234.5, "#,##0.00 [$€-407]", "1,234.50 €"),
    (-1234.5, '_("$"* #,##0.00_);_("$"* (#,##0.00);_("$"* "-"??_)', "$(1,234.50)"),
    (0, '#,##0;-#,##0;"-"', "-"),
    (-5, "0.00;[Red]0.00", "-5.00"),
    (1234567, '0.0,,"M"', "1.2M"),
    (12, '0 "days"', "12 days"),
    (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
    (2.675, "0.00", "2.68"),
    (0.1 + 0.2, "General", "0.3"),
    (12345678901, "General", "12345678901"),
    (1.25, "# ?/?", "1.25"),
    (True, "General", "TRUE"),
    ("007", "@", "007"),
    ("1042", '"INV-"@', "INV-1042"),
]


async def test_numbers_mean_what_the_sheet_shows_also_in_strict_open_xml(read):
    def fill(book, sheet):
        for row, (value, code, _) in enumerate(FORMATS):
            sheet.write(row, 0, value, book.add_format({"num_format": code}))

    for data in (workbook(fill), as_strict(workbook(fill))):
        text, warning = await read(data)
        assert list(csv.reader(text.splitlines()[1:])) == [[shown] for _, _, shown in FORMATS]
        assert not warning


async def test_dates_that_count_from_1904(read):
    def fill(book, sheet):
        sheet.write(0, 0, date(2030, 1, 2), book.add_format({"num_format": 14}))

    assert await read(workbook(fill, date_1904=True)) == ("[Sheet Data]\n2030-01-02", "")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.floats(), st.text('0#?.,%;/"\\_*[]<=1$-eymdhs@ ', max_size=12))
def test_no_format_makes_a_workbook_unreadable(number, code):
    assert isinstance(shown_number(repr(number), code), str)


async def test_a_formula_gives_its_result_or_says_that_it_has_none(read):
    def fill(book, sheet):
        sheet.write_row("A1", [2, "=A1*3"])
        sheet.write_formula("C1", "=A1*4", value=8)
        sheet.write_array_formula("A2:B2", "{=A1:B1*2}")

    text, warning = await read(workbook(fill))
    assert text.splitlines()[1:] == [
        "2,[not calculated: =A1*3],8",
        "[not calculated: =A1:B1*2],[not calculated]",
    ]
    assert "have not been calculated" in warning

    book = openpyxl.Workbook()
    book.active.append(["=1-1", '=""', "end"])
    assert (await read(saved(book.save)))[0].count("[not calculated") == 2
    as_excel_saves_it = {
        ' fullCalcOnLoad="1"': "",
        "1-1</f><v></v>": "1-1</f><v>0</v>",
        '<c r="B1">': '<c r="B1" t="str">',
    }
    data = rewritten(saved(book.save), {"<v />": "<v></v>", "<v/>": "<v></v>"} | as_excel_saves_it)
    assert await read(data) == ("[Sheet Sheet]\n0,,end", "")


async def test_all_else_on_a_sheet_is_given_or_reported(read):
    def fill(book, sheet):
        sheet.merge_range("A1:B1", "Sales")
        sheet.write_row("C1", ["Margin", "Note"])
        sheet.merge_range("A2:A3", "North")
        sheet.write_column("B2", [5, 7, 99])
        sheet.write_rich_string("D2", book.add_format({"font_strikeout": True}), "900", "750")
        sheet.set_column("C:C", options={"hidden": True})
        sheet.set_row(3, options={"hidden": True})
        sheet.write_comment("B2", "Estimated")
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"name": "Units", "values": "=Data!$B$2:$B$3"})
        chart.set_title({"name": "Trend"})
        sheet.insert_chart("F1", chart)
        sheet.insert_textbox("F20", "Provisional")
        sheet.insert_image("F30", "logo.png", {"image_data": png(), "description": "Logo"})
        book.add_worksheet("Salaries").hide()

    text, warning = await read(workbook(fill))
    assert text.splitlines() == [
        "[Sheet Data]",
        "Sales,[merged],,Note",
        "North,5,,~~900~~750",
        "[merged with above],7",
        "[Comment on B2: Estimated]",
        "[Picture: Logo]",
        "[Chart: Trend]",
        "Units: 1 = 5; 2 = 7",
        "Provisional",
    ]
    for gap in ("rows and columns are left out", "Pictures are left out", "(sheet Salaries)"):
        assert gap in warning


async def test_a_header_is_read_and_a_conditional_strike_is_reported(read):
    def fill(book, sheet):
        sheet.write(0, 0, 25)
        struck = {"type": "no_blanks", "format": book.add_format({"font_strikeout": True})}
        sheet.conditional_format(0, 0, 0, 0, struck)
        sheet.set_header('&C&"Arial,Bold"&12R&&D, in thousands&RPage &P')

    text, warning = await read(workbook(fill))
    assert text.endswith("25\n[Header: R&D, in thousands Page]") and "Conditional" in warning
