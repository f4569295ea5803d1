"""A bar chart as SVG, on a background of its own so that it reads on light and dark pages."""

from collections.abc import Mapping, Sequence
from html import escape
from statistics import median

from bench.findings import number

WIDTH, LEFT, LONGEST, TOP, ROW = 760, 230, 460, 62, 34
INK, OURS, OTHERS = "#1f2430", "#1f6feb", "#9aa3b2"


def bar_chart(title: str, subtitle: str, bars: Mapping[str, Sequence[float]]) -> str:
    """A bar for each median, with a line from the least value to the most."""
    height = TOP + ROW * len(bars) + 10
    scale = LONGEST / (max(map(max, bars.values())) or 1)
    told = "; ".join(f"{name}: {number(median(values))}" for name, values in bars.items())
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" role="img"'
        f' font-family="system-ui, sans-serif" font-size="14" fill="{INK}">',
        f"<title>{escape(title)}</title><desc>{escape(told)}</desc>",
        f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#fff"/>',
        f'<text x="16" y="26" font-size="16" font-weight="600">{escape(title)}</text>',
        f'<text x="16" y="46" font-size="12">{escape(subtitle)}</text>',
    ]
    for row, (name, values) in enumerate(bars.items()):
        y = TOP + ROW * row + ROW // 2
        least, most = LEFT + min(values) * scale, LEFT + max(values) * scale
        color = OURS if name.startswith("Dicehall") else OTHERS
        lines += [
            f'<text x="{LEFT - 10}" y="{y + 5}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{LEFT}" y="{y - 11}" width="{median(values) * scale:.1f}" height="22" fill="{color}"/>',
            f'<path d="M{least:.1f} {y - 4}v8m0-4H{most:.1f}m0-4v8" stroke="{INK}" fill="none"/>',
            f'<text x="{most + 8:.1f}" y="{y + 5}">{number(median(values))}</text>',
        ]
    return "\n".join([*lines, "</svg>", ""])
