"""A bar chart as SVG, on a background of its own so that it reads on light and dark pages."""

from collections.abc import Mapping
from html import escape

from bench.findings import Interval, number

WIDTH, LEFT, LONGEST, TOP, ROW = 840, 310, 460, 62, 34
INK, OURS, OTHERS = "#1f2430", "#1f6feb", "#9aa3b2"


def bar_chart(title: str, subtitle: str, bars: Mapping[str, Interval]) -> str:
    """A bar for each figure, with a line across its interval."""
    height = TOP + ROW * len(bars) + 10
    scale = LONGEST / (max(each.ends[1] for each in bars.values()) or 1)
    told = "; ".join(f"{name}: {number(figure.value)}" for name, figure in bars.items())
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" role="img"'
        f' font-family="system-ui, sans-serif" font-size="14" fill="{INK}">',
        f"<title>{escape(title)}</title><desc>{escape(told)}</desc>",
        f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#fff"/>',
        f'<text x="16" y="26" font-size="16" font-weight="600">{escape(title)}</text>',
        f'<text x="16" y="46" font-size="12">{escape(subtitle)}</text>',
    ]
    for row, (name, figure) in enumerate(bars.items()):
        y = TOP + ROW * row + ROW // 2
        least, most = (LEFT + end * scale for end in figure.ends)
        color = OURS if name.startswith("Dicehall") else OTHERS
        lines += [
            f'<text x="{LEFT - 10}" y="{y + 5}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{LEFT}" y="{y - 11}" width="{figure.value * scale:.1f}" height="22" fill="{color}"/>',
            f'<path d="M{least:.1f} {y - 4}v8m0-4H{most:.1f}m0-4v8" stroke="{INK}" fill="none"/>',
            f'<text x="{most + 8:.1f}" y="{y + 5}">{number(figure.value)}</text>',
        ]
    return "\n".join([*lines, "</svg>", ""])
