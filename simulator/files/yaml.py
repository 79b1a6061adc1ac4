"""Reads YAML with every scalar as typed, and checks it against a model.

All its mistakes are found at once, each with its line, a cause and a fix in plain words.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar

import orjson
import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from simulator.errors import InputError, Mistakes, nearest, suggest
from simulator.files.text import read_text

Location = tuple[str | int, ...]

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_SHAPES = {
    "string_type": ("text", "write one value, in quotes if it holds `: ` or starts with `{` or `[`."),
    "tuple_type": ("a list", "start each item with `- `."),
    "dict_type": ("a mapping", "write it as `key: value` pairs."),
    "model_type": ("a mapping", "write it as `key: value` pairs, with a space after each colon."),
    "dataclass_type": ("a mapping", "write it as `key: value` pairs, with a space after each colon."),
    "int_parsing": ("a whole number", "write it in digits alone."),
    "float_parsing": ("a number", "write it in digits, such as 0.4."),
    "bool_parsing": ("true or false", "write `true` or `false`."),
}

MOST_DEPTH = 30
MOST_ALIASED_VALUES = 200_000
MOST_ALIASED_CHARACTERS = 50_000_000
MOST_MISTAKES = 500
JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?P<inexact>(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?)$")

_PASTED = re.compile(r"^(?:(?P<fence>```)| *(?:- )?(?:[\w-]+:)?[\xa0\u3000])", re.MULTILINE)
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_SCENARIO_JSON: tuple[Location, ...] = (
    ("tools", "*", "parameters"),
    ("tools", "*", "result"),
    ("script", "*", "format"),
    ("cases", "*", "script", "*", "format"),
)


@dataclass(frozen=True, slots=True)
class Problem:
    location: Location
    cause: str
    fix: str
    stray: bool = False
    """The location ends in a key that does not belong there."""
    meant: str | None = None
    """The key that the stray one may be a slip for."""


def explain(error: ValidationError, model: type[BaseModel]) -> tuple[str, str]:
    """The cause of the first mistake, and its fix."""
    first = next(_problems(error, model))
    return first.cause, first.fix


def _problems(error: ValidationError, model: type[BaseModel]) -> Iterator[Problem]:
    """Stray keys come first, since a mistyped key also shows as a missing one."""
    details = sorted(error.errors(include_url=False), key=lambda detail: detail["type"] not in _UNKNOWN_KEY)
    parents = {detail["loc"][:end] for detail in details for end in range(len(detail["loc"]))}
    for detail in details:
        # A list whose every item is faulty also counts as empty.
        if not (detail["type"] == "too_short" and detail["loc"] in parents):
            yield _problem(detail, model)


def _problem(detail: ErrorDetails, model: type[BaseModel]) -> Problem:
    location = tuple(part for part in detail["loc"] if not str(part).startswith("<"))
    name = next((f"`{part}`" for part in reversed(location) if isinstance(part, str)), "the file")
    if location and isinstance(location[-1], int):
        name = f"item {location[-1] + 1} of {name}"
    if detail["type"] in _UNKNOWN_KEY:
        return _stray_key(detail["loc"], model)
    if detail["type"] == "unknown_choice":
        given, choices = detail["input"], detail["ctx"]["choices"]
        cause = f"{name} {detail['msg']}."
        first_key = next(iter(given), "") if isinstance(given, dict) else str(given)
        if isinstance(given, dict) and (meant := nearest(first_key, choices)):
            return Problem((*location, first_key), cause, suggest(meant, choices), stray=True, meant=meant)
        return Problem(location, cause, suggest(first_key, choices))
    return Problem(location, *_bad_value(detail, name))


def _bad_value(detail: ErrorDetails, name: str) -> tuple[str, str]:
    given, context = detail["input"], detail.get("ctx", {})
    match detail["type"]:
        case "missing":
            return f"{name} is missing.", "add it."
        case "literal_error":
            return f"{name} cannot be `{given!s:.80}`.", f"use {context['expected']}."
        case "string_too_short" | "too_short":
            return f"{name} is empty.", "fill it in."
        case "value_error":
            return f"{name} cannot be used as it is.", f"{context['error']}."
        case shape if shape in _SHAPES:
            return f"{name} should be {_SHAPES[shape][0]}.", _SHAPES[shape][1]
    return f"{name} cannot be `{given!s:.80}`.", f"{detail['msg'].replace('Input', 'it')}."


def _stray_key(tagged: Location, model: type[BaseModel]) -> Problem:
    *parents, key = tagged
    location = (*(part for part in parents if not str(part).startswith("<")), key)
    schema, cause = _schema(model), f"`{key}` is not a known key here."
    keys = _keys_at(schema, tuple(parents))
    meant, parts = nearest(str(key), keys), (schema, *schema.get("$defs", {}).values())
    if not meant and any(key in part.get("properties", ()) for part in parts):
        fix = f"move it, or check its indentation. Here the keys are: {', '.join(sorted(keys))}."
        return Problem(location, cause, fix, stray=True)
    return Problem(location, cause, suggest(str(key), keys), stray=True, meant=meant)


@cache
def _schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()


def _keys_at(schema: dict[str, Any], tagged: Location) -> set[str]:
    def shapes(node: dict[str, Any]) -> list[dict[str, Any]]:
        if "$ref" in node:
            return shapes(schema["$defs"][node["$ref"].rpartition("/")[2]])
        choices = node.get("anyOf") or node.get("oneOf")
        return [shape for choice in choices for shape in shapes(choice)] if choices else [node]

    nodes = shapes(schema)
    for part in tagged:
        if isinstance(part, int):
            nodes = [shape for node in nodes for shape in shapes(node.get("items", {}))]
        elif part.startswith("<"):
            # A kind of step is tagged with the key that it starts with.
            nodes = [node for node in nodes if part.strip("<>") in node.get("properties", ())]
        else:
            nodes = [shape for node in nodes for shape in shapes(node.get("properties", {}).get(part, {}))]
    return {key for node in nodes for key in node.get("properties", ())}


_Model = TypeVar("_Model", bound=BaseModel)


class YamlFile:
    """Built from parser events, because YAML's own typing would turn `no` into False and `1.10` into 1.1."""

    def __init__(
        self, path: Path, *, as_json: Iterable[Location] = _SCENARIO_JSON, empty: Any = None
    ) -> None:
        """In the parts named by `as_json`, an unquoted `true`, `0.2` or `null` is what it is in JSON.

        A `*` there stands for any item.
        `empty` is what a file of nothing but comments stands for, where that is allowed.
        """
        self.path = path
        self.mistakes = Mistakes()
        """Those that the file could be read past."""
        self._as_json = tuple(as_json)
        self._lines: dict[Location, int] = {}
        self._anchors: dict[str, Any] = {}
        self._aliased_values = self._aliased_characters = 0
        text = read_text(path)
        try:
            self.data = self._read_document(yaml.parse(text, Loader=yaml.CBaseLoader), empty)
        except yaml.MarkedYAMLError as error:
            self.mistakes.add(self._syntax_error(error, text))
            raise self.mistakes.as_error() from None
        except yaml.reader.ReaderError as error:
            line = text.encode().count(b"\n", 0, error.position) + 1
            raise self._error("there is a control character here.", "remove it.", line) from None

    def error(self, location: Location, cause: str, fix: str) -> InputError:
        while location and location not in self._lines:
            location = location[:-1]
        return self._error(cause, fix, self._lines.get(location, 1))

    def validate(self, model: type[_Model]) -> _Model:
        """Raises all the file's mistakes at once."""
        self.find_faults(model)
        self.mistakes.raise_any()
        return model.model_validate(self.data)

    def note(self, location: Location, cause: str, fix: str) -> None:
        self._note(self.error(location, cause, fix))

    def find_faults(self, model: type[BaseModel]) -> list[Location]:
        """Note what does not fit the model, and say where the values that cannot be used are.

        A mistyped key is read on as the one it resembles, so that it neither hides nor causes a mistake.
        """
        while True:
            try:
                model.model_validate(self.data)
            except ValidationError as error:
                problems = list(islice(_problems(error, model), MOST_MISTAKES + 1))
            else:
                return []
            strays = [problem for problem in problems if problem.stray]
            for problem in strays or problems:
                self.note(problem.location, problem.cause, problem.fix)
            if not strays:
                return [problem.location for problem in problems]
            for problem in strays:
                self._set_aside(problem)

    def _set_aside(self, stray: Problem) -> None:
        *parents, key = stray.location
        mapping = reduce(getitem, parents, self.data)
        # An alias shows one mapping in several places, so the key may be gone already.
        value = mapping.pop(key, None)
        if value is not None and stray.meant and stray.meant not in mapping:
            mapping[stray.meant] = value
            size = len(stray.location)
            moved = {at: line for at, line in self._lines.items() if at[:size] == stray.location}
            self._lines |= {(*parents, stray.meant, *at[size:]): line for at, line in moved.items()}

    def salvage(self, model: type[_Model], **required: str) -> tuple[_Model, set[str]]:
        """The model without its faulty keys, for further checks, and those keys. `required` stands in."""
        faults = self.find_faults(model)
        if () in faults:
            raise self.mistakes.as_error()
        faulty = {str(location[0]) for location in faults}
        sound = {key: value for key, value in self.data.items() if key not in faulty}
        return model.model_validate(required | sound), faulty

    def _note(self, error: InputError) -> None:
        self.mistakes.add(error)
        if len(self.mistakes) >= MOST_MISTAKES:
            cause = f"checking stopped after {MOST_MISTAKES} mistakes."
            self.mistakes.add(self._error(cause, "correct these first.", error.line or 1))
            raise self.mistakes.as_error()

    def _read_document(self, events: Iterator[yaml.Event], empty: Any) -> Any:
        roots = []
        for event in events:
            if isinstance(event, yaml.NodeEvent) and (root := self._read(event, events, ())) is not None:
                roots.append(root)
                if len(roots) > 1:
                    cause = "a second document starts here."
                    raise self._error(cause, "give each a file of its own.", _line(event))
        if not roots and empty is None:
            raise self._error("the file is empty.", "fill it in, or remove it.", 1)
        return roots[0] if roots else empty

    def _read(self, event: yaml.Event, events: Iterator[yaml.Event], location: Location) -> Any:
        self._lines.setdefault(location, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._follow(event, len(location))
        self._require_shallow(len(location), event)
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
            self._anchors[event.anchor] = value
        return value

    def _require_shallow(self, depth: int, event: yaml.Event) -> None:
        if depth > MOST_DEPTH:
            raise self._error(f"nested over {MOST_DEPTH} levels deep.", "flatten it.", _line(event))

    def _read_mapping(self, events: Iterator[yaml.Event], location: Location) -> Any:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                return self._skip_unquoted(key, events)
            if key.value in mapping:
                self._note(self._error(f"`{key.value}` is given twice.", "keep one of the two.", _line(key)))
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

    def _skip_unquoted(self, event: yaml.Event, events: Iterator[yaml.Event]) -> str:
        """Pass over a placeholder that lacks its quotes, and give the text that it was meant to be."""
        cause = "YAML reads a value that starts with `{{` as a mapping."
        self._note(self._error(cause, 'put it in quotes: "{{ name }}".', _line(event)))
        name = next(events) if isinstance(event, yaml.MappingStartEvent) else None
        ending = [yaml.ScalarEvent, yaml.MappingEndEvent] * 2
        if not isinstance(name, yaml.ScalarEvent) or [type(part) for part in islice(events, 4)] != ending:
            raise self.mistakes.as_error()
        return f"{{{{ {name.value} }}}}"

    def _is_json(self, location: Location) -> bool:
        return any(
            len(location) >= len(part)
            and all(key in (at, "*") for key, at in zip(part, location, strict=False))
            for part in self._as_json
            if location[:1] == part[:1] or not part
        )

    def _json_value(self, scalar: yaml.ScalarEvent) -> Any:
        if not (written := JSON_NUMBER.match(scalar.value)):
            return _CONSTANTS.get(scalar.value.lower(), scalar.value)
        if len(scalar.value) > 40 or not (written["inexact"] or -(2**63) <= int(scalar.value) < 2**64):
            raise self._error("this number is too long to send as one.", "put it in quotes.", _line(scalar))
        return orjson.loads(scalar.value)

    def _follow(self, alias: yaml.AliasEvent, depth: int) -> Any:
        if alias.anchor not in self._anchors:
            cause = f"`*{alias.anchor}` refers to nothing."
            raise self._error(cause, "put text that starts with * in quotes.", _line(alias))
        self._count_aliased(self._anchors[alias.anchor], depth, alias)
        return self._anchors[alias.anchor]

    def _count_aliased(self, value: Any, depth: int, alias: yaml.AliasEvent) -> None:
        """Walk what an alias stands for. The limits also bound all such walks together."""
        self._require_shallow(depth, alias)
        texts = value if isinstance(value, dict) else [value] if isinstance(value, str) else []
        self._aliased_values += 1
        self._aliased_characters += sum(map(len, texts))
        if self._aliased_values > MOST_ALIASED_VALUES or self._aliased_characters > MOST_ALIASED_CHARACTERS:
            limit = f"{MOST_ALIASED_VALUES:,} values or {MOST_ALIASED_CHARACTERS:,} characters"
            raise self._error(f"aliases expand to over {limit}.", "use fewer aliases.", _line(alias))
        for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            self._count_aliased(inner, depth + 1, alias)

    def _syntax_error(self, error: yaml.MarkedYAMLError, text: str) -> InputError:
        # An unclosed quote is only noticed at the end of the file, far from where it opened.
        unclosed = "quoted scalar" in (error.context or "") or "flow" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        typed = "".join(text.split("\n")[line - 1 : line])
        # Both come with text that was pasted from a page, and are noticed only some lines later.
        if pasted := _PASTED.search(text):
            line = text.count("\n", 0, pasted.start()) + 1
            fix = "remove the ``` lines." if pasted["fence"] else "retype the wide or no-break space here."
        elif "\t" in typed:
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
