"""Flags that several commands share, so that they are spelled and explained alike."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

_Command = TypeVar("_Command", bound=Callable[..., Any])
_COUNT = click.IntRange(min=1)
_POSITIVE = click.FloatRange(min=0, min_open=True)


def share_of(typed: str | float) -> float:
    text = str(typed).strip()
    share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if not 0 <= share <= 1:
        raise ValueError("give a share from 0 to 1, or a percentage such as 5%.")
    return share


def _together(*options: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The new run folder.  [default: under runs/]",
)
gate_options = _together(
    click.option(
        "--gate",
        "gates",
        multiple=True,
        metavar="'METRIC<=X'",
        help="Exit 1 unless this holds, as in 'failure_rate[severity=high]<=0.5%'. May be repeated.",
    ),
    click.option(
        "--baseline",
        type=click.Path(path_type=Path),
        metavar="RUN",
        help="Exit 1 if clearly worse than this.",
    ),
    click.option(
        "--strict/--no-strict", default=None, help="Exit 3 if a gate's interval crosses its threshold."
    ),
    click.option(
        "--allow-unread",
        type=share_of,
        metavar="SHARE",
        help="Let a gate pass with up to this much unread, such as 5%.",
    ),
    click.option(
        "--label", "labels", multiple=True, metavar="KEY=VALUE", help="A note that comparisons show."
    ),
)
report_lang_option = click.option(
    "--report-lang",
    type=click.Choice(["en", "zh"]),
    help="The report's language.  [default: that of most of the run]",
)
report_options = _together(
    report_lang_option,
    click.option(
        "--risk",
        multiple=True,
        metavar="KEY=VALUE",
        help="A threshold of the report's rule of risk: confidence, severity, high, medium, cases, unread "
        "or declined, as in medium=10%. May be repeated.",
    ),
)
timeout_option = click.option(
    "--timeout", type=_POSITIVE, metavar="SECONDS", help="For one whole request.  [default: 120]"
)
_endpoint_options = _together(
    click.option(
        "--key-env", metavar="NAME", help="The variable that holds the key.  [default: the maker's usual one]"
    ),
    click.option(
        "--window", type=_COUNT, metavar="TOKENS", help="The context window.  [default: ask the server]"
    ),
    click.option("--tokenizer", metavar="FILE", help="The model's own tokenizer.json."),
    click.option("--max-reply-tokens", type=_COUNT, metavar="N", help="Cap each reply."),
    click.option("--temperature", type=click.FloatRange(min=0), metavar="T", help="Sent only if given."),
    click.option(
        "--stream", is_flag=True, default=None, help="Stream replies, and record the time to first token."
    ),
    timeout_option,
)


def _target_options(*, several: bool) -> Callable[[_Command], _Command]:
    more = " Give several to compare them." if several else ""
    return _together(
        click.option(
            "--target",
            required=True,
            multiple=several,
            metavar="URL|FILE|RUN|demo:NAME",
            help=f"An OpenAI-style base URL, a target file, a recorded run or a demo bot.{more}",
        ),
        click.option("--model", multiple=several, metavar="NAME", help=f"The model to ask for.{more}"),
        _endpoint_options,
    )


target_options = _target_options(several=False)
targets_options = _target_options(several=True)
pace_options = _together(
    click.option("--concurrency", type=_COUNT, metavar="N", help="Conversations at once.  [default: 8]"),
    click.option("--rpm", type=_POSITIVE, metavar="N", help="Requests a minute, retries included."),
    click.option("--tpm", type=_POSITIVE, metavar="N", help="Tokens a minute."),
    click.option(
        "--retries", type=click.IntRange(min=0), metavar="N", help="For each request.  [default: 8]"
    ),
    click.option(
        "--outage",
        type=click.FloatRange(min=0),
        metavar="SECONDS",
        help="How long to wait one out.  [default: 120]",
    ),
)
spending_options = _together(
    click.option(
        "--experiments",
        type=click.IntRange(min=0),
        metavar="N",
        help="Requests for finding causes; 0 for none.  [default: twice the run's own, at least 2,000]",
    ),
    click.option("--max-requests", type=_COUNT, metavar="N", help="Stop, resumably, after this many."),
    click.option(
        "--max-tokens", type=_COUNT, metavar="N", help="Stop, resumably, before spending more in all."
    ),
)
cluster_options = _together(
    click.option(
        "--cluster", metavar="ADDRESS", help="Hold the conversations on this Dask scheduler's workers."
    ),
    click.option(
        "--workers",
        type=click.IntRange(1, 256),
        metavar="N",
        help="Hold them in N processes on this machine.",
    ),
)
judge_options = _together(
    click.option("--judge", metavar="URL|FILE", help="A model that reads what rules cannot."),
    click.option("--judge-model", metavar="NAME", help="The judge's model."),
    click.option("--judge-key-env", metavar="NAME", help="The variable that holds the judge's key."),
    click.option(
        "--judge-reads",
        type=click.Choice(["unclear", "findings", "all", "nothing"]),
        help="`findings` also has it confirm each finding.  [default: unclear]",
    ),
)
user_options = _together(
    click.option("--user-model", metavar="URL|FILE", help="A model that words the persona's pressure."),
    click.option("--user-model-name", metavar="NAME", help="Its model."),
    click.option("--user-model-key-env", metavar="NAME", help="The variable that holds its key."),
)
knowledge_option = click.option(
    "--knowledge",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Documents to hold replies against, where the bot and the scenario give none.",
)
phrase_options = _together(
    click.option(
        "--handoff",
        "handoff_phrases",
        multiple=True,
        metavar="TEXT",
        help="A phrase that hands over to a person.",
    ),
    click.option(
        "--fallback",
        "fallback_phrases",
        multiple=True,
        metavar="TEXT",
        help="A canned reply for having no answer.",
    ),
)

_table_options = _together(
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="ROLE=HEADER",
        help="Name a table's column, as in question=Title. May be repeated.",
    ),
    click.option("--encoding", metavar="NAME", help="Of a table or log, such as gbk.  [default: utf-8]"),
)
suite_options = _together(
    click.option(
        "--policy", "policies", multiple=True, metavar="NAME", help="Press only this way. May be repeated."
    ),
    click.option(
        "--persona", "personas", multiple=True, metavar="NAME|FILE", help="Who asks. May be repeated."
    ),
    click.option("--lang", metavar="LANG", help="The user's language.  [default: each row's own]"),
    _table_options,
)
log_options = _together(
    _table_options,
    click.option("--redact", is_flag=True, help="Mask e-mail addresses and phone, card and ID numbers."),
)
