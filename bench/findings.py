"""What a measurement found, and how that is written down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from statistics import median


@dataclass(frozen=True)
class Target:
    subject: str
    wanted: str
    found: str
    met: bool

    def row(self) -> list[str]:
        return [self.subject, self.wanted, self.found, "met" if self.met else "**missed**"]


@dataclass(frozen=True)
class Interval:
    """A figure, and how far off it may be at 95% confidence."""

    value: float
    margin: float

    @property
    def precision(self) -> float:
        return self.margin / self.value

    @property
    def ends(self) -> tuple[float, float]:
        return self.value - self.margin, self.value + self.margin

    def text(self, unit: str = "") -> str:
        return f"{number(self.value)}{unit} ({number(self.ends[0])}–{number(self.ends[1])})"


@dataclass
class Findings:
    text: str  # Markdown
    targets: list[Target] = field(default_factory=list)
    figures: dict[str, float] = field(default_factory=dict)  # for the sizing
    chart: str = ""  # SVG


def at_most(subject: str, limit: float, values: Sequence[float], unit: str = "×") -> Target:
    """It is judged by the median."""
    unit = unit if unit in "×%" else f" {unit}"
    return Target(subject, f"at most {limit:g}{unit}", spread(values, unit), median(values) <= limit)


def surely_at_most(subject: str, limit: float, *found: Interval) -> Target:
    """It is judged by the worse end of each interval."""
    text = " and ".join(ratio.text("×") for ratio in found)
    return Target(subject, f"at most {limit:g}×", text, all(ratio.ends[1] <= limit for ratio in found))


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}"


def spread(values: Iterable[float], unit: str = "") -> str:
    """The median, then the least and the most."""
    values = sorted(values)
    middle = number(median(values)) + unit
    return middle if len(values) == 1 else f"{middle} ({number(values[0])}–{number(values[-1])})"


def ratios(values: Iterable[float], bases: Iterable[float]) -> list[float]:
    """Round by round, so that a slow spell of the machine cancels out."""
    return [value / base if base else inf for value, base in zip(values, bases, strict=True)]


def milliseconds(latencies: Sequence[float], percentile: int) -> float:
    return sorted(latencies)[len(latencies) * percentile // 100] * 1000


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows))


def targets_table(rows: Iterable[Sequence[str]], *first_columns: str) -> str:
    return table([*first_columns, "target", "wanted", "found", ""], rows)
