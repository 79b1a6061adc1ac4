"""`delusim init`"""

import shlex
import sys
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from simulator.cli import given, options
from simulator.errors import InputError


@click.command()
@click.argument("place", type=click.Path(path_type=Path), required=False, metavar="[DIR|SHEET]")
@options.flag(
    "--from-curl",
    "request",
    is_flag=False,
    flag_value="-",
    metavar="[FILE]",
    help='A chat request, as a browser\'s "Copy as cURL" gives it.  [default: standard input]',
)
@options.flag("--message", metavar="TEXT", help="What you typed in that request.  [default: a guess]")
@options.suite_options
@options.out("Where to write.", "PATH", "SHEET-scenarios/, or target.yaml")
def init(
    place: Path | None, request: str | None, message: str | None, out: Path | None, **flags: Any
) -> None:
    """Start a working folder, or draft scenarios or a target file.

    With a DIR or nothing, writes a small folder that runs at once. With a SHEET, writes the scenarios
    that running it would hold. With --from-curl, writes a target file. It never overwrites.
    """
    from simulator.report.text import printable
    from simulator.suite.table import OTHER_SPREADSHEETS, TABLE_SUFFIXES

    is_sheet = place is not None and place.suffix.lower() in (*TABLE_SUFFIXES, *OTHER_SPREADSHEETS)
    source_of = click.get_current_context().get_parameter_source
    if not is_sheet and ParameterSource.COMMANDLINE in map(source_of, flags):
        raise InputError("these flags are for a sheet, and none was named.", "delusim init faq.csv …")
    if request is not None:
        if place:
            raise InputError(f"--from-curl does not go with `{place}`.", "name the new file with --out.")
        lines = _from_request(request, message, out or Path("target.yaml"))
    elif message is not None:
        raise InputError("--message is about a copied request.", "add --from-curl FILE.")
    elif place and is_sheet:
        lines = _from_sheet(place, out or Path(f"{place.stem}-scenarios"), flags)
    elif place and out:
        raise InputError("the folder is named twice.", "leave out --out.")
    else:
        lines = _working_folder(place or out or Path())
    click.echo(printable("\n".join(lines)))


def _working_folder(folder: Path) -> list[str]:
    from simulator.suite.starter import STARTER_FILES, write_starter

    write_starter(folder)
    width = max(map(len, STARTER_FILES))
    return [
        f"Wrote, in {'this folder' if folder == Path() else folder}:",
        *(f"  {name:{width}}  {about}" for name, about in STARTER_FILES.items()),
        "Next, with no key and no network:",
        *([] if folder == Path() else [f"  cd {_quoted(folder)}"]),
        "  delusim run",
        "Then put your own bot in target.yaml, and your own questions in faq.csv.",
    ]


def _from_sheet(sheet: Path, out: Path, flags: dict[str, Any]) -> list[str]:
    from simulator.report.text import plural
    from simulator.suite.editable import write_scenarios

    suite = given.suite_from([str(sheet)], flags)
    written = write_scenarios([part.scenario for part in suite.parts], out, sheet.name)
    return [
        *(f"Wrote {path}, with {plural(len(scenario.cases), 'case')}." for path, scenario in written.items()),
        "After your edits, this runs in place of the sheet:",
        f"  delusim run {_quoted(out)} --target demo:sycophantic",
    ]


def _from_request(source: str, message: str | None, out: Path) -> list[str]:
    from simulator.suite.curl import parse_curl
    from simulator.suite.sketch import sketch_target
    from simulator.suite.targets import save_new_target

    sketch = sketch_target(parse_curl(_command(source)), message)
    save_new_target(out, sketch.keys)
    lines = [f"Wrote {out}."]
    if sketch.variables:
        lines += ["Its secrets were left out. Set each from the request that you copied:"]
        lines += [f"  export {name}=...  # {place}" for name, place in sketch.variables.items()]
    guessed = " and ".join(f"`{key}`" for key in ("reply", "session", "end") if key in sketch.keys)
    lines += [f"A request does not show its response, so let a check correct {guessed}:"]
    lines += [f"  delusim check --target {_quoted(out)}"]
    return lines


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


def _quoted(path: Path) -> str:
    return shlex.quote(str(path))
