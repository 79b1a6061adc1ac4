"""Sentences and figures in the reader's language."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count
from typing import Any, Protocol

from simulator import languages
from simulator.languages import DEFAULT
from simulator.languages.phrases import code_of, fill
from simulator.metrics.catalogue import LOAD_METRICS, METRICS
from simulator.plugins import added_words
from simulator.records import Evidence
from simulator.report.text import one_line


class Interval(Protocol):
    @property
    def low(self) -> float | None: ...
    @property
    def high(self) -> float | None: ...


class Words:
    """The wording of a page, which calls each metric by its title."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    @property
    def tables(self) -> dict[str, dict[str, Any]]:
        return _tables(self.lang)

    def __call__(self, key: str, /, **figures: Any) -> str:
        return fill(self.tables, key, figures)

    def reword(self, text: str, code: Evidence | None = None) -> str:
        """A `Phrase`, or stored text with its code, in this language. Other text stays as it is."""
        if not (code := code or code_of(text)):
            return text
        figures = dict(code.figures)
        for name, value in code.figures.items():
            if name == "metric":
                figures[name] = self.metric(value)
            elif name == "differed":
                figures[name] = self.listed(self.label(name, each) for each in value)
            elif isinstance(value, list):
                figures[name] = self.listed(value)
        return self(code.code, **figures)

    def name(self, table: str, name: str) -> str:
        """The title of something that a plug-in may add to, such as a metric or a kind of finding."""
        return str(self.tables[table].get(name) or name.replace("_", " "))

    def label(self, table: str, label: str) -> str:
        """A shipped persona, topic or the like in this language. A user's own stays as it was typed."""
        return str(self.tables.get(table, {}).get(label, label))

    def metric(self, name: str, within: str | None = None) -> str:
        """A metric as a sentence names it. `within` is a slice, such as `topic=refunds`."""
        return self("page.quoted", text=self.title(name, within))

    def title(self, metric: str, within: str | None = None) -> str:
        if not within:
            return self.name("metric", metric)
        by, _, label = within.partition("=")
        where = {"by": self.name("by", by), "label": one_line(self.label(by, label), 60)}
        return self("page.within", metric=self.name("metric", metric), **where)

    def listed(self, parts: Iterable[str]) -> str:
        return self("page.comma").join(parts)

    def some(self, names: Sequence[str], most: int, total: int = 0) -> str:
        """The first few, and how many more there are."""
        shown, more = self.listed(one_line(name, 60) for name in names[:most]), (total or len(names)) - most
        return self("page.some", names=shown, count=more) if more > 0 else shown

    def sentences(self, parts: Iterable[str]) -> str:
        return self("page.space").join(filter(None, parts))

    def figure(self, metric: str, value: float | None) -> str:
        if value is None:
            return self("page.unmeasured")
        unit = LOAD_METRICS.get(metric) or METRICS[metric].kind
        if unit in ("rate", "share"):
            return percent(value)
        if unit in ("ms", "per_second"):
            return self(f"page.{unit}", number=f"{value:,.{0 if unit == 'ms' else 2}f}")
        return f"{value:.2f}" if unit == "mean" else self.change_with_unit(metric, value)

    def change(self, metric: str, value: float | None) -> str:
        """With its sign and no unit: in percentage points, or in a mean's own unit."""
        if value is None:
            return ""
        sign = "+" if value else ""
        return f"{value:{sign}.2f}" if METRICS[metric].kind == "mean" else f"{100 * value:{sign}.1f}"

    def change_with_unit(self, metric: str, value: float) -> str:
        change = self.change(metric, value)
        return change if METRICS[metric].kind == "mean" else self("page.points", number=change)

    def interval(self, metric: str, of: Interval) -> str:
        if of.low is None or of.high is None:
            return ""
        return self("page.range", low=self.figure(metric, of.low), high=self.figure(metric, of.high))

    def change_interval(self, metric: str, of: Interval) -> str:
        return self("page.range", low=self.change(metric, of.low), high=self.change(metric, of.high))


class _TerminalWords(Words):
    """The same sentences for the terminal, Markdown and JUnit, which call a metric as `--gate` does."""

    def metric(self, name: str, within: str | None = None) -> str:
        return f"{name}[{one_line(within, 60)}]" if within else name

    def reword(self, text: str, code: Evidence | None = None) -> str:
        return text

    def figure(self, metric: str, value: float | None) -> str:
        if value is None:
            return "unmeasured"
        unit = LOAD_METRICS.get(metric) or METRICS[metric].kind
        if unit == "difference":
            return f"{value:+.1%}"
        if unit not in ("rate", "share"):
            return super().figure(metric, value)
        # With as many digits as it takes, since a failed gate of 0% must not be shown as 0.0%.
        share = round(value, 9)
        digits = next(n for n in count(1) if share in (0, 1) or round(100 * share, n) not in (0, 100))
        return f"{share:.{digits}%}"


TERMINAL = _TerminalWords(DEFAULT)


def percent(share: float) -> str:
    """Never 0% or 100% by rounding alone."""
    share = round(share, 12)
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{100 * share:.1f}".removesuffix(".0") + "%"


@cache
def _tables(lang: str) -> dict[str, dict[str, Any]]:
    tables = {**languages.words("report.toml", lang), **languages.words("load.toml", lang)}
    added = added_words(lang)
    return {name: added.get(name, {}) | table for name, table in tables.items()}
