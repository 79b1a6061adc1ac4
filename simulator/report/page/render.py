"""Fills a template, under a policy that lets only the page's own style and script run."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.resources import files
from itertools import islice
from typing import Any
from uuid import uuid4

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from markupsafe import Markup

from simulator.languages.detect import language_of, language_of_most
from simulator.metrics.results import Summary
from simulator.report.text import one_line
from simulator.report.words import Words, percent
from simulator.store.folder import RunFolder

_TURNS_SAMPLED = 500


def words_for(folder: RunFolder, summary: Summary, lang: str | None) -> Words:
    """In the language given, or else in that of most of the run's conversations."""
    if lang:
        return Words(lang)
    # Every conversation counts in the hand-over rate.
    rates = {code: by["handoff_rate"] for code, by in summary.by["lang"].items() if "handoff_rate" in by}
    spoken = {code: rate.n + rate.unread for code, rate in rates.items()}
    if 2 * sum(spoken.values()) <= summary.conversations.planned:
        # A log seldom states its language.
        turns = islice(folder.read_appended("turns.jsonl"), _TURNS_SAMPLED)
        spoken = Counter(language_of(turn["user"]) for turn in turns)
    return Words(language_of_most(spoken))


def render(template: str, words: Words, conversations: Iterable[bytes] = (), **values: Any) -> bytes:
    """`conversations` come from `embeddable`."""
    style, script = _asset("page.css"), _asset("conversations.js")
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    data = b'{"words":%b,"conversations":[%b]}' % (embeddable(words.tables), b",".join(conversations))
    page = _environment().get_template(template)
    # The data is put in afterwards, since the template would make many copies of its megabytes.
    gap = uuid4().hex
    text = page.render(t=words, policy=policy, style=Markup(style), script=Markup(script), data=gap, **values)
    return text.encode(errors="replace").replace(gap.encode(), data)


def embeddable(data: Any) -> bytes:
    """JSON with nothing in it that could end its element, or open a comment."""
    return orjson.dumps(data).replace(b"<", rb"\u003c")


class _Compiled(FileSystemBytecodeCache):
    """Compiled templates, in a private temporary folder. Compiling takes as long as filling a large page."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
    )
    with suppress(OSError, RuntimeError):
        environment.bytecode_cache = _Compiled()
    environment.filters.update(percent=percent, line=one_line, number="{:,}".format)
    return environment


def _asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
