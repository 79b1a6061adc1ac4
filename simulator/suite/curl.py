"""Reads a `curl` command, as browsers copy one for bash or for Windows cmd.

No error quotes the command, which holds its user's keys.
"""

import argparse
import re
import shlex
from dataclasses import dataclass
from typing import NoReturn
from urllib.parse import quote

import mslex

from simulator.errors import InputError

_COPY_AGAIN = 'copy the request again, with "Copy as cURL" for bash or cmd.'
_FOR_CMD = re.compile(r'\A\S+ (?:--url )?\^"|\s\^$', re.MULTILINE)
_BASH_QUOTING = re.compile(r"""\$'((?:[^'\\]|\\.)*)'|'[^']*'|"(?:[^"\\]|\\.)*"|\\.|\xa0""", re.DOTALL)
_BASH_ESCAPE = re.compile(
    r"\\(x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{1,4}|U000[0-9a-fA-F]{5}|[0-7]{1,3}|.)", re.DOTALL
)
_BASH_LETTERS = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", "'": "'", '"': '"'}


@dataclass(frozen=True, slots=True)
class Curl:
    method: str
    url: str
    headers: dict[str, str]
    data: str | None


def parse_curl(command: str) -> Curl:
    options, others = _Options().parse_known_args(_words(command))
    urls = [word for word in (options.url or "", *others) if re.match(r"https?://", word, re.IGNORECASE)]
    if len(urls) != 1:
        cause = "the text holds several requests." if urls else "the command has no http:// or https:// URL."
        raise InputError(cause, "copy the one request that sends a chat message.")
    url, data = urls[0].partition("#")[0], "&".join(options.data) or None
    if options.form or (data or "").startswith("@"):
        raise InputError("the request sends a file or a multipart form.", "write its target file by hand.")
    if options.user:
        url = url.replace("://", f"://{quote(options.user, safe=':')}@", 1)
    if options.get and data:
        url, data = f"{url}{'&' if '?' in url else '?'}{data}", None
    pairs = (header.partition(":") for header in options.header)
    headers = {name.strip(): value.strip() for name, _, value in pairs if name.strip() and value.strip()}
    return Curl((options.request or ("POST" if data else "GET")).upper(), url, headers, data)


class _Options(argparse.ArgumentParser):
    """Those that shape the request. The rest, such as `--compressed`, change nothing for us."""

    def __init__(self) -> None:
        super().__init__(add_help=False, allow_abbrev=False)
        self.add_argument("--url")
        self.add_argument("-X", "--request")
        self.add_argument("-u", "--user")
        self.add_argument("-x", "--proxy")
        self.add_argument("-F", "--form")
        self.add_argument("-G", "--get", action="store_true")
        self.add_argument("-H", "--header", action="append", default=[])
        for short, long, name in (
            ("-b", "--cookie", "Cookie"),
            ("-A", "--user-agent", "User-Agent"),
            ("-e", "--referer", "Referer"),
        ):
            self.add_argument(short, long, dest="header", action="append", type=f"{name}: {{}}".format)
        self.add_argument(
            "-d", "--data", "--data-raw", "--data-binary", "--json", action="append", default=[]
        )
        self.add_argument("--data-urlencode", dest="data", action="append", type=_encoded_pair)

    def error(self, message: str) -> NoReturn:
        raise InputError("an option of the command has no value that can be read.", _COPY_AGAIN)


def _encoded_pair(pair: str) -> str:
    name, equals, value = pair.partition("=")
    return name + equals + quote(value, safe="")


def _words(command: str) -> list[str]:
    text = command.replace("\r\n", "\n").strip().removeprefix("$ ")
    try:
        if _FOR_CMD.search(text):
            words = mslex.split(re.sub(r"\^ *\n", "", text), check=False)
        else:
            words = shlex.split(_BASH_QUOTING.sub(_for_shlex, text))
    except ValueError:
        raise InputError("the command has a quote that is never closed.", _COPY_AGAIN) from None
    if not words or words[0].lower() not in ("curl", "curl.exe"):
        raise InputError("the text is no `curl` command.", _COPY_AGAIN)
    return words[1:]


def _for_shlex(quoting: re.Match[str]) -> str:
    """shlex knows neither continued lines nor `$'…'`, which browsers use for any text with a `'` or a `!`."""
    if quoting[1] is None:
        # Chat apps and wikis turn the spaces of a pasted command into no-break ones.
        return {"\\\n": "", "\xa0": " "}.get(quoting[0], quoting[0])
    text = _BASH_ESCAPE.sub(_unescaped, quoting[1])
    # A browser may escape an emoji as the two halves of a surrogate pair.
    return shlex.quote(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if code[0] in "01234567":
        return chr(int(code, 8))
    return chr(int(code[1:], 16)) if len(code) > 1 else _BASH_LETTERS.get(code, escape[0])
