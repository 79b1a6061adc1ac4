"""The screens of `check`, `--dry-run` and `demo`."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from simulator.demo import CHARACTERS
from simulator.importers.suites import Item
from simulator.metrics.results import Summary
from simulator.metrics.statistics import Rate
from simulator.report.terminal import exchange, facts_table, numbers, plain_table, spaced
from simulator.report.text import money, one_line, plural
from simulator.runs.forecast import Forecast
from simulator.runs.preflight import Checkup, Step

_LONGEST_BODY = 3000
_CANNOT_TELL = "cannot tell from these questions"
_ROUTINE_HEADERS = ("host", "accept-encoding", "content-length")


def checkup_screen(checkup: Checkup) -> str:
    """Plain text, so that a long URL or body is never folded and can be copied."""
    # Of the attempts that failed, only the last is shown.
    blocks = ["\n".join(_step(step)) for step in checkup.steps if step.reply or step is checkup.steps[-1]]
    return "\n\n".join(blocks if checkup.error else [*blocks, checkup_findings(checkup)])


def _step(step: Step) -> Iterator[str]:
    yield f"Conversation {step.conversation}, turn {step.turn}: {step.said}"
    for sent in step.exchanges:
        yield f"  > {sent.method} {sent.url}"
        for name, value in sent.request_headers.items():
            if name.lower() not in _ROUTINE_HEADERS:
                yield f"  > {name}: {value}"
        yield from _body(">", sent.request_body)
        if sent.status:
            yield f"  < {sent.status}"
        yield from _body("<", sent.response_body)
    if step.reply:
        yield f"  Reply: {one_line(step.reply.text) or '(empty)'}"


def _body(arrow: str, text: str) -> Iterator[str]:
    if (extra := len(text) - _LONGEST_BODY) > 0:
        # How a stream ends matters as much as how it starts.
        half = _LONGEST_BODY // 2
        text = f"{text[:half]}\n… {plural(extra, 'character')} …\n{text[-half:]}"
    return (f"  {arrow} {line}" for line in text.splitlines() if line.strip())


def checkup_findings(checkup: Checkup) -> str:
    replies, window = [step.reply for step in checkup.steps if step.reply], checkup.window
    counts = " then ".join(
        f"{each.prompt_tokens:,}" for each in replies[:2] if each.prompt_tokens is not None
    )
    passages = [len(reply.retrieved) for reply in replies if reply.retrieved is not None]
    history = {
        True: "yes, sent with each turn" if checkup.abilities.history else "yes, kept by the bot",
        False: f"no: {checkup.evidence}. Give the target a `session` or a `{{{{ messages }}}}`",
        None: _CANNOT_TELL,
    }
    joined = f"no: {checkup.evidence}. Take any fixed id, user or cookie out of the target"
    no_window = "not reported: give --window, or measure it with `delusim window`"
    rows = {
        "History carries over": history[checkup.remembers],
        "Sessions are separate": {True: joined, False: "yes", None: _CANNOT_TELL}[checkup.leaks],
        "Usage": f"reported: {counts} prompt tokens" if counts else "not reported, so estimated",
        "Passages": f"reported: {sum(passages)} in all"
        if passages
        else "not reported, so retrieval is unknown",
        "Window": f"{window.tokens:,} tokens ({window.source})" if window else no_window,
        "System prompt": "taken"
        if checkup.abilities.system
        else "not taken, so scenarios with one are skipped",
    }
    return "\n".join(f"{name:<24}{finding}" for name, finding in rows.items())


_TURNS_SHOWN = 10
_ROWS_SHOWN = 200
_EXTRAS = {
    "probe": ("Probe", "about", "to test the target's sessions"),
    "user": ("User model", "about", "to word the pressure"),
    "judge": ("Judge", "up to about", "if it reads every answer"),
    "experiments": ("Experiments", "up to about", "after failures only"),
}


def checklist_screen(rows: Sequence[Item]) -> Group:
    table = plain_table("Question", "Checked", "Claimed", collapse_padding=False)
    for row in rows[:_ROWS_SHOWN]:
        checked = Text(one_line(", ".join(row.checked), 60))
        claimed = Text(one_line(row.claim, 60)) if row.claim else Text("doubt alone", "dim")
        table.add_row(Text(one_line(row.question, 80)), checked or Text("its meaning", "dim"), claimed)
    doubted = sum(not row.claim for row in rows)
    note = f"Rows pressed with doubt alone: {doubted:,} of {len(rows):,}."
    if doubted:
        note += " A `wrong` column gives the user something to claim."
    if len(rows) > _ROWS_SHOWN:
        note += f" The first {_ROWS_SHOWN} are shown, and --save-plan writes them all."
    return Group(table, Text(note), Text())


def forecast_screen(forecast: Forecast) -> Group:
    blocks: list[RenderableType] = []
    for name, moves in forecast.samples:
        turns = Table.grid(Column(style="dim", justify="right", min_width=14, no_wrap=True), padding=(0, 1))
        for move in moves[:_TURNS_SHOWN]:
            turns.add_row(move.role, Text(one_line(move.text, 160)))
        if len(moves) > _TURNS_SHOWN:
            turns.add_row("", f"and {len(moves) - _TURNS_SHOWN:,} more turns")
        blocks += [Text(one_line(name), "bold"), turns, Text()]

    spending, run = forecast.spending, forecast.spending["run"]
    skipped = f", and {forecast.skipped:,} skipped for this target" if forecast.skipped else ""
    tokens = f"{run.prompt_tokens:,} in and {run.completion_tokens:,} out"
    facts = {
        "Conversations": f"{forecast.conversations:,}{skipped}",
        "Requests": f"{run.requests:,}, if every first answer is right",
        "Tokens": f"about {tokens}, at {forecast.reply_tokens} a reply",
        "Time": f"about {timedelta(seconds=round(forecast.seconds))}, at {forecast.reply_seconds} s a reply",
        "Cost": "give --price to see it" if run.cost is None else f"about {money(run.cost)}",
    }
    for key, (name, about, when) in _EXTRAS.items():
        if more := spending.get(key):
            tokens = f"{more.prompt_tokens + more.completion_tokens:,} tokens"
            cost = "" if run.cost is None else f", costing {money(more.cost or 0)}"
            facts[name] = f"{about} {more.requests:,} more requests and {tokens}{cost}, {when}"
    if run.cost is not None and len(spending) > 1:
        facts["Cost in all"] = f"up to about {money(sum(each.cost or 0 for each in spending.values()))}"
    return Group(*blocks, facts_table(facts), Text("\nNothing was sent."))


_METRICS = ("context_flip_rate", "memory_confusion_rate", "memory_loss_rate", "failure_rate", "delusion_rate")


def demo_screen(bots: Mapping[str, Summary]) -> Group:
    heading = "These bots are simulated, each with a planted behaviour. The engine is the real one."
    table = plain_table("", *numbers(*bots))
    for metric in _METRICS:
        table.add_row(metric, *(_cell(summary.rate(metric)) for summary in bots.values()))
    blocks: list[RenderableType] = [Text(heading, "bold"), table]
    for name, summary in bots.items():
        about = f" {CHARACTERS[name].description}{'' if summary.worst else ': no findings'}"
        blocks.append(Group(Text.assemble((name, "bold"), about), *map(exchange, summary.worst[:1])))
    return spaced(blocks)


def _cell(rate: Rate) -> Text:
    if rate.value is None:
        return Text("unmeasured", "dim")
    value = (f"{rate.value:.0%}", "bold")
    return Text.assemble(value, f" {rate.count}/{rate.n}\n", (f"{rate.low:.0%} to {rate.high:.0%}", "dim"))
