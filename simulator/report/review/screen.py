"""Where a run's review stands, for the terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from simulator.report.text import one_line, plural


def review_lines(review: Mapping[str, Any] | None) -> Iterator[str]:
    if review is None:
        yield "No labels."
        return
    names, disputed = (
        one_line(", ".join(review["reviewers"])),
        plural(review["disagreements"], "disagreement"),
    )
    yield f"{plural(review['settled'], 'settled label')} by {names}; {disputed} to settle."
    if kappa := review["kappa"]:
        yield "Cohen's kappa between reviewers: {value:.2f} ({low:.2f} to {high:.2f}), n = {n:,}.".format(
            **kappa
        )
    if error := review["reader_error"]:
        rate = "{value:.1%} ({low:.1%} to {high:.1%}), {count:,} of {n:,}".format(**error)
        yield f"The reader's error: {rate} in the random part."
