"""Builds small documents with the libraries that programs write them with."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, NameObject, StreamObject, read_object

NAMESPACES = nsdecls("w", "m", "r") + ' xmlns:v="urn:schemas-microsoft-com:vml"'


def saved(save):
    save(buffer := BytesIO())
    return buffer.getvalue()


def png():
    return BytesIO(saved(lambda file: Image.new("RGB", (60, 40)).save(file, "PNG")))


def rewritten(data, replacements, added=()):
    """An Office file with texts replaced in all of its parts, and further parts."""
    with ZipFile(BytesIO(data)) as old, ZipFile(result := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            content = old.read(name)
            for before, after in replacements.items():
                content = content.replace(before.encode(), after.encode())
            new.writestr(name, content)
        for name, content in added:
            new.writestr(name, content)
    return result.getvalue()


def as_strict(data):
    usual, strict = "http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/"
    names = ("wordprocessingml/2006/main", "spreadsheetml/2006/main")
    names += ("officeDocument/2006/relationships",)
    return rewritten(data, {usual + name: strict + name.replace("/2006", "") for name in names})


def elements(xml):
    return list(parse_xml(f"<w:body {NAMESPACES}>{xml}</w:body>"))


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content):
    return f"<w:p>{''.join(content)}</w:p>"


def word(*blocks, change=lambda document: None):
    document = docx.Document()
    document.element.body[0:0] = elements("".join(blocks))
    change(document)
    return saved(document.save)


def workbook(fill, **options):
    with xlsxwriter.Workbook(buffer := BytesIO(), {"in_memory": True, **options}) as book:
        fill(book, book.add_worksheet("Data"))
    return buffer.getvalue()


def text_at(x, y, text, size=12):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET "


def picture_of(width, height):
    return f"q {width} 0 0 {height} 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID c0f0> EI Q "


def pdf(*contents, annotations=(), is_form=False):
    """A page of 300 by 300 points for each content stream. The last has the annotations."""
    writer = PdfWriter()

    def parsed(source):
        return read_object(BytesIO(source.encode()), writer)

    for content in contents:
        page, stream = writer.add_blank_page(300, 300), StreamObject()
        stream.set_data(content.encode())
        font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
        page[NameObject("/Resources")] = parsed(font)
        page.replace_contents(stream.flate_encode())
    added = [writer.add_annotation(page, parsed(f"<< {each} >>")) for each in annotations]
    if is_form:
        form = writer.root_object[NameObject("/AcroForm")] = parsed("<< >>")
        form[NameObject("/Fields")] = ArrayObject(each.indirect_reference for each in added)
    return saved(writer.write)
