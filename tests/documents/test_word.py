"""A Word file reaches the model as its reader sees it."""

from docx.enum.style import WD_STYLE_TYPE

from tests.documents.samples import (
    NAMESPACES,
    as_strict,
    elements,
    paragraph,
    png,
    rewritten,
    run,
    word,
)


def level(depth, style, text):
    rule = f'<w:start w:val="1"/><w:numFmt w:val="{style}"/><w:lvlText w:val="{text}"/>'
    return f'<w:lvl w:ilvl="{depth}">{rule}</w:lvl>'


def item(text, list_id=90, depth=0, end=""):
    place = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return paragraph(f"<w:pPr>{place}<w:rPr>{end}</w:rPr></w:pPr>", run(text))


async def test_paragraphs_have_the_numbers_that_word_shows(read):
    def define(document):
        clauses = level(0, "decimal", "Clause %1") + level(1, "lowerLetter", "%1(%2)")
        clauses += level(2, "upperRoman", "%3.")
        restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="11"/></w:lvlOverride>'
        document.part.numbering_part.element.extend(
            elements(
                f'<w:abstractNum w:abstractNumId="90">{clauses}</w:abstractNum>'
                f'<w:abstractNum w:abstractNumId="91">{level(0, "chineseCounting", "第%1条")}'
                "</w:abstractNum>"
                '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'
                f'<w:num w:numId="91"><w:abstractNumId w:val="91"/>{restart}</w:num>'
            )
        )
        for style in ("List Number", "List Number", "List Bullet"):
            document.add_paragraph("By style", style)

    items = [item("Pay"), item("soon", depth=1), item("", end="<w:del/>"), item("Ship")]
    items += [item("fast", depth=1), item("by air", depth=2), item("safely", depth=1)]
    items += [item("Aside", 0), item("See Clause 2"), item("甲方", 91), item("乙方", 91)]
    text, warning = await read(word(*items, change=define))
    assert text.splitlines() == [
        "Clause 1 Pay",
        "  1(a) soon",
        "Clause 2 Ship",
        "  2(a) fast",
        "    I. by air",
        "  2(b) safely",
        "Aside",
        "Clause 3 See Clause 2",
        "第十一条 甲方",
        "第十二条 乙方",
        "1. By style",
        "2. By style",
        "- By style",
    ]
    assert not warning


async def test_text_means_what_it_looks_like_also_in_strict_open_xml(read):
    def add_styles(document):
        document.styles.add_style("Void", WD_STYLE_TYPE.CHARACTER).font.strike = True
        document.styles.add_style("Secret", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
        document.add_paragraph("Hidden by its style", "Secret")

    def field(kind, content=""):
        return f'<w:r><w:fldChar w:fldCharType="{kind}">{content}</w:fldChar></w:r>'

    def math(tag, text):
        return f"<m:{tag}><m:r><m:t>{text}</m:t></m:r></m:{tag}>"

    fraction = f"<m:f>{math('num', 'a+1')}{math('den', '2')}</m:f>"
    power = f"<m:sSup>{math('e', 'x')}{math('sup', 'n-1')}</m:sSup>"
    ticked = field("begin", "<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>")
    cases = {
        "~~900~~750": run("9", "<w:strike/>") + run("00", "<w:dstrike/>") + run("750"),
        "~~old~~": run("old", '<w:rStyle w:val="Void"/>'),
        "kept": run("kept", '<w:rStyle w:val="Void"/><w:strike w:val="0"/>'),
        "10<sup>2</sup>": run("10") + run("2", '<w:vertAlign w:val="superscript"/>'),
        "CO<sub>2</sub>": run("CO") + run("2", '<w:position w:val="-6"/>'),
        "shown": run("shown") + run(" hidden", "<w:vanish/>"),
        "Solve 3x+1=7": run("Solve ") + math("oMath", "3x+1=7"),
        "((a+1)/2)x^(n-1)": f"<m:oMath>{fraction}{power}</m:oMath>",
        "5 μg ☑": run("5 ")
        + run("m", '<w:rFonts w:ascii="Symbol"/>')
        + run("g ")
        + '<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>',
        "☒ Urgent": ticked + field("end") + run(" Urgent"),
        "result": field("begin") + run("code") + field("separate") + run("result") + field("end"),
    }
    data = word(*map(paragraph, cases.values()), change=add_styles)
    assert await read(data) == await read(as_strict(data)) == ("\n".join(cases), "")


async def test_each_value_stays_under_its_heading(read):
    def cell(text, properties=""):
        return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(run(text))}</w:tc>"

    rows = [
        cell("A") + cell("B") + cell("C"),
        cell("a", '<w:vMerge w:val="restart"/>')
        + f"<w:sdt><w:sdtContent>{cell('chosen')}</w:sdtContent></w:sdt>{cell('x|y')}",
        cell("", "<w:vMerge/>") + cell("") + cell("c"),
        cell("wide", '<w:gridSpan w:val="2"/>') + cell("c"),
        '<w:trPr><w:gridBefore w:val="2"/></w:trPr>' + cell("c"),
    ]
    text, _ = await read(word(f"<w:tbl><w:tr>{'</w:tr><w:tr>'.join(rows)}</w:tr></w:tbl>"))
    assert [row.split(" | ") for row in text.splitlines()] == [
        ["A", "B", "C"],
        ["a", "chosen", r"x\|y"],
        ["[merged with above]", "", "c"],
        ["wide", "[merged]", "c"],
        ["", "", "c"],
    ]


async def test_what_stands_beside_the_body_is_given_or_reported(read):
    def add(document):
        section = document.sections[0]
        section.header.paragraphs[0].text = "Draft"
        section.first_page_header.paragraphs[0].text = "Switched off"
        document.add_comment(document.add_paragraph().add_run("Net 30"), "Too long", author="QA")
        document.add_picture(png())._inline.docPr.set("descr", "A seal")

    box = f"<v:textbox><w:txbxContent>{paragraph(run('Boxed'))}</w:txbxContent></v:textbox>"
    data = word(
        paragraph(run("Price"), '<w:r><w:footnoteReference w:id="7"/></w:r>'),
        paragraph(f"<w:r><w:pict><v:shape>{box}</v:shape></w:pict></w:r>"),
        paragraph(f"<w:del><w:r><w:delText>2</w:delText></w:r></w:del><w:ins>{run('3')}</w:ins>"),
        change=add,
    )
    note = f'<w:footnote w:id="7">{paragraph(run("Without tax"))}</w:footnote>'
    notes = ("word/notes.xml", f"<w:footnotes {NAMESPACES}>{note}</w:footnotes>")
    link = {'/webSettings" Target="webSettings.xml': '/footnotes" Target="notes.xml'}
    text, warning = await read(rewritten(data, link, [notes]))
    assert text.splitlines() == [
        "Price[Footnote 1]",
        "[Footnote 1] Without tax",
        "[Text box: Boxed]",
        "3",
        "Net 30 [Comment by QA: Too long]",
        "[Picture: A seal]",
        "[Header]",
        "Draft",
    ]
    assert "deleted text is left out" in warning and "Pictures are left out" in warning
