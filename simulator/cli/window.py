"""`delusim window`"""

from pathlib import Path
from typing import Any

import click

from simulator.cli import given, options


@click.command()
@options.target_options
@options.rate_options
@options.lang_option
@options.max_requests("Stop after N requests.", 300)
@options.flag(
    "--longest",
    type=click.IntRange(64, 2_000_000),
    metavar="TOKENS",
    help="Search no further.  [default: past the declared window, at most 32,000]",
)
@options.flag(
    "--save",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Write the cut to the target file, or to a new one.",
)
@options.json_option
def window(
    lang: str, max_requests: int, longest: int | None, save: str | None, as_json: bool, **flags: Any
) -> None:
    """Measure how much a bot really remembers.

    Tells it a detail, talks on for longer and longer, and asks for the detail back.
    """
    from dataclasses import asdict

    import orjson

    from simulator import tools
    from simulator.cli.terminal import console, watch
    from simulator.report.span import span_screen
    from simulator.report.text import printable
    from simulator.suite.targets import check_can_save, save_cut

    target, settings = given.target_from(flags), given.settings_from(flags)
    path = None if save is None else check_can_save(flags["target"], Path(save) if save else None)
    span = watch(
        lambda watcher: tools.measure_window(
            target, settings, watcher, lang=lang, budget=max_requests, longest=longest
        )
    )
    figures = asdict(span) | {"can_tell": span.can_tell}
    if as_json:
        click.echo(orjson.dumps(figures, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS))
    else:
        console().print(span_screen(figures))
    if path and span.cut:
        save_cut(path, target, span.cut)
        click.echo(f"Saved the cut in {printable(str(path))}", err=True)
    elif path:
        click.echo("No cut was found, so nothing was saved.", err=True)
