"""Reads YAML with every scalar as typed, and remembers the line that each value stands on."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import orjson
import yaml
from pydantic import BaseModel, ValidationError

from simulator.errors import InputError
from simulator.suite.mistakes import explain
from simulator.suite.text_file import read_text

MOST_DEPTH = 30
MOST_ALIASED_VALUES = 200_000
JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?P<inexact>(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?)$")

_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_Model = TypeVar("_Model", bound=BaseModel)
_Location = tuple[str | int, ...]


class YamlFile:
    """Built from parser events, because YAML's own typing would turn `no` into False and `1.10` into 1.1."""

    def __init__(self, path: Path, *, as_json: Iterable[_Location] = ()) -> None:
        """In the parts named by `as_json`, an unquoted `true`, `0.2` or `null` is what it is in JSON."""
        self.path = path
        self._as_json = tuple(as_json)
        self._lines: dict[_Location, int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._aliased_values = 0
        text = read_text(path)
        try:
            self.data = self._read_document(yaml.parse(text, Loader=yaml.CBaseLoader))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error, text) from None
        except yaml.reader.ReaderError as error:
            line = text.encode().count(b"\n", 0, error.position) + 1
            raise self._error("there is a control character here.", "remove it.", line) from None

    def error(self, location: _Location, cause: str, fix: str) -> InputError:
        while location and location not in self._lines:
            location = location[:-1]
        return self._error(cause, fix, self._lines.get(location, 1))

    def validate(self, model: type[_Model]) -> _Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise self.error(*explain(error, model)) from None

    def _read_document(self, events: Iterator[yaml.Event]) -> Any:
        roots = []
        for event in events:
            if isinstance(event, yaml.NodeEvent) and (root := self._read(event, events, ())) is not None:
                roots.append(root)
                if len(roots) > 1:
                    raise self._error(
                        "a second document starts here.", "give each a file of its own.", _line(event)
                    )
        if not roots:
            raise self._error("the file is empty.", "fill it in, or remove it.", 1)
        return roots[0]

    def _read(self, event: yaml.Event, events: Iterator[yaml.Event], location: _Location) -> Any:
        self._lines.setdefault(location, _line(event))
        if len(location) > MOST_DEPTH:
            raise self._error(f"nested over {MOST_DEPTH} levels deep.", "flatten it.", _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._follow(event)
        values_before = self._values
        self._values += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent) and not event.style and self._is_json(location):
            value = self._json_value(event)
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self._read(item, events, (*location, len(value))))
        else:
            value = self._read_mapping(events, location)
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            self._anchors[event.anchor] = value, self._values - values_before
        return value

    def _read_mapping(self, events: Iterator[yaml.Event], location: _Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(
                    "YAML reads a value that starts with `{{` as a mapping.",
                    'put it in quotes: "{{ name }}".',
                    _line(key),
                )
            if key.value in mapping:
                raise self._error(f"`{key.value}` is given twice.", "keep one of the two.", _line(key))
            self._lines[(*location, key.value)] = _line(key)
            mapping[key.value] = self._read(next(events), events, (*location, key.value))
        bases = mapping.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                raise self.error((*location, "<<"), "`<<` merges mappings only.", "point it at a mapping.")
            mapping = base | mapping
        if self._is_json(location):
            return mapping
        # A key with nothing after it is a key that was not filled in.
        return {name: value for name, value in mapping.items() if value is not None}

    def _is_json(self, location: _Location) -> bool:
        return any(location[: len(part)] == part for part in self._as_json)

    def _json_value(self, scalar: yaml.ScalarEvent) -> Any:
        if not (written := JSON_NUMBER.match(scalar.value)):
            return _CONSTANTS.get(scalar.value.lower(), scalar.value)
        if len(scalar.value) > 40 or not (written["inexact"] or -(2**63) <= int(scalar.value) < 2**64):
            raise self._error("this number is too long to send as one.", "put it in quotes.", _line(scalar))
        return orjson.loads(scalar.value)

    def _follow(self, alias: yaml.AliasEvent) -> Any:
        if alias.anchor not in self._anchors:
            raise self._error(
                f"`*{alias.anchor}` refers to nothing.",
                "put text that starts with * in quotes.",
                _line(alias),
            )
        value, size = self._anchors[alias.anchor]
        self._values += size
        self._aliased_values += size
        if self._aliased_values > MOST_ALIASED_VALUES:
            raise self._error(
                f"aliases expand to over {MOST_ALIASED_VALUES:,} values.", "use fewer aliases.", _line(alias)
            )
        return value

    def _syntax_error(self, error: yaml.MarkedYAMLError, text: str) -> InputError:
        # An unclosed quote is only noticed at the end of the file, far from where it opened.
        unclosed = "quoted scalar" in (error.context or "") or "flow" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        typed = "".join(text.split("\n")[line - 1 : line])
        if "\t" in typed:
            fix = "indent with spaces, not tabs."
        elif "：" in typed:
            fix = "end a key with an ASCII colon and a space, not with `：`."
        else:
            fix = "check the indentation and brackets, and quote text that holds `: `, `?` or `{{`."
        return self._error(f"not valid YAML: {error.problem}.", fix, line)

    def _error(self, cause: str, fix: str, line: int) -> InputError:
        return InputError(cause, fix, file=self.path, line=line)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
