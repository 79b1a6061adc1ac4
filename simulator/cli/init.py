"""`delusim init`"""

import sys
from pathlib import Path

import click

from simulator.errors import InputError


@click.command()
@click.option(
    "--from-curl",
    "source",
    is_flag=False,
    flag_value="-",
    metavar="[FILE]",
    help='A chat request, as a browser\'s "Copy as cURL" gives it.  [default: standard input]',
)
@click.option("--message", metavar="TEXT", help="What you typed in that request.  [default: a guess]")
@click.option(
    "--out", type=click.Path(path_type=Path), default="target.yaml", show_default=True, metavar="FILE"
)
def init(source: str | None, message: str | None, out: Path) -> None:
    """Write a target file from a request copied out of a browser."""
    import shlex

    from simulator.report.text import printable
    from simulator.suite.curl import parse_curl
    from simulator.suite.sketch import sketch_target
    from simulator.suite.targets import save_new_target

    if source is None:
        raise InputError("there is nothing to start from.", "add --from-curl FILE.")
    sketch = sketch_target(parse_curl(_command(source)), message)
    save_new_target(out, sketch.keys)
    lines = [f"Wrote {out}."]
    if sketch.variables:
        lines += ["Its secrets were left out. Set each from the request that you copied:"]
        lines += [f"  export {name}=...  # {place}" for name, place in sketch.variables.items()]
    guessed = " and ".join(f"`{key}`" for key in ("reply", "session", "end") if key in sketch.keys)
    lines += [f"A request does not show its response, so let a check correct {guessed}:"]
    lines += [f"  delusim check --target {shlex.quote(str(out))}"]
    click.echo(printable("\n".join(lines)))


def _command(source: str) -> str:
    from simulator.suite.text_file import read_text

    if source.lstrip().startswith(("curl ", "curl.exe ")):
        return source
    if source != "-":
        return read_text(Path(source))
    try:
        return sys.stdin.buffer.read().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the input is not UTF-8 text.", "save it as UTF-8, and name the file.") from None
