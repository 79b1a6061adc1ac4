"""Fills a template, under a policy that lets only the page's own style and script run."""

from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pickle import UnpicklingError
from typing import Any

import orjson
from jinja2 import BytecodeCache, Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from simulator.report.page.words import Words, percent
from simulator.report.text import one_line


def render(template: str, words: Words, conversations: Iterable[bytes] = (), **values: Any) -> bytes:
    """`conversations` come from `embeddable`."""
    style, script = _asset("page.css"), _asset("conversations.js")
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    data = b'{"words":%b,"conversations":[%b]}' % (embeddable(words.tables), b",".join(conversations))
    page = _environment().get_template(template)
    assets = {"style": Markup(style), "script": Markup(script), "data": Markup(data.decode())}
    return page.render(t=words, policy=policy, **assets, **values).encode(errors="replace")


def embeddable(data: Any) -> bytes:
    """JSON with nothing in it that could end its element, or open a comment."""
    return orjson.dumps(data).replace(b"<", rb"\u003c")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
        bytecode_cache=_compiled(),
    )
    environment.filters.update(percent=percent, line=one_line, number="{:,}".format)
    return environment


class _Compiled(FileSystemBytecodeCache):
    """A damaged file or a full disk costs time, and must not cost the page."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _compiled() -> BytecodeCache | None:
    """Compiling a page costs more than filling it. Jinja keeps the code in a private temporary folder."""
    try:
        return _Compiled(pattern="delusim-%s.cache")
    except (OSError, RuntimeError):
        return None


def _asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
