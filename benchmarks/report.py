"""Prints measurements as Markdown tables, and draws them."""

from html import escape
from pathlib import Path
from statistics import median

Samples = dict[str, list[float]]  # by framework: oxygraph, then the peers


def spread(values: list[float]) -> str:
    digits = 1 if median(values) < 100 else 0
    return f"{median(values):.{digits}f} ({min(values):.{digits}f}–{max(values):.{digits}f})"


def table(title: str, rows: list[list[object]]) -> None:
    header, *body = rows
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *body):
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def compare(title: str, columns: dict[str, Samples]) -> None:
    """A row for each framework, and oxygraph's share of the best peer."""
    medians = [[median(values) for values in samples.values()] for samples in columns.values()]
    names = list(next(iter(columns.values())))
    rows: list[list[object]] = [
        ["", *columns],
        *([name, *(spread(samples[name]) for samples in columns.values())] for name in names),
        ["oxygraph ÷ the best peer", *(f"{ours / min(rest):.2f}" for ours, *rest in medians)],
    ]
    table(title, rows)


def draw(panels: dict[str, Samples], path: Path) -> None:
    """A bar per framework, in a panel per workload."""
    shapes, y = [], 8
    for title, samples in panels.items():
        y += 24
        shapes.append(f'<text x="16" y="{y}" font-weight="600">{escape(title)}</text>')
        medians = {name: median(values) for name, values in samples.items()}
        for name, value in sorted(medians.items(), key=lambda item: item[1]):
            y += 22
            width = 440 * value / max(medians.values())
            colour = "#0f766e" if name == "oxygraph" else "#b6bec9"
            shapes += [
                f'<text x="160" y="{y}" text-anchor="end">{escape(name)}</text>',
                f'<rect x="170" y="{y - 12}" width="{width:.1f}" height="15" fill="{colour}"/>',
                f'<text x="{176 + width:.1f}" y="{y}">{value:.0f}</text>',
            ]
        y += 12
    path.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="680" height="{y + 8}" fill="#1f2933" '
        'font-family="sans-serif" font-size="13">\n<rect width="100%" height="100%" fill="#fff"/>\n'
        + "\n".join(shapes)
        + "\n</svg>\n"
    )
