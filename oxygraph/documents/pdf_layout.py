"""Arranges the lines of a PDF page as text, so that a value stays in its row and its column."""

from itertools import groupby
from statistics import median

from oxygraph.documents.notation import Run, marked
from oxygraph.documents.pdf_letters import Letter, Line, inked

_LONGEST_CELL = 24  # in letters; a line of even a narrow column of prose has more


def in_rows(lines: list[Line]) -> list[Line]:
    """Moves each short text into the line beside which it stands.

    A table may be drawn column by column, and a printed form has its values after all its labels.
    The short last line of a paragraph stays with that paragraph.
    """
    rows: list[Line] = []
    by_level: dict[int, list[Line]] = {}
    for at, line in enumerate(lines):
        level = round(line[0].baseline)
        near = (row for step in (0, 1, -1, 2, -2, 3, -3) for row in by_level.get(level + step, ()))
        row = next((row for row in near if _has_room(row, line)), None)
        if row is None or any(_is_prose(line, other) for other in lines[max(at - 1, 0) : at + 2]):
            rows.append(line)
            by_level.setdefault(level, []).append(line)
        else:
            cells = sorted([*_cells(row), *_cells(line)], key=lambda cell: cell[0].box.left)
            row[:] = [each for cell in cells for each in (*_trimmed(cell), _space_after(cell))]
    return rows


def _has_room(row: Line, line: Line) -> bool:
    def spans(letters: Line) -> list[tuple[float, float]]:
        return [(cell[0].box.left, inked(cell)[-1].box.right) for cell in _cells(letters)]

    taken = spans(row)
    return all(a >= end - 1 or b <= start + 1 for a, b in spans(line) for start, end in taken)


def _is_prose(line: Line, other: Line) -> bool:
    """Returns whether `other` is another line, a long one, of the same paragraph."""
    size = line[0].box.height
    is_adjacent = abs(other[0].baseline - line[0].baseline) < 1.5 * size
    is_aligned = abs(other[0].box.left - line[0].box.left) < 4 * size
    is_long = any(len(cell) > _LONGEST_CELL for each in (line, other) for cell in _cells(each))
    return other is not line and is_adjacent and is_aligned and is_long


def _trimmed(cell: Line) -> Line:
    return cell[: cell.index(inked(cell)[-1]) + 1]


def _space_after(cell: Line) -> Letter:
    last = inked(cell)[-1]
    return Letter(" ", last.box, last.baseline)


def laid_out(lines: list[Line]) -> str:
    """The lines as text. Words that stand far apart keep their columns, as in a table."""
    letters = [letter for line in lines for letter in inked(line)]
    if not letters:
        return ""
    margin = min(letter.box.left for letter in letters)
    column_width = max(0.8 * median(letter.box.width for letter in letters), 2)
    texts = []
    is_in_table = False
    for line in filter(inked, lines):
        cells, text = _cells(line), ""
        # A row with one value keeps its column too.
        is_in_table = len(cells) > 1 or (is_in_table and len(line) <= _LONGEST_CELL)
        for cell in cells:
            if is_in_table:
                column = round((cell[0].box.left - margin) / column_width)
                text = (text and f"{text}  ").ljust(min(column, 300))
            text += marked(_runs(cell)).strip()
        texts.append(text)
    # PDFium gives a character outside the basic plane as two halves.
    return "\n".join(texts).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _cells(line: Line) -> list[Line]:
    cells: list[Line] = []
    previous = None
    for letter in line:
        if not letter.text.isspace():
            if previous is None or letter.box.left - previous.right > max(previous.height, 6):
                cells.append([])
            previous = letter.box
        if cells:
            cells[-1].append(letter)
    return cells


def _runs(cell: Line) -> list[Run]:
    """A space between two struck words counts as struck, so that they are marked as one."""
    runs = [
        ("".join(letter.text for letter in alike), look)
        for look, alike in groupby(cell, key=lambda letter: letter.look)
    ]
    for at in range(1, len(runs) - 1):
        if runs[at][0].isspace() and runs[at - 1][1] == runs[at + 1][1]:
            runs[at] = runs[at][0], runs[at - 1][1]
    return runs
