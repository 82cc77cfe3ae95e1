"""A PowerPoint file reaches the model as its audience and its speaker see it."""

from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from tests.documents.samples import png, saved


async def test_slides_with_their_tables_charts_and_notes(read):
    deck, place = Presentation(), (0, 0, 10**6, 10**6)
    first, hidden, last = (deck.slides.add_slide(deck.slide_layouts[5]) for _ in range(3))
    first.shapes.title.text = "Growth of 10"
    power = first.shapes.title.text_frame.paragraphs[0].add_run()
    power.text = "2"
    power.font._element.set("baseline", "30000")
    first.notes_slide.notes_text_frame.text = "Speak slowly"
    table = first.shapes.add_table(2, 2, *place).table
    table.cell(0, 0).merge(table.cell(0, 1))
    for row, column, text in [(0, 0, "Prices"), (1, 0, "Tea"), (1, 1, "12")]:
        table.cell(row, column).text = text
    hidden.shapes.title.text = "Spare"
    hidden.element.set("show", "0")
    shares = CategoryChartData(number_format="0%")
    shares.categories = ["East", "West"]
    shares.add_series("Share", [0.25, 0.75])
    last.shapes.add_chart(XL_CHART_TYPE.PIE, *place, shares)
    last.shapes.add_picture(png(), 0, 0)

    text, warning = await read(saved(deck.save))
    assert text.splitlines() == [
        "[Slide 1]",
        "Growth of 10<sup>2</sup>",
        "Prices | [merged]",
        "Tea | 12",
        "[Notes: Speak slowly]",
        "[Slide 3]",
        "[Chart]",
        "Share: East = 25%; West = 75%",
        "[Picture: image.png]",
    ]
    assert "Hidden slides are left out (slide 2)" in warning and "images (slide 3)" in warning


async def test_shapes_come_in_reading_order_and_only_those_on_the_slide(read):
    deck, inch = Presentation(), 914_400
    shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
    boxes = [(0, 0, "Basic"), (4, 0, "Pro"), (4, 0.95, "$99"), (0, 1, "$9"), (-9, 0, "Draft")]
    for x, y, text in boxes:
        shapes.add_textbox(x * inch, int(y * inch), inch, inch).text = text
    text, warning = await read(saved(deck.save))
    assert text.splitlines()[1:] == ["Basic", "Pro", "$9", "$99"] and "outside a slide" in warning
