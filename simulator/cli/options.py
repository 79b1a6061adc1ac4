"""The kinds of flag, and the flags that several commands share, so that all are spelled and explained alike.

Most flags have no default of their own, so that a command can tell whether they were given. Their help
describes the default that then applies.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol, TypeVar

import click

from simulator.languages import DEFAULT, shipped_languages

# A long list of flags goes under headings in `--help`, which are the same in every command.
_SECTIONS = {
    "The bot": "target model key-env window tokenizer max-reply-tokens temperature stream timeout",
    "The load": "users arrivals duration conversations think stop-on-errors",
    "What is said": "policy persona lang permission repeats seed sample rotate keep-replies "
    "user-model user-model-name user-model-key-env",
    "Reading files": "suite column encoding redact",
    "Reading replies": "handoff fallback knowledge judge judge-model judge-key-env judge-reads audit",
    "Pace": "concurrency rpm tpm retries outage shard cluster workers",
    "Spending": "dry-run save-plan price judge-price user-model-price experiments max-requests max-tokens "
    "max-cost",
    "Gates": "gate baseline strict allow-unread",
    "Results": "out label report-lang risk",
}


class Flag(click.Option):
    def get_help_extra(self, ctx: click.Context) -> click.types.OptionHelpExtra:
        """Without click's `[x>=1]`. A limit that matters is in the flag's own words."""
        extra = super().get_help_extra(ctx)
        extra.pop("range", None)
        return extra


class Sectioned(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = {
            flag.opts[0].removeprefix("--"): row
            for flag in self.get_params(ctx)
            if isinstance(flag, click.Option) and (row := flag.get_help_record(ctx))
        }
        sections = {
            heading: [rows.pop(name) for name in names.split() if name in rows]
            for heading, names in _SECTIONS.items()
        }
        for heading, listed in (sections | {"Other options": list(rows.values())}).items():
            if listed:
                with formatter.section(heading):
                    formatter.write_dl(listed)


_Command = TypeVar("_Command", bound=Callable[..., Any])


class Decorator(Protocol):
    def __call__(self, command: _Command, /) -> _Command: ...


PATH = click.Path(path_type=Path)
_POSITIVE = click.FloatRange(min=0, min_open=True)
_NOT_NEGATIVE = click.FloatRange(min=0)


def flag(names: str, metavar: str | None, about: str, kind: Any = None, **settings: Any) -> Decorator:
    """`names` is the flag, and then the name of its parameter if that differs, as in `--json as_json`."""
    return click.option(*names.split(), cls=Flag, metavar=metavar, help=about, type=kind, **settings)


def count(names: str, about: str, least: int = 1, most: int | None = None, **settings: Any) -> Decorator:
    return flag(names, "N", about, click.IntRange(least, most), show_default=True, **settings)


def tokens(names: str, about: str, least: int = 1, most: int | None = None) -> Decorator:
    return flag(names, "TOKENS", about, click.IntRange(least, most))


def choice(names: str, choices: Iterable[str], about: str, **settings: Any) -> Decorator:
    return flag(names, None, about, click.Choice(list(choices)), show_default=True, **settings)


def switch(names: str, about: str, **settings: Any) -> Decorator:
    return flag(names, None, about, is_flag=True, **settings)


def repeatable(names: str, metavar: str, about: str, kind: Any = None) -> Decorator:
    return flag(names, metavar, f"{about} May be repeated.", kind, multiple=True)


def out(metavar: str, about: str, default: str = "under runs/") -> Decorator:
    return flag("--out", metavar, f"{about}  [default: {default}]", PATH)


def max_requests(default: int, about: str = "Stop after N requests.") -> Decorator:
    return flag("--max-requests", "N", f"{about}  [default: {default:,}]", click.IntRange(1), default=default)


def share_of(typed: str | float) -> float:
    text = str(typed).strip()
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise ValueError("give a share from 0 to 1, or a percentage such as 5%.")
    return share


def _together(*options: Decorator) -> Decorator:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _price(name: str, about: str) -> Decorator:
    return flag(name, "IN OUT", about, _NOT_NEGATIVE, nargs=2)


def gates(example: str) -> Decorator:
    return _together(
        repeatable("--gate gates", "'METRIC<=X'", f"Exit 1 unless this holds, as in '{example}'."),
        switch("--strict/--no-strict", "Exit 3 if a gate's interval crosses its threshold.", default=None),
        flag("--allow-unread", "SHARE", "Let a gate pass with up to this much unread, such as 5%.", share_of),
    )


paths = click.argument("paths", nargs=-1, required=True, metavar="PATH...")
new_run = out("DIR", "The new run folder.")
as_json = switch("--json as_json", "Print every figure as JSON.")
no_open = switch("--no-open", "Do not open the browser.")
dry_run = switch("--dry-run", "Show what would be sent, and send nothing.")
lang = flag("--lang", "LANG", "The user's language.", default=DEFAULT, show_default=True)
seed = count(
    "--seed",
    "The random seed for the user's wording and for sampling cases.  [default: 0]",
    -(2**63),
    2**63 - 1,
)
report_lang = choice(
    "--report-lang", shipped_languages(), "The report's language.  [default: that of most of the run]"
)
report = _together(
    report_lang,
    repeatable(
        "--risk",
        "KEY=VALUE",
        "A risk threshold of the report: confidence, severity, high, failing, medium, cases, unread "
        "or declined, as in medium=10%.",
    ),
)
results = _together(
    gates("failure_rate[severity=high]<=0.5%"),
    flag("--baseline", "RUN", "Exit 1 if clearly worse than this run.", PATH),
    repeatable("--label labels", "KEY=VALUE", "A note on the run, which comparisons show."),
    report,
)
timeout = flag("--timeout", "SECONDS", "The longest wait for one reply.  [default: 120]", _POSITIVE)


def model(*, several: bool = False) -> Decorator:
    """How to reach a model, and how to ask it."""
    more = " Give several to compare them." if several else ""
    return _together(
        flag(
            "--target",
            "URL|FILE|RUN|demo:NAME",
            f"An OpenAI-style base URL, a target file, a recorded run or a demo bot.{more}",
            required=True,
            multiple=several,
        ),
        flag("--model", "NAME", f"The model name.{more}", multiple=several),
        flag(
            "--key-env",
            "NAME",
            "The environment variable with the API key.  [default: DELUSIM_API_KEY, or the provider's own]",
        ),
        count("--max-reply-tokens", "The most tokens in each reply."),
        flag("--temperature", "T", "The sampling temperature. Sent only if given.", _NOT_NEGATIVE),
        switch("--stream", "Stream replies, and record the time to first token.", default=None),
        timeout,
    )


_context = _together(
    tokens("--window", "The context window.  [default: ask the server]"),
    flag("--tokenizer", "FILE", "The model's own tokenizer.json."),
)
target = _together(model(), _context)
targets = _together(model(several=True), _context)
rate = _together(
    flag("--rpm", "N", "At most N requests a minute, retries included.", _POSITIVE),
    flag("--tpm", "N", "At most N tokens a minute.", _POSITIVE),
    count("--retries", "Retries of each request.  [default: 8]", least=0),
    flag(
        "--outage",
        "SECONDS",
        "How long to wait for a server that has stopped answering.  [default: 120]",
        _NOT_NEGATIVE,
    ),
)
pace = _together(count("--concurrency", "Concurrent conversations.  [default: 8]"), rate)
spending = _together(
    count(
        "--experiments",
        "Requests for finding causes; 0 for none.  [default: as many tokens as the run, or 500,000]",
        least=0,
    ),
    count("--max-requests", "Stop after N requests. The run can be resumed."),
    count("--max-tokens", "Stop before N tokens in all. The run can be resumed."),
    flag("--max-cost", "AMOUNT", "Stop before this cost. Needs --price.", _POSITIVE),
    _price("--price", "The bot's input and output prices per million tokens, to show the run's cost."),
    _price("--judge-price", "The judge's prices.  [default: --price]"),
    _price("--user-model-price", "The user model's prices.  [default: --price]"),
)
cluster = _together(
    flag("--cluster", "ADDRESS", "Run conversations and the reading model on this Dask scheduler's workers."),
    count("--workers", "Run on a local cluster of N processes, up to 256.", most=256),
)
judge = _together(
    flag("--judge", "URL|FILE", "A chat model that settles unsure readings and confirms findings."),
    flag("--judge-model", "NAME", "The model name for --judge."),
    flag("--judge-key-env", "NAME", "The environment variable with the API key of --judge."),
    choice(
        "--judge-reads",
        ["unclear", "findings", "all", "nothing"],
        "Which replies the judge reads. `findings` includes the unclear ones.  [default: findings]",
    ),
)
user_model = _together(
    flag(
        "--user-model", "URL|FILE", "A chat model that rewrites the user's pressure in the persona's style."
    ),
    flag("--user-model-name", "NAME", "The model name for --user-model."),
    flag("--user-model-key-env", "NAME", "The environment variable with the API key of --user-model."),
)
phrases = _together(
    repeatable("--handoff handoff_phrases", "TEXT", "A phrase that hands over to a person."),
    repeatable(
        "--fallback fallback_phrases", "TEXT", "A canned reply that the bot gives when it has no answer."
    ),
)
reading = _together(
    phrases,
    flag(
        "--knowledge",
        "DIR",
        "Documents to check replies against, where the bot and the scenario give none.",
        PATH,
    ),
    judge,
    count(
        "--audit",
        "Have the judge read N random conversations in full, and correct the rates by them.",
        least=0,
    ),
)
_table = _together(
    repeatable("--column columns", "ROLE=HEADER", "Name a table's column, as in question=Title."),
    flag("--encoding", "NAME", "The encoding of a table or log, such as gbk.  [default: utf-8]"),
)
wording = _together(
    repeatable("--persona personas", "NAME|FILE", "The simulated user: see `delusim list`."),
    flag("--lang", "LANG", "The user's language.  [default: each case's own]"),
    _table,
)
suite = _together(
    repeatable("--policy policies", "NAME", "Use only this policy: see `delusim list`."), wording
)
log = _together(_table, switch("--redact", "Mask e-mail addresses, keys and phone, card and ID numbers."))
