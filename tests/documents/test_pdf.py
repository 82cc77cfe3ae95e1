"""A PDF reaches the model as its pages show it."""

import pytest

from tests.documents.samples import pdf, picture_of, text_at


@pytest.mark.parametrize("is_form", [True, False], ids=["a form", "a page copied from a form"])
async def test_each_field_s_value_stands_beside_its_label(read, is_form):
    def widget(name, place, entries):
        return f"/Type /Annot /Subtype /Widget /T ({name}) /Rect [{place}] {entries}"

    def check_box(name, place, state):
        looks = "/AP << /N << /Yes << >> /Off << >> >> >>"
        return widget(name, place, f"/FT /Btn /V /{state} /AS /{state} {looks}")

    labels = text_at(10, 250, "Amount claimed:") + text_at(30, 200, "Urgent")
    labels += text_at(30, 170, "Routine") + text_at(10, 120, "Reason")
    fields = [
        widget("f1", "104 246 200 262", "/FT /Tx /V (482.60)"),
        check_box("c1", "14 198 26 210", "Yes"),
        check_box("c2", "14 168 26 180", "Off"),
        widget("f2", "10 60 200 110", "/FT /Tx /TU (Why) /V (Lost bag)"),
        widget("f3", "10 10 200 30", "/FT /Tx /F 2 /V (Hidden)"),
    ]
    text, warning = await read(pdf(labels, annotations=fields, is_form=is_form))
    assert [" ".join(line.split()) for line in text.splitlines()] == [
        "[Page 1]",
        "Amount claimed: [f1: 482.60]",
        "[c1: ticked] Urgent",
        "[c2: not ticked] Routine",
        "Reason",
        "[Why: Lost bag]",
    ]
    assert not warning


async def test_text_means_what_it_looks_like(read):
    content = text_at(10, 250, "900 750") + "10 254 m 30 254 l S "
    content += text_at(10, 220, "10") + text_at(23.5, 225, "2", size=8) + text_at(32, 220, "m")
    content += text_at(10, 190, "Underlined") + "10 188 m 70 188 l S "
    content += text_at(10, 160, "Not now") + text_at(10, 130, "Signed:")
    notes = [
        "/Subtype /StrikeOut /Rect [9 157 30 171]",
        "/Subtype /Text /Rect [60 158 76 174] /Contents (Agreed)",
        "/Subtype /FreeText /Rect [56 126 150 142] /Contents (3 May)",
    ]
    text, warning = await read(pdf(content, annotations=notes))
    assert text.splitlines()[1:] == [
        "~~900~~ 750",
        "10<sup>2</sup> m",
        "Underlined",
        "~~Not~~ now [Comment: Agreed]",
        "Signed: [Added text: 3 May]",
    ]
    assert not warning


async def test_a_value_stays_in_its_row_and_column_however_the_table_is_drawn(read):
    cells = [(10, 250, "Item"), (100, 250, "Debit"), (200, 250, "Credit")]
    cells += [(10, 230, "Refund"), (200, 230, "40"), (10, 210, "Fee"), (100, 210, "7")]
    cells += [(200, 190, "33")]
    by_row, by_column = (
        "".join(text_at(*cell) for cell in order)
        for order in (cells, sorted(cells, key=lambda cell: cell[0]))
    )
    turns = ("", "0 1 -1 0 300 0 cm ", "-1 0 0 -1 300 300 cm ", "0 -1 1 0 0 300 cm ")
    text, _ = await read(pdf(*(turn + by_row for turn in turns), by_column))
    pages = [page.splitlines()[1:] for page in text.split("[Page")[1:]]
    assert pages == [pages[0]] * 5
    headings, refund, fee, total = pages[0]
    assert refund.index("40") == total.index("33") == headings.index("Credit")
    assert fee.index("7") == headings.index("Debit")


async def test_a_printed_form_keeps_its_rows_and_prose_keeps_its_columns(read):
    form = [(10, 250, "Amount claimed:"), (10, 230, "Paid:"), (100, 251, "482.60"), (44, 231, "0")]
    left = ["The first column has some lines", "of prose, which go on below it,", "and end."]
    right = ["The second column stands beside", "it, and is read after the first", "one."]
    prose = "".join(
        text_at(x, 250 - 10 * row, line, size=8)
        for x, column in ((10, left), (160, right))
        for row, line in enumerate(column)
    )
    text, _ = await read(pdf("".join(text_at(*each) for each in form), prose))
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert lines == ["[Page 1]", "Amount claimed: 482.60", "Paid: 0", "[Page 2]", *left, *right]


async def test_text_that_the_page_does_not_show_is_left_out(read):
    content = text_at(10, 250, "Shown") + text_at(400, 250, "Outside")
    content += text_at(10, 220, "Covered") + "5 210 90 30 re f 5 100 90 30 re f 1 g "
    content += text_at(10, 190, "White") + text_at(10, 110, "Reversed")
    text, warning = await read(pdf(content))
    assert text == "[Page 1]\nShown\nReversed"
    assert warning == "Text that the page does not show is left out (page 1)."


async def test_scans_pictures_and_drawings_are_reported_by_page(read):
    stamp = text_at(10, 280, "Received 3 May")
    curve = "0 0 m " + "".join(f"{x} {x * x % 97} l " for x in range(200)) + "S "
    pages = [stamp, picture_of(300, 300) + stamp, picture_of(90, 60) + stamp, curve + stamp, ""]
    text, warning = await read(pdf(*pages, picture_of(9, 9) + stamp))
    assert text.count("Received 3 May") == 5
    assert [sentence.split()[0] + sentence[-9:] for sentence in warning[:-1].split(". ")] == [
        "Some (page 2)",
        "Pictures (page 3)",
        "Drawings (page 4)",
    ]
