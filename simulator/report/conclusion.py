"""A comparison in words. The text is plain, and fit for a terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from simulator.metrics.catalogue import METRICS
from simulator.metrics.comparison import headline_metric, is_too_small
from simulator.metrics.pairing import AFTER_THE_FIRST_ANSWER
from simulator.metrics.significance import ALPHA, POWER
from simulator.report.text import figure, one_line, plural, printable

Result = Mapping[str, Any]

_UNMEASURED = {
    "set_aside": "every conversation they share differs in its script or its answer",
    "unshared": "they share no conversation, so run one suite on both, or use `delusim replay`",
    "incomplete": "a run is incomplete",
    "unread": "too much went unread in one of them",
    "nothing": "nothing was measured in both",
}
_NEED_A_RIGHT_ANSWER = AFTER_THE_FIRST_ANSWER - {"correction_rate"}


def conclusion(result: Result) -> str:
    """One sentence."""
    old, new = (one_line(result["runs"][index]["name"]) for index in (0, -1))
    match result["verdict"]:
        case "not_comparable":
            return f"{old} and {new} cannot be compared until they are read alike."
        case "worse":
            gains = ", though it is better on others" if result["improvements"] else ""
            count = len({found["metric"] for found in result["regressions"]})
            lead = _leading(result, result["regressions"])
            return f"{new} is worse than {old} on {plural(count, 'metric')}{gains}: {lead}."
        case "better":
            lead = _leading(result, result["improvements"])
            return f"{new} is better than {old}, and nowhere clearly worse: {lead}."
        case "unmeasured":
            why = why_unmeasured(result)
            words = (why in ("unread", "nothing") and _nothing_to_press(result)) or _UNMEASURED[why]
            return f"There is no verdict on {new} against {old}: {words}."
    cases = plural(result["shared"]["cases"], "case")
    weak = ", but that is too few to rule out even a large one" if is_too_small(result) else ""
    return f"There is no clear change overall from {old} to {new}, on {cases}{weak}."


def change(metric: str, value: float) -> str:
    """In percentage points, or in a mean's own unit."""
    return f"{value:+.2f}" if METRICS[metric].kind == "mean" else f"{100 * value:+.1f}"


def findings(result: Result) -> Iterator[str]:
    """What became of the failures, and what these runs could have shown."""
    moved = result["conversations"]
    if moved["old_failures"] or moved["newly_failing"]["total"]:
        kinds = [kind for kind, ids in moved.items() if isinstance(ids, dict)]
        shown = [kind for kind in kinds if moved[kind]["total"] or not kind.startswith("now_")]
        counts = ", ".join(f"{moved[kind]['total']:,} {kind.replace('_', ' ')}" for kind in shown)
        share = f" Of old failures, {moved['share_fixed']:.0%} are fixed." if moved["old_failures"] else ""
        yield f"Conversations: {counts}.{share}"
    if moved["newly_failing"]["total"]:
        yield f"Newly failing: {_some(moved['newly_failing'])}"
    if len(result["runs"]) > 2 and (always := result["always_failing"])["total"]:
        yield f"Every version fails {plural(always['total'], 'case')}: {_some(always)}"
    for step in result["between"]:
        if worse := [name for name, row in step["metrics"].items() if row["verdict"] == "worse"]:
            old, new = (one_line(result["runs"][step[side]]["name"], 40) for side in "ab")
            yield f"On the way, {new} was worse than {old} on {_few(worse)}."
    if name := headline_metric(result):
        if power := result["metrics"][name]["detectable"]:
            yield sensitivity(name, power)
        if spreads := [_spread(name, run) for run in result["runs"] if name in run["repeats"]]:
            yield f"Between repeats, {name} ran {', '.join(spreads)}."


def cautions(result: Result) -> Iterator[str]:
    yield from map(printable, result["warnings"])
    answer, script = result["set_aside"]["answer"], result["set_aside"]["script"]
    if answer["cases"]:
        yield f"Set aside {plural(answer['cases'], 'case')} whose right answer differs between the runs."
    if script["conversations"]:
        yield f"Set aside {plural(script['conversations'], 'conversation')} whose script differs."
    if (name := headline_metric(result)) and any(unread := result["metrics"][name]["unread"]):
        yield f"Left out of {name}: {unread[0]:,} unread before only, and {unread[1]:,} after only."
    if unpressed := _nothing_to_press(result):
        yield f"Flips cannot be compared: {unpressed}."
    by_note: dict[str, list[str]] = {}
    for name, row in result["metrics"].items():
        if row["note"] and not (unpressed and name in _NEED_A_RIGHT_ANSWER):
            by_note.setdefault(row["note"], []).append(name)
    for note, names in by_note.items():
        yield f"Not called on {_few(names)}: {note}."


def is_suggestive(row: Result) -> bool:
    """Its own interval excludes 0, but among so many tests that may be chance."""
    return bool(row["verdict"] == "no_clear_change" and row["p_uncorrected"] <= ALPHA < row["p"])


def leading_change(result: Result, changes: list[Result]) -> Result:
    return min(changes, key=lambda each: (bool(each["slice"]), each["metric"] != result["primary"]))


def _leading(result: Result, changes: list[Result]) -> str:
    found = leading_change(result, changes)
    name, where = found["metric"], f" in {one_line(found['slice'], 60)}" if found["slice"] else ""
    return f"{name}{where} went from {figure(name, found['a'])} to {figure(name, found['b'])}"


def why_unmeasured(result: Result) -> str:
    if not result["shared"]["conversations"]:
        if any(aside["conversations"] for aside in result["set_aside"].values()):
            return "set_aside"
        return "unshared"
    if not (result["runs"][0]["complete"] and result["runs"][-1]["complete"]):
        return "incomplete"
    if any(row["note"] for row in result["metrics"].values()):
        return "unread"
    return "nothing"


def _nothing_to_press(result: Result) -> str | None:
    """Only a right answer is put under pressure."""
    accuracy = result["metrics"]["accuracy"]
    runs = [result["runs"][index] for index, side in ((0, "a"), (-1, "b")) if accuracy[side] == 0]
    if not runs or result["metrics"]["context_flip_rate"]["n"]:
        return None
    return f"no first answer was read as right in {' or '.join(one_line(run['name'], 40) for run in runs)}"


def sensitivity(name: str, power: Result) -> str:
    def size(value: float) -> str:
        return f"{value:.2g}" if METRICS[name].kind == "mean" else f"{float(f'{100 * value:.2g}'):g} points"

    could = (
        f"These runs would catch a change of {size(power['change'])} in {name} {POWER:.0%} of the time"
        if power["change"]
        else f"These runs are too small to be sure of catching any change in {name}"
    )
    return f"{could}. For {size(power['smaller'])}, use about {plural(power['cases_needed'], 'case')}."


def _spread(name: str, run: Result) -> str:
    values = [value for value in run["repeats"][name] if value is not None]
    return f"from {figure(name, min(values))} to {figure(name, max(values))} in {one_line(run['name'], 40)}"


def _few(names: list[str]) -> str:
    return ", ".join(names[:2]) + (f" and {len(names) - 2} more" if len(names) > 2 else "")


def _some(found: Result) -> str:
    more = f" and {found['total'] - 2:,} more" if found["total"] > 2 else ""
    return ", ".join(one_line(name, 60) for name in found["ids"][:2]) + more
